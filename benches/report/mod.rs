//! The report, its charts and the README's table. All are a pure function of the [`Results`].

mod advice;
mod charts;
mod classics;
mod readme;
mod standing;
mod tables;
mod words;

use std::path::Path;

use anyhow::{Context, Result};
use dungeon_harness::Samples;

pub use self::readme::readme;
pub use self::tables::edits;
use self::words::number;
use crate::cases::{AWKWARD, BATCHES, LARGE, PATTERNS, READ, SIDES, WITH_ROUTES, square};
use crate::questions::{ADVICE, BOUNDARIES};
use crate::{Contender, Edits, Results, Row, Unit, Work};

/// The report's first page.
pub const PAGE: &str = "benchmarks.md";

/// The folder, from the workspace's root, that has the current results for each kind of CPU.
pub const RESULTS_FOLDER: &str = "benches/results";

/// The [kind of CPU](crate::Machine::kind) that the committed report is made from.
const REPORTED_KIND: &str = "amd-epyc-x86-64-avx-512";

/// The results that the committed report is made from, and those from other kinds of CPU.
///
/// # Errors
///
/// If a file cannot be read, or the first of those is missing.
pub fn current_results(workspace: &Path) -> Result<(Results, Vec<Results>)> {
    let mut all = Results::open_all(&workspace.join(RESULTS_FOLDER))?;
    let place = all.iter().position(|results| results.machine.kind() == REPORTED_KIND);
    let place = place.with_context(|| format!("{RESULTS_FOLDER} has no {REPORTED_KIND}.csv"))?;
    Ok((all.remove(place), all))
}

/// The path and text of each file of a report on `results`. It also says where the `others` differ.
///
/// # Errors
///
/// If a chart cannot be drawn.
pub fn files(results: &Results, others: &[Results]) -> Result<Vec<(&'static str, String)>> {
    Ok(vec![
        (PAGE, advice_page(results, others)),
        ("benchmark-tables.md", tables_page(results)),
        ("images/advice.svg", charts::advice(results)?),
        ("images/bracket.svg", charts::bracket(results)?),
        ("images/sizes.svg", charts::sizes(results)?),
    ])
}

fn advice_page(results: &Results, others: &[Results]) -> String {
    let times = results.rows.iter().filter(|row| row.unit == Unit::Seconds);
    let ranges = times.map(|row| row.samples().range());
    let spreads = Samples::new(ranges.map(|(fastest, slowest)| slowest / fastest - 1.0));
    let answers_changed = |kind: Edits| {
        let row = results.row(LARGE, Contender::new(Work::Update(kind)), Unit::Count);
        row.map(|row| format!("{} of {}", row.values[0], kind.count())).unwrap_or_default()
    };
    format!(
        include_str!("advice.md"),
        advice = advice::table(results, &ADVICE),
        boundaries = advice::table(results, &BOUNDARIES),
        machine = results.machine,
        elsewhere = advice::elsewhere(results, others),
        changed_anywhere = answers_changed(Edits::Anywhere),
        changed_on_the_route = answers_changed(Edits::OnTheRoute),
        rounds = results.rounds(),
        spread = number(100.0 * spreads.median()),
        worst_spread = number(100.0 * spreads.range().1),
    )
}

fn tables_page(results: &Results) -> String {
    let squares = PATTERNS.map(|pattern| SIDES.map(|side| square(pattern, side))).concat();
    let survey = [&squares[..], &AWKWARD].concat();
    let is_in_survey = |row: &Row| match &*row.name {
        "limit" => true,
        name if name.ends_with("-1t") => name == "wavefront-1t",
        _ => row.call == "min_health",
    };
    let is_route = |row: &Row| row.call == "solve" || row.call == "find";
    format!(
        include_str!("tables.md"),
        machine = results.machine,
        classic_times = classics::times(results),
        classic_memory = classics::memory(results),
        tuned_memory = classics::tuned_memory(results),
        survey = tables::times(results, &survey, "min_health", is_in_survey),
        losses = tables::losses(results),
        routes = tables::times(results, &WITH_ROUTES, "solve", is_route),
        batches = tables::times(results, &BATCHES, "min_health_each", |_| true),
        edits = edits(results),
        reading = tables::times(results, &READ, "read", |_| true),
    )
}
