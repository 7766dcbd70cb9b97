//! The colours and fonts that the charts share.

use std::iter;

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// For text, lines and yardsticks.
pub const INK: RGBColor = RGBColor(122, 130, 140);

/// For the first strategies. Most people who confuse red and green can tell these apart.
const PALETTE: [RGBColor; 6] = [
    RGBColor(200, 135, 0),
    RGBColor(0, 158, 115),
    RGBColor(196, 100, 160),
    RGBColor(140, 115, 230),
    RGBColor(40, 135, 220),
    RGBColor(225, 85, 35),
];

/// A colour for each strategy, without end. After the palette, each hue is a golden angle from the
/// last, so none comes round again.
pub fn colours() -> impl Iterator<Item = RGBColor> {
    let hues = iter::successors(Some(0.25), |hue| Some((hue + 0.381_966) % 1.0));
    let rgb = |hue| HSLColor(hue, 0.9, 0.38).to_rgba();
    PALETTE.into_iter().chain(hues.map(rgb).map(|RGBAColor(r, g, b, _)| RGBColor(r, g, b)))
}

pub fn font(size: u32, colour: &RGBColor, anchor: HPos) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(colour).pos(Pos::new(anchor, VPos::Center))
}

pub fn svg(size: (u32, u32), draw: impl FnOnce(&Area<'_>) -> Result<()>) -> Result<String> {
    let mut text = String::new();
    let area = SVGBackend::with_string(&mut text, size).into_drawing_area();
    draw(&area)?;
    area.present()?;
    drop(area);
    Ok(text)
}

#[test]
fn no_colour_is_used_twice() {
    let colours: Vec<RGBColor> = colours().take(30).chain([INK]).collect();
    assert_eq!(crate::report::standing::distinct(colours.iter()).len(), 31);
}
