//! The edits that `Needs::update` is timed on.

use std::time::{Duration, Instant};

use dungeon_harness::{Grid, Pattern, Position};
use dungeon_solver_table::{Needs, Table};

use crate::case::random_below;

/// Which rooms are changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edits {
    /// Rooms anywhere in the grid. Each gets a random value from -1000 to 200.
    Anywhere,
    /// The same, but each room is on the route that is best at that moment.
    OnTheRoute,
    /// Only the last room, which is made so deadly that every need changes.
    Worst,
}

impl Edits {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Anywhere, Self::OnTheRoute, Self::Worst];

    /// How many edits are made to a grid, one after another.
    #[must_use]
    pub fn count(self) -> usize {
        if self == Self::Worst { 1 } else { 200 }
    }

    /// How many of them change the answer of `grid`.
    #[must_use]
    pub fn answers_changed(self, grid: &Grid<'_>) -> usize {
        Script::new(self, grid).answers_changed
    }
}

/// The edits of one grid, with what must come of them.
#[derive(Debug)]
pub struct Script {
    edits: Vec<(Position, i32)>,
    answers_changed: usize,
    /// The table of the grid after the last edit, filled from scratch.
    expected: Needs,
}

impl Script {
    pub fn new(kind: Edits, grid: &Grid<'_>) -> Self {
        let ((rows, cols), count) = (grid.shape(), kind.count());
        let places = if kind == Edits::OnTheRoute { rows + cols - 1 } else { rows * cols };
        let draws = random_below(places, count, 1).zip(Pattern::Drain.rooms(count, 1, 2));

        let mut grid = grid.clone();
        let mut needs = Table::new().needs(&grid);
        let (mut edits, mut answers_changed) = (Vec::new(), 0);
        for (place, room) in draws {
            let (at, room) = match kind {
                Edits::Anywhere => ((place / cols, place % cols), room),
                Edits::OnTheRoute => {
                    (needs.route().positions().nth(place).expect("the route is that long"), room)
                }
                Edits::Worst => ((rows - 1, cols - 1), i32::MIN),
            };
            let before = needs.min_health();
            grid[at] = room;
            needs.update(&grid, at);
            answers_changed += usize::from(needs.min_health() != before);
            edits.push((at, room));
        }
        Self { edits, answers_changed, expected: Table::new().needs(&grid) }
    }

    /// Makes the edits in a fresh copy of `grid` and its table. Returns how long they took, and
    /// whether the table came out right.
    pub fn time(&self, grid: &Grid<'_>) -> (Duration, bool) {
        let mut grid = grid.clone().into_owned();
        let mut needs = Table::new().needs(&grid);
        let began = Instant::now();
        for &(at, room) in &self.edits {
            grid[at] = room;
            needs.update(&grid, at);
        }
        (began.elapsed(), needs == self.expected)
    }
}
