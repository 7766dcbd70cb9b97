//! Trying a solution until it fails, then shrinking the failure and looking for its cause.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use dungeon_core::{Grid, Health};
use dungeon_harness::{Attempt, Mistake, diagnose, is_answer, shrink};

use crate::cases::{self, Case};
use crate::error::JudgeError;
use crate::program::{Fluency, Program};
use crate::protocol::Protocol;
use crate::reply::Reply;
use crate::report::{Advice, Report};
use crate::rules::Rules;
use crate::settings::{Judge, Stage};
use crate::timing;

/// The time for each of: shrinking, looking for a tiny grid, and gathering answers to diagnose.
const BUDGET: Duration = Duration::from_secs(4);

/// How many grids a program must pass under other rules, before those rules are suggested.
const CASES_FOR_OTHER_RULES: usize = 500;

/// The most rooms that are kept for the diagnosis.
const MAX_REMEMBERED: usize = 2_000_000;

/// A grid, and the reply that is wrong for it.
type Failure = (Grid<'static>, Reply);

struct Trial<'a> {
    program: Program<'a>,
    rules: Rules,
    /// Every number that the solution has given, right or wrong.
    answers: Vec<(Grid<'static>, Health)>,
    remembered_rooms: usize,
}

/// Judges `program` in `protocol`. With none, it is a whole program whose protocol is to be found.
pub fn run(
    judge: &Judge,
    mut program: Program<'_>,
    protocol: Option<Protocol>,
    progress: &mut dyn FnMut(Stage),
) -> Result<Report, JudgeError> {
    let Some(protocol) = protocol else {
        let found_protocol = program.find_protocol()?;
        return Ok(Report { found_protocol, ..try_all(judge, program, progress)? });
    };
    program.protocol = protocol;
    match program.load()? {
        Some(complaint) => Ok(Report::compile_error(complaint)),
        None => try_all(judge, program, progress),
    }
}

fn try_all(
    judge: &Judge,
    program: Program<'_>,
    progress: &mut dyn FnMut(Stage),
) -> Result<Report, JudgeError> {
    let total = judge.cases.unwrap_or(program.protocol.default_cases());
    let plan = cases::plan(total, judge.seed, judge.extreme, judge.rules);
    let mut trial = Trial { program, rules: judge.rules, answers: Vec::new(), remembered_rooms: 0 };
    let (mut done, mut times) = (0, Vec::new());
    while done < total {
        progress(Stage::Testing { done, total });
        let faults = trial.faults(&plan[done..])?;
        let time_each = trial.program.lap.whole.div_f64(faults.len() as f64);
        for fault in faults {
            if let Some(failure) = fault {
                progress(Stage::Investigating);
                return trial.investigate(failure, &plan, done, judge);
            }
            done += 1;
        }
        times.push((time_each, plan[done - 1]));
    }

    progress(Stage::Timing);
    times.sort_by_key(|&(time, _)| time);
    let suspects = Vec::from_iter(times.iter().rev().take(2).map(|&(_, case)| case));
    let (slowest, growth) = timing::measure(&mut trial.program, &suspects, judge.rules)?;
    Ok(Report { slowest, growth, ..Report::accepted(total, judge.extreme, judge.rules) })
}

impl Trial<'_> {
    /// The report on a first failure, which came on `plan[index]`.
    fn investigate(
        &mut self,
        (grid, reply): Failure,
        plan: &[Case],
        index: usize,
        judge: &Judge,
    ) -> Result<Report, JudgeError> {
        let timeout = self.program.timeout;
        let report = |(grid, reply): Failure| Report::failure(index + 1, grid, reply, timeout);
        if judge.protocol.is_some()
            && let Some(other) = self.other_protocol()?
        {
            let remark = format!("It speaks another protocol. {}.", other.summary());
            return Ok(report((grid, reply)).with(&remark, Some(Advice::Protocol(other))));
        }
        if reply == Reply::TimedOut {
            let likely_mistake = timing::diagnose(&mut self.program, plan[index])?;
            return Ok(Report { likely_mistake, ..report((grid, reply)) });
        }
        if !self.fails_alone(&grid, &reply)? {
            return Ok(report((grid, reply)).with(
                "It does not fail like this when this grid comes first. Something, such as a \
                 global or static memo, probably carries over from one grid to the next.",
                None,
            ));
        }

        let smallest = self.minimise((grid, reply), judge.seed)?;
        // A failure on an ordinary grid is diagnosed on ordinary grids, and not on extreme ones.
        let untried =
            plan[index + 1..].iter().filter(|later| later.is_extreme() == plan[index].is_extreme());
        let likely_mistake = match smallest.1 {
            Reply::Number(_) => self.diagnose(&untried.copied().collect::<Vec<_>>())?,
            _ => None,
        };
        let other_rules = match plan[index].is_extreme() {
            true => None,
            false => self.other_rules(&smallest.0, judge.seed)?,
        };
        let report = Report { likely_mistake, ..report(smallest) };
        let Some(rules) = other_rules else { return Ok(report) };
        let remark = format!(
            "It may be written for {}, whose rules forbid this grid. It is right on \
             {CASES_FOR_OTHER_RULES} grids that they allow.",
            rules.site()
        );
        Ok(report.with(&remark, Some(Advice::Rules(rules))))
    }

    /// The other protocol of whole programs, if the program solves an easy grid only in that one.
    fn other_protocol(&mut self) -> Result<Option<Protocol>, JudgeError> {
        let given = self.program.protocol;
        let other = match given {
            Protocol::Method => return Ok(None),
            Protocol::Grid => Protocol::Cases,
            Protocol::Cases => Protocol::Grid,
        };
        let speaks_other = self.program.fluency(given)? != Fluency::Right
            && self.program.fluency(other)? == Fluency::Right;
        self.program.protocol = given;
        Ok(speaks_other.then_some(other))
    }

    /// Rules that forbid the grid on which a contest program failed, and under which it seems right.
    fn other_rules(&mut self, failed: &Grid<'_>, seed: u64) -> Result<Option<Rules>, JudgeError> {
        let forbids = |rules: &Rules| rules.fit(failed).is_none_or(|fitted| fitted != *failed);
        let Some(rules) = Rules::all().iter().copied().find(forbids) else { return Ok(None) };
        if self.program.protocol != Protocol::Cases || self.rules != Rules::default() {
            return Ok(None);
        }
        let plan = cases::plan(CASES_FOR_OTHER_RULES, seed, false, rules);
        let mut untried = &plan[..];
        while !untried.is_empty() {
            let faults = self.faults(untried)?;
            if faults.iter().any(Option::is_some) {
                return Ok(None);
            }
            untried = &untried[faults.len()..];
        }
        Ok(Some(rules))
    }

    /// Tries as many of `cases` as suit one run. For each, returns its failure if it failed.
    fn faults(&mut self, cases: &[Case]) -> Result<Vec<Option<Failure>>, JudgeError> {
        let replies = self.program.ask_some(cases)?.into_iter();
        Ok(replies
            .map(|(grid, reply)| self.is_fault(&grid, &reply).then_some((grid, reply)))
            .collect())
    }

    /// Tries `cases` for up to [`BUDGET`], or until one gives a failure that is `wanted`.
    fn search(
        &mut self,
        mut cases: &[Case],
        wanted: impl Fn(&Failure) -> bool,
    ) -> Result<Option<Failure>, JudgeError> {
        let began = Instant::now();
        while !cases.is_empty() && began.elapsed() < BUDGET {
            let faults = self.faults(cases)?;
            cases = &cases[faults.len()..];
            if let Some(failure) = faults.into_iter().flatten().find(&wanted) {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// Whether `reply` is wrong. A number is also kept for the diagnosis.
    fn is_fault(&mut self, grid: &Grid<'_>, reply: &Reply) -> bool {
        let &Reply::Number(number) = reply else { return true };
        if self.remembered_rooms < MAX_REMEMBERED {
            self.remembered_rooms += grid.rooms().len();
            self.answers.push((grid.clone().into_owned(), number));
        }
        !is_answer(grid, number)
    }

    /// The reply to `grid`, if it is a failure of the same kind as `kind`.
    fn fault_like(&mut self, grid: &Grid<'_>, kind: &Reply) -> Result<Option<Reply>, JudgeError> {
        let reply = self.program.ask(grid)?;
        Ok((self.is_fault(grid, &reply) && discriminant(&reply) == discriminant(kind))
            .then_some(reply))
    }

    /// Whether it also fails on `grid` in a process that has seen no other.
    fn fails_alone(&mut self, grid: &Grid<'_>, kind: &Reply) -> Result<bool, JudgeError> {
        self.program.forget();
        Ok(self.program.protocol == Protocol::Grid || self.fault_like(grid, kind)?.is_some())
    }

    /// Shrinks a failure. If it stays too large to work through by hand, looks for a tiny one.
    fn minimise(&mut self, first: Failure, seed: u64) -> Result<Failure, JudgeError> {
        let mut smallest = self.shrink(first.clone())?;
        if smallest.0.rooms().len() > cases::tiny_rooms(self.rules) {
            let is_alike = |(_, reply): &Failure| discriminant(reply) == discriminant(&first.1);
            if let Some(tiny) =
                self.search(&Vec::from_iter(cases::tiny(seed, self.rules)), is_alike)?
            {
                smallest = self.shrink(tiny)?;
            }
        }
        Ok(if self.fails_alone(&smallest.0, &smallest.1)? { smallest } else { first })
    }

    fn shrink(&mut self, (grid, mut reply): Failure) -> Result<Failure, JudgeError> {
        let mut trouble = None;
        let grid = shrink(&grid, BUDGET, |smaller| {
            let Some(allowed) = self.rules.fit(smaller).filter(|_| trouble.is_none()) else {
                return false;
            };
            let fault = self.fault_like(&allowed, &reply).unwrap_or_else(|error| {
                trouble = Some(error);
                None
            });
            fault.map(|fault| reply = fault).is_some()
        });
        let grid = self.rules.fit(&grid).expect("only allowed shapes are kept");
        trouble.map_or(Ok((grid, reply)), Err)
    }

    fn diagnose(&mut self, untried: &[Case]) -> Result<Option<&'static Mistake>, JudgeError> {
        // Several passes with a stride, so that a budget that runs out has still seen every size.
        const STRIDE: usize = 37;
        let spread = (0..STRIDE).flat_map(|offset| untried.iter().skip(offset).step_by(STRIDE));
        self.search(&Vec::from_iter(spread.copied()), |_| false)?;

        self.answers.sort_by_key(|(grid, _)| grid.rooms().len());
        let attempts = self.answers.drain(..).map(|(grid, got)| Attempt::new(grid, got));
        Ok(diagnose(&attempts.collect::<Vec<_>>()))
    }
}
