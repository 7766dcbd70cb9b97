//! `dungeon solve`: prints the answer for each grid of the input.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use dungeon_core::{Grid, Health, Route, Solver};
use dungeon_harness::{Strategy, TimedCall, strategies};
use serde::Serialize;

use super::Outcome;
use crate::input::InputArgs;
use crate::progress::Progress;
use crate::{batches, output, resources};

/// Print the least starting health for each grid
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  dungeon solve --grid '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route
  dungeon solve rooms.csv big.npy --json
  dungeon solve --format judge < contest.in")]
pub struct Solve {
    /// Files to read; `-` or none reads standard input
    file: Vec<PathBuf>,

    /// The algorithm to use
    #[arg(long, value_name = "NAME", default_value = "wavefront", value_parser = strategy_parser())]
    strategy: &'static Strategy,

    /// Also print a best route, such as RRDD
    #[arg(long)]
    route: bool,

    /// Use at most this many threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print a JSON object for each grid
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: InputArgs,
}

pub fn strategy_parser() -> impl TypedValueParser<Value = &'static Strategy> {
    let names = strategies().iter().map(|s| PossibleValue::new(s.name()).help(s.summary()));
    PossibleValuesParser::new(names).map(|name| Strategy::named(&name).expect("a listed name"))
}

#[derive(Serialize)]
struct Solution {
    rows: usize,
    cols: usize,
    strategy: &'static str,
    min_health: Health,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<String>,
}

impl Solve {
    pub fn run(self) -> Result<Outcome> {
        let sources = self.input.sources("solve", &self.file)?;
        resources::start_threads(self.threads)?;
        let mut out = BufWriter::new(output::plain_stdout());
        for source in sources {
            let answer = |grids: &[Grid<'_>]| {
                // Nobody reads the answers any more. Keep reading, since a bad grid would still
                // change the exit status.
                if output::is_unread() {
                    return Ok(());
                }
                let solutions = self.solve(grids).with_context(|| source.name())?;
                solutions.iter().try_for_each(|solution| self.print(&mut out, solution))?;
                Ok(out.flush()?)
            };
            batches::for_each(&self.input, source, |shape| self.fits(shape), answer)?;
        }
        Ok(Outcome::Done)
    }

    fn fits(&self, shape: (usize, usize)) -> Result<()> {
        resources::ensure_strategy_fits(self.strategy, TimedCall::MinHealth, shape)?;
        if self.route { resources::ensure_route_fits("the route", shape) } else { Ok(()) }
    }

    fn solve(&self, grids: &[Grid<'_>]) -> Result<Vec<Solution>> {
        grids.iter().try_for_each(|grid| self.fits(grid.shape()))?;
        let _progress = Progress::new("solving", None);
        let solution = |(grid, min_health): (&Grid<'_>, Health)| {
            // Not `Solver::solve`: the printed route is the same for every strategy.
            let route = self.route.then(|| {
                Route::find(grid, min_health)
                    .expect("the answer is enough for some route")
                    .to_string()
            });
            let (rows, cols) = grid.shape();
            Solution { rows, cols, strategy: self.strategy.name(), min_health, route }
        };
        let solver = resources::solver(self.strategy, self.threads);
        Ok(grids.iter().zip(solver.min_health_each(grids)).map(solution).collect())
    }

    fn print(&self, out: &mut impl Write, solution: &Solution) -> io::Result<()> {
        match &solution.route {
            _ if self.json => output::json_line(out, solution),
            Some(route) if !route.is_empty() => writeln!(out, "{} {route}", solution.min_health),
            _ => writeln!(out, "{}", solution.min_health),
        }
    }
}
