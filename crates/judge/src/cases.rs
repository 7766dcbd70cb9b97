//! Which grids a solution is tried on, and in what order.

use dungeon_core::Grid;
use dungeon_harness::Pattern;

/// LeetCode's limits.
const MAX_SIDE: usize = 200;
const MAX_ROOM: i32 = 1000;

/// The smallest shapes with enough routes to fool a forward DP or a careless search.
const TRICKY_SHAPES: [(usize, usize); 5] = [(3, 3), (2, 4), (4, 2), (2, 3), (3, 2)];

/// Few enough that a slow but right solution in a slow language still passes in seconds.
const FULL_SIZE: [Rooms; 5] = [
    Rooms::Between(-MAX_ROOM, -MAX_ROOM),
    Rooms::Of(Pattern::Zeros),
    Rooms::Of(Pattern::Uniform),
    Rooms::Of(Pattern::Drain),
    Rooms::Of(Pattern::Trap),
];

/// Small values make ties, and make a failure easy to read.
const SMALL: [Rooms; 7] = [
    Rooms::Between(-3, 3),
    Rooms::Between(-10, 6),
    Rooms::Of(Pattern::Drain),
    Rooms::Between(-5, 5),
    Rooms::Of(Pattern::Ties),
    Rooms::Between(-30, 30),
    Rooms::Of(Pattern::Abyss),
];

/// On these, every room has the same need and the same lowest sum, seen from the last room or from
/// the first. So a memo never works if it takes that value, from -2 to 3, for "unknown".
const MARKERS: [Rooms; 11] = [
    Rooms::ZerosBetween(0, -1),
    Rooms::ZerosBetween(0, 0),
    Rooms::ZerosBetween(0, 1),
    Rooms::ZerosBetween(0, -2),
    Rooms::ZerosBetween(0, 2),
    Rooms::ZerosBetween(-1, 0),
    Rooms::ZerosBetween(1, 0),
    Rooms::ZerosBetween(-2, 0),
    Rooms::ZerosBetween(2, 0),
    Rooms::Between(1, 1),
    Rooms::Between(2, 2),
];

/// It has 3·10^16 routes, and is still small enough to print.
const MARKER_SHAPE: (usize, usize) = (30, 30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rooms {
    Of(Pattern),
    /// Drawn evenly, from within LeetCode's limits.
    Between(i32, i32),
    /// Zeros, but for the first room and the last.
    ZerosBetween(i32, i32),
}

/// A grid that has not been made yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    shape: (usize, usize),
    rooms: Rooms,
    seed: u64,
}

impl Case {
    /// A square of varied rooms, whose answer depends on all of it.
    pub fn square(side: usize) -> Self {
        Self { shape: (side, side), rooms: Rooms::Between(-MAX_ROOM, -1), seed: 0 }
    }

    /// A square with the same kind of rooms.
    pub fn with_side(self, side: usize) -> Self {
        Self { shape: (side, side), ..self }
    }

    pub fn rooms(self) -> usize {
        self.shape.0 * self.shape.1
    }

    pub fn is_extreme(self) -> bool {
        self.rooms == Rooms::Of(Pattern::Extremes)
    }

    pub fn grid(self) -> Grid<'static> {
        let (rows, cols) = self.shape;
        let rooms = match self.rooms {
            Rooms::Of(pattern) => pattern.rooms(rows, cols, self.seed).collect(),
            Rooms::Between(low, high) => {
                let draws = Pattern::Uniform.rooms(rows, cols, self.seed);
                draws.map(|draw| low + (draw + MAX_ROOM) % (high - low + 1)).collect()
            }
            Rooms::ZerosBetween(first, last) => {
                let mut rooms = vec![0; rows * cols];
                (rooms[0], rooms[rows * cols - 1]) = (first, last);
                rooms
            }
        };
        Grid::from_vec(rows, cols, rooms).expect("no side is 0")
    }
}

/// `count` cases: those within LeetCode's limits from small to large, then any extreme ones.
pub fn plan(count: usize, seed: u64, extreme: bool) -> Vec<Case> {
    let extremes = if extreme { count.div_ceil(10) } else { 0 };
    let larger = (count - extremes).div_ceil(16).min((count - extremes) / 2);
    let markers = MARKERS.len().min((count - extremes) / 8);
    let small = count - extremes - larger - markers;

    let kinds = (0..small).map(small_kind).chain((0..larger).map(larger_kind));
    let kinds = kinds.chain(MARKERS[..markers].iter().map(|&rooms| (MARKER_SHAPE, rooms)));
    let kinds = kinds.chain((0..extremes).map(|index| {
        let shape = if index % 30 == 29 { larger_kind(index / 30).0 } else { every_shape(index) };
        // Each guess of a binary search costs a sweep, and these answers need twice the guesses.
        ((shape.0.min(MAX_SIDE / 2), shape.1.min(MAX_SIDE / 2)), Rooms::Of(Pattern::Extremes))
    }));
    let mut cases: Vec<Case> =
        kinds.enumerate().map(|(index, kind)| case(kind, seed, index)).collect();
    cases.sort_by_key(|case| (case.is_extreme(), case.rooms()));
    cases
}

