//! `dungeon compare`.

mod ranking;
mod values;

use std::io::{self, BufRead, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use dungeon_core::{Grid, Route, Solver};
use dungeon_harness::{Pattern, RoomRange, Strategy, baseline, baseline_overflow, compare_call};

use self::values::{Call, ListedStrategy, parse_rooms, parse_shape};
use super::Outcome;
use super::generate::pattern_parser;
use crate::input::InputArgs;
use crate::progress::Progress;
use crate::{batches, output, resources};

/// On fewer rooms than this, a CPU can learn the branches of grids that it solves repeatedly.
const FEW_ROOMS: usize = 20_000;

/// The most grids that are read for `--call batch`.
const MOST_GRIDS: usize = 1_000_000;

/// Rank the strategies by time, on your grid or on a shape of your choice
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  dungeon compare rooms.csv
  dungeon compare --shape 300x700
  dungeon compare --shape 10x10 --call batch --strategy wavefront,baseline
  dungeon compare --shape 2000x2000 --rooms=-1000..600 --strategy wavefront,bracket --threads 1")]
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

    /// Make random rooms from LOW to HIGH, both included, instead of a pattern
    #[arg(long, value_name = "LOW..HIGH", value_parser = parse_rooms)]
    #[arg(allow_hyphen_values = true, conflicts_with = "pattern")]
    rooms: Option<RoomRange>,

    /// The seed of the first grid that is made [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// What to time; a time is always for one grid
    #[arg(long, value_name = "NAME", default_value = "min-health")]
    call: Call,

    /// Compare only these, however slow they are; put commas between them
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', value_parser = ListedStrategy)]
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

impl Compare {
    pub fn run(self) -> Result<Outcome> {
        resources::start_threads(self.threads)?;
        if let Some(shape) = self.shape {
            return self.rank_on(&self.make_grids(shape)?);
        }
        self.ensure_shape_is_not_forgotten()?;
        if self.call == Call::Batch {
            return self.rank_on(&self.read_batch()?);
        }
        let (document, _) = self.input.read_one("compare", &self.file)?;
        self.rank_on(&Vec::from_iter(document.grids()))
    }

    fn ensure_shape_is_not_forgotten(&self) -> Result<()> {
        ensure!(
            self.pattern.is_none() && self.rooms.is_none() && self.seed.is_none(),
            "--pattern, --rooms and --seed describe the grids that --shape makes; add one, as in \
             --shape 300x700"
        );
        let missing_file = self.file.as_deref().filter(|path| !path.exists());
        if let Some(name) = missing_file.and_then(Path::to_str)
            && parse_shape(name).is_ok()
        {
            bail!("there is no such file; for a shape, use --shape {name}");
        }
        ensure!(
            !self.input.named(self.file.as_slice()).is_empty() || is_anything_piped_in(),
            "no grid was given: name a file, use --grid, pipe one in, or have one made, as with \
             --shape 300x700"
        );
        Ok(())
    }

    fn make_grids(&self, (rows, cols): (usize, usize)) -> Result<Vec<Grid<'static>>> {
        let limit = self.input.max_cells;
        ensure!(
            rows.checked_mul(cols).is_some_and(|rooms| rooms <= limit),
            "{rows}x{cols} is more than the limit of {limit} rooms; --max-cells raises it"
        );
        resources::ensure_grid_fits((rows, cols))?;
        let _progress = Progress::new("making the grid", None);
        let seed = self.seed.unwrap_or(0);
        Ok(match self.rooms {
            Some(range) => range.grids(rows, cols, seed)?,
            None => self.pattern.unwrap_or(Pattern::Drain).grids(rows, cols, seed)?,
        })
    }

    /// All the grids of the input.
    fn read_batch(&self) -> Result<Vec<Grid<'static>>> {
        let source = self.input.sources("compare", self.file.as_slice())?[0];
        let name = source.name();
        let mut all = Vec::new();
        let keep = |grids: &[Grid<'_>]| {
            for grid in grids {
                ensure!(
                    all.len() < MOST_GRIDS,
                    "{name} holds more than the limit of {MOST_GRIDS} grids"
                );
                resources::ensure_grid_fits(grid.shape())?;
                all.push(grid.clone().into_owned());
            }
            Ok(())
        };
        batches::for_each(&self.input, source, |_| Ok(()), keep)?;
        Ok(all)
    }

    fn rank_on(&self, grids: &[Grid<'_>]) -> Result<Outcome> {
        let progress = Progress::new("measuring", None);
        let strategies = self.strategies_for(grids, &progress)?;
        let solvers: Vec<&dyn Solver> = strategies.into_iter().map(Strategy::solver).collect();
        let comparison = compare_call(self.call.into(), &solvers, grids);
        drop(progress);

        let outcome = ranking::print(&mut output::stdout(), &comparison, self.json)?;
        self.add_notes_on(grids);
        ranking::add_notes(&comparison);
        Ok(outcome)
    }

    fn add_notes_on(&self, grids: &[Grid<'_>]) {
        if let count @ 2.. = grids.len() {
            let what = if self.shape.is_some() { "seeds" } else { "grids" };
            output::note(format_args!(
                "times are for one grid, averaged over {count} {what}; the answer is for the first"
            ));
        } else if self.call == Call::Batch {
            output::note(
                "this batch has only one grid, so it shows nothing that min-health does not",
            );
        }
        if grids.iter().map(|grid| grid.rooms().len()).sum::<usize>() < FEW_ROOMS {
            let (rows, cols) = grids[0].shape();
            let these = if grids.len() == 1 { "one small grid" } else { "one small batch" };
            output::note(format_args!(
                "{these}, solved again and again, is faster than many different ones; \
                 --shape {rows}x{cols} times those"
            ));
        }
    }

    /// Those that were named, or else all that this machine can run on `grids`.
    fn strategies_for(
        &self,
        grids: &[Grid<'_>],
        progress: &Progress,
    ) -> Result<Vec<&'static Strategy>> {
        let shape = resources::costliest_shape(grids, Route::working_memory);
        resources::ensure_route_fits("checking the answers", shape)?;
        let call = self.call.into();
        if self.strategy.is_empty() {
            return resources::feasible_strategies(call, grids, progress);
        }
        for strategy in &self.strategy {
            let memory = |rows, cols| strategy.working_memory(call, rows, cols);
            let shape = resources::costliest_shape(grids, memory);
            resources::ensure_strategy_fits(strategy, call, shape)?;
        }
        if self.strategy.iter().any(|strategy| strategy.name() == baseline().name()) {
            ensure_baseline_is_exact(grids)?;
        }
        Ok(self.strategy.clone())
    }
}

fn is_anything_piped_in() -> bool {
    let stdin = io::stdin();
    !stdin.is_terminal() && !stdin.lock().fill_buf().is_ok_and(<[u8]>::is_empty)
}

fn ensure_baseline_is_exact(grids: &[Grid<'_>]) -> Result<()> {
    for (number, grid) in (1..).zip(grids) {
        if let Some(((r, c), need)) = baseline_overflow(grid) {
            let which = if grids.len() > 1 { format!(" of grid {number}") } else { String::new() };
            bail!(
                "baseline would overflow: it counts in 32 bits, up to {}, but room ({r},{c}){which} \
                 needs a health of {need}; rolling is the same loop in 64 bits",
                i32::MAX
            );
        }
    }
    Ok(())
}
