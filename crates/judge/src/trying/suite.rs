//! A small set of tests to take away.

use std::collections::HashSet;

use dungeon_core::Grid;
use dungeon_harness::mistakes;

use crate::rules::Rules;
use crate::trying::cases::{self, Case};

const MOST_TESTS: usize = 60;

/// The small tests are chosen from a plan of this many cases, among those with few enough rooms.
const CANDIDATES: usize = 5000;
const MOST_ROOMS: usize = 40;

/// A grid of this many rooms can be worked through by hand.
const BY_HAND: usize = 16;

impl Rules {
    /// At most 60 grids within these rules, from small to large. The seed decides which.
    ///
    /// Between them they defeat every version of every known mistake that the rules can show, the
    /// slow ones included.
    #[must_use]
    pub fn test_suite(self, seed: u64) -> Vec<Grid<'static>> {
        self.test_suite_up_to(seed, usize::MAX)
    }

    /// As [`test_suite`](Self::test_suite), with no side above `max_side`. Mistakes that show only
    /// on larger grids go unnoticed. See [`Judge::max_side`](crate::Judge::max_side).
    #[must_use]
    pub fn test_suite_up_to(self, seed: u64, max_side: usize) -> Vec<Grid<'static>> {
        let max_side = self.nearest_side(max_side);
        let grid_of = |case: Case| case.up_to(max_side).grid();
        let (by_hand, larger): (Vec<_>, Vec<_>) =
            cases::landmarks(seed, self).partition(|case| case.rooms() <= BY_HAND);
        let mut suite = Vec::from_iter(by_hand.into_iter().map(grid_of));
        // A mistake gets a small grid even if a large one defeats it, for the student who made it.
        let small = cases::plan(CANDIDATES, seed, false, self, max_side).into_iter();
        let small = Vec::from_iter(small.filter(|case| case.rooms() <= MOST_ROOMS).map(Case::grid));
        for mistake in mistakes() {
            let mut defeated = vec![false; mistake.versions_defeated_by(&small[0]).len()];
            let mut defeats_more = |grid: &Grid<'_>| {
                let before = defeated.clone();
                if before.contains(&false) {
                    let now = mistake.versions_defeated_by(grid);
                    defeated.iter_mut().zip(now).for_each(|(ever, now)| *ever |= now);
                }
                defeated != before
            };
            suite.iter().for_each(|grid| _ = defeats_more(grid));
            suite.extend(small.iter().filter(|grid| defeats_more(grid)).cloned());
        }
        // The landmarks that matter least come last.
        suite.extend(larger.into_iter().map(grid_of));
        // Two cases that were cut down to one shape can give the same grid.
        let mut seen = HashSet::new();
        suite.retain(|grid| seen.insert((grid.shape(), grid.rooms().to_vec())));
        suite.truncate(MOST_TESTS);
        suite.sort_by_key(|grid| grid.rooms().len());
        suite
    }
}
