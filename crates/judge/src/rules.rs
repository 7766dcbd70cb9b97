//! Each contest site's limits on the sizes of grids and the values of rooms.

use std::ops::RangeInclusive;

use dungeon_core::Grid;

/// The limits that a solution may rely on. The judge tries no grid outside them, unless
/// [`Judge::extreme`](crate::Judge::extreme) asks for rooms from all of `i32`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// LeetCode 174, Dungeon Game: sides from 1 to 200, and rooms from -1000 to 1000.
    #[default]
    LeetCode,
    /// SPOJ AMR11A, Magic Grid: sides from 2 to 500, rooms from -1000 to 1000, and 0 in the first
    /// room and the last.
    Spoj,
}

struct Statement {
    name: &'static str,
    site: &'static str,
    summary: &'static str,
    sides: RangeInclusive<usize>,
    has_empty_ends: bool,
}

impl Rules {
    /// Every set of rules.
    #[must_use]
    pub fn all() -> &'static [Self] {
        &[Self::LeetCode, Self::Spoj]
    }

    /// Its name, such as `spoj`.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.statement().name
    }

    /// The problem and its limits, in a line.
    #[must_use]
    pub fn summary(self) -> &'static str {
        self.statement().summary
    }

    fn statement(self) -> Statement {
        match self {
            Self::LeetCode => Statement {
                name: "leetcode",
                site: "LeetCode",
                summary: "LeetCode 174: sides from 1 to 200, rooms from -1000 to 1000",
                sides: 1..=200,
                has_empty_ends: false,
            },
            Self::Spoj => Statement {
                name: "spoj",
                site: "SPOJ",
                summary: "SPOJ AMR11A: sides from 2 to 500, rooms from -1000 to 1000, and 0 in the \
                          first room and the last",
                sides: 2..=500,
                has_empty_ends: true,
            },
        }
    }

    pub(crate) fn site(self) -> &'static str {
        self.statement().site
    }

    /// How many rows, and how many columns, a grid may have.
    #[must_use]
    pub fn sides(self) -> RangeInclusive<usize> {
        self.statement().sides
    }

    /// The allowed side that is nearest to `side`.
    pub(crate) fn nearest_side(self, side: usize) -> usize {
        side.clamp(*self.sides().start(), *self.sides().end())
    }

    /// Whether the first room and the last must be 0.
    pub(crate) fn has_empty_ends(self) -> bool {
        self.statement().has_empty_ends
    }

    /// `grid`, with 0 in the rooms that must be 0. Returns `None` if its shape is not allowed.
    pub(crate) fn fit(self, grid: &Grid<'_>) -> Option<Grid<'static>> {
        let mut grid = grid.clone().into_owned();
        if self.has_empty_ends() {
            let rooms = grid.rooms_mut();
            (rooms[0], rooms[rooms.len() - 1]) = (0, 0);
        }
        (self.sides().contains(&grid.rows()) && self.sides().contains(&grid.cols())).then_some(grid)
    }
}
