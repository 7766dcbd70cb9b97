//! `dungeon check`: checks every strategy's answers, on the user's grids or on generated ones.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use dungeon_core::{Grid, Health, Route, Solver};
use dungeon_harness::{Failure, TimedCall, check_batch, check_grid, cross_check, strategies};
use indicatif::HumanCount;

use super::Outcome;
use crate::input::{InputArgs, Source};
use crate::output::{self, BAD, GOOD};
use crate::progress::Progress;
use crate::{batches, resources};

/// How long to wait for data on standard input when no source is named. Scripts often leave a pipe
/// open without writing to it.
const PIPE_TIMEOUT: Duration = Duration::from_secs(2);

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
            let answer = |grids: &[Grid<'_>]| report(source, grids);
            if let Err(error) = batches::for_each(&self.input, source, fits, answer) {
                return failed(&error.downcast::<WrongResult>()?.0);
            }
        }
        Ok(Outcome::Done)
    }
}

/// A strategy's wrong result. It is an error so that it stops the reading.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongResult(String);

fn fits(shape: (usize, usize)) -> Result<()> {
    resources::ensure_route_fits("the check", shape)
}

fn report(source: Source<'_>, batch: &[Grid<'_>]) -> Result<()> {
    let (strategies, checked) = check(batch)?;
    let (name, mut lines) = (source.name(), Vec::new());
    for (grid, answer) in
        batch.iter().zip(checked.map_err(|failure| WrongResult(failure.to_string()))?)
    {
        let (rows, cols) = grid.shape();
        writeln!(
            lines,
            "{GOOD}ok:{GOOD:#} {name}, {rows}x{cols}: {strategies} strategies give {answer}"
        )?;
    }
    Ok(output::stdout().write_all(&lines)?)
}

type Checked = Result<Vec<Health>, Box<Failure>>;

/// How many strategies could be run on `batch`, and the result of checking them.
fn check(batch: &[Grid<'_>]) -> Result<(usize, Checked)> {
    fits(resources::costliest_shape(batch, Route::working_memory))?;
    let progress = Progress::new("checking", None);
    let feasible = resources::feasible_strategies(TimedCall::Solve, batch, &progress)?;
    let solvers: Vec<&dyn Solver> = feasible.iter().map(|strategy| strategy.solver()).collect();
    let checked = match batch {
        [grid] => check_grid(&solvers, grid).map(|answer| vec![answer]),
        _ => check_batch(&solvers, batch),
    };
    Ok((solvers.len(), checked))
}

fn check_generated(seed: u64) -> Result<Outcome> {
    let solvers: Vec<&dyn Solver> = strategies().iter().map(|strategy| strategy.solver()).collect();
    let progress = Progress::new("checking", None);
    let result = cross_check(&solvers, seed);
    drop(progress);
    match result {
        Ok(grids) => {
            let names = solvers.iter().map(|solver| solver.name()).collect::<Vec<_>>().join(", ");
            let grids = HumanCount(grids as u64);
            let verdict = format!("{names} are right on {grids} generated grids (seed {seed})");
            writeln!(output::stdout(), "{GOOD}ok:{GOOD:#} {verdict}")?;
            Ok(Outcome::Done)
        }
        Err(failure) => failed(&failure),
    }
}

fn has_piped_input() -> bool {
    if io::stdin().is_terminal() {
        return false;
    }
    let has_bytes = || io::stdin().lock().fill_buf().is_ok_and(|bytes| !bytes.is_empty());
    let (sender, receiver) = mpsc::channel();
    let waited = match thread::Builder::new().spawn(move || sender.send(has_bytes())) {
        Ok(_) => receiver.recv_timeout(PIPE_TIMEOUT),
        Err(_) => Ok(has_bytes()),
    };
    output::note(match waited {
        Ok(true) => return true,
        Ok(false) => "standard input is empty, so grids are generated",
        Err(_) => "standard input has no data yet, so grids are generated; pass `-` to wait",
    });
    false
}

fn failed(failure: &impl Display) -> Result<Outcome> {
    writeln!(output::stdout(), "{BAD}wrong:{BAD:#} {failure}")?;
    Ok(Outcome::FoundFailure)
}
