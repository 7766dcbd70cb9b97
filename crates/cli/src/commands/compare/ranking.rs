//! Printing what a comparison found.

use std::io::{self, Write};

use dungeon_core::Health;
use dungeon_harness::Comparison;
use serde::Serialize;

use crate::commands::Outcome;
use crate::output;

#[derive(Serialize)]
struct Row<'a> {
    strategy: &'a str,
    min_health: Health,
    seconds: f64,
    peak_bytes: usize,
    fastest_seconds: f64,
    slowest_seconds: f64,
    rank: usize,
    is_right: bool,
}

/// Prints the ranking. It is a failure if any answer was wrong.
pub fn print(out: &mut impl Write, comparison: &Comparison, as_json: bool) -> io::Result<Outcome> {
    if as_json {
        print_json(out, comparison)?;
    } else {
        write!(out, "{comparison}")?;
    }
    if comparison.is_right() {
        return Ok(Outcome::Done);
    }
    output::error("an answer was wrong; `dungeon check` finds a small grid that shows it");
    Ok(Outcome::FoundFailure)
}

fn print_json(out: &mut impl Write, comparison: &Comparison) -> io::Result<()> {
    comparison.rows().try_for_each(|(strategy, measured)| {
        let row = Row {
            strategy,
            min_health: measured.min_health,
            seconds: measured.seconds,
            peak_bytes: measured.peak_bytes,
            fastest_seconds: measured.fastest_seconds,
            slowest_seconds: measured.slowest_seconds,
            rank: measured.rank,
            is_right: measured.is_right,
        };
        output::json_line(out, &row)
    })
}

/// Says how far the figures can be trusted.
pub fn add_notes(comparison: &Comparison) {
    if comparison.rows().any(|(name, _)| name == "memo") {
        output::note("the heap leaves out the grid, and memo's call stack");
    }
    if let names @ [_, ..] = &comparison.too_noisy_to_tell()[..] {
        output::note(format_args!(
            "the machine was too noisy to tell these apart: {}; try again when it is idle",
            names.join(", ")
        ));
    }
    if cfg!(debug_assertions) {
        output::note("this is a debug build, so the times mean little; use --release");
    }
}

#[cfg(test)]
mod tests {
    use std::process::ExitCode;

    use dungeon_harness::{Grid, baseline, compare, strategies};
    use serde_json::Value;

    use super::*;

    /// The command refuses this pair, so no run of it can reach a wrong answer.
    #[test]
    fn a_wrong_answer_is_marked_and_is_exit_1() {
        let overflowing = Grid::from_rows([[i32::MIN]]).unwrap();
        let comparison = compare(&[&strategies()[0], baseline()], &[overflowing]);

        let mut out = Vec::new();
        let outcome = print(&mut out, &comparison, true).unwrap();
        assert_eq!(ExitCode::from(outcome), ExitCode::from(1));
        let rows = serde_json::Deserializer::from_slice(&out).into_iter::<Value>();
        assert_eq!(Vec::from_iter(rows.map(|row| row.unwrap()["is_right"].clone())), [true, false]);
    }
}
