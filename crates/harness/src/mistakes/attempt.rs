//! One answer from a solution, and how many answers a diagnosis needs.

use dungeon_core::{Grid, Health, INFINITE};

use super::wrong;

/// Fewer answers than these could match a mistake by chance.
pub const MIN_ATTEMPTS: usize = 50;
pub const MIN_WRONG: usize = 3;

/// The smallest answer on a small grid that is believed to come from a solution's infinity.
pub const LEAST_INFINITY: Health = 99_999;

/// An answer of this size counts as infinite. A float this large may have lost its last digits.
const AS_GOOD_AS_INFINITE: Health = 1 << 52;

/// What a solution answered for one grid.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub(super) grid: Grid<'static>,
    pub(super) expected: Health,
    pub(super) got: Health,
}

impl Attempt {
    /// Records that the answer given for `grid` was `got`. For a floating-point infinity, give
    /// [`INFINITE`] or its negative.
    #[must_use]
    pub fn new(grid: Grid<'static>, got: Health) -> Self {
        let is_infinite = got.saturating_abs() >= AS_GOOD_AS_INFINITE;
        let got = if is_infinite { got.signum() * INFINITE } else { got };
        Self { expected: wrong::right(&grid), grid, got }
    }

    pub(super) fn is_wrong(&self) -> bool {
        self.got != self.expected
    }

    /// Whether the grid is quick to solve, and so short that no sum of ordinary rooms is huge.
    pub(super) fn is_small(&self) -> bool {
        self.grid.rooms().len() <= 64
    }
}
