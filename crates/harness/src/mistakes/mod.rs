//! Wrong solutions that people really write. They test the cross-check, and the judge uses them to
//! name a student's mistake.
//!
//! `list` has the names and explanations. The wrong algorithms are in `wrong`, `few_ways` and `slow`,
//! and small errors in the right algorithm are in `slips`. `diagnose` matches them to a solution.

mod attempt;
mod diagnose;
mod few_ways;
mod finding;
mod list;
mod slips;
mod slow;
mod smallest;
mod wrong;

use std::fmt;

use dungeon_core::{Grid, Health, Solver};

pub use self::attempt::Attempt;
use self::diagnose::{BOUNDS, INFINITIES};
pub use self::diagnose::{diagnose, findings};
use self::few_ways::Kept;
pub use self::finding::Finding;
use self::list::MISTAKES;
use self::slips::Slip;

/// A known wrong solution.
///
/// As a [`Solver`], it answers as its commonest version does. A mistake that only makes a solution
/// slow gives the right answer at once.
#[derive(Clone, Copy)]
pub struct Mistake {
    name: &'static str,
    /// The first sentence says what is wrong, and the rest what to do about it.
    explanation: &'static str,
    form: Form,
}

/// The ways in which a mistake is written. Each also has a mirror image, with rows and columns
/// swapped, which breaks ties the other way.
#[derive(Clone, Copy)]
enum Form {
    /// These versions, the commonest first.
    Versions(&'static [fn(&Grid<'_>) -> Health]),
    /// The slips in the backward table that have the mistake's name.
    Slips,
    /// Anything that takes the number of rows for the number of columns.
    SquareOnly,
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
            memo or a table, with only the row and column as the key.",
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

    /// What is wrong, and what to do about it.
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
                Form::Slips => {
                    Slip::versions_of(self.name).iter().map(|it| it.answer(grid) != right).collect()
                }
                Form::SquareOnly | Form::FirstVisit | Form::Narrow => {
                    vec![self.min_health(grid) != right]
                }
                Form::Slow(versions) => {
                    versions.iter().map(|&forgets| slow::never_ends(grid, forgets)).collect()
                }
            }
        };
        match self.form {
            // The list of slips has their mirror images already.
            Form::Slips => defeated(grid),
            _ => [defeated(grid), defeated(&grid.transposed())].concat(),
        }
    }

    fn named(name: &str) -> &'static Self {
        MISTAKES.iter().find(|mistake| mistake.name == name).expect("the name is in the list")
    }
}

impl Solver for Mistake {
    fn name(&self) -> &str {
        self.name
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        match self.form {
            Form::Versions(versions) => versions[0](grid),
            Form::Slips => Slip::versions_of(self.name)[0].answer(grid),
            Form::SquareOnly => wrong::square_only(grid),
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

#[cfg(test)]
mod tests {
    use super::*;

    struct Version(Box<dyn Fn(&Grid<'_>) -> Health + Send + Sync>);

    impl Solver for Version {
        fn name(&self) -> &str {
            "version"
        }

        fn min_health(&self, grid: &Grid<'_>) -> Health {
            self.0(grid)
        }
    }

    fn is_caught(solve: impl Fn(&Grid<'_>) -> Health + Send + Sync + 'static) -> bool {
        crate::cross_check(&[&Version(Box::new(solve))], 0).is_err()
    }

    #[test]
    fn the_cross_check_catches_every_version_of_every_mistake() {
        for mistake in mistakes() {
            match mistake.form {
                Form::Versions(all) => assert!(all.iter().all(is_caught), "{mistake:?}"),
                Form::Slips => {
                    for &slip in Slip::versions_of(mistake.name) {
                        assert!(is_caught(|grid| slip.answer(grid)), "{slip:?}");
                    }
                }
                _ => {}
            }
        }
    }

    #[test]
    fn every_slip_belongs_to_a_listed_mistake_and_can_be_described() {
        for slip in Slip::all() {
            let text = Finding::of_slip(slip, None).to_string();
            assert!(text.starts_with(char::is_uppercase) && text.ends_with('.'), "{text}");
        }
    }
}
