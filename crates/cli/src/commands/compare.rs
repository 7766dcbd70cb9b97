//! `dungeon compare`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use dungeon_core::{Health, Solver};
use dungeon_harness::{Measurement, measure};
use indicatif::HumanBytes;
use serde::Serialize;

use super::Outcome;
use crate::input::InputArgs;
use crate::output::{self, BOLD};
use crate::progress::Progress;
use crate::resources;

const BAR_WIDTH: usize = 20;

/// Measure each strategy's time and memory on one grid
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  dungeon compare rooms.csv
  dungeon gen drain --rows 2000 --cols 2000 | dungeon compare --json")]
pub struct Compare {
    /// The file to read; `-` or none reads standard input
    file: Option<PathBuf>,

    /// Print a JSON object for each strategy
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: InputArgs,
}

#[derive(Serialize)]
struct Row {
    strategy: &'static str,
    min_health: Health,
    seconds: f64,
    peak_bytes: usize,
    #[serde(skip)]
    is_consistent: bool,
}

impl Compare {
    pub fn run(self) -> Result<Outcome> {
        let (document, _) = self.input.read_one("compare", &self.file)?;
        let grid = document.grids().next().expect("a document has a grid");
        resources::start_threads(None)?;

        let progress = Progress::new("estimating", None);
        let mut rows = Vec::new();
        for strategy in resources::feasible_strategies(&grid, &progress)? {
            progress.set_message(format!("measuring {}", strategy.name()));
            let Measurement { min_health, seconds, peak_bytes, is_consistent, .. } =
                measure(strategy, &grid);
            rows.push(Row {
                strategy: strategy.name(),
                min_health,
                seconds,
                peak_bytes,
                is_consistent,
            });
        }
        drop(progress);

        let mut out = anstream::stdout();
        if self.json {
            rows.iter().try_for_each(|row| output::json_line(&mut out, row))?;
        } else {
            print_table(&mut out, &rows)?;
        }
        output::note("memory is the peak heap beside the grid; memo's call stack is left out");
        if agree(&rows) {
            return Ok(Outcome::Done);
        }
        output::error("the answers differ; `dungeon check` finds which is wrong");
        Ok(Outcome::FoundFailure)
    }
}

fn agree(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.is_consistent && row.min_health == rows[0].min_health)
}

fn print_table(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let fastest = rows.iter().map(|row| row.seconds).fold(f64::INFINITY, f64::min);
    let width = rows.iter().map(|row| row.min_health.to_string().len()).fold(6, usize::max);
    writeln!(
        out,
        "{BOLD}strategy   {:>width$}  median time  peak memory  speed against the fastest{BOLD:#}",
        "answer"
    )?;
    for row in rows {
        let speed = fastest / row.seconds;
        let time = format!("{:.1?}", Duration::from_secs_f64(row.seconds));
        let memory = HumanBytes(row.peak_bytes as u64).to_string();
        // Two significant digits, however slow it is.
        let decimals = (1.0 - (100.0 * speed).log10().floor()).clamp(0.0, 4.0) as usize;
        let percent = format!("{:.decimals$}%", 100.0 * speed);
        let (name, answer) = (row.strategy, row.min_health);
        writeln!(
            out,
            "{name:<9}  {answer:>width$}  {time:>11}  {memory:>11}  {percent:>7} {}",
            bar(speed)
        )?;
    }
    Ok(())
}

/// A bar of `share` of the full width, to an eighth of a character, and never empty.
fn bar(share: f64) -> String {
    let eighths = ((share * (8 * BAR_WIDTH) as f64).round() as usize).max(1);
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(min_health: Health, seconds: f64, is_consistent: bool) -> Row {
        Row { strategy: "some", min_health, seconds, peak_bytes: 2048, is_consistent }
    }

    #[test]
    fn differing_or_unsteady_answers_are_a_failure() {
        assert!(agree(&[row(7, 1.0, true), row(7, 2.0, true)]));
        assert!(!agree(&[row(7, 1.0, true), row(8, 1.0, true)]));
        assert!(!agree(&[row(7, 1.0, true), row(7, 1.0, false)]));
    }

    #[test]
    fn the_table_gives_speed_against_the_fastest() {
        let mut table = Vec::new();
        print_table(&mut table, &[row(7, 0.5, true), row(7, 0.002, true)]).unwrap();
        let table = String::from_utf8(table).unwrap();
        assert_eq!(
            Vec::from_iter(table.lines().skip(1)),
            [
                "some            7      500.0ms     2.00 KiB    0.40% ▏",
                "some            7        2.0ms     2.00 KiB     100% ████████████████████",
            ]
        );
    }
}
