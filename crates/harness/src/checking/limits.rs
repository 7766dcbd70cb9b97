//! The sizes and rooms that a cross-check may use.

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
    /// LeetCode's rooms, and no side above `side`, which is from 1 to [`LEETCODE_SIDE`].
    LeetCode { side: usize },
}

impl Limits {
    /// The room within these limits that is nearest to `room`.
    pub fn nearest_room(self, room: i32) -> i32 {
        match self {
            Self::None => room,
            Self::LeetCode { .. } => room.clamp(-LEETCODE_ROOM, LEETCODE_ROOM),
        }
    }

    /// The longest side that both these limits and LeetCode's allow.
    pub fn leetcode_side(self) -> usize {
        match self {
            Self::None => LEETCODE_SIDE,
            Self::LeetCode { side } => side,
        }
    }

    pub fn allow_shape(self, (rows, cols): (usize, usize)) -> bool {
        self == Self::None || rows.max(cols) <= self.leetcode_side()
    }

    pub fn allow_pattern(self, pattern: Pattern) -> bool {
        self == Self::None || pattern != Pattern::Extremes
    }

    pub fn allow_grid(self, grid: &Grid<'_>) -> bool {
        self.allow_shape(grid.shape())
            && grid.rooms().iter().all(|&room| self.nearest_room(room) == room)
    }
}
