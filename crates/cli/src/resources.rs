//! Starts the worker threads, and checks before a job starts that the machine has the memory and
//! time for it.

use std::mem;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use dungeon_core::{Grid, Route, Solver};
use dungeon_harness::{Strategy, TimedCall, estimate, strategies};
use indicatif::{HumanBytes, HumanDuration};
use rayon::ThreadPoolBuilder;

use crate::progress::Progress;
use crate::{memory, output};

/// A strategy is skipped if its estimated time is above this. An estimate can be ten times too low,
/// so that may mean a minute or more.
const TOO_SLOW: Duration = Duration::from_secs(5);

/// Starts rayon's threads, which would otherwise panic later if they cannot be had. If the system
/// refuses them and no `count` was asked for, the calling thread does all the work.
pub fn start_threads(count: Option<u16>) -> Result<()> {
    let start = |count| ThreadPoolBuilder::new().num_threads(count).build_global();
    match count {
        Some(1) => use_only_this_thread()?,
        Some(count) => start(count.into()).with_context(|| cannot_start(count))?,
        None => start(0).or_else(|_| use_only_this_thread())?,
    }
    // A thread allocates memory when it starts. Wait for that, so that later memory checks include
    // it.
    rayon::broadcast(|_| {});
    Ok(())
}

/// The strategy's solver, with the limit from `--threads` if there is one.
pub fn solver(strategy: &Strategy, threads: Option<u16>) -> Box<dyn Solver> {
    threads.map_or_else(|| Box::new(*strategy) as _, |count| strategy.with_threads(count.into()))
}

fn cannot_start(count: u16) -> String {
    format!("cannot start {count} threads; try --threads 1")
}

/// Makes the calling thread a pool of its own, for the rest of the program.
fn use_only_this_thread() -> Result<()> {
    mem::forget(ThreadPoolBuilder::new().num_threads(1).use_current_thread().build()?);
    Ok(())
}

pub fn ensure_strategy_fits(
    strategy: &Strategy,
    call: TimedCall,
    (rows, cols): (usize, usize),
) -> Result<()> {
    let bytes = |strategy: &Strategy| strategy.working_memory(call, rows, cols);
    if !memory::has(bytes(strategy)) {
        let lighter = ["rolling", "wavefront"]
            .into_iter()
            .filter(|&name| Strategy::named(name).is_some_and(|other| memory::has(bytes(other))));
        let advice =
            lighter.map(|name| format!("--strategy {name}")).collect::<Vec<_>>().join(" or ");
        let advice = if advice.is_empty() {
            "even rolling and wavefront need too much".to_owned()
        } else {
            format!("try {advice}")
        };
        bail!("{}; {advice}", too_large(strategy.name(), bytes(strategy), (rows, cols)));
    }
    Ok(())
}

/// Fails if there is not enough memory to find a route. The message calls the work `job`.
pub fn ensure_route_fits(job: &str, shape: (usize, usize)) -> Result<()> {
    let bytes = Route::working_memory(shape.0, shape.1);
    if !memory::has(bytes) {
        bail!(too_large(job, bytes, shape));
    }
    Ok(())
}

/// Fails if there is not enough memory for a grid of this shape.
pub fn ensure_grid_fits((rows, cols): (usize, usize)) -> Result<()> {
    let bytes = (rows as u64).saturating_mul(cols as u64).saturating_mul(4);
    if !memory::has(bytes) {
        bail!("{rows}x{cols} rooms take {} of memory, more than is available", HumanBytes(bytes));
    }
    Ok(())
}

fn too_large(job: &str, bytes: u64, (rows, cols): (usize, usize)) -> String {
    format!(
        "{job} needs {} of memory for {rows}x{cols} rooms, more than is available",
        HumanBytes(bytes)
    )
}

/// The shape among `grids` that takes the most `memory`, a function of the rows and the columns. It
/// need not have the most rooms: `rolling` takes more for 1x1000 than for 100x100.
pub fn costliest_shape(grids: &[Grid<'_>], memory: impl Fn(usize, usize) -> u64) -> (usize, usize) {
    let shapes = grids.iter().map(Grid::shape);
    shapes.max_by_key(|&(rows, cols)| memory(rows, cols)).expect("there is a grid")
}

/// The strategies that can make this `call` on each of `grids` in reasonable time and memory. Each
/// other strategy gets a note.
pub fn feasible_strategies(
    call: TimedCall,
    grids: &[Grid<'_>],
    progress: &Progress,
) -> Result<Vec<&'static Strategy>> {
    let skip = |strategy: &Strategy, obstacle: String| {
        progress.suspend(|| output::note(format_args!("skipped {}: {obstacle}", strategy.name())));
        false
    };
    let fits = |strategy: &&Strategy| {
        let bytes = |rows, cols| strategy.working_memory(call, rows, cols);
        let shape @ (rows, cols) = costliest_shape(grids, bytes);
        memory::has(bytes(rows, cols)) || skip(strategy, too_large("it", bytes(rows, cols), shape))
    };
    let largest = grids.iter().max_by_key(|grid| grid.rooms().len()).expect("there is a grid");
    let is_quick = |strategy: &&Strategy| {
        let time = estimate(*strategy, largest);
        let (least, (rows, cols)) = (HumanDuration(time), largest.shape());
        time <= TOO_SLOW
            || skip(strategy, format!("{rows}x{cols} rooms would take it {least} or more"))
    };

    let mut feasible = Vec::from_iter(strategies().iter().filter(fits).filter(is_quick));
    // The allocator may have kept some of what the estimates used, so ask again.
    feasible.retain(fits);
    if feasible.is_empty() {
        bail!("this grid is too large for every strategy on this machine");
    }
    Ok(feasible)
}
