//! The cases that the report's tables and charts cover.

use dungeon_harness::Pattern::{self, Drain, Extremes, Mirage, Trap, Uniform};

use crate::Case;

/// The large grid that most questions are asked of.
pub const LARGE: Case = square(Drain, 2000);

/// LeetCode's largest grid.
pub const MEDIUM: Case = square(Drain, 200);

/// The sides of the square grids.
pub const SIDES: [usize; 7] = [10, 30, 50, 200, 2000, 4096, 10_000];

/// The patterns that run at every size.
pub const PATTERNS: [Pattern; 2] = [Drain, Uniform];

/// Grids that are awkward for some strategy: thin ones, those that defeat `bracket`, and one whose
/// needs pass 32 bits.
pub const AWKWARD: [Case; 9] = [
    Case::new(Drain, 64, 1_000_000),
    Case::new(Drain, 1_000_000, 64),
    Case::new(Drain, 4, 500_000),
    Case::new(Drain, 500_000, 4),
    Case::new(Drain, 1, 1_000_000),
    Case::new(Drain, 1_000_000, 1),
    square(Trap, 4096),
    square(Mirage, 4096),
    square(Extremes, 2000),
];

/// The cases for `min_health_each`.
pub const BATCHES: [Case; 4] = [
    batch(10_000, 10, 10),
    batch(10_000, 7, 13),
    batch(1_000_000, 10, 10),
    Case { is_mixed: true, ..batch(10_000, 30, 30) },
];

/// The cases for `solve`.
pub const WITH_ROUTES: [Case; 5] =
    [square(Drain, 10), square(Drain, 30), MEDIUM, LARGE, square(Uniform, 4096)];

/// The cases for `Needs::update`.
pub const EDITED: [Case; 4] = [square(Drain, 30), MEDIUM, LARGE, square(Uniform, 2000)];

/// The cases that are read from text.
pub const READ: [Case; 2] = [Case::new(Drain, 1000, 1000), Case::new(Drain, 100_000, 10)];

/// The cases whose memory is counted.
pub const COUNTED: [Case; 4] =
    [MEDIUM, LARGE, Case::new(Drain, 1, 1_000_000), Case::new(Drain, 1_000_000, 1)];

/// `bracket` is tried on rooms from -1000 up to each of these.
pub const HIGHEST_ROOMS: [i32; 6] = [400, 500, 525, 550, 600, 1000];

/// A square grid.
#[must_use]
pub const fn square(pattern: Pattern, side: usize) -> Case {
    Case::new(pattern, side, side)
}

/// So many `drain` grids of one shape.
#[must_use]
pub const fn batch(grids: usize, rows: usize, cols: usize) -> Case {
    Case { count: Some(grids), ..Case::new(Drain, rows, cols) }
}

/// The cases on which every strategy's `min_health` is compared.
pub fn survey() -> impl Iterator<Item = Case> {
    PATTERNS.into_iter().flat_map(|pattern| SIDES.map(|side| square(pattern, side))).chain(AWKWARD)
}

/// Ten large grids with rooms from -1000 to `highest`. `bracket` depends on its luck, so one grid
/// would say little.
pub fn seeds_up_to(highest: i32) -> impl Iterator<Item = Case> {
    (0..10).map(move |seed| Case { seed, ..LARGE.with_rooms(-1000, highest) })
}
