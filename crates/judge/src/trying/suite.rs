//! Chooses the tests that are exported for another grader.

use std::collections::HashSet;

use dungeon_core::Grid;
use dungeon_harness::{Mistake, mistakes};

use crate::rules::Rules;
use crate::trying::cases::{self, Case};

const MOST_TESTS: usize = 60;

/// The small tests are chosen from a plan of this many cases, among those with few enough rooms.
const CANDIDATES: usize = 5000;
const MOST_ROOMS: usize = 40;

/// A grid of this many rooms can be worked through by hand.
const BY_HAND: usize = 16;

/// A mistake with more versions than this is a family of slips. Those fail on many grids, so a
/// sample of the candidates is enough.
const MANY_VERSIONS: usize = 16;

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
            cases::essentials(seed, self).partition(|case| case.rooms() <= BY_HAND);
        let mut suite = Vec::from_iter(by_hand.into_iter().map(grid_of));
        let fixed = suite.len();
        // A mistake gets a small grid even if a large one defeats it, for the student who made it.
        let small = cases::plan(CANDIDATES, seed, false, self, max_side).into_iter();
        let small = Vec::from_iter(small.filter(|case| case.rooms() <= MOST_ROOMS).map(Case::grid));
        for mistake in mistakes() {
            add_defeats(mistake, &small, &mut suite);
        }
        drop_redundant(&mut suite, fixed);
        // The larger cases that matter least come last, and may be cut.
        suite.extend(larger.into_iter().map(grid_of));
        // Two cases that were cut down to one shape can give the same grid.
        let mut seen = HashSet::new();
        suite.retain(|grid| seen.insert((grid.shape(), grid.rooms().to_vec())));
        suite.truncate(MOST_TESTS);
        suite.sort_by_key(|grid| grid.rooms().len());
        suite
    }
}

/// Adds each of the `candidates` that defeats a version of `mistake` which `suite` does not yet.
fn add_defeats(mistake: &Mistake, candidates: &[Grid<'static>], suite: &mut Vec<Grid<'static>>) {
    let mut defeated = vec![false; mistake.versions_defeated_by(&candidates[0]).len()];
    let sample = candidates.iter().step_by(defeated.len().div_ceil(MANY_VERSIONS));
    let mut defeats_more = |grid: &Grid<'_>| {
        let before = defeated.clone();
        if before.contains(&false) {
            let now = mistake.versions_defeated_by(grid);
            defeated.iter_mut().zip(now).for_each(|(ever, now)| *ever |= now);
        }
        defeated != before
    };
    suite.iter().for_each(|grid| _ = defeats_more(grid));
    suite.extend(sample.filter(|grid| defeats_more(grid)).cloned());
}

/// Makes room for large grids. Keeps the first `fixed`, and drops any other grid if each version
/// that it defeats is also defeated by a remaining grid that can be worked through by hand.
fn drop_redundant(suite: &mut Vec<Grid<'static>>, fixed: usize) {
    let defeats = |grid: &Grid<'_>| -> Vec<bool> {
        mistakes().iter().flat_map(|mistake| mistake.versions_defeated_by(grid)).collect()
    };
    let mut tests = Vec::from_iter(suite.drain(..).map(|grid| (defeats(&grid), grid)));
    for index in (fixed..tests.len()).rev() {
        let test = tests.remove(index);
        let by_hand = || tests.iter().filter(|(_, grid)| grid.rooms().len() <= BY_HAND);
        let is_covered = |version: usize| by_hand().any(|(defeats, _)| defeats[version]);
        if (0..test.0.len()).any(|version| test.0[version] && !is_covered(version)) {
            tests.insert(index, test);
        }
    }
    suite.extend(tests.into_iter().map(|(_, grid)| grid));
}
