//! `dungeon compare`: one comparison for each shape or file, and each number of threads.

mod grids;
mod notes;
mod results;
pub(super) mod values;

use anyhow::{Result, bail};
use clap::Args;
use dungeon_core::{Grid, Route, Solver};
use dungeon_harness::{
    Comparison, Strategy, baseline, baseline_overflow, compare_call, faster_baseline,
};

use self::grids::{GridArgs, Origin};
use self::notes::Notes;
use self::results::ResultArgs;
use self::values::{Call, ListedStrategy};
use super::Outcome;
use crate::progress::Progress;
use crate::resources;

/// Rank the strategies by time, on your grids or on shapes of your choice
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  dungeon compare rooms.csv
  dungeon compare --shape 300x700
  dungeon compare --shape 10x10,100x100,1000x1000 --chart growth.svg
  dungeon compare --shape 4096x4096 --strategy wavefront --threads 1,2 --csv
  dungeon compare --shape 10x10 --call batch --strategy wavefront,baseline
  dungeon compare --shape 2000x2000 --rooms=-1000..600 --strategy wavefront,bracket")]
pub struct Compare {
    /// Which method to time; times are always given per grid
    #[arg(long, value_name = "NAME", default_value = "min-health")]
    call: Call,

    /// Compare only these strategies, separated by commas, however slow they are
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', value_parser = ListedStrategy)]
    strategy: Vec<&'static Strategy>,

    /// Allow this many threads, or each of several numbers in turn [default: one per core]
    #[arg(long, value_name = "N,...", value_delimiter = ',', value_parser = values::parse_threads)]
    threads: Vec<u16>,

    #[command(flatten)]
    results: ResultArgs,

    #[command(flatten)]
    grids: GridArgs,
}

/// The comparisons that have been made so far, out of `total`.
struct Sweep {
    total: usize,
    comparisons: Vec<Comparison>,
    notes: Notes,
}

impl Compare {
    pub fn run(self) -> Result<Outcome> {
        let chart = self.results.chart_destination()?;
        resources::start_threads(self.threads.iter().max().copied())?;

        let origins = self.grids.origins()?;
        let total = origins.len() * self.threads.len().max(1);
        let mut sweep = Sweep { total, comparisons: Vec::new(), notes: Notes::default() };
        let swept = origins.into_iter().try_for_each(|origin| {
            self.grids.load(origin, self.call, |grids| self.compare_on(grids, origin, &mut sweep))
        });

        // What has been measured is printed even if a later input is bad.
        let outcome = self.results.print(&sweep.comparisons, chart.as_ref())?;
        sweep.notes.print();
        swept?;
        if let Some(chart) = chart {
            results::draw(&sweep.comparisons, &chart)?;
        }
        Ok(outcome)
    }

    /// Adds a comparison for each number of threads.
    fn compare_on(&self, grids: &[Grid<'_>], origin: Origin<'_>, sweep: &mut Sweep) -> Result<()> {
        self.compare_once(grids, origin, self.threads.first().copied(), sweep)?;
        for &threads in self.threads.iter().skip(1) {
            self.compare_once(grids, origin, Some(threads), sweep)?;
            sweep.notes.add_on_threads();
        }
        Ok(())
    }

    fn compare_once(
        &self,
        grids: &[Grid<'_>],
        origin: Origin<'_>,
        threads: Option<u16>,
        sweep: &mut Sweep,
    ) -> Result<()> {
        let length = (sweep.total > 1).then_some(sweep.total as u64);
        let progress = Progress::new(&format!("measuring {origin}"), length);
        progress.set_position(sweep.comparisons.len() as u64);

        let strategies = self.strategies_for(grids, &progress)?;
        let solvers = Vec::from_iter(strategies.iter().map(|one| resources::solver(one, threads)));
        let solvers = Vec::from_iter(solvers.iter().map(|solver| &**solver));
        let mut comparison = compare_call(self.call.into(), &solvers, grids);
        for row in &mut comparison.rows {
            self.grids.describe(origin, row);
            row.threads = threads.map_or(row.threads, usize::from);
        }

        sweep.notes.add_on_grids(grids, origin, self.call);
        sweep.notes.add_on_strategies(&strategies, origin);
        sweep.notes.add_on_ties(&comparison, origin);
        sweep.comparisons.push(comparison);
        Ok(())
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
        let admit = |&strategy: &&'static Strategy| {
            let memory = |rows, cols| strategy.working_memory(call, rows, cols);
            let shape = resources::costliest_shape(grids, memory);
            resources::ensure_strategy_fits(strategy, call, shape)?;
            if strategy.name() != baseline().name() {
                return Ok(strategy);
            }
            ensure_baseline_is_exact(grids)?;
            Ok(faster_baseline(grids))
        };
        self.strategy.iter().map(admit).collect()
    }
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
