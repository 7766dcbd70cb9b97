//! Shrinks a grid on which a solver fails to a small one on which it still fails.

use std::time::{Duration, Instant};

use dungeon_core::Grid;
use dungeon_core::ndarray::{Array2, Axis, Slice, concatenate, indices};

/// The pairs of rooms in a larger grid are too many to try.
const MAX_ROOMS_FOR_PAIRS: usize = 16;

/// A small grid on which `fails` still holds, found within about `budget`.
///
/// The search is greedy: it keeps any change that still fails, so a smaller grid may exist. It
/// drops rows and columns, merges neighbouring ones, and moves rooms towards 0. A room never leaves
/// the range of the original rooms, so a grid within LeetCode's limits stays within them.
///
/// ```
/// use std::time::Duration;
/// use dungeon_harness::{Pattern, shrink};
///
/// let grid = Pattern::Uniform.grid(40, 40, 1)?;
/// let has_a_deep_room = |grid: &dungeon_core::Grid| grid.rooms().iter().any(|&room| room < -500);
/// assert_eq!(shrink(&grid, Duration::MAX, has_a_deep_room).to_string(), "[[-501]]");
/// # Ok::<(), dungeon_harness::GridError>(())
/// ```
pub fn shrink(
    grid: &Grid<'_>,
    budget: Duration,
    fails: impl FnMut(&Grid<'_>) -> bool,
) -> Grid<'static> {
    let (lowest, highest) =
        grid.view().fold((0, 0), |(lo, hi), &room| (room.min(lo), room.max(hi)));
    let rooms = grid.view().to_owned();
    let mut shrinker = Shrinker { rooms, lowest, highest, fails, began: Instant::now(), budget };
    // The passes that shrink most come first. A later one runs only when they make no progress.
    while (shrinker.drop_lines(Axis(0)) | shrinker.drop_lines(Axis(1)))
        || (shrinker.merge_lines(Axis(0)) | shrinker.merge_lines(Axis(1)))
        || shrinker.replace_with_lowest_line()
        || shrinker.reduce_all_rooms()
        || shrinker.reduce_each_room()
        || shrinker.reduce_pairs_of_rooms()
    {}
    Grid::try_from(shrinker.rooms).expect("only valid grids are kept")
}

/// Each pass returns whether it made progress.
struct Shrinker<F> {
    rooms: Array2<i32>,
    lowest: i32,
    highest: i32,
    fails: F,
    began: Instant,
    budget: Duration,
}

impl<F: FnMut(&Grid<'_>) -> bool> Shrinker<F> {
    fn has_time(&self) -> bool {
        self.began.elapsed() < self.budget
    }

    /// Keeps `candidate` if it is another grid that fails.
    fn attempt(&mut self, candidate: Array2<i32>) -> bool {
        let kept = self.has_time()
            && candidate != self.rooms
            && Grid::try_from(candidate.view()).is_ok_and(|grid| (self.fails)(&grid));
        if kept {
            self.rooms = candidate;
        }
        kept
    }

    /// Drops runs of rows or columns: halves first, then quarters, down to single lines.
    fn drop_lines(&mut self, axis: Axis) -> bool {
        let before = self.rooms.len();
        let mut run = self.rooms.len_of(axis) / 2;
        while run > 0 {
            let mut start = 0;
            while start + run <= self.rooms.len_of(axis) && self.has_time() {
                if !self.attempt(without(&self.rooms, axis, start, run)) {
                    start += run;
                }
            }
            run /= 2;
        }
        self.rooms.len() < before
    }

    /// Replaces two neighbouring rows or columns with their sum. Unlike dropping one of them, this
    /// keeps their damage.
    fn merge_lines(&mut self, axis: Axis) -> bool {
        let before = self.rooms.len();
        let mut line = 0;
        while line + 1 < self.rooms.len_of(axis) && self.has_time() {
            let mut merged = without(&self.rooms, axis, line, 1);
            let dropped = self.rooms.index_axis(axis, line);
            merged.index_axis_mut(axis, line).zip_mut_with(&dropped, |room, &other| {
                *room = room.saturating_add(other).clamp(self.lowest, self.highest);
            });
            if !self.attempt(merged) {
                line += 1;
            }
        }
        self.rooms.len() < before
    }

    /// Tries a single row or column, as long as a route, that holds only the lowest room.
    ///
    /// Some faults show only when the answer is large. This is the fewest rooms that give one.
    fn replace_with_lowest_line(&mut self) -> bool {
        let (rows, cols) = self.rooms.dim();
        let route = rows + cols - 1;
        let shapes = [(1, route - 1), (route - 1, 1), (1, route), (route, 1)];
        shapes.into_iter().any(|shape| {
            shape.0 * shape.1 < self.rooms.len()
                && self.attempt(Array2::from_elem(shape, self.lowest))
        })
    }

    fn reduce_all_rooms(&mut self) -> bool {
        self.attempt(self.rooms.mapv(i32::signum)) || self.attempt(self.rooms.mapv(|room| room / 2))
    }

    /// Tries each room at 0, then half way there, then a quarter of the way, and so on.
    fn reduce_each_room(&mut self) -> bool {
        let mut progress = false;
        for at in indices(self.rooms.dim()) {
            let mut change = self.rooms[at];
            while change != 0 && self.rooms[at] != 0 && self.has_time() {
                let mut candidate = self.rooms.clone();
                candidate[at] -= change;
                progress |= self.attempt(candidate);
                change /= 2;
            }
        }
        progress
    }

    /// Moves two rooms towards 0 by the same amount.
    ///
    /// A fault often needs two routes to cost nearly the same. Changing one room would end that.
    fn reduce_pairs_of_rooms(&mut self) -> bool {
        if self.rooms.len() > MAX_ROOMS_FOR_PAIRS {
            return false;
        }
        let places: Vec<_> = indices(self.rooms.dim()).into_iter().collect();
        let mut progress = false;
        for (index, &first) in places.iter().enumerate() {
            for &second in &places[index + 1..] {
                let size = |at| i32::saturating_abs(self.rooms[at]);
                let mut change = size(first).min(size(second));
                while change != 0 && self.has_time() {
                    let mut candidate = self.rooms.clone();
                    for at in [first, second] {
                        candidate[at] -= change * candidate[at].signum();
                    }
                    if self.attempt(candidate) {
                        progress = true;
                        break;
                    }
                    change /= 2;
                }
            }
        }
        progress
    }
}

/// `rooms` without `count` rows or columns from `start` on.
fn without(rooms: &Array2<i32>, axis: Axis, start: usize, count: usize) -> Array2<i32> {
    let kept = [Slice::from(..start), Slice::from(start + count..)];
    concatenate(axis, &kept.map(|lines| rooms.slice_axis(axis, lines))).expect("the parts match")
}
