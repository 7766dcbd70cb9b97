//! The forward sweep: given the starting health, finds the most health on leaving each room.
//!
//! More health is never worse, so the healthiest way into a room is the only one worth keeping.
//! The sweep shares nothing with the backward recurrence, which makes it a check on any solver.

use crate::{Grid, Health, Move, Route};

/// The health of a room that no living knight leaves. It is so low that no room heals it to 1.
const DEAD: Health = i32::MIN as Health;

/// Rooms whose ways in are kept in one word.
const WORD: usize = u64::BITS as usize;

/// Whether a knight who starts with `start` can cross `grid` alive. A start below 1 is dead.
///
/// It reads only the columns that a living knight can reach, and stops once none is alive. So it
/// is quick to refuse a start that is far too low. If he lives long, it takes about as long as
/// `rolling` does, and `wavefront`'s `min_health(grid) <= start` is the faster question.
///
/// `answer` is right exactly when he survives with it, and not with `answer - 1`.
///
/// ```
/// use dungeon_core::{Grid, survives};
///
/// let grid = Grid::from_rows([[-3, 5]])?;
/// assert!(survives(&grid, 4) && !survives(&grid, 3));
/// # Ok::<(), dungeon_core::GridError>(())
/// ```
#[must_use]
pub fn survives(grid: &Grid<'_>, start: Health) -> bool {
    // `best` ends with the last column that he is alive in, and `first` is the first such column.
    let mut best = Vec::with_capacity(grid.cols());
    best.push(or_dead(start));
    let mut first = 0;
    for rooms in grid.iter_rows() {
        let mut left = cross_row(&mut best[first..], &rooms[first..], |_| {});
        // Beyond those columns, the only way in is from the left.
        while left != DEAD && best.len() < rooms.len() {
            left = leave(left, rooms[best.len()]);
            best.push(left);
        }

        let is_alive = |&health: &Health| health != DEAD;
        let Some(newly_dead) = best[first..].iter().position(is_alive) else { return false };
        first += newly_dead;
        while best.last() == Some(&DEAD) {
            best.pop();
        }
    }
    best.len() == grid.cols()
}

/// Sweeps with one bit a room for the way in, then follows the bits back from the last room.
pub(crate) fn trace(grid: &Grid<'_>, start: Health) -> Option<Route> {
    // Each room shifts its bit into `word`, so a word's first room is its highest bit.
    let mut from_above = vec![0_u64; grid.rooms().len() / WORD + 1];
    let (mut word, mut rooms) = (0, 0);
    let survived = sweep(grid, start, |way_in| {
        word = word << 1 | u64::from(way_in == Move::Down);
        rooms += 1;
        if rooms % WORD == 0 {
            from_above[rooms / WORD - 1] = word;
        }
    });
    if !survived {
        return None;
    }
    from_above[rooms / WORD] = word << ((WORD - rooms % WORD) % WORD);

    let mut moves = vec![Move::Right; grid.rows() + grid.cols() - 2];
    let mut room = grid.rooms().len() - 1;
    for way_in in moves.iter_mut().rev() {
        if from_above[room / WORD] << (room % WORD) >> (WORD - 1) == 1 {
            *way_in = Move::Down;
            room -= grid.cols();
        } else {
            room -= 1;
        }
    }
    Some(Route::from_iter(moves))
}

/// Tells `record` the healthiest way into each room, row by row. Returns whether he survives.
fn sweep(grid: &Grid<'_>, start: Health, mut record: impl FnMut(Move)) -> bool {
    let mut best = vec![DEAD; grid.cols()];
    best[0] = or_dead(start);
    for rooms in grid.iter_rows() {
        cross_row(&mut best, rooms, &mut record);
    }
    best[grid.cols() - 1] != DEAD
}

/// Turns the `best` healths above some `rooms` into those on leaving them. Returns the last.
fn cross_row(best: &mut [Health], rooms: &[i32], mut record: impl FnMut(Move)) -> Health {
    let mut left = DEAD;
    for (above, &room) in best.iter_mut().zip(rooms) {
        record(if *above >= left { Move::Down } else { Move::Right });
        left = leave(left.max(*above), room);
        *above = left;
    }
    left
}

/// His health on leaving a `room`.
fn leave(entering: Health, room: i32) -> Health {
    // A huge start can heal past `Health::MAX`. He is held there, which changes no verdict: no route
    // does enough damage to kill a knight who has that much.
    or_dead(entering.checked_add(room.into()).unwrap_or(Health::MAX))
}

fn or_dead(health: Health) -> Health {
    if health >= 1 { health } else { DEAD }
}
