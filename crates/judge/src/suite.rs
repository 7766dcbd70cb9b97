//! A small set of tests to take away.

use dungeon_core::Grid;
use dungeon_harness::mistakes;

use crate::cases::{self, Case};
use crate::rules::Rules;

impl Rules {
    /// At most 60 grids within these rules, from small to large. The seed decides which.
    ///
    /// Between them they defeat every version of every known mistake that the rules can show, the
    /// slow ones included.
    #[must_use]
    pub fn test_suite(self, seed: u64) -> Vec<Grid<'static>> {
        let mut suite: Vec<Grid<'static>> = Vec::new();
        // Small grids come first, so that a student who fails meets one that can be worked by hand.
        let small: Vec<Grid<'static>> = cases::tiny(seed, self).map(Case::grid).collect();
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
        suite.extend(cases::landmarks(seed, self).map(Case::grid));
        suite.sort_by_key(|grid| grid.rooms().len());
        suite
    }
}
