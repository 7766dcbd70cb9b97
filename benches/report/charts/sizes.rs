//! Each strategy's speed against the size of the grid.

use anyhow::Result;
use dungeon_harness::{Pattern, Samples};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::canvas::{Area, INK, colours, font, svg};
use crate::Results;
use crate::cases::{PATTERNS, SIDES, square};
use crate::report::standing::strategy_names;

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
