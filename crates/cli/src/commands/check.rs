//! `dungeon check`.

use std::io::{self, BufRead, IsTerminal, Write};
use std::iter::{self, Peekable};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use dungeon_core::{Grid, Health, Solver};
use dungeon_harness::{Failure, check_batch, check_grid, cross_check, strategies};
use indicatif::HumanCount;

use super::Outcome;
use crate::input::{InputArgs, Source};
use crate::output::{self, BAD, GOOD};
use crate::progress::Progress;
use crate::resources;

/// How long an unnamed pipe gets to show that it carries a grid. Scripts often leave one open.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);

/// The most rooms in a batch of several grids.
const BATCH_ROOMS: usize = 1 << 16;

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
            let mut grids = document.grids().peekable();
            while let Some(batch) = next_batch(&mut grids) {
                let (strategies, answers) = match check(&batch)? {
                    (strategies, Ok(answers)) => (strategies, answers),
                    (_, Err(failure)) => return failed(&failure),
                };
                for ((rows, cols), answer) in batch.iter().map(Grid::shape).zip(answers) {
                    let name = source.name();
                    ok(&format!("{name}, {rows}x{cols}: {strategies} strategies give {answer}"))?;
                }
            }
        }
        Ok(Outcome::Done)
    }
}

/// One grid, and as many after it as keep the batch small.
fn next_batch<'a>(grids: &mut Peekable<impl Iterator<Item = Grid<'a>>>) -> Option<Vec<Grid<'a>>> {
    let first = grids.next()?;
    let mut rooms = first.rooms().len();
    let mut fits = |grid: &Grid<'_>| {
        rooms += grid.rooms().len();
        rooms <= BATCH_ROOMS
    };
    Some(iter::once(first).chain(iter::from_fn(|| grids.next_if(&mut fits))).collect())
}

type Checked = Result<Vec<Health>, Box<Failure>>;

/// How many strategies could be run on `batch`, and what came of it.
fn check(batch: &[Grid<'_>]) -> Result<(usize, Checked)> {
    let largest = batch.iter().max_by_key(|grid| grid.rooms().len()).expect("a batch has a grid");
    resources::ensure_route_fits("the check", largest)?;
    let progress = Progress::new("checking", None);
    let feasible = resources::feasible_strategies(largest, &progress)?;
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
