//! A rectangle of a grid's rooms.

use dungeon_core::{Grid, Position};

use crate::prefetch::{CACHED_ROOMS, LONG_ROW};

/// A rectangle, with the whole grid's rooms around it.
#[derive(Clone, Copy)]
pub struct Region<'a> {
    /// The whole grid, row after row.
    pub rooms: &'a [i32],
    /// The length of a row of the grid.
    pub stride: usize,
    /// Where the rectangle's top left room is in `rooms`.
    pub origin: usize,
    pub height: usize,
    pub width: usize,
}

impl<'a> Region<'a> {
    pub fn new(grid: &'a Grid<'_>, (top, left): Position, (height, width): (usize, usize)) -> Self {
        let stride = grid.cols();
        Self { rooms: grid.rooms(), stride, origin: top * stride + left, height, width }
    }

    /// Whether the whole grid is likely to be in a cache.
    #[inline]
    pub fn is_cached(&self) -> bool {
        self.rooms.len() <= CACHED_ROOMS
    }

    /// Whether its rows are long, and likely to come from main memory.
    #[inline]
    pub fn is_far(&self) -> bool {
        self.width >= LONG_ROW && !self.is_cached()
    }
}
