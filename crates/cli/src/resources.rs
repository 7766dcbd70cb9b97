//! Whether a job fits this machine, asked before it starts.

use std::hint::black_box;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use dungeon_core::{Grid, Route, Solver};
use dungeon_harness::{Strategy, estimate, strategies};
use indicatif::{HumanBytes, HumanDuration};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::output;
use crate::progress::Progress;

/// Below this, only a limit on the process can be in the way, so the system is not asked.
const SMALL: u64 = 64 << 20;

/// What the allocator and the rest of the command may want beside the job.
const MARGIN: u64 = 4 << 20;

/// An estimate can be ten times too low, so one above this may mean a minute or more.
const TOO_SLOW: Duration = Duration::from_secs(5);

/// Starts rayon's threads, which would otherwise panic later if they cannot be had.
pub fn start_threads(count: Option<u16>) -> Result<()> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(count.map_or(0, usize::from))
        .build_global()
        .context("cannot start the threads; ask for fewer with --threads or RAYON_NUM_THREADS")
}

/// Whether `bytes` can be had: within the process's limits, and without exhausting the machine.
fn has_memory(bytes: u64) -> bool {
    if bytes < MARGIN / 4 {
        return true;
    }
    let mut trial = Vec::<u8>::new();
    let granted = usize::try_from(bytes.saturating_add(MARGIN))
        .is_ok_and(|bytes| black_box(&mut trial).try_reserve_exact(bytes).is_ok());
    granted && (bytes < SMALL || bytes <= available_memory())
}

fn available_memory() -> u64 {
    let Ok(mut system) = System::new() else { return u64::MAX };
    system.refresh_memory();
    // The limits of this process's own control group, which allow for those of the groups above it.
    let group = sysinfo::get_current_pid().ok().and_then(|pid| {
        let only = ProcessesToUpdate::Some(&[pid]);
        system.refresh_processes_specifics(only, false, ProcessRefreshKind::nothing());
        system.process(pid)?.cgroup_limits()
    });
    let left = group.map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    system.available_memory().min(left)
}

pub fn ensure_strategy_fits(strategy: &Strategy, (rows, cols): (usize, usize)) -> Result<()> {
    let bytes = strategy.working_memory(rows, cols);
    if !has_memory(bytes) {
        let lighter = ["rolling", "wavefront"].into_iter().filter(|&name| {
            Strategy::named(name).is_some_and(|other| has_memory(other.working_memory(rows, cols)))
        });
        let advice =
            lighter.map(|name| format!("--strategy {name}")).collect::<Vec<_>>().join(" or ");
        let advice = if advice.is_empty() {
            "even rolling and wavefront need too much".to_owned()
        } else {
            format!("try {advice}")
        };
        bail!("{}; {advice}", too_large(strategy.name(), bytes, (rows, cols)));
    }
    Ok(())
}

/// Whether a route can be found. `job` says what for.
pub fn ensure_route_fits(job: &str, shape: (usize, usize)) -> Result<()> {
    let bytes = Route::working_memory(shape.0, shape.1);
    if !has_memory(bytes) {
        bail!(too_large(job, bytes, shape));
    }
    Ok(())
}

/// Whether a grid of this shape can be made.
pub fn ensure_grid_fits((rows, cols): (usize, usize)) -> Result<()> {
    let bytes = (rows as u64).saturating_mul(cols as u64).saturating_mul(4);
    if !has_memory(bytes) {
        bail!("{rows}x{cols} rooms take {} of memory, more than can be had", HumanBytes(bytes));
    }
    Ok(())
}

fn too_large(job: &str, bytes: u64, (rows, cols): (usize, usize)) -> String {
    format!(
        "{job} needs {} of memory for {rows}x{cols} rooms, more than can be had",
        HumanBytes(bytes)
    )
}

/// The shape among `grids` that takes the most `memory`, which is given the rows and the columns.
/// It need not have the most rooms: `rolling` takes more for 1x1000 than for 100x100.
pub fn costliest_shape(grids: &[Grid<'_>], memory: impl Fn(usize, usize) -> u64) -> (usize, usize) {
    let shapes = grids.iter().map(Grid::shape);
    shapes.max_by_key(|&(rows, cols)| memory(rows, cols)).expect("there is a grid")
}

/// The strategies that can solve each of `grids` in reasonable time and memory. Each other strategy
/// gets a note.
pub fn feasible_strategies(
    grids: &[Grid<'_>],
    progress: &Progress,
) -> Result<Vec<&'static Strategy>> {
    let largest = grids.iter().max_by_key(|grid| grid.rooms().len()).expect("there is a grid");
    let mut feasible = Vec::new();
    for strategy in strategies() {
        let (rows, cols) = costliest_shape(grids, |rows, cols| strategy.working_memory(rows, cols));
        let bytes = strategy.working_memory(rows, cols);
        let obstacle = if !has_memory(bytes) {
            too_large("it", bytes, (rows, cols))
        } else if let Some(time) = Some(estimate(strategy, largest)).filter(|&time| time > TOO_SLOW)
        {
            format!("it would take at least {}, and may take minutes", HumanDuration(time))
        } else {
            feasible.push(strategy);
            continue;
        };
        progress.suspend(|| output::note(format_args!("skipped {}: {obstacle}", strategy.name())));
    }
    if feasible.is_empty() {
        bail!("no strategy can solve this grid here");
    }
    Ok(feasible)
}
