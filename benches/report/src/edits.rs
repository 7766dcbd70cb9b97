//! The edits that `Needs::update` is timed on.

use std::time::{Duration, Instant};

use dungeon_harness::{Grid, Pattern, Position, RoomRange};
use dungeon_solver_table::{Needs, Table};

/// Which rooms are changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edits {
    /// 200 rooms anywhere in the grid. Each gets a random value from -1000 to 200.
    Anywhere,
    /// The same, but each room is on the route that is best at that moment.
    OnTheRoute,
    /// Only the last room, which is made so deadly that every need changes.
    Worst,
}

/// For each grid: its edits, and the table that they must lead to, which is filled from scratch.
pub struct EditScript(Vec<(Vec<(Position, i32)>, Needs)>);

impl EditScript {
    pub fn new(kind: Edits, grids: &[Grid<'_>]) -> Self {
        Self(grids.iter().map(|grid| plan_edits(kind, grid.clone())).collect())
    }

    /// Makes the edits so many `times`, in fresh copies of the `grids` and their tables. Returns the time
    /// for one edit of each grid, so many times, and whether every table came out right.
    pub fn time(&self, grids: &[Grid<'_>], times: u32) -> (Duration, bool) {
        let (mut time, mut is_right) = (Duration::ZERO, true);
        for (grid, (edits, expected)) in (0..times).flat_map(|_| grids.iter().zip(&self.0)) {
            let mut grid = grid.clone().into_owned();
            let mut needs = Table::new().needs(&grid);
            let began = Instant::now();
            for &(at, room) in edits {
                grid[at] = room;
                needs.update(&grid, at);
            }
            time += began.elapsed() / edits.len() as u32;
            is_right &= needs == *expected;
        }
        (time, is_right)
    }
}

fn plan_edits(kind: Edits, mut grid: Grid<'_>) -> (Vec<(Position, i32)>, Needs) {
    let (rows, cols) = grid.shape();
    let count = if kind == Edits::Worst { 1 } else { 200 };
    let places = if kind == Edits::OnTheRoute { rows + cols - 1 } else { rows * cols };

    let mut needs = Table::new().needs(&grid);
    let mut edits = Vec::new();
    for (place, room) in random_below(places, count).zip(Pattern::Drain.rooms(count, 1, 2)) {
        let (at, room) = match kind {
            Edits::Anywhere => ((place / cols, place % cols), room),
            Edits::OnTheRoute => {
                (needs.route().positions().nth(place).expect("the route is that long"), room)
            }
            Edits::Worst => ((rows - 1, cols - 1), i32::MIN),
        };
        grid[at] = room;
        needs.update(&grid, at);
        edits.push((at, room));
    }
    (edits, Table::new().needs(&grid))
}

/// `count` seeded numbers, each less than `bound`.
fn random_below(bound: usize, count: usize) -> impl Iterator<Item = usize> {
    let range = RoomRange::new(0, bound as i32 - 1).expect("the bound is above 0");
    let numbers = range.grid(1, count, 1).expect("the count is above 0");
    numbers.into_vec().into_iter().map(|number| number as usize)
}
