//! Writes the report, its chart and the README's table. They depend only on the [`Results`].

mod advice;
mod readme;
mod tables;
mod text;

use anyhow::{Context, Result};
use dungeon_harness::chart;

pub use self::readme::readme;
use crate::benchmark::solver_name;
use crate::suite::{ADVICE, EXCEPTIONS, SMALL};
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
    let seconds = |solver| results.row(SMALL, solver).map(|row| row.seconds);
    let slowdown = |slow, fast| Some(seconds(slow)? / seconds(fast)?);
    format!(
        include_str!("advice.md"),
        advice = advice::table(results, &ADVICE),
        exceptions = advice::table(results, &EXCEPTIONS),
        rolling_loss = slowdown("rolling", "baseline").map_or("?".to_owned(), text::number),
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
        heap = tables::heap(results, &suite::MEMORY),
        routes = tables::times(results, &suite::routes()),
        batches = tables::times(results, &suite::batches()),
        edits = tables::times(results, &suite::edits()),
    )
}

fn growth_chart(results: &Results) -> Result<String> {
    let mut rows =
        Vec::from_iter(suite::growth().into_iter().flat_map(|benchmark| results.of(benchmark)));
    for row in &mut rows {
        row.strategy = solver_name(row).to_owned();
    }
    chart(&rows).context("the results have no square grids")
}
