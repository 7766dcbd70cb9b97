//! One benchmark: some work on some grids, which its contenders do in turns.

use std::fmt;

use dungeon_harness::{
    Comparison, Grid, Pattern, RoomRange, Row, TimedCall, answer, baseline_overflow, compare_call,
    compare_jobs, faster_baseline, strategies,
};
use rayon::ThreadPoolBuilder;

use crate::edits::Edits;
use crate::host::Host;
use crate::jobs;
use crate::results::with_build;

/// So many levels are packed end to end.
const PACKED_LEVELS: u64 = 100_000;

/// What is timed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// A method of every strategy, and of the baseline.
    Call(TimedCall),
    /// `Needs::update` after an edit, and solving again.
    Edit(Edits),
    /// `wavefront` with a route, and without.
    Route,
    /// `Table::margins`, and the table alone.
    Margins,
    /// `wavefront` on packed levels, and on ready grids.
    Packed,
    /// `survives` with a hundredth of the answer as the start, and the baseline.
    EarlyDeath,
    /// `wavefront` on two threads, and on one.
    Threads(Host),
    /// Reading the grid from each form of file, and solving it.
    Read,
}

impl Work {
    /// The `call` of its rows.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Call(call) => call.name(),
            Self::Edit(Edits::Anywhere) => "edit anywhere",
            Self::Edit(Edits::OnTheRoute) => "edit on the route",
            Self::Edit(Edits::Worst) => "edit at worst",
            Self::Route => "route",
            Self::Margins => "margins",
            Self::Packed => "packed",
            Self::EarlyDeath => "early death",
            Self::Threads(Host::Idle) => "back to back",
            Self::Threads(Host::Busy) => "on a busy host",
            Self::Threads(Host::Slept) => "after sleep",
            Self::Read => "read",
        }
    }
}

/// One benchmark. It prints as `min-health drain 200x200`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Race {
    /// What is timed.
    pub work: Work,
    /// What the grids are made from, unless there is a `range`.
    pub pattern: Pattern,
    /// The range from which the rooms are drawn.
    pub range: Option<RoomRange>,
    /// The rows and columns of each grid.
    pub shape: (usize, usize),
    /// The most threads that a strategy may use.
    pub threads: usize,
}

impl Race {
    /// `min_health` on one thread, on the grids that `dungeon compare --shape` makes.
    pub(crate) const fn new(rows: usize, cols: usize) -> Self {
        let work = Work::Call(TimedCall::MinHealth);
        Self { work, pattern: Pattern::Drain, range: None, shape: (rows, cols), threads: 1 }
    }

    pub(crate) const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    pub(crate) const fn doing(self, work: Work) -> Self {
        Self { work, ..self }
    }

    pub(crate) const fn of(self, pattern: Pattern) -> Self {
        Self { pattern, ..self }
    }

    pub(crate) const fn with_rooms(self, low: i32, high: i32) -> Self {
        Self { range: RoomRange::new(low, high), ..self }
    }

    pub(crate) const fn on_two_threads(self) -> Self {
        Self { threads: 2, ..self }
    }

    /// Makes its grids.
    #[must_use]
    pub fn grids(self) -> Vec<Grid<'static>> {
        let (rows, cols) = self.shape;
        let grids = match (self.range, self.work) {
            (Some(range), Work::Packed) => {
                (0..PACKED_LEVELS).map(|seed| range.grid(rows, cols, seed)).collect()
            }
            (Some(range), _) => range.grids(rows, cols, 0),
            (None, _) => self.pattern.grids(rows, cols, 0),
        };
        grids.expect("no side is 0")
    }

    /// Times its contenders, and checks their results.
    #[must_use]
    pub fn run(self) -> Comparison {
        let mut comparison = self.in_its_pool(|| self.time(&self.grids()));
        for row in &mut comparison.rows {
            row.pattern = Some(self.rooms());
        }
        comparison
    }

    /// Runs `work` where a strategy may use this race's number of threads.
    pub fn in_its_pool<T: Send>(self, work: impl FnOnce() -> T + Send) -> T {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads).build();
        pool.expect("the system gives a thread or two").install(work)
    }

    fn time(self, grids: &[Grid<'_>]) -> Comparison {
        let Work::Call(call) = self.work else {
            let jobs = jobs::of(self.work, grids);
            let names = Vec::from_iter(jobs.iter().map(|job| &*job.name));
            let run = |job: usize, times| (jobs[job].run)(times);
            let mut comparison = compare_jobs(self.work.name(), &names, grids, run);
            let first_answer = answer(&grids[0]);
            comparison.rows.iter_mut().for_each(|row| row.min_health = first_answer);
            return comparison;
        };

        let is_exact = grids.iter().all(|grid| baseline_overflow(grid).is_none());
        let baseline = is_exact.then(|| faster_baseline(grids));
        let solvers = Vec::from_iter(strategies().iter().chain(baseline).map(|one| one.solver()));
        let mut comparison = compare_call(call, &solvers, grids);
        if let Some((baseline, row)) = baseline.zip(comparison.rows.last_mut()) {
            row.strategy = with_build(baseline);
        }
        comparison
    }

    /// Whether `row` is one of its results.
    #[must_use]
    pub fn has(self, row: &Row) -> bool {
        row.call == self.work.name()
            && row.pattern == Some(self.rooms())
            && row.rows.zip(row.cols) == Some(self.shape)
            && row.threads == self.threads
    }

    /// All but its work, such as `drain 200x200`.
    pub(crate) fn setting(self) -> String {
        let (rows, cols) = self.shape;
        let threads =
            if self.threads == 1 { String::new() } else { format!(", {} threads", self.threads) };
        format!("{} {rows}x{cols}{threads}", self.rooms())
    }

    /// The `pattern` of its rows.
    fn rooms(self) -> String {
        self.range.map_or(self.pattern.to_string(), |range| format!("rooms {range}"))
    }
}

impl fmt::Display for Race {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.work.name(), self.setting())
    }
}

/// Whether each word of a user's `filter` is in `label`.
#[must_use]
pub fn is_chosen(label: &str, filter: &str) -> bool {
    filter.split(|letter: char| !letter.is_alphanumeric()).all(|word| label.contains(word))
}
