//! A solver's time and memory on one grid.

use std::alloc::System;
use std::hint::black_box;
use std::time::{Duration, Instant};

use dungeon_core::ndarray::s;
use dungeon_core::{Grid, Health, Solver};
use peakmem_alloc::{INSTRUMENTED_SYSTEM, PeakMemAlloc, PeakMemAllocTrait};

/// A sample repeats the solver for at least this long, to rise above the clock's grain.
const MIN_SAMPLE: Duration = Duration::from_micros(200);

/// Sampling stops after this long, so a slow solver runs only once.
const SAMPLING_TIME: Duration = Duration::from_millis(300);

/// The most rooms that [`estimate`] solves.
const TRIAL_ROOMS: usize = 1 << 20;

/// The type of [`counting_allocator`].
pub type CountingAllocator = &'static PeakMemAlloc<System>;

/// The allocator that lets [`measure`] see memory. A program installs it like this:
///
/// ```
/// use dungeon_harness::{CountingAllocator, Pattern, Strategy, counting_allocator, measure};
///
/// #[global_allocator]
/// static ALLOCATOR: CountingAllocator = counting_allocator();
///
/// fn main() {
///     let grid = Pattern::Drain.grid(50, 99, 0).unwrap();
///     assert_eq!(measure(Strategy::named("rolling").unwrap(), &grid).peak_bytes, 800);
/// }
/// ```
#[must_use]
pub const fn counting_allocator() -> CountingAllocator {
    &INSTRUMENTED_SYSTEM
}

/// What [`measure`] found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measurement {
    /// The solver's answer.
    pub min_health: Health,
    /// Whether every timed run gave that same answer.
    pub is_consistent: bool,
    /// The median time of a run.
    pub seconds: f64,
    /// The most that the whole program's heap grew during a run. Stacks are left out. It is 0
    /// unless [`counting_allocator`] is installed.
    pub peak_bytes: usize,
}

/// Runs `solver` on `grid` for about a third of a second, and at least once.
pub fn measure(solver: &dyn Solver, grid: &Grid<'_>) -> Measurement {
    // Start rayon's threads now, or the first solver to use them would be charged for them.
    rayon::broadcast(|_| {});

    let began = Instant::now();
    counting_allocator().reset_peak_memory();
    let min_health = solver.min_health(grid);
    let peak_bytes = counting_allocator().get_peak_memory();

    let mut samples = vec![began.elapsed().as_secs_f64()];
    let repeats = MIN_SAMPLE.as_secs_f64() / samples[0].max(1e-9);
    let repeats = repeats.ceil() as u32;
    let mut is_consistent = true;
    while began.elapsed() < SAMPLING_TIME {
        let sample = Instant::now();
        for _ in 0..repeats {
            is_consistent &= solver.min_health(black_box(grid)) == min_health;
        }
        samples.push(sample.elapsed().as_secs_f64() / f64::from(repeats));
    }
    samples.sort_by(f64::total_cmp);
    Measurement { min_health, is_consistent, seconds: samples[samples.len() / 2], peak_bytes }
}

/// Roughly how long `solver` takes on `grid`, scaled up from a run on its top left corner.
///
/// The corner fits the cache better than the grid does, so the truth can be ten times more.
/// Returns zero for a grid so small that the trial would be the whole job.
pub fn estimate(solver: &dyn Solver, grid: &Grid<'_>) -> Duration {
    let (mut rows, mut cols) = grid.shape();
    if rows * cols <= TRIAL_ROOMS {
        return Duration::ZERO;
    }
    while rows * cols > TRIAL_ROOMS {
        (rows, cols) = (rows.div_ceil(2), cols.div_ceil(2));
    }
    let corner = Grid::try_from(grid.view().slice_move(s![..rows, ..cols])).expect("no side is 0");
    let began = Instant::now();
    black_box(solver.min_health(&corner));
    began.elapsed().mul_f64(grid.rooms().len() as f64 / (rows * cols) as f64)
}
