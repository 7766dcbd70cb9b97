//! What one benchmark runs.

use std::fmt;

use dungeon_harness::{Solver, Strategy};

use crate::Form;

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
    /// `Needs::update`, after each of some edits.
    Update(Edits),
    /// `Reader::read`, on the grid's text.
    Read(Form),
    /// The textbook rolling row, in 32 bits.
    Baseline,
    /// Summing the rooms.
    Limit,
}

/// The rooms that [`Work::Update`] changes.
#[derive(Clone, Copy, Debug)]
pub enum Edits {
    /// 200 random ones, to random values.
    Random,
    /// The last, to so deadly a value that every need changes.
    Worst,
}

/// Something that is timed. It prints as its name and call, such as `wavefront-1t min_health`.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    /// What it runs.
    pub work: Work,
    /// Whether it runs in a pool of one thread, and not in rayon's default pool.
    pub one_thread: bool,
}

impl Contender {
    /// Who does the work.
    #[must_use]
    pub fn name(self) -> String {
        let name = match self.work {
            Work::MinHealth(strategy) | Work::Each(strategy) | Work::Solve(strategy) => {
                strategy.name()
            }
            Work::Find => "Route",
            Work::Update(_) => "table",
            Work::Read(form) => form.name,
            Work::Baseline => "baseline",
            Work::Limit => "limit",
        };
        format!("{name}{}", if self.one_thread { "-1t" } else { "" })
    }

    /// Which work it is.
    #[must_use]
    pub fn call(self) -> &'static str {
        match self.work {
            Work::MinHealth(_) | Work::Baseline => "min_health",
            Work::Each(_) => "min_health_each",
            Work::Solve(_) => "solve",
            Work::Find => "find",
            Work::Update(Edits::Random) => "update",
            Work::Update(Edits::Worst) => "worst update",
            Work::Read(_) => "read",
            Work::Limit => "sum",
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name(), self.call())
    }
}
