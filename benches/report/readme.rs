//! The README's table of strategies.

use anyhow::{Context, Result};
use dungeon_harness::Pattern::{Drain, Uniform};
use dungeon_harness::Strategy;

use super::standing::{rank_strategies, strategy_names};
use super::words::{amount, markdown_table};
use crate::cases::{LARGE, square};
use crate::{Case, Contender, Results, Unit};

const BEGIN: &str = "<!-- Written by `cargo xtask bench`. -->\n";
const END: &str = "<!-- End of the generated part. -->\n";

const COLUMNS: [(&str, Case, Unit); 4] = [
    ("30x30", square(Drain, 30), Unit::Seconds),
    ("2000x2000", LARGE, Unit::Seconds),
    ("if a greedy walk gains", square(Uniform, 2000), Unit::Seconds),
    ("memory", LARGE, Unit::Bytes),
];

/// The `old` README, with its table rewritten.
///
/// # Errors
///
/// If it lacks the comments that mark the table.
pub fn readme(results: &Results, old: &str) -> Result<String> {
    let (before, rest) = old.split_once(BEGIN).context("the README has no opening marker")?;
    let (_, after) = rest.split_once(END).context("the README has no closing marker")?;

    let headings = [&["strategy", "how it works"][..], &COLUMNS.map(|column| column.0)].concat();
    let lines = strategy_names(results).into_iter().map(|name| strategy_line(results, name));
    Ok(format!(
        "{before}{BEGIN}{}\n\
         The first two times are for rooms from -1000 to 200, where every route loses health. The third is for\n\
         2000x2000 rooms from -1000 to 1000. The last column is for 2000x2000 too, and leaves out the grid. Bold marks\n\
         the best strategy, and any that tie with it.\n\
         Measured on {}.\n{END}{after}",
        markdown_table(&headings, 2, lines.chain([baseline_line(results)])),
        results.machine,
    ))
}

fn strategy_line(results: &Results, name: &str) -> Vec<String> {
    let figures = COLUMNS.map(|(_, case, unit)| {
        let all = rank_strategies(results.on(case, unit).filter(|row| row.call == "min_health"));
        all.iter().find(|one| one.row.name == name).map(|one| one.figure()).unwrap_or_default()
    });
    let summary = Strategy::named(name).map(Strategy::summary).unwrap_or_default();
    let link = format!("[`{name}`](crates/solver-{name}/src/lib.rs)");
    [link, summary.to_owned()].into_iter().chain(figures).collect()
}

fn baseline_line(results: &Results) -> Vec<String> {
    let figures = COLUMNS.map(|(_, case, unit)| {
        let row = results.row(case, Contender::named("baseline"), unit);
        row.map(|row| amount(row.samples().median(), unit)).unwrap_or_default()
    });
    let words = ["*baseline*", "the textbook 32-bit loop, for comparison; it can overflow"];
    words.map(str::to_owned).into_iter().chain(figures).collect()
}
