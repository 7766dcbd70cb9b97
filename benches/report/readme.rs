//! The README's table of strategies.

use anyhow::{Context, Result};
use dungeon_harness::{Solver, strategies};

use super::words::{bytes, markdown_table, time};
use crate::Results;
use crate::suite::{GAINING, LARGE, SMALL};

const BEGIN: &str = "<!-- Written by `cargo xtask bench`. -->\n";
const END: &str = "<!-- End of the generated part. -->\n";

/// The `old` README, with its table rewritten.
///
/// # Errors
///
/// If it lacks the comments that mark the table.
pub fn readme(results: &Results, old: &str) -> Result<String> {
    let (before, rest) = old.split_once(BEGIN).context("the README has no opening marker")?;
    let (_, after) = rest.split_once(END).context("the README has no closing marker")?;

    let lines = strategies().iter().filter_map(|strategy| {
        let name = strategy.name();
        let link = format!("[`{name}`](crates/solver-{name}/src/lib.rs)");
        line(results, name, [&link, strategy.summary()])
    });
    let words = ["*baseline*", "the textbook 32-bit loop, for comparison; it can overflow"];
    let headings =
        ["strategy", "how it works", "30x30", "2000x2000", "if a greedy walk gains", "heap"];
    Ok(format!(
        "{before}{BEGIN}{}\n\
         The first two times are for rooms from -1000 to 200, where every route loses health. The third is for\n\
         2000x2000 rooms from -1000 to 1000. The heap is for 2000x2000 too, and leaves out the grid. Bold marks\n\
         the fastest, and any that tie with it. † marks the baseline [without a branch](docs/benchmarks.md#method), where that is faster.\n\
         Measured on one thread of {}.\n{END}{after}",
        markdown_table(&headings, 2, lines.chain(line(results, "baseline", words))),
        results.machine,
    ))
}

/// `None` for a strategy that has not been measured.
fn line(results: &Results, name: &str, words: [&str; 2]) -> Option<Vec<String>> {
    let mut cells = Vec::from(words.map(str::to_owned));
    for race in [SMALL, LARGE, GAINING] {
        cells.push(time(results.row(race, name)?));
    }
    cells.push(bytes(results.row(LARGE, name)?));
    Some(cells)
}
