//! The questions that the report answers. The suite measures whatever they need.

use dungeon_harness::Pattern::{Drain, Extremes, Uniform};
use dungeon_harness::{Solver, TimedCall, baseline, strategies};

use crate::cases::{LARGE, MEDIUM, square};
use crate::{Case, Contender, Edits, Unit, Work};

/// What a question compares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// The time of a call.
    Time(TimedCall),
    /// The time to a new answer after an edit. `table` can update its table, and the others start
    /// again.
    Edit(Edits),
    /// The peak memory of `min_health`.
    Memory,
}

/// A kind of work, and how to find the best strategy for it.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// The work, in the reader's words.
    pub work: &'static str,
    pub case: Case,
    pub measure: Measure,
    /// Whether `bracket` competes. Where it would only call `wavefront`, it is left out, so that the
    /// next best is a real alternative.
    with_bracket: bool,
    /// Whether the strategies are kept to one thread.
    pub one_thread: bool,
}

const ANSWER: Measure = Measure::Time(TimedCall::MinHealth);
const ROUTE: Measure = Measure::Time(TimedCall::Solve);
const BATCH: Measure = Measure::Time(TimedCall::Batch);

const GAINING: Case = square(Uniform, 2000);
const HUGE: Case = square(Drain, 4096);
const THIN: Case = Case::new(Drain, 4, 500_000);

/// The usual kinds of work.
pub const ADVICE: [Question; 8] = [
    ask("One small grid", square(Drain, 30), ANSWER),
    ask("Many small grids", square(Drain, 10), BATCH),
    ask("A large grid", LARGE, ANSWER),
    ask("A greedy walk gains health", GAINING, ANSWER).with_bracket(),
    ask("With the route", LARGE, ROUTE),
    ask("An edit anywhere", LARGE, Measure::Edit(Edits::Anywhere)),
    ask("An edit on the best route", LARGE, Measure::Edit(Edits::OnTheRoute)),
    ask("Short of memory", HUGE, Measure::Memory),
];

/// The ordinary changes to that work which reverse an answer, or came nearest to it.
pub const BOUNDARIES: [Question; 12] = [
    ask("A tiny grid", square(Drain, 5), ANSWER),
    ask("A grid in which no room hurts", MEDIUM.with_rooms(0, 100), ANSWER),
    ask("Many grids, with needs past 32 bits", square(Extremes, 10), BATCH),
    ask("A large, thin grid", THIN, ANSWER),
    ask("A very large grid, on one thread", HUGE, ANSWER).on_one_thread(),
    ask("Only the best route gains health", LARGE.with_rooms(-1000, 450), ANSWER).with_bracket(),
    ask("The walk gains, but the grid is thin", Case::new(Uniform, 50_000, 64), ANSWER)
        .with_bracket(),
    ask("With the route, on a tiny grid", square(Drain, 3), ROUTE),
    ask("An edit anywhere, in a small grid", square(Drain, 30), Measure::Edit(Edits::Anywhere)),
    ask("An edit on a route that gains health", GAINING, Measure::Edit(Edits::OnTheRoute))
        .with_bracket(),
    ask("Short of memory, on a smaller grid", MEDIUM, Measure::Memory),
    ask("Short of memory, on a thin grid", THIN, Measure::Memory),
];

const fn ask(work: &'static str, case: Case, measure: Measure) -> Question {
    Question { work, case, measure, with_bracket: false, one_thread: false }
}

impl Question {
    pub fn all() -> impl Iterator<Item = Self> {
        ADVICE.into_iter().chain(BOUNDARIES)
    }

    const fn with_bracket(self) -> Self {
        Self { with_bracket: true, ..self }
    }

    const fn on_one_thread(self) -> Self {
        Self { one_thread: true, ..self }
    }

    pub fn unit(self) -> Unit {
        if self.measure == Measure::Memory { Unit::Bytes } else { Unit::Seconds }
    }

    /// The call that the strategies make.
    pub fn call(self) -> TimedCall {
        match self.measure {
            Measure::Time(call) => call,
            Measure::Edit(_) | Measure::Memory => TimedCall::MinHealth,
        }
    }

    /// Those that could be the answer.
    pub fn candidates(self) -> Vec<Contender> {
        let strategies =
            strategies().iter().filter(|one| self.with_bracket || one.name() != "bracket");
        let mut works = Vec::from_iter(strategies.map(|one| Work::Call(one, self.call())));
        if let Measure::Edit(kind) = self.measure {
            works.push(Work::Update(kind));
        }
        works.into_iter().map(|work| Contender { work, one_thread: self.one_thread }).collect()
    }

    /// The textbook loop, doing the same work.
    pub fn baseline(self) -> Contender {
        Contender::new(Work::Call(baseline(), self.call()))
    }
}
