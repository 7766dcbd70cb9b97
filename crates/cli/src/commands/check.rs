//! `dungeon check`.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use dungeon_core::Solver;
use dungeon_harness::{Failure, check_grid, cross_check, strategies};
use indicatif::HumanCount;

use super::Outcome;
use crate::input::{InputArgs, Source};
use crate::output::{self, BAD, GOOD};
use crate::progress::Progress;
use crate::resources;

/// How long an unnamed pipe gets to show that it carries a grid. Scripts often leave one open.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);

/// Cross-check every strategy, on your grids or on generated ones
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  dungeon check
  dungeon check --seed 7
  dungeon check rooms.csv")]
pub struct Check {
    /// Files to read, or `-`; with none and nothing piped in, grids are generated
    file: Vec<PathBuf>,

    /// The seed of the generated grids [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    input: InputArgs,
}

impl Check {
    pub fn run(self) -> Result<Outcome> {
        resources::start_threads(None)?;
        let mut sources = self.input.named(&self.file);
        if sources.is_empty() && self.seed.is_none() && has_piped_input() {
            sources.push(Source::Stdin);
        }
        if sources.is_empty() {
            return check_generated(self.seed.unwrap_or(0));
        }

        for source in sources {
            let document = self.input.read(source)?;
            for grid in document.grids() {
                resources::ensure_sweep_fits(&grid, false)?;
                let progress = Progress::new("checking", None);
                let feasible = resources::feasible_strategies(&grid, &progress)?;
                let solvers: Vec<&dyn Solver> = feasible.iter().map(|s| s.solver()).collect();
                let result = check_grid(&solvers, &grid);
                drop(progress);
                let (name, (rows, cols)) = (source.name(), grid.shape());
                match result {
                    Ok(answer) => ok(&format!(
                        "{name}, {rows}x{cols}: {} strategies give {answer}",
                        solvers.len()
                    ))?,
                    Err(failure) => return failed(&failure),
                }
            }
        }
        Ok(Outcome::Done)
    }
}

fn check_generated(seed: u64) -> Result<Outcome> {
    let solvers: Vec<&dyn Solver> = strategies().iter().map(|strategy| strategy.solver()).collect();
    let progress = Progress::new("checking", None);
    let result = cross_check(&solvers, seed);
    drop(progress);
    match result {
        Ok(grids) => {
            let names = solvers.iter().map(|solver| solver.name()).collect::<Vec<_>>().join(", ");
            ok(&format!(
                "{names} are right on {} generated grids (seed {seed})",
                HumanCount(grids as u64)
            ))?;
            Ok(Outcome::Done)
        }
        Err(failure) => failed(&failure),
    }
}

fn has_piped_input() -> bool {
    if io::stdin().is_terminal() {
        return false;
    }
    let (tell, told) = mpsc::channel();
    thread::spawn(move || {
        tell.send(io::stdin().lock().fill_buf().is_ok_and(|bytes| !bytes.is_empty()))
    });
    told.recv_timeout(PIPE_PATIENCE).unwrap_or_else(|_| {
        output::note(
            "nothing has come on standard input, so grids are generated; `-` waits for it",
        );
        false
    })
}

fn ok(message: &str) -> io::Result<()> {
    writeln!(anstream::stdout(), "{GOOD}ok:{GOOD:#} {message}")
}

fn failed(failure: &Failure) -> Result<Outcome> {
    writeln!(anstream::stdout(), "{BAD}wrong:{BAD:#} {failure}")?;
    Ok(Outcome::FoundFailure)
}
