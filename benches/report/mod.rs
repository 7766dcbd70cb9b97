//! The report, its charts and the README's table. All are a pure function of the [`Results`].

mod charts;
mod classics;
mod questions;
mod standing;
mod tables;
mod words;

use anyhow::{Context, Result};
use dungeon_harness::Pattern::{Drain, Uniform};
use dungeon_harness::{Samples, Strategy};

use self::questions::QUESTIONS;
use self::standing::{rank, strategy_names};
use self::words::{markdown_table, number};
use crate::suite::{
    self, AWKWARD, BATCHES, EDITED, LARGE, PATTERNS, READ, SIDES, WITH_ROUTES, square,
};
use crate::{Machine, Results, Row, Unit};

/// The report's own file.
pub const PAGE: &str = "benchmarks.md";

/// The path and text of each of the report's files.
///
/// # Errors
///
/// If a chart cannot be drawn.
pub fn files(results: &Results) -> Result<Vec<(String, String)>> {
    let mut files = vec![(PAGE.to_owned(), page(results))];
    for question in &QUESTIONS {
        files.push((question.image(), question.chart(results)?));
    }
    files.push(("images/sizes.svg".to_owned(), charts::sizes(results)?));
    Ok(files)
}

fn page(results: &Results) -> String {
    let squares = PATTERNS.map(|pattern| SIDES.map(|side| square(pattern, side))).concat();
    let is_plain = |row: &Row| row.call == "min_health" || row.name == "limit";
    let is_route = |row: &Row| row.call == "solve" || row.call == "find";
    let is_edit = |row: &Row| match &*row.name {
        "table" => row.call != "solve",
        name => name == "wavefront" && row.call == "min_health",
    };
    let times = results.rows.iter().filter(|row| row.unit == Unit::Seconds);
    let spreads = Samples::new(times.map(|row| row.samples().range()).map(|(a, b)| b / a - 1.0));

    format!(
        include_str!("page.md"),
        answers = questions::answers(results),
        machine = describe(&results.machine),
        rounds = results.rounds(),
        spread = number(100.0 * spreads.median()),
        worst_spread = number(100.0 * spreads.range().1),
        questions = QUESTIONS.map(|question| question.section(results)).join("\n"),
        classic_times = classics::times(results),
        classic_memory = classics::memory(results),
        tuned_memory = classics::tuned_memory(results),
        survey = tables::times(
            results,
            &[&squares[..], &AWKWARD].concat(),
            Some("min_health"),
            is_plain
        ),
        luck = luck(results).unwrap_or_default(),
        losses = tables::losses(results),
        routes = tables::times(results, &WITH_ROUTES, Some("solve"), is_route),
        batches = tables::times(results, &BATCHES, Some("min_health_each"), |_| true),
        edits = tables::times(results, &EDITED, None, is_edit),
        reading = tables::times(results, &READ, Some("read"), |_| true),
    )
}

fn describe(Machine { cpu, vectors, threads, compiler }: &Machine) -> String {
    format!("{cpu} with {vectors}, {threads} threads and {compiler}")
}

/// How `bracket` fares over the seeds, if they were run.
fn luck(results: &Results) -> Option<String> {
    let share = |case| Some(results.on(case, Unit::Rooms).next()?.values[0] / case.rooms() as f64);
    let shares: Vec<f64> = suite::seeded().map(share).collect::<Option<_>>()?;
    let (seeds, met) = (shares.len(), shares.iter().filter(|&&share| share < 1.0).count());
    Some(format!(
        "`bracket` depends on its luck. Over {seeds} seeds of {}, its bounds met on {met},\n\
         and it read a median of {}% of the rooms.\n\n",
        suite::seeded().next()?,
        number(100.0 * Samples::new(shares).median()),
    ))
}

/// The `old` README, with its table rewritten.
///
/// # Errors
///
/// If it lacks the comments that mark the table.
pub fn readme(results: &Results, old: &str) -> Result<String> {
    const BEGIN: &str = "<!-- Written by `cargo xtask bench`. -->\n";
    const END: &str = "<!-- End of the generated part. -->\n";
    let (before, rest) = old.split_once(BEGIN).context("the README has no opening marker")?;
    let (_, after) = rest.split_once(END).context("the README has no closing marker")?;

    let columns = [
        ("30x30", square(Drain, 30), Unit::Seconds),
        ("2000x2000", LARGE, Unit::Seconds),
        ("if routes gain health", square(Uniform, 2000), Unit::Seconds),
        ("memory", LARGE, Unit::Bytes),
    ];
    let rows = strategy_names(results).into_iter().map(|name| {
        let figures = columns.map(|(_, case, unit)| {
            let all = rank(results.on(case, unit).filter(|row| row.call == "min_health"));
            all.iter().find(|one| one.row.name == name).map(|one| one.figure()).unwrap_or_default()
        });
        let summary = Strategy::named(name).map(Strategy::summary).unwrap_or_default();
        let link = format!("[`{name}`](crates/solver-{name}/src/lib.rs)");
        [link, summary.to_owned()].into_iter().chain(figures).collect()
    });
    let headings = [&["strategy", "how it works"][..], &columns.map(|column| column.0)].concat();
    Ok(format!(
        "{before}{BEGIN}{}\nThe first two times are for rooms from -1000 to 200, where every route loses health. The third is for\n\
         2000x2000 rooms from -1000 to 1000. Memory is for 2000x2000, beside the grid. Bold marks the best, and\n\
         any that tie with it. Measured on {}.\n{END}{after}",
        markdown_table(&headings, 2, rows),
        describe(&results.machine),
    ))
}
