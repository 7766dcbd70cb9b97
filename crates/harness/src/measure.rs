//! One solver's time and memory on one grid.

use std::hint::black_box;
use std::slice;
use std::time::{Duration, Instant};

use dungeon_core::ndarray::s;
use dungeon_core::{Grid, Health, Solver};

use crate::compare;

/// The most rooms that [`estimate`] solves.
const TRIAL_ROOMS: usize = 1 << 20;

/// What [`measure`] or [`compare`] found for one solver. Times are for one grid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measurement {
    /// The solver's answer, for the first grid.
    pub min_health: Health,
    /// Whether every run gave the same answers.
    pub is_consistent: bool,
    /// Whether they did, and [`is_answer`](crate::is_answer) confirms each.
    pub is_right: bool,
    /// Its time in the median round.
    pub seconds: f64,
    /// Its time in its fastest round.
    pub fastest_seconds: f64,
    /// Its time in its slowest round.
    pub slowest_seconds: f64,
    /// 1 is the fastest, and a tie shares a rank: see [`Samples::ranks`](crate::Samples::ranks).
    pub rank: usize,
    /// The most that the whole program's heap grew during a run. Stacks are left out. It is 0
    /// unless [`counting_allocator`](crate::counting_allocator) is installed.
    pub peak_bytes: usize,
}

/// [`compare`], for one solver on one grid.
pub fn measure(solver: &dyn Solver, grid: &Grid<'_>) -> Measurement {
    compare(&[solver], slice::from_ref(grid)).rows[0].1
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
