//! What is measured: all that the report's tables, its questions and the targets need.

use anyhow::{Result, bail};
use dungeon_harness::Pattern::{Drain, Extremes};
use dungeon_harness::{Solver, TimedCall, baseline, strategies};

use crate::cases::{self, BATCHES, COUNTED, EDITED, HIGHEST_ROOMS, LARGE, READ, WITH_ROUTES};
use crate::questions::Question;
use crate::{Case, Contender, Edits, Form, Rooms, Unit, Work, targets};

/// Strategies that would take too long, and the most rooms that each is given.
const SLOW: [(&str, usize); 3] =
    [("bisect", 2000 * 2000), ("memo", 2000 * 2000), ("table", 4096 * 4096)];

/// Cases, each with the contenders that take turns on it.
pub type Suite = Vec<(Case, Vec<Contender>)>;

/// How much of the suite to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// All of it.
    All,
    /// The report's questions, and the other cases that are quick.
    Quick,
    /// `Needs::update`, and solving again.
    Edits,
}

impl Part {
    /// The part with this name.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "all" => Self::All,
            "quick" => Self::Quick,
            "edits" => Self::Edits,
            _ => bail!("the suite has no part `{name}`"),
        })
    }

    /// What is timed.
    #[must_use]
    pub fn timed(self) -> Suite {
        let is_quick = |(case, _): &(Case, _)| case.size() <= LARGE.size();
        let is_ordinary = |(case, _): &(Case, _)| !cases::AWKWARD.contains(case);
        let questions = questions(Unit::Seconds);
        merge(match self {
            Self::All => [tables(), questions, targets::suite()].concat(),
            Self::Quick => {
                tables().into_iter().filter(is_quick).filter(is_ordinary).chain(questions).collect()
            }
            Self::Edits => edits(),
        })
    }

    /// Whose memory is counted.
    #[must_use]
    pub fn weighed(self) -> Suite {
        if self == Self::Edits {
            return Suite::new();
        }
        let contenders = [everyone(TimedCall::MinHealth), named(&["baseline"])].concat();
        let tables = COUNTED.map(|case| (case, contenders.clone()));
        merge(tables.into_iter().chain(questions(Unit::Bytes)).collect())
    }
}

fn tables() -> Suite {
    let mut suite = Suite::new();
    for case in cases::survey() {
        suite.push((case, everyone(TimedCall::MinHealth)));
        suite.push((case, named(&["wavefront-1t", "baseline", "limit sum"])));
    }
    for case in WITH_ROUTES {
        suite.push((case, everyone(TimedCall::Solve)));
        suite.push((case, named(&["baseline solve", "Route find"])));
    }
    for case in BATCHES {
        suite.push((case, everyone(TimedCall::Batch)));
        suite.push((case, named(&["wavefront-1t min_health_each", "wavefront-1t", "baseline"])));
    }
    for case in READ {
        suite.push((case, Form::ALL.map(Work::Read).map(Contender::new).into()));
        suite.push((case, named(&["wavefront"])));
    }
    for case in HIGHEST_ROOMS.into_iter().flat_map(cases::seeds_up_to) {
        suite.push((case, named(&["wavefront", "bracket"])));
    }
    suite.extend(edits());
    suite
}

fn edits() -> Suite {
    let updates = Edits::ALL.map(Work::Update).map(Contender::new);
    let contenders = [named(&["table", "wavefront", "baseline"]), updates.into()].concat();
    EDITED.map(|case| (case, contenders.clone())).into()
}

fn questions(unit: Unit) -> Suite {
    let asked = Question::all().filter(|question| question.unit() == unit);
    asked.map(|one| (one.case, [one.candidates(), vec![one.baseline()]].concat())).collect()
}

fn everyone(call: TimedCall) -> Vec<Contender> {
    strategies().iter().map(|strategy| Contender::new(Work::Call(strategy, call))).collect()
}

fn named(names: &[&str]) -> Vec<Contender> {
    names.iter().copied().map(Contender::named).collect()
}

/// Lists each case once, with each contender that can run on it once.
fn merge(wanted: Suite) -> Suite {
    let mut suite = Suite::new();
    for (case, contenders) in wanted {
        let place = suite.iter().position(|(known, _)| *known == case).unwrap_or(suite.len());
        if place == suite.len() {
            suite.push((case, Vec::new()));
        }
        let known = &mut suite[place].1;
        for contender in contenders {
            if can_run(contender.work, case) && !known.contains(&contender) {
                known.push(contender);
            }
        }
    }
    suite
}

fn can_run(work: Work, case: Case) -> bool {
    match work {
        // It would overflow.
        Work::Call(solver, _) if solver.name() == baseline().name() => {
            case.rooms != Rooms::Pattern(Extremes)
        }
        Work::Call(solver, _) => {
            SLOW.iter().all(|&(name, most)| name != solver.name() || case.size() <= most)
        }
        // The time of a sum does not depend on the rooms, so one pattern is enough.
        Work::Limit => case.rooms == Rooms::Pattern(Drain),
        _ => true,
    }
}
