//! A rectangle of the grid, and the choice of how to solve it.

use fearless_simd::{Level, dispatch, i32x8, i64x8};

use crate::{Slack, kernel, scalar};

/// A rectangle of rooms, with the slacks just outside it. Solving it moves both edges across it:
/// `bottom` ends as the slacks of its top row, and `right` as those of its first column.
pub struct Tile<'a> {
    /// The whole grid, row by row.
    pub rooms: &'a [i32],
    /// The length of a row of the grid.
    pub stride: usize,
    /// Where the tile's top left room is in `rooms`.
    pub origin: usize,
    /// The slacks below the tile, one for each of its columns.
    pub bottom: &'a mut [Slack],
    /// The slacks to the right of the tile, one for each of its rows.
    pub right: &'a mut [Slack],
}

impl Tile<'_> {
    pub fn height(&self) -> usize {
        self.right.len()
    }

    pub fn width(&self) -> usize {
        self.bottom.len()
    }

    pub fn solve(self, level: Level) {
        // The kernel reads a little before each row, which the grid's very first rooms can't offer.
        let missing = kernel::overhang(self.width()).saturating_sub(self.origin);
        let mut scalar_rows = missing.div_ceil(self.stride);
        if !kernel::pays_off(self.height().saturating_sub(scalar_rows), self.width()) {
            scalar_rows = self.height();
        }

        let Self { rooms, stride, origin, bottom, right } = self;
        let (upper, lower) = right.split_at_mut(scalar_rows);
        if !lower.is_empty() {
            let origin = origin + scalar_rows * stride;
            Tile { rooms, stride, origin, bottom, right: lower }.solve_in_lanes(level);
        }
        Tile { rooms, stride, origin, bottom, right: upper }.solve_room_by_room();
    }

    /// Real slacks always fit 64 bits. Only the overhang of the longest possible grid might not.
    fn solve_in_lanes(&mut self, level: Level) {
        dispatch!(level, simd => kernel::solve::<_, i32x8<_>>(simd, self))
            .or_else(|_| dispatch!(level, simd => kernel::solve::<_, i64x8<_>>(simd, self)))
            .unwrap_or_else(|_| self.solve_room_by_room());
    }

    pub fn solve_room_by_room(&mut self) {
        for (r, right) in self.right.iter_mut().enumerate().rev() {
            let rooms = &self.rooms[self.origin + r * self.stride..][..self.bottom.len()];
            *right = scalar::advance(rooms, self.bottom, *right);
        }
    }
}
