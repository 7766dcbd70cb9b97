//! What one benchmark runs.

use std::fmt;

use dungeon_harness::{Solver, Strategy};

use crate::Case;

/// How many random rooms [`Work::Update`] changes in each grid.
pub const EDITS: usize = 200;

/// What a [`Contender`] does with a case's grids.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// A strategy's `min_health`, a call for each grid.
    MinHealth(&'static Strategy),
    /// Its `min_health_each`, in one call.
    Each(&'static Strategy),
    /// Its `solve`.
    Solve(&'static Strategy),
    /// `Route::find`, given the answer.
    Find,
    /// `Needs::update`, after each of [`EDITS`] edits.
    Update,
    /// [`reference::baseline`](crate::reference::baseline).
    Baseline,
    /// [`reference::limit`](crate::reference::limit).
    Limit,
}

/// Something that is timed. It prints as the middle part of a benchmark's id.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    /// What it runs.
    pub work: Work,
    /// Whether it runs in a pool of one thread, and not in rayon's default pool.
    pub one_thread: bool,
}

impl Contender {
    pub(crate) fn in_pool(work: Work) -> Self {
        Self { work, one_thread: false }
    }

    pub(crate) fn on_one_thread(work: Work) -> Self {
        Self { work, one_thread: true }
    }

    /// The rooms that one run accounts for. An edit stands in for a refill of the whole grid.
    #[must_use]
    pub fn rooms(self, case: Case) -> usize {
        case.rooms() * if matches!(self.work, Work::Update) { EDITS } else { 1 }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.work {
            Work::MinHealth(strategy) => f.write_str(strategy.name()),
            Work::Each(strategy) => write!(f, "{}-each", strategy.name()),
            Work::Solve(strategy) => write!(f, "{}-solve", strategy.name()),
            Work::Find => f.write_str("route-find"),
            Work::Update => f.write_str("table-update"),
            Work::Baseline => f.write_str("baseline"),
            Work::Limit => f.write_str("limit"),
        }?;
        f.write_str(if self.one_thread { "-1t" } else { "" })
    }
}
