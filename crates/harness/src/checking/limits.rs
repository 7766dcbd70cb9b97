//! The grids that a solver is expected to get right.

use dungeon_core::Grid;

use crate::Pattern;

/// The longest side of a grid on LeetCode.
pub const LEETCODE_SIDE: usize = 200;

/// No room on LeetCode is further from 0.
const LEETCODE_ROOM: i32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limits {
    /// Any shape, and rooms from all of `i32`.
    None,
    LeetCode,
}

impl Limits {
    /// The room within these limits that is nearest to `room`.
    pub fn nearest_room(self, room: i32) -> i32 {
        match self {
            Self::None => room,
            Self::LeetCode => room.clamp(-LEETCODE_ROOM, LEETCODE_ROOM),
        }
    }

    pub fn allow_shape(self, (rows, cols): (usize, usize)) -> bool {
        self == Self::None || rows.max(cols) <= LEETCODE_SIDE
    }

    pub fn allow_pattern(self, pattern: Pattern) -> bool {
        self == Self::None || pattern != Pattern::Extremes
    }

    pub fn allow_grid(self, grid: &Grid<'_>) -> bool {
        self.allow_shape(grid.shape())
            && grid.rooms().iter().all(|&room| self.nearest_room(room) == room)
    }
}
