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

/// The edits of one grid, with what must come of them.
pub struct Script {
    edits: Vec<(Position, i32)>,
    /// The table of the grid after the last edit, filled from scratch.
    expected: Needs,
}

impl Script {
    pub fn new(kind: Edits, grid: &Grid<'_>) -> Self {
        let (rows, cols) = grid.shape();
        let count = if kind == Edits::Worst { 1 } else { 200 };
        let places = if kind == Edits::OnTheRoute { rows + cols - 1 } else { rows * cols };
        let draws = random_below(places, count).zip(Pattern::Drain.rooms(count, 1, 2));

        let mut grid = grid.clone();
        let mut needs = Table::new().needs(&grid);
        let mut edits = Vec::new();
        for (place, room) in draws {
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
        Self { edits, expected: Table::new().needs(&grid) }
    }

    /// Makes the edits in a fresh copy of `grid` and its table. Returns the mean time of one, and
    /// whether the table came out right.
    pub fn time(&self, grid: &Grid<'_>) -> (Duration, bool) {
        let mut grid = grid.clone().into_owned();
        let mut needs = Table::new().needs(&grid);
        let began = Instant::now();
        for &(at, room) in &self.edits {
            grid[at] = room;
            needs.update(&grid, at);
        }
        (began.elapsed() / self.edits.len() as u32, needs == self.expected)
    }
}

/// `count` seeded numbers, each less than `bound`.
fn random_below(bound: usize, count: usize) -> impl Iterator<Item = usize> {
    let range = RoomRange::new(0, bound as i32 - 1).expect("the bound is above 0");
    let numbers = range.grid(1, count, 1).expect("the count is above 0");
    numbers.into_vec().into_iter().map(|number| number as usize)
}
