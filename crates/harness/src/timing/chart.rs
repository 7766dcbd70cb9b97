//! The growth chart: time per room against the size of the grid, as SVG.

use std::error::Error;
use std::ops::Range;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::{Row, Samples, Strategy, strategies};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// A panel's width and height, in pixels.
const PANEL: (u32, u32) = (500, 380);

/// The least distance between the names of two lines, in pixels.
const NAME_HEIGHT: i32 = 16;

/// For text, axes and the baseline. Like the palette, it shows on both white and black.
const GREY: RGBColor = RGBColor(122, 130, 140);

/// For the strategies. Most people who confuse red and green can tell these apart.
const PALETTE: [RGBColor; 6] = [
    RGBColor(190, 128, 0),
    RGBColor(0, 158, 115),
    RGBColor(196, 100, 160),
    RGBColor(140, 115, 230),
    RGBColor(40, 135, 220),
    RGBColor(225, 85, 35),
];

/// Draws time per room against rooms, on log axes, with a line for each strategy.
///
/// There is a panel for each pattern, call and number of threads, and all have the same scales. Rows
/// for grids of mixed shapes are left out. Returns `None` if that leaves nothing to draw.
#[must_use]
pub fn chart(rows: &[Row]) -> Option<String> {
    let rows = Vec::from_iter(rows.iter().filter(|row| point(row).is_some()));
    let titles = distinct(rows.iter().map(|row| title(row)));
    let across = titles.len().min(2);
    let down = titles.len().div_ceil(2);
    if across == 0 {
        return None;
    }

    let (rooms, times): (Vec<f64>, Vec<f64>) = rows.iter().filter_map(|row| point(row)).unzip();
    let scales = [rooms, times].map(scale);
    let mut svg = String::new();
    let size = (PANEL.0 * across as u32, PANEL.1 * down as u32);
    let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    for (heading, panel) in titles.iter().zip(area.split_evenly((down, across))) {
        let rows = Vec::from_iter(rows.iter().copied().filter(|row| title(row) == *heading));
        draw_panel(&panel, heading, &rows, scales.clone())
            .expect("drawing to a string cannot fail");
    }
    drop(area);
    Some(svg)
}

/// The rooms of a grid, and the nanoseconds for each.
fn point(row: &Row) -> Option<(f64, f64)> {
    let rooms = row.rooms()? as f64;
    (row.seconds > 0.0).then_some((rooms, row.seconds * 1e9 / rooms))
}

fn title(row: &Row) -> String {
    let pattern = row.pattern.as_ref().map(|name| format!(" on {name}")).unwrap_or_default();
    match row.threads {
        1 => format!("{}{pattern}, one thread", row.call),
        threads => format!("{}{pattern}, up to {threads} threads", row.call),
    }
}

/// A range that holds the `values` with room to spare, and at least two powers of ten to label.
fn scale(values: Vec<f64>) -> Range<f64> {
    let (low, high) = Samples::new(values).range();
    let (low, high) = (low / 1.3, high * 1.3);
    if high / low >= 100.0 {
        return low..high;
    }
    10_f64.powf(low.log10().floor()) / 1.1..10_f64.powf(high.log10().ceil()) * 1.1
}

fn draw_panel(
    area: &Area<'_>,
    title: &str,
    rows: &[&Row],
    [rooms, times]: [Range<f64>; 2],
) -> Result<(), Box<dyn Error>> {
    let mut chart = ChartBuilder::on(area)
        .caption(title, font(19, GREY))
        .margin(8)
        .margin_right(84)
        .x_label_area_size(46)
        .y_label_area_size(62)
        .build_cartesian_2d(rooms.clone().log_scale(), times.log_scale())?;
    chart
        .configure_mesh()
        .x_desc("rooms in the grid")
        .y_desc("nanoseconds per room")
        .x_labels(8)
        .y_labels(8)
        .x_label_formatter(&label)
        .y_label_formatter(&label)
        .label_style(font(16, GREY))
        .axis_style(GREY)
        .bold_line_style(GREY.mix(0.25))
        .max_light_lines(0)
        .draw()?;

    let mut names = Vec::new();
    for name in distinct(rows.iter().map(|row| &*row.strategy)) {
        let own_rows = rows.iter().filter(|row| row.strategy == name);
        let mut points = Vec::from_iter(own_rows.filter_map(|row| point(row)));
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (_, last_time) = points[points.len() - 1];
        names.push((chart.backend_coord(&(rooms.end, last_time)), name));
        let style = colour(name).filled().stroke_width(2);
        chart.draw_series(LineSeries::new(points, style).point_size(3))?;
    }

    // Each name is placed level with the end of its line, or else just above the name below it.
    names.sort_by_key(|&((_, y), _)| -y);
    let (left, top) = area.get_base_pixel();
    let mut height = i32::MAX;
    for ((x, y), name) in names {
        height = y.min(height - NAME_HEIGHT);
        area.draw_text(name, &font(17, colour(name)), (x - left + 6, height - top))?;
    }
    Ok(())
}

/// A strategy has the same colour in every chart.
fn colour(name: &str) -> RGBColor {
    let place = strategies().iter().map(Strategy::solver).position(|solver| solver.name() == name);
    place.map_or(GREY, |place| PALETTE[place % PALETTE.len()])
}

fn font(size: u32, colour: RGBColor) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&colour).pos(Pos::new(HPos::Left, VPos::Center))
}

fn label(value: &f64) -> String {
    match *value as f32 {
        millions @ 1e6.. => format!("{}M", millions / 1e6),
        thousands @ 1e3.. => format!("{}k", thousands / 1e3),
        value => value.to_string(),
    }
}

/// The first of each of `items`, in order.
fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}
