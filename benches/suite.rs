//! The races that are run: those of the report's chart and tables, its questions and the targets.

use dungeon_harness::Pattern::{Drain, Extremes, Mirage, Trap, Uniform};
use dungeon_harness::TimedCall;

use crate::edits::Edits;
use crate::{Race, Work, questions, targets};

pub(crate) const SMALL: Race = Race::square(30);
/// LeetCode's largest grid.
pub(crate) const MEDIUM: Race = Race::square(200);
pub(crate) const LARGE: Race = Race::square(2000);
/// Too large for the cache, and large enough for two threads.
pub(crate) const HUGE: Race = Race::square(4096);
/// Even a greedy walk gains health here.
pub(crate) const GAINING: Race = LARGE.of(Uniform);
pub(crate) const THIN: Race = Race::new(4, 500_000);
pub(crate) const MANY: Race = Race::square(10).doing(BATCH);

pub(crate) const SOLVE: Work = Work::Call(TimedCall::Solve);
pub(crate) const BATCH: Work = Work::Call(TimedCall::Batch);

/// Grids that are awkward for some strategy.
pub(crate) const AWKWARD: [Race; 9] = [
    Race::new(64, 50_000),
    Race::new(50_000, 64),
    THIN,
    Race::new(500_000, 4),
    Race::new(1, 1_000_000),
    Race::new(1_000_000, 1),
    LARGE.of(Trap),
    LARGE.of(Mirage),
    LARGE.of(Extremes),
];

/// The races whose heap is shown.
pub(crate) const WEIGHED: [Race; 4] =
    [MEDIUM, LARGE, Race::new(1, 1_000_000), Race::new(1_000_000, 1)];

pub(crate) const READING: [Race; 2] =
    [Race::square(1000).doing(Work::Read), Race::new(100_000, 10).doing(Work::Read)];

/// What `cargo xtask bench --against` times, for each strategy that can use the threads.
pub const BEFORE_AND_AFTER: [Race; 8] =
    [SMALL, MEDIUM, LARGE, GAINING, THIN, MEDIUM.doing(SOLVE), MANY, HUGE.on_two_threads()];

/// The squares of the growth chart.
pub(crate) fn growth() -> Vec<Race> {
    let squares = [10, 30, 200, 1000, 2000, 4096].map(Race::square);
    [Drain, Uniform].into_iter().flat_map(|pattern| squares.map(|race| race.of(pattern))).collect()
}

/// Ranges of rooms on both sides of the one at which `bracket` starts to win.
pub(crate) fn ranges() -> Vec<Race> {
    [450, 500, 550, 600].map(|highest| LARGE.with_rooms(-1000, highest)).into()
}

pub(crate) fn routes() -> Vec<Race> {
    [Race::square(3), SMALL, MEDIUM, LARGE, GAINING].map(|race| race.doing(SOLVE)).into()
}

pub(crate) fn batches() -> Vec<Race> {
    vec![MANY, Race::new(7, 13).doing(BATCH), SMALL.doing(BATCH), MANY.of(Extremes)]
}

pub(crate) fn edits() -> Vec<Race> {
    let kinds = [Edits::Anywhere, Edits::OnTheRoute, Edits::Worst].map(Work::Edit);
    [SMALL, LARGE, GAINING]
        .into_iter()
        .flat_map(|race| kinds.map(|kind| race.doing(kind)))
        .collect()
}

/// Only what the report's first page needs.
#[must_use]
pub fn quick() -> Vec<Race> {
    let asked = questions::all().map(|question| question.race);
    distinct(growth().into_iter().chain(asked).chain(targets::ALL.map(|target| target.race)))
}

/// Every race.
#[must_use]
pub fn all() -> Vec<Race> {
    let tables = [AWKWARD.into(), ranges(), routes(), batches(), edits(), READING.into()];
    distinct(quick().into_iter().chain(tables.concat()))
}

/// The first of each of `items`, in order.
pub(crate) fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}
