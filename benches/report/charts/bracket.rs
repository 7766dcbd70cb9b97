//! `bracket`'s lead over `wavefront`, against the range of the rooms.

use anyhow::{Context, Result};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::canvas::{Area, INK, colours, font, svg};
use crate::cases::{HIGHEST_ROOMS, seeds_up_to};
use crate::report::standing::strategy_names;
use crate::{Contender, Results, Unit};

/// The plot's edges, and the width of one range of rooms, in pixels.
const LEFT: i32 = 120;
const PITCH: i32 = 126;
const RIGHT: i32 = LEFT + PITCH * HIGHEST_ROOMS.len() as i32;
const TOP: i32 = 34;
const BOTTOM: i32 = 174;

/// The leads at the bottom and the top of the plot.
const LEADS: (f64, f64) = (0.6, 40.0);

/// A column for each range, with a dot for each seed.
pub fn bracket(results: &Results) -> Result<String> {
    svg((900, BOTTOM as u32 + 52), |area| {
        let title = "bracket's speed as a multiple of wavefront's, on 2000x2000; a dot is one seed";
        area.draw_text(title, &font(17, &INK, HPos::Left), (4, 14))?;
        for lead in [1.0, 3.0, 10.0, 30.0] {
            let y = y(lead);
            area.draw(&PathElement::new([(LEFT, y), (RIGHT, y)], INK.mix(0.3)))?;
            area.draw_text(&format!("{lead}×"), &font(16, &INK, HPos::Right), (LEFT - 8, y))?;
        }
        area.draw_text("rooms", &font(16, &INK, HPos::Left), (4, BOTTOM + 14))?;
        area.draw_text("bounds met on", &font(16, &INK, HPos::Left), (4, BOTTOM + 38))?;

        let middles = (LEFT + PITCH / 2..).step_by(PITCH as usize);
        HIGHEST_ROOMS
            .into_iter()
            .zip(middles)
            .try_for_each(|(highest, x)| draw_column(area, results, highest, x))
    })
}

fn y(lead: f64) -> i32 {
    let share = (lead / LEADS.0).log(LEADS.1 / LEADS.0);
    BOTTOM - (f64::from(BOTTOM - TOP) * share.clamp(0.0, 1.0)) as i32
}

fn draw_column(area: &Area<'_>, results: &Results, highest: i32, middle: i32) -> Result<()> {
    let mut strategies = strategy_names(results).into_iter().zip(colours());
    let (_, colour) = strategies.find(|&(name, _)| name == "bracket").context("no bracket")?;

    let (mut seeds, mut met) = (0, 0.0);
    for case in seeds_up_to(highest) {
        let missing = || format!("no results for {case}");
        let time = |name| results.time(case, name).with_context(missing);
        let lead = time("wavefront")?.over(time("bracket")?).median();
        area.draw(&Circle::new((middle - 36 + 8 * seeds, y(lead)), 3, colour.filled()))?;

        let count = results.row(case, Contender::named("bracket"), Unit::Count);
        met += count.with_context(missing)?.values[0];
        seeds += 1;
    }
    let centred = font(16, &INK, HPos::Center);
    area.draw_text(&format!("-1000 to {highest}"), &centred, (middle, BOTTOM + 14))?;
    Ok(area.draw_text(&format!("{met} of {seeds}"), &centred, (middle, BOTTOM + 38))?)
}
