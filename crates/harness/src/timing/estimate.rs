//! Estimates a solver's time on a large grid from its time on the top left corner.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dungeon_core::ndarray::s;
use dungeon_core::{Grid, Solver};

/// The most rooms that [`estimate`] solves.
const TRIAL_ROOMS: usize = 1 << 20;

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
