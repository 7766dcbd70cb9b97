//! The [`Solver`] trait, and [`Crossing`], which is an answer with its route.

use std::sync::Arc;

use crate::packed::{self, DynPacked};
use crate::{Grid, GridError, Health, Route};

/// A strategy for finding the least starting health.
///
/// Implement [`name`](Self::name) and [`min_health`](Self::min_health) for your own solution, and
/// `dungeon-harness` can cross-check it. Override the others only to make them faster.
/// `DynPacked` is internal, and every solver has it automatically.
pub trait Solver: Send + Sync + DynPacked {
    /// A short name in lower case, such as `rolling`.
    fn name(&self) -> &str;

    /// The least health, at least 1, with which the knight can cross `grid`.
    #[must_use]
    fn min_health(&self, grid: &Grid<'_>) -> Health;

    /// The answer, and a route that needs no more.
    ///
    /// Several routes can be best, and strategies may choose different ones. One strategy always
    /// gives the same route for the same grid, whatever the CPU or the number of threads. Unless
    /// it says otherwise, that is the route of [`Route::find`].
    ///
    /// # Panics
    ///
    /// If `min_health` is wrong, and gives a start with which no route is survived.
    #[must_use]
    fn solve(&self, grid: &Grid<'_>) -> Crossing {
        let min_health = self.min_health(grid);
        let route = Route::find(grid, min_health).expect("no route is survived with the answer");
        Crossing { min_health, route }
    }

    /// The answer for each grid, in order.
    #[must_use]
    fn min_health_each(&self, grids: &[Grid<'_>]) -> Vec<Health> {
        grids.iter().map(|grid| self.min_health(grid)).collect()
    }

    /// The answer for each of many grids of one `shape`, which lie end to end in `tiles`, each row
    /// by row. `room` gives the value of a tile, so a tile can be an `i8`, an `i16` or your own enum.
    ///
    /// The tiles are turned into rooms a few grids at a time, for
    /// [`min_health_each`](Self::min_health_each). So the memory does not grow with the number of
    /// grids, except for the answers. With a `&dyn Solver`, write `(&solver).min_health_packed(…)`.
    ///
    /// ```
    /// use dungeon_core::{GridError, Health, Solver};
    ///
    /// fn solve_levels(solver: impl Solver, levels: &[i8]) -> Result<Vec<Health>, GridError> {
    ///     solver.min_health_packed((10, 10), levels, i32::from)
    /// }
    /// ```
    ///
    /// # Errors
    ///
    /// If the number of tiles is not a multiple of the rooms in `shape`, [`Grid::check_shape`] refuses
    /// the shape, or the system refuses the memory for a grid.
    fn min_health_packed<T: Copy + Sync>(
        &self,
        shape: (usize, usize),
        tiles: &[T],
        room: impl Fn(T) -> i32 + Sync,
    ) -> Result<Vec<Health>, GridError>
    where
        Self: Sized,
    {
        packed::solve(self, shape, tiles, room)
    }
}

/// A solved grid: what [`Solver::solve`] gives.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Crossing {
    /// The least starting health.
    pub min_health: Health,
    /// A route that is survived with it.
    pub route: Route,
}

impl Crossing {
    /// For a solver that finds its own route. Nothing is checked.
    #[must_use]
    pub const fn new(min_health: Health, route: Route) -> Self {
        Self { min_health, route }
    }
}

impl<S: Solver + ?Sized> Solver for &S {
    fn name(&self) -> &str {
        (**self).name()
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        (**self).min_health(grid)
    }

    fn solve(&self, grid: &Grid<'_>) -> Crossing {
        (**self).solve(grid)
    }

    fn min_health_each(&self, grids: &[Grid<'_>]) -> Vec<Health> {
        (**self).min_health_each(grids)
    }
}

impl<S: Solver + ?Sized> Solver for Box<S> {
    fn name(&self) -> &str {
        (**self).name()
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        (**self).min_health(grid)
    }

    fn solve(&self, grid: &Grid<'_>) -> Crossing {
        (**self).solve(grid)
    }

    fn min_health_each(&self, grids: &[Grid<'_>]) -> Vec<Health> {
        (**self).min_health_each(grids)
    }
}

impl<S: Solver + ?Sized> Solver for Arc<S> {
    fn name(&self) -> &str {
        (**self).name()
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        (**self).min_health(grid)
    }

    fn solve(&self, grid: &Grid<'_>) -> Crossing {
        (**self).solve(grid)
    }

    fn min_health_each(&self, grids: &[Grid<'_>]) -> Vec<Health> {
        (**self).min_health_each(grids)
    }
}
