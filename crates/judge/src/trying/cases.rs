//! Which grids a solution is tried on, and in what order.

use dungeon_core::Grid;
use dungeon_harness::Pattern::{self, *};
use dungeon_harness::RoomRange;

use crate::rules::Rules;
use crate::settings::Judge;

type Shape = (usize, usize);

/// LeetCode's limits. The shapes here are written for them, and [`stretch`] fits them to others.
const MAX_SIDE: usize = 200;
const MAX_ROOM: i32 = 1000;

/// The smallest shapes with enough routes to fool a forward DP or a careless search.
const TRICKY_SHAPES: [Shape; 5] = [(3, 3), (2, 4), (4, 2), (2, 3), (3, 2)];

/// The other grids of the largest shape, beside the one with the largest answer. They are few, so
/// that a slow but right solution in a slow language still passes in seconds.
const FULL_SIZE: [Pattern; 8] = [Zeros, Uniform, Drain, Trap, Detour, Detour, Zigzag, Peak];

/// Consecutive cases have consecutive seeds, so each long ladder has its best route on another rung.
const LADDERS: [Shape; 8] =
    [(2, 200), (200, 2), (2, 200), (200, 2), (2, 200), (200, 2), (2, 21), (41, 2)];

/// Grids between the small and the full size. Of two in a row, one has an even seed and one an odd.
const MEDIUM: [(Shape, Pattern); 12] = [
    ((1, MAX_SIDE), Abyss),
    ((MAX_SIDE, 1), Abyss),
    ((2, MAX_SIDE), Gamble),
    ((MAX_SIDE, 2), Gamble),
    ((12, 12), Detour),
    ((12, 12), Detour),
    ((9, 22), Ties),
    ((15, 14), Seesaw),
    ((30, 16), Corridor),
    ((23, 35), Mirage),
    ((50, 50), Balance),
    ((70, 60), Balance),
];

/// Ranges in which the best route of a medium grid gains about as much as it loses.
const BALANCED: [Rooms; 4] = [
    Rooms::Between(-10, 4),
    Rooms::Between(-100, 45),
    Rooms::Of(Balance),
    Rooms::Between(-1000, 500),
];

/// Small values make ties, and make a failure easy to read.
const SMALL: [Rooms; 7] = [
    Rooms::Between(-3, 3),
    Rooms::Between(-10, 6),
    Rooms::Of(Drain),
    Rooms::Between(-5, 5),
    Rooms::Of(Ties),
    Rooms::Between(-30, 30),
    Rooms::Of(Abyss),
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
const MARKER_SHAPE: Shape = (30, 30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rooms {
    Of(Pattern),
    /// Drawn evenly.
    Between(i32, i32),
    /// Zeros, but for the first room and the last. Where the rules want 0 in those, the two values
    /// go in the rooms next to them, one of which is on every route.
    ZerosBetween(i32, i32),
}

/// A grid that has not been made yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    shape: Shape,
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
        let side = self.rules.nearest_side(side);
        Self { shape: (side, side), ..self }
    }

    /// The same kind of rooms, with any side above `max_side` cut down to it.
    pub fn up_to(self, max_side: usize) -> Self {
        Self { shape: (self.shape.0.min(max_side), self.shape.1.min(max_side)), ..self }
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn shape(self) -> Shape {
        self.shape
    }

    pub fn rooms(self) -> usize {
        self.shape.0 * self.shape.1
    }

    pub fn is_extreme(self) -> bool {
        self.rooms == Rooms::Of(Extremes)
    }

    pub fn grid(self) -> Grid<'static> {
        let (rows, cols) = self.shape;
        let grid = match self.rooms {
            Rooms::Of(pattern) => pattern.grid(rows, cols, self.seed),
            Rooms::Between(low, high) => {
                RoomRange::new(low, high).expect("low comes first").grid(rows, cols, self.seed)
            }
            Rooms::ZerosBetween(first, last) => {
                let mut rooms = vec![0; rows * cols];
                let end = rows * cols - 1;
                let steps: &[usize] = if self.rules.has_empty_ends() { &[1, cols] } else { &[0] };
                for &step in steps {
                    (rooms[step], rooms[end - step]) = (first, last);
                }
                Grid::from_vec(rows, cols, rooms)
            }
        };
        self.rules.fit(&grid.expect("no side is 0")).expect("the shape was made for these rules")
    }
}

