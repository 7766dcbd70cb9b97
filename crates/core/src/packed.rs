//! Solves grids of one shape that are stored end to end in one slice, whose elements convert to `i32`.

use crate::{Grid, GridError, Health, Solver};

/// About this many rooms are turned into `i32`s at a time, so that they are solved from the cache.
const CHUNK_ROOMS: usize = 1 << 16;

/// What [`Solver::min_health_packed`] does, unless a solver overrides it.
pub(crate) fn solve<T: Copy>(
    solver: &dyn Solver,
    (rows, cols): (usize, usize),
    tiles: &[T],
    room: impl Fn(T) -> i32,
) -> Result<Vec<Health>, GridError> {
    Grid::check_shape(rows, cols)?;
    let grid_rooms = rows.saturating_mul(cols);
    if tiles.len() % grid_rooms != 0 {
        return Err(GridError::PartialGrid { rows, cols, found: tiles.len() });
    }

    // A power of two fills every lane of a solver that takes several grids at once.
    let chunk_grids = CHUNK_ROOMS.div_ceil(grid_rooms).next_power_of_two();
    let mut answers = Vec::with_capacity(tiles.len() / grid_rooms);
    let mut rooms = Vec::new();
    for chunk in tiles.chunks(chunk_grids * grid_rooms) {
        rooms.clear();
        rooms.try_reserve_exact(chunk.len()).or(Err(GridError::OutOfMemory { rows, cols }))?;
        rooms.extend(chunk.iter().map(|&tile| room(tile)));
        let grids = rooms.chunks_exact(grid_rooms).map(|rooms| Grid::borrowing(rows, cols, rooms));
        answers.extend(solver.min_health_each(&Vec::from_iter(grids)));
    }
    Ok(answers)
}

/// Lets the cross-check reach a solver's own [`Solver::min_health_packed`]. That method is generic, so
/// it cannot be called on a `dyn Solver`.
pub trait DynPacked {
    #[doc(hidden)]
    fn dyn_min_health_packed(
        &self,
        shape: (usize, usize),
        tiles: &[i32],
        room: fn(i32) -> i32,
    ) -> Result<Vec<Health>, GridError>;
}

impl<S: Solver> DynPacked for S {
    fn dyn_min_health_packed(
        &self,
        shape: (usize, usize),
        tiles: &[i32],
        room: fn(i32) -> i32,
    ) -> Result<Vec<Health>, GridError> {
        self.min_health_packed(shape, tiles, room)
    }
}