/// More grids of at most 9 rooms, for when a failure will not shrink that far.
pub fn tiny(seed: u64) -> impl Iterator<Item = Case> {
    let deepest = [(1, 9), (9, 1)].map(|shape| (shape, Rooms::Between(-MAX_ROOM, -MAX_ROOM)));
    let kinds = deepest.into_iter().chain((0..4000).map(tricky_kind));
    kinds.enumerate().map(move |(index, kind)| case(kind, !seed, index))
}

/// One case of each kind that matters: edge shapes, patterns, markers and the full size.
pub fn landmarks(seed: u64) -> impl Iterator<Item = Case> {
    let lone_rooms = [0, MAX_ROOM, -MAX_ROOM].map(|room| ((1, 1), Rooms::Between(room, room)));
    let oblongs = [(2, 2), (2, 3), (3, 2), (5, 8), (8, 5)].map(|shape| (shape, SMALL[1]));
    let lines = [(1, MAX_SIDE), (MAX_SIDE, 1)].map(|shape| (shape, Rooms::Of(Pattern::Abyss)));
    let markers = MARKERS.map(|rooms| (MARKER_SHAPE, rooms));
    // The full size, and then each pattern but the extreme one.
    let larger = (0..FULL_SIZE.len() + Pattern::all().len() - 1).map(larger_kind);
    let kinds = lone_rooms.into_iter().chain(oblongs).chain(lines).chain(markers).chain(larger);
    kinds.enumerate().map(move |(index, kind)| case(kind, seed, index))
}

fn case((shape, rooms): ((usize, usize), Rooms), seed: u64, index: usize) -> Case {
    Case { shape, rooms, seed: seed.wrapping_mul(0x1_0000_0001).wrapping_add(index as u64) }
}

/// Every shape up to 8x8 four times over, and from then on a tricky shape as often as any other.
fn small_kind(index: usize) -> ((usize, usize), Rooms) {
    let turn = match index.checked_sub(4 * 64) {
        None => index,
        Some(later) if later % 2 == 0 => return tricky_kind(later / 2),
        Some(later) => 4 * 64 + later / 2,
    };
    (every_shape(turn), SMALL[turn / 64 % SMALL.len()])
}

fn every_shape(index: usize) -> (usize, usize) {
    (1 + index % 64 / 8, 1 + index % 8)
}

fn tricky_kind(index: usize) -> ((usize, usize), Rooms) {
    (TRICKY_SHAPES[index % TRICKY_SHAPES.len()], SMALL[index % SMALL.len()])
}

/// The full size first, then each pattern in turn on shapes that are long, tall or middling.
fn larger_kind(index: usize) -> ((usize, usize), Rooms) {
    let Some(index) = index.checked_sub(FULL_SIZE.len()) else {
        return ((MAX_SIDE, MAX_SIDE), FULL_SIZE[index]);
    };
    let patterns: Vec<Pattern> =
        Pattern::all().iter().copied().filter(|&p| p != Pattern::Extremes).collect();
    let turn = index / patterns.len();
    // Strides that share no factor with the ranges reach every side in time.
    let (short, long) = (1 + turn / 3 * 2 % 9, MAX_SIDE - turn / 3 * 37 % 150);
    let reach = if turn < 24 { 32 } else { 192 };
    let shape = match turn % 3 {
        0 => (9 + index * 7 % reach, 9 + index * 13 % reach),
        1 => (short, long),
        _ => (long, short),
    };
    (shape, Rooms::Of(patterns[index % patterns.len()]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_has_as_many_cases_as_were_asked_for() {
        for count in [1, 2, 3, 17, 500] {
            assert_eq!([false, true].map(|extreme| plan(count, 0, extreme).len()), [count; 2]);
        }
    }

    #[test]
    fn the_shortest_default_plan_has_every_small_shape_and_every_pattern() {
        let cases = plan(500, 0, true);
        let shapes = (1..=8).flat_map(|rows| (1..=8).map(move |cols| (rows, cols)));
        for shape in shapes.chain([(1, 200), (200, 1), (200, 200)]) {
            assert!(cases.iter().filter(|case| case.shape == shape).count() >= 4, "{shape:?}");
        }
        for &pattern in Pattern::all() {
            assert!(cases.iter().any(|case| case.rooms == Rooms::Of(pattern)), "{pattern}");
        }
    }

    #[test]
    fn only_extreme_cases_pass_leetcodes_limits() {
        for case in plan(6000, 3, false).into_iter().chain(tiny(3)) {
            let grid = case.grid();
            assert!(
                grid.rows().max(grid.cols()) <= 200
                    && grid.rooms().iter().all(|room| room.abs() <= 1000)
            );
        }
    }

    #[test]
    fn the_seed_alone_decides_the_grids() {
        let grids = |seed| Vec::from_iter(plan(20, seed, false).into_iter().map(Case::grid));
        assert_eq!(grids(1), grids(1));
        assert_ne!(grids(1), grids(2));
    }
}
