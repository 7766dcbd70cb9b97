//! The README's table of strategies.

use anyhow::{Context, Result};
use dungeon_harness::{Solver, strategies};

use super::text::{bytes, markdown_table, time};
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
        ["strategy", "how it works", "30x30", "2000x2000", "2000x2000, rooms ±1000", "heap"];
    Ok(format!(
        "{before}{BEGIN}{}\n\
         The timed grids have random rooms from -1000 to 200, unless stated. The heap is for 2000x2000, without the grid itself.\n\
         Bold marks the fastest, and any too close to tell from it. † is the baseline's [branchless version](docs/benchmarks.md#method).\n\
         Measured on one thread of {}.\n{END}{after}",
        markdown_table(&headings, 2, lines.chain(line(results, "baseline", words))),
        results.machine,
    ))
}

/// `None` for a strategy that has not been measured.
fn line(results: &Results, name: &str, words: [&str; 2]) -> Option<Vec<String>> {
    let mut cells = Vec::from(words.map(str::to_owned));
    for benchmark in [SMALL, LARGE, GAINING] {
        cells.push(time(results.row(benchmark, name)?));
    }
    cells.push(bytes(results.row(LARGE, name)?));
    Some(cells)
}
