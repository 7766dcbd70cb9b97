//! What one benchmark runs.

use std::fmt;

use dungeon_harness::{Solver, Strategy, TimedCall, baseline, strategies};

use crate::{Edits, Form, Host};

/// What a [`Contender`] does with a case's grids.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// A method of a strategy, or of the baseline.
    Call(&'static Strategy, TimedCall),
    /// `Route::find`, given the answer.
    Find,
    /// `Needs::update`, after each of some edits.
    Update(Edits),
    /// `Table::margins`.
    Margins,
    /// `wavefront`'s `min_health_packed`, on the rooms as `i8`s.
    Packed,
    /// `survives`, with a hundredth of the answer as the start.
    EarlyDeath,
    /// `wavefront`'s `min_health` on a host in some state, with one thread or two.
    Hosted(Host, usize),
    /// `Reader::read`, on the grid's text.
    Read(Form),
    /// `Grid::try_from`, on a window of the grid.
    Window,
    /// Copying the rows of that window.
    CopyRows,
    /// Summing the rooms.
    Limit,
    /// The loop with which `wavefront` solved a thin grid in release 3c57832.
    PlainRow,
}

impl Work {
    /// Every kind of work.
    pub fn all() -> impl Iterator<Item = Self> {
        let calls = [TimedCall::MinHealth, TimedCall::Solve, TimedCall::Batch];
        let solvers = strategies().iter().chain([baseline()]);
        solvers
            .flat_map(move |solver| calls.map(|call| Self::Call(solver, call)))
            .chain(Edits::ALL.map(Self::Update))
            .chain(Form::ALL.map(Self::Read))
            .chain([1, 2].map(|threads| Self::Hosted(Host::Busy, threads)))
            .chain([1, 2].map(|threads| Self::Hosted(Host::Slept, threads)))
            .chain([Self::Margins, Self::Packed, Self::EarlyDeath])
            .chain([Self::Find, Self::Window, Self::CopyRows, Self::Limit, Self::PlainRow])
    }

    /// Who does it, and what it is.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Call(solver, TimedCall::Solve) => (solver.name(), "solve"),
            Self::Call(solver, TimedCall::Batch) => (solver.name(), "min_health_each"),
            Self::Call(solver, _) => (solver.name(), "min_health"),
            Self::Find => ("Route", "find"),
            Self::Update(Edits::Anywhere) => ("table", "update anywhere"),
            Self::Update(Edits::OnTheRoute) => ("table", "update on the route"),
            Self::Update(Edits::Worst) => ("table", "update at worst"),
            Self::Margins => ("table", "margins"),
            Self::Packed => ("wavefront", "min_health_packed"),
            Self::EarlyDeath => ("survives", "dying early"),
            Self::Hosted(host, threads) => (
                if threads == 1 { "one-thread" } else { "two-threads" },
                match host {
                    Host::Busy => "on a busy host",
                    Host::Slept => "after sleep",
                },
            ),
            Self::Read(form) => (form.name, "read"),
            Self::Window => ("Grid", "try_from"),
            Self::CopyRows => ("rows", "copy"),
            Self::Limit => ("limit", "sum"),
            Self::PlainRow => ("plain-row", "min_health"),
        }
    }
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
    /// The one that does `work` on as many threads as it likes.
    #[must_use]
    pub fn new(work: Work) -> Self {
        Self { work, one_thread: false }
    }

    /// The one that prints as `text`. A name alone stands for its `min_health`.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[must_use]
    pub fn named(text: &str) -> Self {
        let (name, call) = text.split_once(' ').unwrap_or((text, "min_health"));
        let bare_name = name.trim_end_matches("-1t");
        let work = Work::all().find(|work| work.words() == (bare_name, call));
        let work = work.unwrap_or_else(|| panic!("there is no contender `{text}`"));
        Self { work, one_thread: bare_name != name }
    }

    /// Who does the work.
    #[must_use]
    pub fn name(self) -> String {
        format!("{}{}", self.work.words().0, if self.one_thread { "-1t" } else { "" })
    }

    /// Which work it is.
    #[must_use]
    pub fn call(self) -> &'static str {
        self.work.words().1
    }
}

impl PartialEq for Contender {
    fn eq(&self, other: &Self) -> bool {
        self.work.words() == other.work.words() && self.one_thread == other.one_thread
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name(), self.call())
    }
}
