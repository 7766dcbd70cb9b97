//! Naming the mistake behind a solution, from its answers alone.

use dungeon_core::{Grid, Health, INFINITE};

use super::{Form, Mistake, mistakes, wrong};
use crate::oracle::least;

/// Fewer answers than these could match a mistake by chance.
const MIN_ATTEMPTS: usize = 50;
const MIN_WRONG: usize = 3;

/// Nobody means a smaller number as a bound or as infinity.
const LEAST_CONSTANT: Health = 99;

/// The smallest "infinity" that is common in 32-bit solutions.
const NARROW_INFINITY: Health = 999_999_999;

/// What a solution answered for one grid.
#[derive(Clone, Debug)]
pub struct Attempt {
    grid: Grid<'static>,
    expected: Health,
    got: Health,
}

impl Attempt {
    /// Records that the answer given for `grid` was `got`.
    pub fn new(grid: Grid<'static>, got: Health) -> Self {
        Self { expected: wrong::right(&grid), grid, got }
    }

    fn is_wrong(&self) -> bool {
        self.got != self.expected
    }
}

/// The one known mistake that accounts for every answer, the right ones included.
///
/// Returns `None` if none or several do, or if there are too few answers to tell: it takes 50,
/// with 3 wrong. Put small grids first, since they rule a mistake out soonest.
pub fn diagnose(attempts: &[Attempt]) -> Option<&'static Mistake> {
    let wrong = attempts.iter().filter(|attempt| attempt.is_wrong()).count();
    if attempts.len() < MIN_ATTEMPTS || wrong < MIN_WRONG {
        return None;
    }
    let mirrored: Vec<Attempt> = attempts
        .iter()
        .map(|attempt| Attempt { grid: attempt.grid.transposed(), ..*attempt })
        .collect();
    let fitting: Vec<&Mistake> = mistakes()
        .iter()
        .filter(|mistake| fits(mistake.form, attempts) || fits(mistake.form, &mirrored))
        .collect();
    match fitting[..] {
        [mistake] => Some(mistake),
        // The test for 32 bits is the loosest, so an exact match outranks it.
        [mistake, Mistake { form: Form::Narrow, .. }] => Some(mistake),
        _ => None,
    }
}

fn fits(form: Form, attempts: &[Attempt]) -> bool {
    match form {
        Form::Versions(versions) => versions
            .iter()
            .any(|version| attempts.iter().all(|attempt| version(&attempt.grid) == attempt.got)),
        Form::LowBound => fits_a_low_bound(attempts),
        Form::SmallInfinity => {
            fits_a_border(attempts, |grid, border| wrong::bordered(grid, border, border))
                || fits_a_border(attempts, |grid, border| wrong::bordered(grid, border, INFINITE))
        }
        // More health can fail this test where less passed, so the answer depends on the guesses.
        // Any binary search still ends on a start that passes, just above one that fails.
        Form::FirstVisit => [false, true].into_iter().any(|deaths_count| {
            attempts.iter().all(|Attempt { grid, got, .. }| {
                let passes = |start| wrong::first_visits_survive(grid, start, deaths_count);
                passes(*got) && !passes(got - 1)
            })
        }),
        Form::Narrow => attempts.iter().all(|attempt| {
            i32::try_from(attempt.got).is_ok()
                && (!attempt.is_wrong() || wrong::largest_need(&attempt.grid) > NARROW_INFINITY)
        }),
    }
}

/// Right up to some answer, and one fixed reply for all beyond: the bound, or "not found".
fn fits_a_low_bound(attempts: &[Attempt]) -> bool {
    let (wrong, right): (Vec<&Attempt>, Vec<&Attempt>) =
        attempts.iter().partition(|attempt| attempt.is_wrong());
    let reached = right.iter().map(|attempt| attempt.expected).max().unwrap_or(0);
    reached >= LEAST_CONSTANT
        && wrong.iter().all(|attempt| attempt.got == wrong[0].got && attempt.expected > reached)
}

/// Whether one value for the border gives every answer. A larger border never lowers an answer,
/// so the only candidate is the least that brings them all up to what was given.
fn fits_a_border(attempts: &[Attempt], solve: fn(&Grid<'_>, Health) -> Health) -> bool {
    let mut border = 1;
    for Attempt { grid, expected, got } in attempts {
        if got > expected {
            return false;
        }
        if solve(grid, border) < *got {
            border = least(border, wrong::largest_need(grid), |border| solve(grid, border) >= *got);
        }
    }
    border >= LEAST_CONSTANT
        && attempts.iter().all(|attempt| solve(&attempt.grid, border) == attempt.got)
}
