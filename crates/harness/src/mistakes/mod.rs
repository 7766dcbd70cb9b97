//! Wrong solutions that people really write. They test the harness, and name a student's bug.

mod diagnose;
mod few_ways;
mod slow;
mod smallest;
mod wrong;

use std::fmt;

use dungeon_core::{Grid, Health, Solver};

pub use self::diagnose::{Attempt, diagnose};
use self::diagnose::{BOUNDS, INFINITIES};
use self::few_ways::Kept;
use self::wrong::{Rank, Start};

/// A known wrong solution.
///
/// As a [`Solver`], it answers as its commonest version does. A mistake that only makes a solution
/// slow gives the right answer at once.
#[derive(Clone, Copy)]
pub struct Mistake {
    name: &'static str,
    explanation: &'static str,
    form: Form,
}

/// The ways in which a mistake is written. Each also has a mirror image, with rows and columns
/// swapped, which breaks ties the other way.
#[derive(Clone, Copy)]
enum Form {
    /// These versions, the commonest first.
    Versions(&'static [fn(&Grid<'_>) -> Health]),
    /// A binary search that stops too low.
    LowBound,
    /// A table whose infinity is some constant.
    SmallInfinity,
    /// A binary search on a test that keeps first visits.
    FirstVisit,
    /// A forward DP that keeps some number of ways into each room.
    FewWays,
    /// Anything in 32 bits.
    Narrow,
    /// A recursion that is right but forgets some rooms. Each version is given the lowest sum on
    /// the best route from a room, and says whether that room is forgotten.
    Slow(&'static [fn(Health) -> bool]),
}

/// One less than the largest answer within LeetCode's limits: the hardest constant to catch.
const NEARLY_ENOUGH: Health = 399_000;

impl Mistake {
    /// A recursion that remembers nothing. It is right, so it is not among [`mistakes`].
    pub const NO_MEMO: Self = Self {
        name: "no-memo",
        explanation: "Its time multiplies with each row and column, as the number of routes does. \
            A room's need does not depend on the way there, so work it out once and keep it in a \
            memo or a table, under the room alone.",
        form: Form::Slow(&[|_| true]),
    };

    /// A memo that takes a real value for "unknown". It is right, so it is not among [`mistakes`].
    pub const MEMO_MARKER: Self = Self {
        name: "memo-marker",
        explanation: "It is quick on other large grids but exponential on this one, so its memo \
            probably takes a result that many of these rooms share for \"unknown\". Mark unknown \
            rooms with a value that no room can have, or with a flag of their own.",
        form: Form::Slow(&[|low| low >= 0, |low| low == -1, |low| low == 0, |low| low == 1]),
    };

    /// What is wrong, in two sentences.
    #[must_use]
    pub fn explanation(&self) -> &'static str {
        self.explanation
    }

    /// For each known way of writing the mistake, whether it is wrong or too slow on `grid`.
    /// The order is the same for every grid.
    #[must_use]
    pub fn versions_defeated_by(&self, grid: &Grid<'_>) -> Vec<bool> {
        let right = wrong::right(grid);
        let defeated = |grid: &Grid<'_>| -> Vec<bool> {
            match self.form {
                Form::Versions(versions) => versions.iter().map(|it| it(grid) != right).collect(),
                Form::LowBound => {
                    let bounds = BOUNDS.iter().map(|bound| bound(grid)).chain([NEARLY_ENOUGH]);
                    bounds.map(|bound| bound.max(1) < right).collect()
                }
                Form::SmallInfinity => INFINITIES.map(|solve| solve(grid, 99_999) != right).into(),
                Form::FewWays => Kept::all(2).map(|kept| kept.min_health(grid) != right).collect(),
                Form::FirstVisit | Form::Narrow => vec![self.min_health(grid) != right],
                Form::Slow(versions) => {
                    versions.iter().map(|&forgets| slow::never_ends(grid, forgets)).collect()
                }
            }
        };
        [defeated(grid), defeated(&grid.transposed())].concat()
    }
}

impl Solver for Mistake {
    fn name(&self) -> &str {
        self.name
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        match self.form {
            Form::Versions(versions) => versions[0](grid),
            Form::LowBound => crate::answer(grid).min(2000),
            Form::SmallInfinity => wrong::bordered(grid, 1 << 15, 1 << 15),
            Form::FirstVisit => wrong::bisect_on_first_visits(grid),
            Form::FewWays => Kept { safest: 1, richest: 1 }.min_health(grid),
            Form::Narrow => wrong::narrow(grid),
            Form::Slow(_) => wrong::right(grid),
        }
    }
}

impl fmt::Debug for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Mistake").field(&self.name).finish()
    }
}

/// Every known mistake that gives wrong answers.
#[must_use]
pub fn mistakes() -> &'static [Mistake] {
    MISTAKES
}

