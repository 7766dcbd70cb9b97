//! How far each strategy is behind the best, for each usual kind of work.

use anyhow::{Context, Result};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::canvas::{Area, INK, colours, font, svg};
use crate::questions::{ADVICE, Question};
use crate::report::standing::strategy_names;
use crate::{Results, Row};

/// The plot's edges, and the height of one question, in pixels.
const LEFT: i32 = 220;
const RIGHT: i32 = 880;
const TOP: i32 = 34;
const PITCH: i32 = 32;
const BOTTOM: i32 = TOP + PITCH * ADVICE.len() as i32;

/// The powers of ten at the two ends of the axis.
const POWERS: (f64, f64) = (-0.5, 5.2);

/// A line for each question, with a dot for each strategy and a ring for the baseline.
pub fn advice(results: &Results) -> Result<String> {
    let names = strategy_names(results);
    svg((900, BOTTOM as u32 + 52), |area| {
        draw_key(area, &names)?;
        draw_axis(area)?;
        for (question, y) in ADVICE.into_iter().zip((TOP + PITCH / 2..).step_by(PITCH as usize)) {
            draw_line(area, results, question, &names, y)?;
        }
        Ok(())
    })
}

/// Where a multiple of the best belongs.
fn x(multiple: f64) -> i32 {
    let share = (multiple.log10() - POWERS.0) / (POWERS.1 - POWERS.0);
    LEFT + (f64::from(RIGHT - LEFT) * share.clamp(0.0, 1.0)) as i32
}

fn draw_key(area: &Area<'_>, names: &[&str]) -> Result<()> {
    let dots = names.iter().zip(colours()).map(|(&name, colour)| (name, colour, colour.filled()));
    let mut left = LEFT;
    for (name, colour, style) in dots.chain([("baseline", INK, INK.stroke_width(2))]) {
        area.draw(&Circle::new((left, 14), 5, style))?;
        area.draw_text(name, &font(17, &colour, HPos::Left), (left + 10, 14))?;
        left += 40 + 8 * name.len() as i32;
    }
    Ok(())
}

fn draw_axis(area: &Area<'_>) -> Result<()> {
    for multiple in (0..=POWERS.1 as i32).map(|power| 10_f64.powi(power)) {
        let x = x(multiple);
        area.draw(&PathElement::new([(x, TOP), (x, BOTTOM)], INK.mix(0.3)))?;
        area.draw_text(&format!("{multiple}×"), &font(16, &INK, HPos::Center), (x, BOTTOM + 14))?;
    }
    let caption = "time, or memory, as a multiple of the best strategy's";
    Ok(area.draw_text(caption, &font(16, &INK, HPos::Center), ((LEFT + RIGHT) / 2, BOTTOM + 38))?)
}

fn draw_line(
    area: &Area<'_>,
    results: &Results,
    question: Question,
    names: &[&str],
    y: i32,
) -> Result<()> {
    let row = |contender| results.row(question.case, contender, question.unit());
    let median = |row: &Row| row.samples().median();
    let rows = Vec::from_iter(question.candidates().into_iter().filter_map(row));
    let best = rows.iter().map(|row| median(row)).reduce(f64::min);
    let best = best.with_context(|| format!("no results for `{}`", question.work))?;

    area.draw_text(question.work, &font(17, &INK, HPos::Left), (4, y))?;
    area.draw(&PathElement::new([(LEFT, y), (RIGHT, y)], INK.mix(0.2)))?;
    for (place, (name, colour)) in (0..).zip(names.iter().zip(colours())) {
        // `table` has two rows where it can update. The better one is drawn.
        let own = rows.iter().filter(|row| row.name == *name).map(|row| median(row));
        // Neighbours in the list sit on opposite sides of the line, so that a tie hides neither.
        let y = y + if place % 2 == 0 { -3 } else { 3 };
        if let Some(own) = own.reduce(f64::min) {
            area.draw(&Circle::new((x(own / best), y), 5, colour.filled()))?;
        }
    }
    if let Some(baseline) = row(question.baseline()) {
        area.draw(&Circle::new((x(median(baseline) / best), y), 6, INK.stroke_width(2)))?;
    }
    Ok(())
}
