//! The wrong algorithms themselves. Do not copy anything from this file.

use std::collections::VecDeque;

use dungeon_core::ndarray::Array2;
use dungeon_core::{Grid, Health, INFINITE, Move, Route};

/// The backward recurrence, with a border below and to the right, and any rule for one room.
/// The rule gets the smaller neighbouring need, and the room.
fn backward(
    grid: &Grid<'_>,
    (below, right): (Health, Health),
    mut rule: impl FnMut(Health, Health) -> Health,
) -> Health {
    let (rows, cols) = grid.shape();
    let mut row = vec![below; cols + 1];
    row[cols] = right;
    for (r, rooms) in grid.iter_rows().enumerate().rev() {
        for c in (0..cols).rev() {
            let is_last = (r, c) == (rows - 1, cols - 1);
            let next = if is_last { 1 } else { row[c].min(row[c + 1]) };
            row[c] = rule(next, rooms[c].into());
        }
    }
    row[0]
}

/// The right answer, for mistakes that are made on top of it.
pub fn right(grid: &Grid<'_>) -> Health {
    bordered(grid, INFINITE, INFINITE)
}

/// The largest need of any room.
pub fn largest_need(grid: &Grid<'_>) -> Health {
    let mut largest = 1;
    backward(grid, (INFINITE, INFINITE), |next, room| {
        largest = largest.max(next - room);
        (next - room).max(1)
    });
    largest
}

pub fn bordered(grid: &Grid<'_>, below: Health, right: Health) -> Health {
    backward(grid, (below, right), |next, room| (next - room).max(1))
}

/// The recurrence with another rule for a room, given the smaller need ahead and the room.
pub fn with_rule(grid: &Grid<'_>, rule: impl Fn(Health, Health) -> Health) -> Health {
    backward(grid, (INFINITE, INFINITE), rule)
}

pub fn narrow(grid: &Grid<'_>) -> Health {
    with_rule(grid, |next, room| ((next - room) as i32).max(1).into())
}

/// Takes the shorter side for both sides, and so solves only a square in the top left corner.
pub fn square_only(grid: &Grid<'_>) -> Health {
    let side = grid.rows().min(grid.cols());
    right(&Grid::from_fn(side, side, |at| grid[at]).expect("no side is 0"))
}

/// A way into a room: the sum of its rooms, and the lowest that the sum has been.
#[derive(Clone, Copy)]
pub struct Way {
    pub sum: Health,
    pub low: Health,
}

impl Way {
    pub fn enter(self, room: Health) -> Self {
        Self { sum: self.sum + room, low: self.low.min(self.sum + room) }
    }
}

/// Whether the sum of 0 before the first room counts as a low point.
#[derive(Clone, Copy)]
pub enum Start {
    Counts,
    Ignored,
}

/// How a forward DP ranks two ways into a room. "Earlier" is before the room is entered.
#[derive(Clone, Copy)]
pub enum Rank {
    Low,
    LowThenSum,
    EarlierLow,
    EarlierLowThenSum,
    Sum,
    SumThenLow,
}

/// Keeps one way into each room, made by `choose` from the ways above and to the left.
fn one_way_a_room(
    grid: &Grid<'_>,
    start: Start,
    choose: impl Fn(Way, Way, Health) -> Way,
) -> Health {
    let low = match start {
        Start::Counts => 0,
        Start::Ignored => INFINITE,
    };
    let mut row = vec![Way { sum: 0, low }; grid.cols()];
    for ((r, c), &room) in grid.view().indexed_iter() {
        row[c] = match (r, c) {
            (_, 0) => row[0].enter(room.into()),
            (0, _) => row[c - 1].enter(room.into()),
            _ => choose(row[c], row[c - 1], room.into()),
        };
    }
    (1 - row[grid.cols() - 1].low).max(1)
}

pub fn forward(grid: &Grid<'_>, rank: Rank, start: Start) -> Health {
    one_way_a_room(grid, start, |above, left, room| {
        let key = |way: Way| match rank {
            Rank::Low => (way.enter(room).low, 0),
            Rank::LowThenSum => (way.enter(room).low, way.sum),
            Rank::EarlierLow => (way.low, 0),
            Rank::EarlierLowThenSum => (way.low, way.sum),
            Rank::Sum => (way.sum, 0),
            Rank::SumThenLow => (way.sum, way.low),
        };
        if key(above) >= key(left) { above.enter(room) } else { left.enter(room) }
    })
}

/// A forward DP that keeps a sum and a low point for each room, which may come from different ways
/// in. The sum is the larger of the two. The function `low` works out the low point from the ways
/// above and to the left. Their sums already include this room, and their low points do not.
pub fn mixed(grid: &Grid<'_>, low: fn(Way, Way) -> Health) -> Health {
    one_way_a_room(grid, Start::Counts, |above, left, room| {
        let [above, left] = [above, left].map(|way| Way { sum: way.sum + room, ..way });
        Way { sum: above.sum.max(left.sum), low: low(above, left) }
    })
}

pub fn greedy(grid: &Grid<'_>) -> Health {
    let rooms = grid.view();
    let (mut r, mut c) = (0, 0);
    let moves = (2..grid.rows() + grid.cols()).map(|_| {
        // A room outside the grid is `None`, which is less than any other.
        if rooms.get((r, c + 1)) >= rooms.get((r + 1, c)) {
            c += 1;
            Move::Right
        } else {
            r += 1;
            Move::Down
        }
    });
    Route::from_iter(moves).min_health(grid).expect("the route stays in the grid")
}

/// A search that marks a room as seen at its first living visit or, if `deaths_count`, at any.
pub fn first_visits_survive(grid: &Grid<'_>, start: Health, deaths_count: bool) -> bool {
    let mut seen = Array2::from_elem(grid.shape(), false);
    let mut queue = VecDeque::from([((0, 0), start)]);
    while let Some((at @ (r, c), entering)) = queue.pop_front() {
        if seen.get(at) != Some(&false) {
            continue;
        }
        let health = entering.saturating_add(grid[at].into());
        let alive = entering.min(health) >= 1;
        seen[at] = alive || deaths_count;
        if alive && at == (grid.rows() - 1, grid.cols() - 1) {
            return true;
        } else if alive {
            queue.extend([((r, c + 1), health), ((r + 1, c), health)]);
        }
    }
    false
}

pub fn bisect_on_first_visits(grid: &Grid<'_>) -> Health {
    let damage: Health = grid.rooms().iter().map(|&room| Health::from(room.min(0))).sum();
    crate::checking::oracle::least(1, 1 - damage, |start| first_visits_survive(grid, start, false))
}
