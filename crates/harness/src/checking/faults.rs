//! Checks each method of a solver against the right answers, and shrinks the grids that it gets wrong.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use dungeon_core::{Grid, Health, Solver};

use super::limits::Limits;
use super::oracle::route_fits;
use crate::{Call, Failure, answer, is_answer, shrink};

const SHRINK_BUDGET: Duration = Duration::from_secs(10);

/// Something that a solver got wrong, as it was found. Shrinking it takes time, so only the
/// first fault of a whole check becomes a [`Failure`].
pub enum Fault<'a> {
    MinHealth(&'a dyn Solver, Grid<'a>),
    Solve(&'a dyn Solver, Grid<'a>),
    MinHealthEach(&'a dyn Solver, Vec<Grid<'a>>),
    MinHealthPacked(&'a dyn Solver, Vec<Grid<'a>>),
}

/// Tries each solver's `min_health` and `solve` on `grid`. The first solver's answer is checked
/// with `is_right`, and every later answer must equal it. Returns that answer, or the first fault.
pub fn try_alone<'a>(
    solvers: &[&'a dyn Solver],
    grid: &Grid<'a>,
    is_right: impl Fn(&Grid<'_>, Health) -> bool,
) -> Result<Health, Fault<'a>> {
    let mut proven = None;
    for &solver in solvers {
        let got = caught(|| solver.min_health(grid))
            .filter(|&got| proven.map_or_else(|| is_right(grid, got), |proven| got == proven))
            .ok_or_else(|| Fault::MinHealth(solver, grid.clone()))?;
        caught(|| solver.solve(grid))
            .filter(|crossing| crossing.min_health == got && route_fits(crossing, grid))
            .ok_or_else(|| Fault::Solve(solver, grid.clone()))?;
        proven = Some(got);
    }
    Ok(proven.unwrap_or_else(|| answer(grid)))
}

