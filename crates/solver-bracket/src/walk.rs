//! One route to the end, chosen with no foresight.

use std::hint::black_box;

use dungeon_core::{Grid, Health, Position};

/// How far down the diagonal a room is touched, so that memory has it ready in time.
const LOOKAHEAD: usize = 12;

/// Leaves `(r, c)` with `health` and always steps to the better neighbour, adding to `rooms_read`.
/// The error is the room where he dies.
pub fn greedily(
    grid: &Grid<'_>,
    (mut r, mut c): Position,
    mut health: Health,
    rooms_read: &mut usize,
) -> Result<(), Position> {
    let (rooms, (rows, cols)) = (grid.rooms(), grid.shape());
    while r < rows - 1 || c < cols - 1 {
        let here = r * cols + c;
        let down = if r < rows - 1 && c < cols - 1 {
            // Each new row is a cache miss. Without this he would wait for them one at a time.
            black_box(rooms.get(here + LOOKAHEAD * (cols + 1)).copied());
            *rooms_read += 3;
            rooms[here + cols] > rooms[here + 1]
        } else {
            *rooms_read += 1;
            r < rows - 1
        };
        (r, c) = (r + usize::from(down), c + usize::from(!down));
        health = health.saturating_add(rooms[r * cols + c].into());
        if health < 1 {
            return Err((r, c));
        }
    }
    Ok(())
}