static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "low-upper-bound",
        explanation: "The answer never rises above a bound that some grids exceed, such as the top \
            of a binary search or a first \"best so far\". Every room of a route can do damage, so \
            a safe bound is one more than all the damage on any one route.",
        form: Form::LowBound,
    },
    Mistake {
        name: "forward-dp",
        explanation: "It works forwards and keeps, for each room, only the way in that has needed \
            least so far. A way in that needs more but arrives healthier can win later, so work \
            backwards from the last room, where one number is enough.",
        form: Form::Versions(&[
            |grid| wrong::forward(grid, Rank::LowThenSum, Start::Counts),
            |grid| wrong::forward(grid, Rank::LowThenSum, Start::Ignored),
            |grid| wrong::forward(grid, Rank::Low, Start::Counts),
            |grid| wrong::forward(grid, Rank::Low, Start::Ignored),
            |grid| wrong::forward(grid, Rank::EarlierLowThenSum, Start::Counts),
            |grid| wrong::forward(grid, Rank::EarlierLowThenSum, Start::Ignored),
        ]),
    },
    Mistake {
        name: "forward-dp-ties",
        explanation: "It works forwards and picks a way into each room by the health needed so \
            far, ignoring the health in hand even on a tie. No rule for keeping one way in is \
            right, so work backwards from the last room.",
        form: Form::Versions(&[
            |grid| wrong::forward(grid, Rank::EarlierLow, Start::Counts),
            |grid| wrong::forward(grid, Rank::EarlierLow, Start::Ignored),
        ]),
    },
    Mistake {
        name: "few-ways-kept",
        explanation: "It works forwards and keeps only a few ways into each room, such as the \
            safest and the richest. Any way that no other beats on both counts can win later, and \
            there can be hundreds, so work backwards from the last room, where one number is enough.",
        form: Form::FewWays,
    },
    Mistake {
        name: "largest-sum-route",
        explanation: "It follows the route with the largest sum. What decides the start is a \
            route's lowest point, and a rich route can dip deeper than a poor one.",
        form: Form::Versions(&[
            |grid| wrong::forward(grid, Rank::Sum, Start::Counts),
            |grid| wrong::forward(grid, Rank::SumThenLow, Start::Counts),
        ]),
    },
    Mistake {
        name: "mixed-routes",
        explanation: "It keeps each room's best sum and best low point separately. They can come \
            from different routes, and then describe a route that does not exist.",
        form: Form::Versions(&[
            |grid| {
                wrong::mixed(grid, |above, left| {
                    above.low.max(left.low).min(above.sum.max(left.sum))
                })
            },
            |grid| {
                wrong::mixed(grid, |above, left| {
                    above.low.min(above.sum).max(left.low.min(left.sum))
                })
            },
        ]),
    },
    Mistake {
        name: "final-sum-only",
        explanation: "It checks only the health with which the knight leaves the last room. He \
            must be alive in every room, so floor each room's need at 1, not just the answer.",
        form: Form::Versions(&[|grid| wrong::floored(grid, |_| false).max(1)]),
    },
    Mistake {
        name: "greedy",
        explanation: "It always steps to the better of the two neighbouring rooms. A good room \
            can lead into a bad region, so compare what the rest of the route needs instead.",
        form: Form::Versions(&[wrong::greedy]),
    },
    Mistake {
        name: "need-not-floored",
        explanation: "A room's need is allowed to fall below 1. Healing cannot be borrowed \
            before it is reached, so take the larger of 1 and the need in every room.",
        form: Form::Versions(&[
            |grid| wrong::floored(grid, |_| false),
            |grid| wrong::floored(grid, |is_last| is_last),
            |grid| wrong::floored(grid, |is_last| !is_last),
        ]),
    },
    Mistake {
        name: "end-room-left-out",
        explanation: "The first or the last room has no effect on the answer. Both change the \
            knight's health, like any other room.",
        form: Form::Versions(&[
            |grid| wrong::with_ends(grid, |_| 0, |last| last),
            |grid| wrong::with_ends(grid, |first| first, |_| 0),
            |grid| wrong::with_ends(grid, |_| 0, |_| 0),
        ]),
    },
    Mistake {
        name: "last-room-sign",
        explanation: "The last room is counted with the wrong sign. Its need is \
            max(1, 1 - room): damage raises it, and healing does not.",
        form: Form::Versions(&[
            |grid| wrong::with_ends(grid, |first| first, i32::saturating_neg),
            |grid| wrong::with_ends(grid, |first| first, |last| -last.saturating_abs()),
        ]),
    },
    Mistake {
        name: "zero-is-alive",
        explanation: "A knight with 0 health is taken as alive. He needs at least 1 in every \
            room, so the answer is one more.",
        form: Form::Versions(&[
            |grid| wrong::right(grid) - 1,
            |grid| (wrong::right(grid) - 1).max(1),
            |grid| wrong::with_rule(grid, |next, room| (next - room).max(0)),
            |grid| wrong::with_rule(grid, |next, room| if next < room { 1 } else { next - room }),
        ]),
    },
    Mistake {
        name: "first-visit-bfs",
        explanation: "The search keeps the first visit to each room. A later visit can arrive \
            healthier, so keep the best health for each room instead of a visited flag.",
        form: Form::FirstVisit,
    },
    Mistake {
        name: "small-infinity",
        explanation: "The value that stands for infinity is smaller than some real needs, so it \
            wins a minimum that it should lose. Use the largest value of the type.",
        form: Form::SmallInfinity,
    },
    Mistake {
        name: "32-bit-overflow",
        explanation: "It computes in 32 bits, which is enough only within LeetCode's limits. Two \
            rooms of -2000000000 need 4000000001, so use 64 bits, for the result too.",
        form: Form::Narrow,
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cross_check_catches_every_version_of_every_mistake() {
        for mistake in mistakes() {
            let Form::Versions(versions) = mistake.form else { continue };
            for first in 0..versions.len() {
                let version = Mistake { form: Form::Versions(&versions[first..]), ..*mistake };
                assert!(crate::cross_check(&[&version], 0).is_err(), "{mistake:?} {first}");
            }
        }
    }
}
