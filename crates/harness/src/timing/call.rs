//! The methods of a solver that can be timed.

use std::hint::black_box;
use std::iter;
use std::time::{Duration, Instant};

use dungeon_core::{Grid, Health, Solver};

use crate::checking::oracle::route_fits;

/// Which method of [`Solver`] to time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TimedCall {
    /// `min_health`, once for each grid.
    MinHealth,
    /// `solve`, once for each grid.
    Solve,
    /// `min_health_each`, once for all the grids.
    Batch,
}

impl TimedCall {
    /// Its name in a [`Row`](crate::Row), and for `dungeon compare --call`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::MinHealth => "min-health",
            Self::Solve => "solve",
            Self::Batch => "batch",
        }
    }

    /// Runs `solver` on all the `grids`, and repeats that so many `times`.
    ///
    /// Returns how long that took, and whether it gave the `answers` every time. Each route from
    /// `solve` must also need exactly its answer.
    pub fn time(
        self,
        solver: &dyn Solver,
        grids: &[Grid<'_>],
        answers: &[Health],
        times: u32,
    ) -> (Duration, bool) {
        let mut is_right = true;
        let routes = if self == Self::Solve { grids.len() * times as usize } else { 0 };
        let mut crossings = Vec::with_capacity(routes);
        let began = Instant::now();
        for _ in 0..times {
            let grids = black_box(grids);
            match self {
                Self::MinHealth => {
                    for (grid, &answer) in iter::zip(grids, answers) {
                        is_right &= solver.min_health(grid) == answer;
                    }
                }
                Self::Solve => crossings.extend(grids.iter().map(|grid| solver.solve(grid))),
                Self::Batch => is_right &= solver.min_health_each(grids) == answers,
            }
        }
        let time = began.elapsed();

        // Replaying a route can take as long as finding it, so that is left out of the time.
        for (crossing, (grid, &answer)) in crossings.iter().zip(iter::zip(grids, answers).cycle()) {
            is_right &= crossing.min_health == answer && route_fits(crossing, grid);
        }
        (time, is_right)
    }

    /// Works through the `grids` once, and adds their answers to `answers`. Returns whether each
    /// route, if there are routes, needs exactly its answer.
    pub(crate) fn run_once(
        self,
        solver: &dyn Solver,
        grids: &[Grid<'_>],
        answers: &mut Vec<Health>,
    ) -> bool {
        let mut routes_fit = true;
        match self {
            Self::MinHealth => answers.extend(grids.iter().map(|grid| solver.min_health(grid))),
            Self::Batch => answers.extend(solver.min_health_each(grids)),
            Self::Solve => {
                for grid in grids {
                    let crossing = solver.solve(grid);
                    routes_fit &= route_fits(&crossing, grid);
                    answers.push(crossing.min_health);
                }
            }
        }
        routes_fit
    }
}