/// `count` cases: those within the rules from small to large, then any extreme ones. None has a
/// side above `max_side`, which must be a side that the rules allow.
pub fn plan(count: usize, seed: u64, extreme: bool, rules: Rules, max_side: usize) -> Vec<Case> {
    // Cutting the larger shapes down would give hundreds of grids of the largest size, which a plain
    // recursion takes minutes to solve. So their sides wrap around, and spread over all the sizes.
    let wrap = |side: usize| 1 + (side - 1) % (max_side + 1 - rules.sides().start());
    let larger_kind = |index| {
        let ((rows, cols), rooms) = larger_kind(index);
        ((wrap(rows), wrap(cols)), rooms)
    };
    let extremes = if extreme { count.div_ceil(10) } else { 0 };
    let larger = (count - extremes).div_ceil(8).min((count - extremes) / 2);
    let kinds = essential_kinds().chain((0..).map(larger_kind)).take(larger);
    let kinds = kinds.chain((0..count - extremes - larger).map(small_kind));
    let kinds = kinds.chain((0..extremes).map(|index| {
        let shape = if index % 30 == 29 { larger_kind(index / 30).0 } else { every_shape(index) };
        // Each guess of a binary search costs a sweep, and these answers need twice the guesses.
        ((shape.0.min(MAX_SIDE / 2), shape.1.min(MAX_SIDE / 2)), Rooms::Of(Extremes))
    }));
    let cases = kinds.enumerate().map(|(index, kind)| case(kind, seed, index, rules));
    let mut cases = Vec::from_iter(cases.map(|case| case.up_to(max_side)));
    cases.sort_by_key(|case| (case.is_extreme(), case.rooms()));
    cases
}

/// Small grids with no damage. Subtracting their rooms from the largest integer does not overflow.
pub fn harmless(judge: &Judge) -> impl Iterator<Item = Case> {
    (0..64).map(move |index| {
        let shape = (1 + index % 4, 1 + index / 4 % 4);
        case((shape, Rooms::Between(0, 9)), judge.seed, index, judge.rules)
            .up_to(judge.longest_side())
    })
}

/// One case of each kind that matters. They are in every plan of 400 cases or more.
pub fn essentials(seed: u64, rules: Rules) -> impl Iterator<Item = Case> {
    essential_kinds().enumerate().map(move |(index, kind)| case(kind, seed, index, rules))
}

/// The most important come first, since a short plan takes only the first few.
fn essential_kinds() -> impl Iterator<Item = (Shape, Rooms)> {
    let full_size = (MAX_SIDE, MAX_SIDE);
    [(full_size, Rooms::Between(-MAX_ROOM, -MAX_ROOM))]
        .into_iter()
        .chain(MARKERS.map(|rooms| (MARKER_SHAPE, rooms)))
        .chain(LADDERS.map(|shape| (shape, Rooms::Of(Ladder))))
        .chain(FULL_SIZE.map(|pattern| (full_size, Rooms::Of(pattern))))
        .chain(MEDIUM.map(|(shape, pattern)| (shape, Rooms::Of(pattern))))
        .chain([(2, 3), (3, 2), (5, 8), (8, 5)].map(|shape| (shape, SMALL[1])))
        .chain([((3, 3), Rooms::Of(Peak))])
        .chain([0, MAX_ROOM, -MAX_ROOM].map(|room| ((1, 1), Rooms::Between(room, room))))
}

