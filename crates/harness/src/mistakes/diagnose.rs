//! Names the mistake in a solution, from its answers alone.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use dungeon_core::{Grid, Health, INFINITE};

use super::attempt::{Attempt, LEAST_INFINITY, MIN_ATTEMPTS, MIN_WRONG};
use super::few_ways::Kept;
use super::finding::Finding;
use super::slips::{self, Fit};
use super::{Form, Mistake, mistakes, wrong};
use crate::checking::oracle::least;

/// The smallest constant that is believed to be a solution's upper bound or its infinity. Nobody
/// would choose a smaller one, so answers that fit only a smaller one have another cause.
const LEAST_CONSTANT: Health = 99;

/// The most ways into a room, from either end, that a solution is suspected of keeping.
const MOST_KEPT: usize = 10;

/// The smallest "infinity" that is common in 32-bit solutions.
const NARROW_INFINITY: Health = 999_999_999;

/// Four solutions with a finite "infinity", each giving its answer for a grid and that value. In
/// order, the value fills both borders, fills only the bottom border, is the start of every minimum
/// of two neighbours, or caps every room's need.
pub const INFINITIES: [fn(&Grid<'_>, Health) -> Health; 4] = [
    |grid, infinity| wrong::bordered(grid, infinity, infinity),
    |grid, infinity| wrong::bordered(grid, infinity, INFINITE),
    |grid, infinity| wrong::with_rule(grid, |next, room| (next.min(infinity) - room).max(1)),
    |grid, infinity| wrong::with_rule(grid, |next, room| (next - room).max(1).min(infinity)),
];

/// Upper bounds for a binary search that look safe and are not. In order: the largest absolute
/// value of a room, the worst damage in one room, the sum of the absolute values, all the damage,
/// and 1000 for each room of a route. The first two ignore that damage adds up. The others forget
/// that the knight must have 1 health left: `[[-1000]]` needs 1001.
pub const BOUNDS: [fn(&Grid<'_>) -> Health; 5] = [
    |grid| sizes(grid, i32::MAX).max().unwrap_or(0),
    |grid| sizes(grid, 0).max().unwrap_or(0),
    |grid| sizes(grid, i32::MAX).sum(),
    |grid| sizes(grid, 0).sum(),
    |grid| 1000 * (grid.rows() + grid.cols() - 1) as Health,
];

/// The mistake that accounts for every answer, the right ones included. If it takes two, this is the
/// first of them. See [`findings`].
#[must_use]
pub fn diagnose(attempts: &[Attempt]) -> Option<&'static Mistake> {
    findings(attempts).first().map(Finding::mistake)
}

/// What is wrong with the solution that gave these answers: one known mistake, or two slips in a
/// backward table. They account for every answer, the right ones included.
///
/// The list is empty if nothing fits, or if several wrong algorithms do. The exception is
/// `32-bit-overflow`, which fits almost any wrong answer on huge rooms: if it and one other mistake
/// fit, the other is returned. It is also empty with under 50 answers, or under 3 wrong ones, which
/// could match by chance. Put small grids first, since they rule a mistake out soonest.
#[must_use]
pub fn findings(attempts: &[Attempt]) -> Vec<Finding> {
    let wrong = attempts.iter().filter(|attempt| attempt.is_wrong()).count();
    if attempts.len() < MIN_ATTEMPTS || wrong < MIN_WRONG {
        return Vec::new();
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
        [mistake] | [mistake, Mistake { form: Form::Narrow, .. }] => vec![mistake.into()],
        [] => in_the_table(attempts),
        _ => Vec::new(),
    }
}

/// The slips that give the answers. If none do, it may still be plain that infinity reaches them.
fn in_the_table(attempts: &[Attempt]) -> Vec<Finding> {
    let wrong = Vec::from_iter(attempts.iter().filter(|it| it.is_wrong() && it.is_small()));
    let is_infinite = |it: &&&Attempt| it.got.abs() >= LEAST_INFINITY.max(100 * it.expected);
    let infinite = Vec::from_iter(wrong.iter().filter(is_infinite).map(|attempt| attempt.got));

    // Many different slips give one answer for every grid, or one infinity wherever they fail. Such
    // answers do not show which slip it is.
    let is_constant = attempts.iter().all(|attempt| attempt.got == attempts[0].got);
    let repeats = infinite.iter().filter(|&&got| got == infinite[0]).count();
    let is_in_doubt = is_constant || 2 * repeats > wrong.len();
    match if is_in_doubt { None } else { slips::find(attempts) } {
        Some(Fit::One { slip, alternative }) => vec![Finding::of_slip(slip, alternative)],
        Some(Fit::Two(pair)) => pair.map(|slip| Finding::of_slip(slip, None)).into(),
        None if infinite.len() >= MIN_WRONG.max(wrong.len() / 2) => {
            vec![Mistake::named("infinite-answer").into()]
        }
        None => Vec::new(),
    }
}

fn fits(form: Form, attempts: &[Attempt]) -> bool {
    match form {
        Form::Versions(versions) => versions
            .iter()
            .any(|version| attempts.iter().all(|attempt| version(&attempt.grid) == attempt.got)),
        Form::LowBound => fits_a_fixed_bound(attempts) || fits_a_bound_from_the_grid(attempts),
        // A small infinity can simply cap every answer at one value. So can a low bound, and the
        // answers cannot tell the two apart. That case counts as a low bound alone.
        Form::SmallInfinity => {
            !fits_a_fixed_bound(attempts)
                && INFINITIES.iter().any(|&solve| fits_an_infinity(attempts, solve))
        }
        // With first visits, the search can fail on more health although it passed on less. So the
        // answer depends on which healths the binary search guesses, and cannot be predicted. But
        // it is always a health that passes, just above one that fails.
        Form::FirstVisit => [false, true].into_iter().any(|deaths_count| {
            attempts.iter().all(|Attempt { grid, got, .. }| {
                let passes = |start| wrong::first_visits_survive(grid, start, deaths_count);
                passes(*got) && !passes(got - 1)
            })
        }),
        // The wrong answers go first, since any number of ways is right on nearly every small grid.
        Form::FewWays => Kept::all(MOST_KEPT).any(|kept| {
            let wrong = attempts.iter().filter(|attempt| attempt.is_wrong());
            wrong.chain(attempts).all(|attempt| kept.min_health(&attempt.grid) == attempt.got)
        }),
        Form::SquareOnly => fits_squares_only(attempts),
        Form::Slips | Form::Slow(_) => false,
        Form::Narrow => attempts.iter().all(|attempt| {
            i32::try_from(attempt.got).is_ok()
                && (!attempt.is_wrong() || wrong::largest_need(&attempt.grid) > NARROW_INFINITY)
        }),
    }
}

/// Whether the solution is right on every square grid, but often wrong on small grids of other
/// shapes. Single rows and columns do not count, since they may have code of their own.
fn fits_squares_only(attempts: &[Attempt]) -> bool {
    /// Enough that a solution which is wrong on one grid in ten would not pass them all by chance.
    const MIN_SQUARES: usize = 60;
    const SMALL_SIDES: RangeInclusive<usize> = 2..=8;

    let is_square = |attempt: &&Attempt| attempt.grid.rows() == attempt.grid.cols();
    let small = attempts.iter().filter(|Attempt { grid, .. }| {
        SMALL_SIDES.contains(&grid.rows()) && SMALL_SIDES.contains(&grid.cols())
    });
    let (squares, others): (Vec<&Attempt>, Vec<&Attempt>) = small.partition(is_square);
    let wrong = Vec::from_iter(others.iter().filter(|attempt| attempt.is_wrong()));
    let wrong_shapes = BTreeSet::from_iter(wrong.iter().map(|attempt| attempt.grid.shape()));
    squares.len() >= MIN_SQUARES
        && wrong.len() * 10 >= others.len()
        && wrong_shapes.len() > SMALL_SIDES.count()
        && !attempts.iter().filter(is_square).any(Attempt::is_wrong)
}

/// Whether the solution is right up to some answer, and gives one fixed reply whenever the answer is
/// larger. That reply is the bound itself, or a value for "not found".
fn fits_a_fixed_bound(attempts: &[Attempt]) -> bool {
    let (wrong, right): (Vec<&Attempt>, Vec<&Attempt>) =
        attempts.iter().partition(|attempt| attempt.is_wrong());
    let reached = right.iter().map(|attempt| attempt.expected).max().unwrap_or(0);
    reached >= LEAST_CONSTANT
        && wrong.iter().all(|attempt| attempt.got == wrong[0].got && attempt.expected > reached)
}

/// Whether every answer is cut off at one of [`BOUNDS`], or just above it.
fn fits_a_bound_from_the_grid(attempts: &[Attempt]) -> bool {
    let is_cut_off = |bound: fn(&Grid<'_>) -> Health, extra: Health| {
        let cut = |attempt: &Attempt| attempt.expected.min(bound(&attempt.grid) + extra).max(1);
        attempts.iter().all(|attempt| attempt.got == cut(attempt))
    };
    BOUNDS.iter().any(|&bound| (0..=2).any(|extra| is_cut_off(bound, extra)))
}

/// The size of each room, with any above `most` taken as `most`.
fn sizes(grid: &Grid<'_>, most: i32) -> impl Iterator<Item = Health> {
    grid.rooms().iter().map(move |&room| Health::from(room.min(most)).abs())
}

/// Whether `solve` gives every answer with one value for infinity.
///
/// Raising infinity never lowers an answer. So this raises it just until no answer is too low, and
/// then checks that none is too high.
fn fits_an_infinity(attempts: &[Attempt], solve: fn(&Grid<'_>, Health) -> Health) -> bool {
    let mut infinity = 1;
    for Attempt { grid, expected, got, .. } in attempts {
        if got > expected {
            return false;
        }
        if solve(grid, infinity) < *got {
            let reaches = |infinity| solve(grid, infinity) >= *got;
            infinity = least(infinity, wrong::largest_need(grid), reaches);
        }
    }
    infinity >= LEAST_CONSTANT
        && attempts.iter().all(|attempt| solve(&attempt.grid, infinity) == attempt.got)
}
