//! Which grids a solution is tried on, and in what order.

use dungeon_core::Grid;
use dungeon_harness::Pattern;

use crate::rules::Rules;

/// LeetCode's limits. The shapes here are written for them, and [`stretch`] fits them to others.
const MAX_SIDE: usize = 200;
const MAX_ROOM: i32 = 1000;

/// The smallest shapes with enough routes to fool a forward DP or a careless search.
const TRICKY_SHAPES: [(usize, usize); 5] = [(3, 3), (2, 4), (4, 2), (2, 3), (3, 2)];

/// The grids of the largest shape. They are few, so that a slow but right solution in a slow
/// language still passes in seconds.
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

/// Grids that defeat a memo whose marker for "unknown" is a real value from -2 to 3.
///
/// A memo may hold a room's need, or the lowest running sum, counted from the first room or towards
/// the last. On each of these grids, one of those is the same in nearly every room. For example,
/// zeros with -1 in the last room give every room a need of 2. A memo whose marker is 2 then never
/// seems to hold anything, and the solution takes exponential time.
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

/// The shape for [`MARKERS`]. It has 3·10^16 routes, and is still small enough to print.
const MARKER_SHAPE: (usize, usize) = (30, 30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rooms {
    Of(Pattern),
    /// Drawn evenly, from within LeetCode's limits.
    Between(i32, i32),
    /// Zeros, but for the first room and the last. Where the rules want 0 in those, the two values
    /// go in the rooms next to them, one of which is on every route.
    ZerosBetween(i32, i32),
}

/// A grid that has not been made yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    shape: (usize, usize),
    rooms: Rooms,
    seed: u64,
    rules: Rules,
}

impl Case {
    /// A square of varied rooms, whose answer depends on all of it.
    pub fn square(side: usize, rules: Rules) -> Self {
        case(((1, 1), Rooms::Between(-MAX_ROOM, -1)), 0, 0, rules).with_side(side)
    }

    /// A square with the same kind of rooms. It is larger than `side` if the rules require that.
    pub fn with_side(self, side: usize) -> Self {
        let side = side.max(*self.rules.sides().start());
        Self { shape: (side, side), ..self }
    }

    pub fn rules(self) -> Rules {
        self.rules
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
                let end = rows * cols - 1;
                let steps: &[usize] = if self.rules.has_empty_ends() { &[1, cols] } else { &[0] };
                for &step in steps {
                    (rooms[step], rooms[end - step]) = (first, last);
                }
                rooms
            }
        };
        let grid = Grid::from_vec(rows, cols, rooms).expect("no side is 0");
        self.rules.fit(&grid).expect("the shape was made for these rules")
    }
}

/// `count` cases: those within the rules from small to large, then any extreme ones.
pub fn plan(count: usize, seed: u64, extreme: bool, rules: Rules) -> Vec<Case> {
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
        kinds.enumerate().map(|(index, kind)| case(kind, seed, index, rules)).collect();
    cases.sort_by_key(|case| (case.is_extreme(), case.rooms()));
    cases
}

/// A failure in this many rooms can be worked through by hand.
pub fn tiny_rooms(rules: Rules) -> usize {
    stretch(3, rules).pow(2)
}

/// More grids of about [`tiny_rooms`], for when a failure will not shrink that far.
pub fn tiny(seed: u64, rules: Rules) -> impl Iterator<Item = Case> {
    let deepest = [(1, 9), (9, 1)].map(|shape| (shape, Rooms::Between(-MAX_ROOM, -MAX_ROOM)));
    let kinds = deepest.into_iter().chain((0..4000).map(tricky_kind));
    kinds.enumerate().map(move |(index, kind)| case(kind, !seed, index, rules))
}

/// One case of each kind that matters: edge shapes, patterns, markers and the full size.
pub fn landmarks(seed: u64, rules: Rules) -> impl Iterator<Item = Case> {
    let lone_rooms = [0, MAX_ROOM, -MAX_ROOM].map(|room| ((1, 1), Rooms::Between(room, room)));
    let oblongs = [(2, 2), (2, 3), (3, 2), (5, 8), (8, 5)].map(|shape| (shape, SMALL[1]));
    let lines = [(1, MAX_SIDE), (MAX_SIDE, 1)].map(|shape| (shape, Rooms::Of(Pattern::Abyss)));
    let markers = MARKERS.map(|rooms| (MARKER_SHAPE, rooms));
    // The full size, and then each pattern but the extreme one.
    let larger = (0..FULL_SIZE.len() + Pattern::all().len() - 1).map(larger_kind);
    let kinds = lone_rooms.into_iter().chain(oblongs).chain(lines).chain(markers).chain(larger);
    kinds.enumerate().map(move |(index, kind)| case(kind, seed, index, rules))
}

fn case(kind: ((usize, usize), Rooms), seed: u64, index: usize, rules: Rules) -> Case {
    let ((rows, cols), rooms) = kind;
    let seed = seed.wrapping_mul(0x1_0000_0001).wrapping_add(index as u64);
    Case { shape: (stretch(rows, rules), stretch(cols, rules)), rooms, seed, rules }
}

/// The side under `rules` that stands for a side under LeetCode's. The longest stays the longest,
/// and the others count from the shortest. Under SPOJ's, 1 becomes 2, 8 becomes 9 and 200 becomes 500.
fn stretch(side: usize, rules: Rules) -> usize {
    let (shortest, longest) = rules.sides().into_inner();
    if side == MAX_SIDE { longest } else { side - 1 + shortest }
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
            assert_eq!(
                [false, true].map(|extreme| plan(count, 0, extreme, Rules::LeetCode).len()),
                [count; 2]
            );
        }
    }

    #[test]
    fn the_shortest_default_plan_has_every_small_shape_and_every_pattern() {
        let cases = plan(500, 0, true, Rules::LeetCode);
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
        for case in
            plan(6000, 3, false, Rules::LeetCode).into_iter().chain(tiny(3, Rules::LeetCode))
        {
            let grid = case.grid();
            assert!(
                grid.rows().max(grid.cols()) <= 200
                    && grid.rooms().iter().all(|room| room.abs() <= 1000)
            );
        }
    }

    #[test]
    fn spojs_cases_keep_to_its_rules_and_reach_its_limits() {
        let cases = Vec::from_iter(
            plan(500, 3, false, Rules::Spoj).into_iter().chain(tiny(3, Rules::Spoj)),
        );
        for grid in cases.iter().map(|case| case.grid()) {
            let rooms = grid.rooms();
            assert!(grid.rows().min(grid.cols()) >= 2 && grid.rows().max(grid.cols()) <= 500);
            assert_eq!((rooms[0], rooms[rooms.len() - 1]), (0, 0));
            assert!(rooms.iter().all(|room| room.abs() <= 1000));
        }
        for shape in [(2, 2), (2, 500), (500, 2), (500, 500)] {
            assert!(cases.iter().any(|case| case.shape == shape), "{shape:?}");
        }
    }

    #[test]
    fn the_seed_alone_decides_the_grids() {
        let grids = |seed| {
            Vec::from_iter(plan(20, seed, false, Rules::LeetCode).into_iter().map(Case::grid))
        };
        assert_eq!(grids(1), grids(1));
        assert_ne!(grids(1), grids(2));
    }
}
