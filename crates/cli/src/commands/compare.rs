//! `dungeon compare`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use dungeon_core::{Grid, Health, Solver};
use dungeon_harness::{Comparison, Pattern, Strategy, compare};
use serde::Serialize;

use super::Outcome;
use super::generate::pattern_parser;
use super::solve::strategy_parser;
use crate::input::InputArgs;
use crate::progress::Progress;
use crate::{output, resources};

/// On fewer rooms than this, a CPU can learn the branches of a grid that it solves repeatedly.
const FEW_ROOMS: usize = 20_000;

/// Rank the strategies by time, on your grid or on a shape of your choice
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  dungeon compare rooms.csv
  dungeon compare --shape 300x700
  dungeon compare --shape 5000x5000 --pattern uniform --strategy wavefront,bracket --threads 1")]
pub struct Compare {
    /// The file to read; `-` or none reads standard input
    file: Option<PathBuf>,

    /// Make grids of this shape, such as 300x700, instead of reading one
    #[arg(long, value_name = "RxC", value_parser = parse_shape)]
    #[arg(conflicts_with_all = ["file", "grid", "format", "skip_rows", "skip_cols"])]
    shape: Option<(usize, usize)>,

    /// The kind of grid to make [default: drain]
    #[arg(long, value_name = "NAME", value_parser = pattern_parser())]
    pattern: Option<Pattern>,

    /// The seed of the first grid that is made [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Compare only these, however slow they are; put commas between them, and no spaces
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', value_parser = strategy_parser())]
    strategy: Vec<&'static Strategy>,

    /// Use this many threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print a JSON object for each strategy
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: InputArgs,
}

fn parse_shape(text: &str) -> Result<(usize, usize), &'static str> {
    let side = |side: &str| side.trim().parse().ok().map(NonZeroUsize::get);
    text.split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| side(rows).zip(side(cols)))
        .ok_or("write the rows and the columns, each at least 1, as in 300x700")
}

#[derive(Serialize)]
struct Row<'a> {
    strategy: &'a str,
    min_health: Health,
    seconds: f64,
    peak_bytes: usize,
    fastest_seconds: f64,
    slowest_seconds: f64,
    rank: usize,
}

impl Compare {
    pub fn run(self) -> Result<Outcome> {
        if let Some(shape) = self.shape {
            return self.rank_on(&self.make_grids(shape)?);
        }
        ensure!(
            self.pattern.is_none() && self.seed.is_none(),
            "--pattern and --seed describe the grids that --shape makes; add one, as in --shape 300x700"
        );
        if let Some(name) =
            self.file.as_deref().filter(|path| !path.exists()).and_then(Path::to_str)
        {
            ensure!(
                parse_shape(name).is_err(),
                "there is no such file; for a shape, use --shape {name}"
            );
        }
        let (document, _) = self.input.read_one("compare", &self.file)?;
        let grid = document.grids().next().expect("a document has a grid");
        let (rows, cols) = grid.shape();
        if rows * cols < FEW_ROOMS {
            output::note(format_args!(
                "one small grid, solved again and again, is faster than many different ones; \
                 --shape {rows}x{cols} times those"
            ));
        }
        self.rank_on(&[grid])
    }

    fn make_grids(&self, (rows, cols): (usize, usize)) -> Result<Vec<Grid<'static>>> {
        let limit = self.input.max_cells;
        ensure!(
            rows.checked_mul(cols).is_some_and(|rooms| rooms <= limit),
            "{rows}x{cols} is more than the limit of {limit} rooms; --max-cells raises it"
        );
        resources::ensure_grid_fits((rows, cols))?;
        let _progress = Progress::new("making the grid", None);
        Ok(self.pattern.unwrap_or(Pattern::Drain).grids(rows, cols, self.seed.unwrap_or(0))?)
    }

    fn rank_on(&self, grids: &[Grid<'_>]) -> Result<Outcome> {
        resources::start_threads(self.threads)?;
        resources::ensure_route_fits("checking the answers", grids[0].shape())?;
        let progress = Progress::new("measuring", None);
        for strategy in &self.strategy {
            resources::ensure_strategy_fits(strategy, grids[0].shape())?;
        }
        let strategies = match &self.strategy[..] {
            [] => resources::feasible_strategies(&grids[0], &progress)?,
            chosen => chosen.to_vec(),
        };
        let solvers: Vec<&dyn Solver> = strategies.into_iter().map(Strategy::solver).collect();
        let comparison = compare(&solvers, grids);
        drop(progress);

        self.print(&comparison)?;
        if !comparison.is_right() {
            output::error("an answer was wrong; `dungeon check` finds a small grid that shows it");
            return Ok(Outcome::FoundFailure);
        }
        self.add_notes(&comparison, grids.len());
        Ok(Outcome::Done)
    }

    fn print(&self, comparison: &Comparison) -> io::Result<()> {
        let mut out = output::stdout();
        if !self.json {
            return write!(out, "{comparison}");
        }
        comparison.rows().try_for_each(|(strategy, measured)| {
            let row = Row {
                strategy,
                min_health: measured.min_health,
                seconds: measured.seconds,
                peak_bytes: measured.peak_bytes,
                fastest_seconds: measured.fastest_seconds,
                slowest_seconds: measured.slowest_seconds,
                rank: measured.rank,
            };
            output::json_line(&mut out, &row)
        })
    }

    fn add_notes(&self, comparison: &Comparison, grids: usize) {
        if grids > 1 {
            output::note(format_args!(
                "times are for one grid, averaged over {grids} seeds; the answer is for the first"
            ));
        }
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
}
