//! One benchmark of the report: some work on some grids, on which the solvers are ranked.

use std::fmt;

use dungeon_harness::internal::compare_jobs;
use dungeon_harness::{
    Comparison, Grid, Pattern, RoomRange, Row, Solver, Strategy, TimedCall, answer,
    baseline_overflow, compare_call, faster_baseline, strategies,
};

use crate::edits::{EditScript, Edits};

/// What is timed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// A method of every strategy, and of the baseline.
    Call(TimedCall),
    /// `Needs::update` after an edit, compared with solving again.
    Edit(Edits),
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
        }
    }
}

/// One benchmark. It prints as `min-health drain 200x200`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Benchmark {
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

impl Benchmark {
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
        let grids = match self.range {
            Some(range) => range.grids(rows, cols, 0),
            None => self.pattern.grids(rows, cols, 0),
        };
        grids.expect("no side is 0")
    }

    /// Times the solvers, and checks their results.
    #[must_use]
    pub fn run(self) -> Comparison {
        let grids = self.grids();
        let is_exact = grids.iter().all(|grid| baseline_overflow(grid).is_none());
        let baseline = is_exact.then(|| faster_baseline(&grids));
        let solvers = strategies().iter().chain(baseline);
        let mut comparison = match self.work {
            Work::Call(call) => {
                let solvers = Vec::from_iter(solvers.map(|one| one.with_threads(self.threads)));
                compare_call(call, &Vec::from_iter(solvers.iter().map(|solver| &**solver)), &grids)
            }
            Work::Edit(edits) => self.compare_edits(edits, solvers, &grids),
        };

        for row in &mut comparison.rows {
            (row.pattern, row.threads) = (Some(self.rooms()), self.threads);
        }
        if let Some((baseline, row)) = baseline.zip(comparison.rows.last_mut()) {
            row.strategy = format!("{} {}", baseline.name(), baseline.summary());
        }
        comparison
    }

    /// Times one `update` against solving again with the table, or with a faster solver.
    fn compare_edits<'a>(
        self,
        edits: Edits,
        solvers: impl Iterator<Item = &'a Strategy>,
        grids: &[Grid<'_>],
    ) -> Comparison {
        let is_shown = |solver: &&Strategy| !["rolling", "memo", "bisect"].contains(&solver.name());
        let solvers =
            Vec::from_iter(solvers.filter(is_shown).map(|one| one.with_threads(self.threads)));
        let names = Vec::from_iter(["update"].into_iter().chain(solvers.iter().map(Solver::name)));
        let answers = Vec::from_iter(grids.iter().map(answer));
        let script = EditScript::new(edits, grids);

        let mut comparison =
            compare_jobs(self.work.name(), &names, grids, |job, times| match job {
                0 => script.time(grids, times),
                _ => TimedCall::MinHealth.time(&solvers[job - 1], grids, &answers, times),
            });
        comparison.rows.iter_mut().for_each(|row| row.min_health = answers[0]);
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

    /// Its name without the work, such as `drain 200x200`.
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

impl fmt::Display for Benchmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.work.name(), self.setting())
    }
}

/// The name of a row's solver. The baseline's row also says which version of it was the faster.
pub(crate) fn solver_name(row: &Row) -> &str {
    if row.strategy.starts_with("baseline") { "baseline" } else { &row.strategy }
}

/// Whether each word of a user's `filter` is in `label`.
#[must_use]
pub fn matches_filter(label: &str, filter: &str) -> bool {
    filter.split(|letter: char| !letter.is_alphanumeric()).all(|word| label.contains(word))
}
