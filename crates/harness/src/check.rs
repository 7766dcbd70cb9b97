//! The cross-check: solvers against the oracles, on many grids, in parallel.

use std::error::Error;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use dungeon_core::{Grid, Health, Solver};
use rayon::prelude::*;

use crate::{Pattern, answer, enumerate_routes, is_answer, shrink};

/// Each alphabet, with the most rooms of a grid over it.
const ALPHABETS: [(&[i32], usize); 3] = [
    // Ties, and mistakes by one.
    (&[0, -1, 1], 9),
    // A dip that a gain more than repays, and a deeper dip: what it takes to fool a forward DP.
    (&[0, -1, 2, -2], 9),
    // Mistakes of range.
    (&[0, -1, i32::MAX, i32::MIN], 6),
];

/// Sides on and around the multiples of a block (4), a vector (8) and a vector of blocks (32).
const SIDES: [usize; 22] =
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 16, 17, 31, 32, 33, 63, 64, 65, 95, 96, 97];

/// Shapes around a tile's greatest height (1024) and width (8192), LeetCode's largest, and grids
/// large enough to be shared among threads.
const LARGE_SHAPES: [(usize, usize); 11] = [
    (200, 200),
    (6, 345),
    (210, 10),
    (1023, 33),
    (1024, 32),
    (1025, 31),
    (9, 8191),
    (8, 8192),
    (7, 8193),
    (1025, 1025),
    (65, 16_385),
];

const SHRINK_BUDGET: Duration = Duration::from_secs(10);

/// A grid on which a solver is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The solver's name.
    pub solver: String,
    /// The grid, shrunk.
    pub grid: Grid<'static>,
    /// The right answer.
    pub expected: Health,
    /// The solver's answer, or `None` if it panicked.
    pub got: Option<Health>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { solver, grid, expected, got } = self;
        match got {
            Some(got) => write!(f, "{solver} answers {got} for {grid}")?,
            None => write!(f, "{solver} panics on {grid}")?,
        }
        write!(f, ", but the answer is {expected}")
    }
}

impl Error for Failure {}

/// [`check_small_grids`], then [`check_patterns`]. Returns how many grids every solver got right.
pub fn cross_check(solvers: &[&dyn Solver], seed: u64) -> Result<usize, Box<Failure>> {
    Ok(check_small_grids(solvers)? + check_patterns(solvers, seed)?)
}

/// Tries every grid of up to 9 rooms over a few values, against [`enumerate_routes`].
/// Returns how many there were.
pub fn check_small_grids(solvers: &[&dyn Solver]) -> Result<usize, Box<Failure>> {
    let mut count = 0;
    for (alphabet, most_rooms) in ALPHABETS {
        for rooms in 1..=most_rooms {
            for rows in (1..=rooms).filter(|rows| rooms.is_multiple_of(*rows)) {
                let grids = alphabet.len().pow(rooms as u32);
                let wrong = (0..grids).into_par_iter().find_map_first(|index| {
                    let grid = nth_grid(alphabet, rows, rooms / rows, index);
                    let expected = Some(enumerate_routes(&grid));
                    let solver = solvers.iter().find(|&&solver| run(solver, &grid) != expected)?;
                    Some((*solver, grid))
                });
                report(wrong)?;
                count += grids;
            }
        }
    }
    Ok(count)
}

/// Tries every [`Pattern`] at shapes around each lane and tile boundary, against [`is_answer`].
/// Returns how many grids that was.
pub fn check_patterns(solvers: &[&dyn Solver], seed: u64) -> Result<usize, Box<Failure>> {
    let shapes = SIDES.iter().flat_map(|&rows| SIDES.map(|cols| (rows, cols))).chain(LARGE_SHAPES);
    let cases: Vec<(Pattern, (usize, usize))> = shapes
        .flat_map(|shape| Pattern::all().iter().map(move |&pattern| (pattern, shape)))
        .collect();
    let wrong = cases.par_iter().enumerate().with_max_len(1).find_map_first(|(case, kind)| {
        let (pattern, (rows, cols)) = *kind;
        let seed = seed.wrapping_mul(cases.len() as u64 | 1).wrapping_add(case as u64);
        let grid = pattern.grid(rows, cols, seed).expect("no side is 0");
        Some((agreed_answer(solvers, &grid).err()?, grid))
    });
    report(wrong)?;
    Ok(cases.len())
}

/// Tries one grid of any size, against [`is_answer`]. Returns the answer.
pub fn check_grid(solvers: &[&dyn Solver], grid: &Grid<'_>) -> Result<Health, Box<Failure>> {
    agreed_answer(solvers, grid).map_err(|solver| failure(solver, grid))
}

/// The answer, or else the first solver that does not give it.
fn agreed_answer<'s>(
    solvers: &[&'s dyn Solver],
    grid: &Grid<'_>,
) -> Result<Health, &'s dyn Solver> {
    let mut proven = None;
    for &solver in solvers {
        let got = run(solver, grid).ok_or(solver)?;
        if proven.map_or_else(|| !is_answer(grid, got), |proven| got != proven) {
            return Err(solver);
        }
        proven = Some(got);
    }
    Ok(proven.unwrap_or_else(|| answer(grid)))
}

/// The grid whose rooms are the digits of `index`, written in `alphabet`.
fn nth_grid(alphabet: &[i32], rows: usize, cols: usize, index: usize) -> Grid<'static> {
    let digit = |place: usize| alphabet[index / alphabet.len().pow(place as u32) % alphabet.len()];
    Grid::from_vec(rows, cols, (0..rows * cols).map(digit).collect()).expect("no side is 0")
}

fn run(solver: &dyn Solver, grid: &Grid<'_>) -> Option<Health> {
    catch_unwind(AssertUnwindSafe(|| solver.min_health(grid))).ok()
}

fn report(wrong: Option<(&dyn Solver, Grid<'_>)>) -> Result<(), Box<Failure>> {
    wrong.map_or(Ok(()), |(solver, grid)| Err(failure(solver, &grid)))
}

fn failure(solver: &dyn Solver, grid: &Grid<'_>) -> Box<Failure> {
    let mut got = run(solver, grid);
    let grid = shrink(grid, SHRINK_BUDGET, |smaller| {
        let outcome = run(solver, smaller);
        let fails = outcome.is_none_or(|claim| !is_answer(smaller, claim));
        if fails {
            got = outcome;
        }
        fails
    });
    Box::new(Failure { solver: solver.name().to_owned(), expected: answer(&grid), got, grid })
}
