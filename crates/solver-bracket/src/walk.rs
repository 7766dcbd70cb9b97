//! One route to the end, chosen with no foresight.

use std::hint::black_box;

use dungeon_core::{Grid, Move, Position};

/// How far down the diagonal a room is touched, so that memory has it ready in time.
const LOOKAHEAD: usize = 12;

/// Always moves to the better neighbour, and right on a tie. It gives each move, with the value of
/// the room that it enters.
pub struct Walk<'a> {
    grid: &'a Grid<'a>,
    /// The room that was entered last.
    pub at: Position,
    pub rooms_read: usize,
}

impl<'a> Walk<'a> {
    pub fn new(grid: &'a Grid<'a>, from: Position) -> Self {
        Self { grid, at: from, rooms_read: 0 }
    }
}

impl Iterator for Walk<'_> {
    type Item = (Move, i32);

    #[inline]
    fn next(&mut self) -> Option<(Move, i32)> {
        let (rooms, (rows, cols), (r, c)) = (self.grid.rooms(), self.grid.shape(), self.at);
        let down = match (r < rows - 1, c < cols - 1) {
            (false, false) => return None,
            (true, true) => {
                let here = r * cols + c;
                // Each new row is a cache miss. Without this he would wait for them one at a time.
                black_box(rooms.get(here + LOOKAHEAD * (cols + 1)).copied());
                self.rooms_read += 3;
                rooms[here + cols] > rooms[here + 1]
            }
            (has_row_below, _) => {
                self.rooms_read += 1;
                has_row_below
            }
        };
        self.at = (r + usize::from(down), c + usize::from(!down));
        Some((if down { Move::Down } else { Move::Right }, self.grid[self.at]))
    }
}