fn case(kind: (Shape, Rooms), seed: u64, index: usize, rules: Rules) -> Case {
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
fn small_kind(index: usize) -> (Shape, Rooms) {
    let turn = match index.checked_sub(4 * 64) {
        None => index,
        Some(later) if later % 2 == 0 => {
            return (
                TRICKY_SHAPES[later / 2 % TRICKY_SHAPES.len()],
                SMALL[later / 2 % SMALL.len()],
            );
        }
        Some(later) => 4 * 64 + later / 2,
    };
    (every_shape(turn), SMALL[turn / 64 % SMALL.len()])
}

fn every_shape(index: usize) -> Shape {
    (1 + index % 64 / 8, 1 + index % 8)
}

/// Ladders of every length, and each pattern in turn on shapes that are long, tall or medium.
fn larger_kind(index: usize) -> (Shape, Rooms) {
    let turn = index / 7;
    let mut patterns = Pattern::all().iter().filter(|&&pattern| pattern != Extremes).cycle();
    let pattern = Rooms::Of(*patterns.nth(turn).expect("the cycle has no end"));
    // Strides that share no factor with the ranges reach every side in time.
    let (short, long) = (1 + turn % 9, MAX_SIDE - turn * 37 % 190);
    let reach = if turn < 100 { 41 } else { 192 };
    let medium = (9 + turn * 7 % reach, 9 + turn * 13 % reach);
    match index % 7 {
        0 => ((2, 7 + turn % 12), Rooms::Of(Ladder)),
        1 => (medium, pattern),
        2 => (medium, BALANCED[turn % BALANCED.len()]),
        3 => ((short, long), pattern),
        4 => ((long, short), pattern),
        5 => ((2, long), Rooms::Of(Ladder)),
        _ => ((long, 2), Rooms::Of(Ladder)),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_plan_has_as_many_cases_as_were_asked_for() {
        for count in [1, 2, 3, 17, 500] {
            assert_eq!(
                [false, true].map(|extreme| plan(count, 0, extreme, Rules::LeetCode, 200).len()),
                [count; 2]
            );
        }
    }

    #[test]
    fn the_shortest_default_plan_has_every_small_shape_essential_case_and_pattern() {
        let cases = plan(500, 0, true, Rules::LeetCode, 200);
        let shapes = (1..=8).flat_map(|rows| (1..=8).map(move |cols| (rows, cols)));
        for shape in shapes.chain([(200, 200)]) {
            assert!(cases.iter().filter(|case| case.shape == shape).count() >= 4, "{shape:?}");
        }
        assert!(essentials(0, Rules::LeetCode).all(|essential| cases.contains(&essential)));
        for &pattern in Pattern::all() {
            assert!(cases.iter().any(|case| case.rooms == Rooms::Of(pattern)), "{pattern}");
        }
    }

    #[test]
    fn only_extreme_cases_pass_leetcodes_limits() {
        for case in plan(8000, 3, false, Rules::LeetCode, 200) {
            let grid = case.grid();
            assert!(
                grid.rows().max(grid.cols()) <= 200
                    && grid.rooms().iter().all(|room| room.abs() <= 1000)
            );
        }
    }

    #[test]
    fn spojs_cases_keep_to_its_rules_and_reach_its_limits() {
        let cases = plan(500, 3, false, Rules::Spoj, 500);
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
    fn a_plan_with_a_max_side_has_every_shape_up_to_it_and_no_other() {
        for (&rules, max_side) in Rules::all().iter().flat_map(|it| [it; 9].into_iter().zip(1..)) {
            let max_side = rules.nearest_side(max_side);
            let cases = plan(3000, 0, true, rules, max_side);
            let shapes = BTreeSet::from_iter(cases.iter().map(|case| case.grid().shape()));
            let sides = *rules.sides().start()..=max_side;
            assert!(shapes.iter().all(|(rows, cols)| sides.contains(rows) && sides.contains(cols)));
            assert!(shapes.contains(&(max_side, max_side)));
            assert!(max_side > 8 || shapes.len() == sides.count().pow(2), "{shapes:?}");
        }
    }

    #[test]
    fn few_grids_are_as_large_as_max_side_allows() {
        let cases = plan(3000, 0, false, Rules::LeetCode, 12);
        assert!(cases.iter().filter(|case| case.shape == (12, 12)).count() <= 30);
    }

    #[test]
    fn the_seed_alone_decides_the_grids() {
        let grids = |seed| {
            Vec::from_iter(plan(20, seed, false, Rules::LeetCode, 200).into_iter().map(Case::grid))
        };
        assert_eq!(grids(1), grids(1));
        assert_ne!(grids(1), grids(2));
    }
}
