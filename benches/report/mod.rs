//! The report, its chart and the README's table. All are a pure function of the [`Results`].

mod advice;
mod readme;
mod tables;
mod words;

use anyhow::{Context, Result};
use dungeon_harness::chart;

pub use self::readme::readme;
pub use self::tables::targets;
use crate::questions::{ADVICE, BOUNDARIES};
use crate::results::name;
use crate::{Results, suite};

/// The report's first page.
pub const PAGE: &str = "benchmarks.md";

/// The path and text of each file of a report on `results`.
///
/// # Errors
///
/// If they have nothing for the chart.
pub fn files(results: &Results) -> Result<[(&'static str, String); 3]> {
    Ok([
        (PAGE, advice_page(results)),
        ("benchmark-tables.md", tables_page(results)),
        ("images/sizes.svg", growth_chart(results)?),
    ])
}

fn advice_page(results: &Results) -> String {
    format!(
        include_str!("advice.md"),
        advice = advice::table(results, &ADVICE),
        boundaries = advice::table(results, &BOUNDARIES),
        targets = targets(results),
        machine = results.machine,
    )
}

fn tables_page(results: &Results) -> String {
    format!(
        include_str!("tables.md"),
        machine = results.machine,
        sizes = tables::times(results, &suite::growth()),
        awkward = tables::times(results, &suite::AWKWARD),
        ranges = tables::times(results, &suite::ranges()),
        heap = tables::heap(results, &suite::WEIGHED),
        routes = tables::times(results, &suite::routes()),
        batches = tables::times(results, &suite::batches()),
        edits = tables::times(results, &suite::edits()),
        reading = tables::times(results, &suite::READING),
    )
}

fn growth_chart(results: &Results) -> Result<String> {
    let mut rows = Vec::from_iter(suite::growth().into_iter().flat_map(|race| results.of(race)));
    for row in &mut rows {
        row.strategy = name(row).to_owned();
    }
    chart(&rows).context("the results have no square grids")
}