/// Tries each grid alone, and then all as one batch. Returns the answers.
pub fn try_together<'a>(
    solvers: &[&'a dyn Solver],
    grids: &[Grid<'a>],
    is_right: impl Fn(&Grid<'_>, Health) -> bool,
) -> Result<Vec<Health>, Fault<'a>> {
    let answers = grids.iter().map(|grid| try_alone(solvers, grid, &is_right));
    let answers = answers.collect::<Result<Vec<Health>, Fault<'a>>>()?;
    for &solver in solvers.iter().filter(|_| !grids.is_empty()) {
        caught(|| solver.min_health_each(grids))
            .filter(|got| *got == answers)
            .ok_or_else(|| Fault::MinHealthEach(solver, grids.to_vec()))?;
    }
    Ok(answers)
}

/// Tries each solver's `min_health_packed` on `grids`, whose right `answers` are known.
pub fn try_packed<'a>(
    solvers: &[&'a dyn Solver],
    grids: &[Grid<'a>],
    answers: &[Health],
) -> Result<(), Fault<'a>> {
    let mut cases = Vec::from_iter(grids.iter().zip(answers.iter().copied()));
    cases.sort_by_key(|(grid, _)| grid.shape());
    for same_shape in cases.chunk_by(|a, b| a.0.shape() == b.0.shape()) {
        let (grids, answers): (Vec<&Grid<'a>>, Vec<Health>) = same_shape.iter().copied().unzip();
        for &solver in solvers {
            if packed(solver, &grids).is_none_or(|got| got != answers) {
                return Err(Fault::MinHealthPacked(solver, grids.into_iter().cloned().collect()));
            }
        }
    }
    Ok(())
}

/// Calls `min_health_packed` for each run of grids with one shape. `None` is a panic or an error.
fn packed(solver: &dyn Solver, grids: &[&Grid<'_>]) -> Option<Vec<Health>> {
    let mut answers = Vec::new();
    for run in grids.chunk_by(|a, b| a.shape() == b.shape()) {
        // A tile is its room with every bit flipped, to catch a solver that ignores the conversion.
        let tiles = Vec::from_iter(run.iter().flat_map(|grid| grid.rooms()).map(|room| !room));
        let call = || solver.dyn_min_health_packed(run[0].shape(), &tiles, |tile| !tile);
        answers.extend(caught(call)?.ok()?);
    }
    Some(answers)
}

impl Fault<'_> {
    /// Shrinks the fault's grids, but never to one outside the `limits`.
    pub fn into_failure(self, limits: Limits) -> Box<Failure> {
        let (solver, grid, got, call) = match self {
            Self::MinHealth(solver, grid) => {
                let run = |grid: &Grid<'_>| caught(|| solver.min_health(grid));
                let (grid, got) = shrunk(&grid, limits, run, |grid, &got| is_answer(grid, got));
                (solver, grid, got, Call::MinHealth)
            }
            Self::Solve(solver, grid) => {
                let run = |grid: &Grid<'_>| caught(|| solver.solve(grid));
                let (grid, got) = shrunk(&grid, limits, run, |grid, got| {
                    is_answer(grid, got.min_health) && route_fits(got, grid)
                });
                let (got, route) = got.map(|got| (got.min_health, got.route)).unzip();
                (solver, grid, got, Call::Solve { route })
            }
            Self::MinHealthEach(solver, grids) => {
                let run = |grids: &[Grid<'_>]| caught(|| solver.min_health_each(grids));
                let (grids, index, answers) = shrunk_batch(grids, limits, run);
                let got = answers.as_ref().and_then(|answers| answers.get(index).copied());
                (solver, grids[index].clone(), got, Call::MinHealthEach { grids, index, answers })
            }
            Self::MinHealthPacked(solver, grids) => {
                let run = |grids: &[Grid<'_>]| packed(solver, &Vec::from_iter(grids));
                let (grids, index, answers) = shrunk_batch(grids, limits, run);
                let got = answers.as_ref().and_then(|answers| answers.get(index).copied());
                (solver, grids[index].clone(), got, Call::MinHealthPacked { grids, index, answers })
            }
        };
        let (solver, expected) = (solver.name().to_owned(), answer(&grid));
        Box::new(Failure { solver, grid, expected, got, call })
    }
}

/// A small grid on which `run` still goes wrong, and what it gives there.
fn shrunk<T>(
    grid: &Grid<'_>,
    limits: Limits,
    run: impl Fn(&Grid<'_>) -> Option<T>,
    is_right: impl Fn(&Grid<'_>, &T) -> bool,
) -> (Grid<'static>, Option<T>) {
    let mut got = run(grid);
    let grid = shrink(grid, SHRINK_BUDGET, |smaller| {
        if !limits.allow_grid(smaller) {
            return false;
        }
        let outcome = run(smaller);
        let fails = outcome.as_ref().is_none_or(|outcome| !is_right(smaller, outcome));
        if fails {
            got = outcome;
        }
        fails
    });
    (grid, got)
}

/// Drops grids while `solve` still gets the batch wrong, then shrinks the first wrong grid. Returns the
/// batch, the index of that grid, and what `solve` gives.
fn shrunk_batch(
    grids: Vec<Grid<'_>>,
    limits: Limits,
    solve: impl Fn(&[Grid<'_>]) -> Option<Vec<Health>>,
) -> (Vec<Grid<'static>>, usize, Option<Vec<Health>>) {
    let mut grids: Vec<Grid<'static>> = grids.into_iter().map(Grid::into_owned).collect();
    let mut answers = solve(&grids);
    let mut wrong_place = |batch: &[Grid<'_>]| {
        let outcome = solve(batch);
        first_wrong(batch, outcome.as_deref()).inspect(|_| answers = outcome)
    };

    let mut run = grids.len() / 2;
    while run > 0 {
        let mut start = 0;
        while start + run <= grids.len() && run < grids.len() {
            let fewer = [&grids[..start], &grids[start + run..]].concat();
            match wrong_place(&fewer) {
                Some(_) => grids = fewer,
                None => start += run,
            }
        }
        run /= 2;
    }

    if let Some(index) = wrong_place(&grids) {
        let mut trial = grids.clone();
        grids[index] = shrink(&grids[index], SHRINK_BUDGET, |smaller| {
            trial[index] = smaller.clone().into_owned();
            limits.allow_grid(smaller) && wrong_place(&trial).is_some()
        });
    }
    let index = first_wrong(&grids, answers.as_deref()).unwrap_or(0);
    (grids, index, answers)
}

/// The place of the first wrong answer. After a panic, or in a list of the wrong length, that is 0.
fn first_wrong(grids: &[Grid<'_>], answers: Option<&[Health]>) -> Option<usize> {
    match answers {
        Some(answers) if answers.len() == grids.len() => {
            grids.iter().zip(answers).position(|(grid, &got)| !is_answer(grid, got))
        }
        _ => Some(0),
    }
}

/// `None` if the call panics.
fn caught<T>(call: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(call)).ok()
}
