//! The SVG charts. They have no background, and colours that show on both white and black.

use std::iter;

use anyhow::{Context, Result};
use dungeon_harness::{Pattern, Samples};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::standing::{Standing, strategy_names};
use super::words::amount;
use crate::suite::{PATTERNS, SIDES, square};
use crate::{Results, Unit};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const INK: RGBColor = RGBColor(122, 130, 140);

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
fn colours() -> impl Iterator<Item = RGBColor> {
    let hues = iter::successors(Some(0.25), |hue| Some((hue + 0.381_966) % 1.0));
    let rgb = |hue| HSLColor(hue, 0.9, 0.38).to_rgba();
    PALETTE.into_iter().chain(hues.map(rgb).map(|RGBAColor(r, g, b, _)| RGBColor(r, g, b)))
}

fn font(size: u32, colour: &RGBColor, anchor: HPos) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(colour).pos(Pos::new(anchor, VPos::Center))
}

fn svg(size: (u32, u32), draw: impl FnOnce(&Area<'_>) -> Result<()>) -> Result<String> {
    let mut text = String::new();
    let area = SVGBackend::with_string(&mut text, size).into_drawing_area();
    draw(&area)?;
    area.present()?;
    drop(area);
    Ok(text)
}

/// A line for each of `standings`: a dot at its median, on a bar that covers its range. The scale
/// is logarithmic. A strategy's colour comes from its place in `names`.
pub fn ranking(
    title: &str,
    standings: &[Standing<'_>],
    labels: &[String],
    names: &[&str],
) -> Result<String> {
    let (left, right, top, pitch) = (190, 670, 36, 30);
    let bottom = top + pitch * standings.len() as i32;

    let unit = standings.first().with_context(|| format!("no results for `{title}`"))?.row.unit;
    let base: f64 = if unit == Unit::Bytes { 32.0 } else { 10.0 };
    let values = standings.iter().flat_map(|one| &one.row.values);
    let power = |value: f64| value.max(if unit == Unit::Bytes { 1.0 } else { 1e-10 }).log(base);
    let powers = Samples::new(values.map(|&value| power(value))).range();
    let (first, last) = (powers.0.floor(), powers.1.floor() + 1.0);
    let x =
        |value| left + (f64::from(right - left) * (power(value) - first) / (last - first)) as i32;

    svg((760, bottom as u32 + 56), |area| {
        area.draw_text(title, &font(20, &INK, HPos::Left), (8, 16))?;
        for tick in (first as i32..=last as i32).map(|power| base.powi(power)) {
            area.draw(&PathElement::new([(x(tick), top), (x(tick), bottom)], INK.mix(0.25)))?;
            let label = amount(tick, unit).replace(".0", "");
            area.draw_text(&label, &font(16, &INK, HPos::Center), (x(tick), bottom + 14))?;
        }
        let axis = format!("less is better; each step is {base} times the last");
        area.draw_text(&axis, &font(16, &INK, HPos::Center), ((left + right) / 2, bottom + 40))?;

        for ((one, label), y) in
            standings.iter().zip(labels).zip((top + pitch / 2..).step_by(pitch as usize))
        {
            let place = names.iter().position(|&name| name == one.row.name);
            let colour = place.and_then(|place| colours().nth(place)).unwrap_or(INK);
            let (low, high) = one.row.samples().range();
            area.draw_text(&one.place(), &font(18, &INK, HPos::Left), (8, y))?;
            area.draw_text(label, &font(18, &colour, HPos::Left), (42, y))?;
            area.draw(&Rectangle::new(
                [(x(low) - 1, y - 8), (x(high) + 1, y + 8)],
                colour.mix(0.4).filled(),
            ))?;
            area.draw(&Circle::new((x(one.median), y), 4, colour.filled()))?;
            area.draw_text(
                &amount(one.median, unit),
                &font(17, &colour, HPos::Left),
                (x(high) + 10, y),
            )?;
        }
        Ok(())
    })
}

/// Speed against the size of a square grid, with a panel for each pattern.
pub fn sizes(results: &Results) -> Result<String> {
    svg((960, 480), |area| {
        let mut panels = PATTERNS.into_iter().zip(area.split_evenly((1, PATTERNS.len())));
        panels.try_for_each(|(pattern, panel)| sizes_of(results, pattern, &panel))
    })
}

fn sizes_of(results: &Results, pattern: Pattern, area: &Area<'_>) -> Result<()> {
    /// The least ratio between the heights of two names, so that they do not overlap.
    const NAME_SPACING: f64 = 1.7;

    let line = |contender: &str, pattern: Pattern| -> Vec<(f64, f64)> {
        let point = |side: usize| {
            let seconds = results.time(square(pattern, side), contender)?.samples().median();
            Some((side as f64, (side * side) as f64 / seconds / 1e9))
        };
        SIDES.into_iter().filter_map(point).collect()
    };
    let contenders: Vec<(&str, RGBColor)> = strategy_names(results)
        .into_iter()
        .zip(colours())
        .chain([("baseline", INK), ("limit sum", INK)])
        .collect();

    // Both panels have the same scales.
    let points = PATTERNS.iter().flat_map(|&p| contenders.iter().flat_map(move |c| line(c.0, p)));
    let (sides, speeds): (Vec<f64>, Vec<f64>) = points.unzip();
    let [sides, speeds] = [sides, speeds].map(|all| Samples::new(all).range());
    let (sides, speeds) = (sides.0 / 1.2..sides.1 * 1.2, speeds.0 / 1.5..speeds.1 * 1.5);

    let mut chart = ChartBuilder::on(area)
        .caption(format!("{pattern}: {}", pattern.summary()), font(19, &INK, HPos::Left))
        .margin(8)
        .margin_right(84)
        .x_label_area_size(46)
        .y_label_area_size(62)
        .build_cartesian_2d(sides.clone().log_scale(), speeds.log_scale())?;
    chart
        .configure_mesh()
        .x_desc("side of the square grid")
        .y_desc("billions of rooms a second")
        .x_labels(4)
        .x_label_formatter(&f64::to_string)
        .y_label_formatter(&|speed| format!("{}", *speed as f32))
        .label_style(font(16, &INK, HPos::Left))
        .axis_style(INK)
        .bold_line_style(INK.mix(0.25))
        .max_light_lines(0)
        .draw()?;

    let mut names = Vec::new();
    for &(contender, colour) in &contenders {
        let points = line(contender, pattern);
        names.extend(
            points.last().map(|&(_, speed)| (speed, contender.trim_end_matches(" sum"), colour)),
        );
        if colour == INK {
            chart.draw_series(DashedLineSeries::new(points, 5, 4, INK.stroke_width(1)))?;
        } else {
            let style = colour.filled().stroke_width(2);
            chart.draw_series(LineSeries::new(points, style).point_size(3))?;
        }
    }

    names.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut height: f64 = 0.0;
    for (speed, name, colour) in names {
        height = speed.max(height * NAME_SPACING);
        let (x, y) = chart.backend_coord(&(sides.end, height));
        let (left, top) = area.get_base_pixel();
        area.draw_text(name, &font(17, &colour, HPos::Left), (x - left + 4, y - top))?;
    }
    Ok(())
}

#[test]
fn no_colour_is_used_twice() {
    let colours: Vec<RGBColor> = colours().take(30).chain([INK]).collect();
    assert_eq!(super::standing::distinct(colours.iter()).len(), 31);
}
