//! Defines the steps that lessons show, and records them from a running solver.

use dungeon_core::{Health, INFINITE, Position, Step};
use serde::Serialize;

/// A solver's [`Step`] as it is shown: an infinite need is `None`, and a search goes by levels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum LessonStep {
    Need(Need),
    Call {
        at: Position,
    },
    Hit {
        at: Position,
        need: Health,
    },
    /// `recursion` makes this many more calls, which are not shown. The number is in decimal, since
    /// it can be too large for a number in JavaScript.
    Skip {
        calls: String,
    },
    Guess {
        low: Health,
        high: Health,
        start: Health,
    },
    /// The rooms at one distance from the first, each as row, column and health on leaving.
    Level {
        visits: Vec<(usize, usize, Health)>,
    },
    Verdict {
        survives: bool,
    },
    /// `forward-dp` keeps one way into a room. On the top and left edges there is no other.
    Keep {
        at: Position,
        kept: Way,
        thrown: Option<Way>,
    },
    /// `forward-dp` answers with the start of the way that it kept into the last room.
    Claim {
        way: Way,
    },
    /// The claim is too high, because the way thrown away here leads on to the answer.
    Regret {
        at: Position,
        kept: Way,
        thrown: Way,
    },
    /// Two knights start with the answer and take those two ways. Their healths on leaving a room.
    Race {
        at: Position,
        /// `None` if he died in an earlier room.
        kept: Option<Health>,
        thrown: Health,
    },
    /// `wavefront` fills every room at one distance from the first. They are listed from the top.
    Front {
        needs: Vec<Need>,
    },
    #[serde(untagged)]
    Bracket(BracketStep),
}

/// One use of the recurrence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Need {
    pub at: Position,
    pub below: Option<Health>,
    pub right: Option<Health>,
    pub need: Health,
}

impl Need {
    pub fn new(at: Position, below: Health, right: Health, need: Health) -> Self {
        let finite = |need| (need != INFINITE).then_some(need);
        Self { at, below: finite(below), right: finite(right), need }
    }
}

/// A partial route, from the first room up to and including some room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Way {
    /// Such as `DRR`.
    pub moves: String,
    /// The least start that survives it.
    pub start: Health,
    /// The sum of its rooms.
    pub gain: Health,
}

/// A step of `bracket`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum BracketStep {
    /// It takes a corner of this shape.
    Corner { rows: usize, cols: usize },
    /// What each of the corner's rooms needs, just to leave the corner. The first is the bound.
    Lower { needs: Vec<Vec<Health>> },
    /// The healthiest way to an exit, each room as row, column and health on leaving.
    Exit { way: Vec<(usize, usize, Health)> },
    /// He compares the rooms below and to the right, and leaves the better one, `at`, with `health`.
    Walk { below: Option<i32>, right: Option<i32>, at: Position, health: Health },
    /// He survived to the end, so the bounds meet.
    Met { unread: Vec<Position> },
    /// He died, which proves nothing.
    Died { at: Position },
    /// The needs of the whole grid.
    Fallback { needs: Vec<Vec<Health>> },
}

/// What one strategy did, and what it returned.
#[derive(Debug, Serialize)]
pub struct Recording {
    pub steps: Vec<LessonStep>,
    pub answer: Health,
}

impl Recording {
    /// Runs `solve` with an observer that writes down each step.
    pub fn of(solve: impl FnOnce(&mut dyn FnMut(Step)) -> Health) -> Self {
        let mut steps = Vec::new();
        let answer = solve(&mut |step| add(&mut steps, step));
        Self { steps, answer }
    }
}

fn add(steps: &mut Vec<LessonStep>, step: Step) {
    let recorded = match step {
        Step::Need { at, below, right, need } => {
            LessonStep::Need(Need::new(at, below, right, need))
        }
        Step::Call { at } => LessonStep::Call { at },
        Step::Hit { at, need } => LessonStep::Hit { at, need },
        Step::Guess { low, high, start } => LessonStep::Guess { low, high, start },
        Step::Visit { at: (r, c), health } => match steps.last_mut() {
            Some(LessonStep::Level { visits }) if visits[0].0 + visits[0].1 == r + c => {
                return visits.push((r, c, health));
            }
            _ => LessonStep::Level { visits: vec![(r, c, health)] },
        },
        Step::Verdict { survives } => LessonStep::Verdict { survives },
        _ => return,
    };
    steps.push(recorded);
}
