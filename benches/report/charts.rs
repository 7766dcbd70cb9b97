//! The SVG charts. They have no background, and colours that show on both white and black.

use std::path::Path;

use anyhow::Result;
use dungeon_benches::{Case, SIDES};
use dungeon_harness::{Pattern, Solver, strategies};
use indicatif::HumanBytes;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::results::Results;

const INK: RGBColor = RGBColor(122, 130, 140);

/// In the order of the harness's list. Lines are also named where they end.
const COLOURS: [RGBColor; 6] = [
    RGBColor(200, 135, 0),
    RGBColor(0, 158, 115),
    RGBColor(196, 100, 160),
    RGBColor(140, 115, 230),
    RGBColor(40, 135, 220),
    RGBColor(225, 85, 35),
];

/// The least ratio between the heights of two names, so that they do not overlap.
const NAME_SPACING: f64 = 1.6;

fn font(size: u32, colour: &RGBColor) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(colour).pos(Pos::new(HPos::Left, VPos::Center))
}

fn coloured_strategies() -> impl Iterator<Item = (&'static str, RGBColor)> {
    strategies().iter().map(Solver::name).zip(COLOURS.into_iter().cycle())
}

pub fn throughput(results: &Results, path: &Path) -> Result<()> {
    let canvas = SVGBackend::new(path, (960, 480)).into_drawing_area();
    let (left, right) = canvas.split_horizontally(480);
    panel(results, Pattern::Drain, &left)?;
    panel(results, Pattern::Uniform, &right)?;
    Ok(canvas.present()?)
}

fn panel(
    results: &Results,
    pattern: Pattern,
    area: &DrawingArea<SVGBackend<'_>, Shift>,
) -> Result<()> {
    let medians = || results.speeds.values().map(|speed| speed.median());
    let speeds = medians().fold(f64::INFINITY, f64::min) / 1.5..medians().fold(0.0, f64::max) * 1.5;
    let mut chart = ChartBuilder::on(area)
        .caption(format!("{pattern}: {}", pattern.summary()), font(19, &INK))
        .margin(8)
        .margin_right(84)
        .x_label_area_size(46)
        .y_label_area_size(62)
        .build_cartesian_2d((8.0..12_000.0).log_scale(), speeds.log_scale())?;
    chart
        .configure_mesh()
        .x_desc("side of the square grid")
        .y_desc("billions of rooms a second")
        .x_labels(4)
        .x_label_formatter(&f64::to_string)
        .y_label_formatter(&|speed| format!("{}", *speed as f32))
        .label_style(font(16, &INK))
        .axis_style(INK)
        .bold_line_style(INK.mix(0.25))
        .max_light_lines(0)
        .draw()?;

    let mut names = Vec::new();
    for (name, colour) in coloured_strategies().chain([("baseline", INK), ("limit", INK)]) {
        let points = SIDES.iter().filter_map(|&side| {
            Some((side as f64, results.speed(name, Case::new(pattern, side, side))?.median()))
        });
        let points: Vec<(f64, f64)> = points.collect();
        names.extend(points.last().map(|&(_, speed)| (speed, name, colour)));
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
        let (x, y) = chart.backend_coord(&(12_000.0, height));
        let (left, top) = area.get_base_pixel();
        area.draw_text(name, &font(17, &colour), (x - left + 4, y - top))?;
    }
    Ok(())
}

pub fn memory(results: &Results, path: &Path) -> Result<()> {
    let count = results.memory.len();
    let canvas = SVGBackend::new(path, (720, 70 + 34 * count as u32)).into_drawing_area();
    let most = results.memory.iter().map(|&(_, bytes)| bytes).max().unwrap_or(0) as f64;
    let least = 1024.0;
    let mut chart = ChartBuilder::on(&canvas)
        .margin(8)
        .margin_left(96)
        .margin_right(90)
        .x_label_area_size(46)
        .build_cartesian_2d((least..most).log_scale().base(32.0), count as f64..0.0)?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .x_desc("peak heap, on a logarithmic scale")
        .x_label_formatter(&|&bytes| HumanBytes(bytes as u64).to_string().replace(".00", ""))
        .label_style(font(16, &INK))
        .axis_style(INK)
        .bold_line_style(INK.mix(0.25))
        .max_light_lines(0)
        .draw()?;

    for (row, ((name, colour), &(_, bytes))) in
        coloured_strategies().zip(&results.memory).enumerate()
    {
        let (top, end) = (row as f64, (bytes as f64).max(least));
        chart.draw_series([Rectangle::new(
            [(least, top + 0.15), (end, top + 0.85)],
            colour.filled(),
        )])?;
        let (x, y) = chart.backend_coord(&(end, top + 0.5));
        canvas.draw_text(name, &font(17, &colour), (8, y))?;
        canvas.draw_text(&HumanBytes(bytes as u64).to_string(), &font(16, &INK), (x + 6, y))?;
    }
    Ok(canvas.present()?)
}
