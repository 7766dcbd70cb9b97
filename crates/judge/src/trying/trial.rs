//! Tests a solution until it fails, then shrinks the failing grid and looks for the mistake.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use dungeon_core::{Grid, Health, Solver};
use dungeon_harness::{Attempt, Finding, Mistake, findings, shrink};

use crate::error::JudgeError;
use crate::protocol::Protocol;
use crate::reporting::report::{Advice, Report};
use crate::reporting::symptoms::{Outcome, Symptoms};
use crate::rules::Rules;
use crate::settings::{Judge, Stage};
use crate::trying::cases::{self, Case};
use crate::trying::program::{Fit, Program};
use crate::trying::reply::Reply;
use crate::trying::timing;

/// The least time that is allowed for shrinking, and again for gathering answers to diagnose.
const MIN_BUDGET: Duration = Duration::from_secs(4);

/// How many grids a program must pass under SPOJ's rules, before they are suggested.
const CASES_FOR_SPOJ: usize = 500;

/// A plain recursion solves a square of this side in moments, in any language.
const SIDE_FOR_RECURSION: usize = 8;

/// The most rooms of a small grid.
const SMALL_ROOMS: usize = 64;

/// The most rooms that are kept for the diagnosis.
const MAX_REMEMBERED: usize = 2_000_000;

/// A grid, and the reply that is wrong for it.
type Failure = (Grid<'static>, Reply);

struct Trial<'a> {
    program: Program<'a>,
    rules: Rules,
    /// Each grid for which the solution gave a number, and that number.
    answers: Vec<(Grid<'static>, Health)>,
    remembered_rooms: usize,
    symptoms: Symptoms,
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
    let plan = cases::plan(total, judge.seed, judge.extreme, judge.rules, judge.longest_side());
    let mut trial = Trial {
        program,
        rules: judge.rules,
        answers: Vec::new(),
        remembered_rooms: 0,
        symptoms: Symptoms::default(),
    };
    let (mut done, mut times, mut tried_again) = (0, Vec::new(), None);
    while done < total {
        progress(Stage::Testing { done, total });
        let (passed, failure) = trial.try_some(&plan[done..])?;
        done += passed;
        match failure {
            None => times.push((trial.program.lap.whole.div_f64(passed as f64), plan[done - 1])),
            // The process has been killed, so the second try has a new one.
            Some((_, reply)) if reply.is_over_limit() && tried_again != Some(done) => {
                tried_again = Some(done);
            }
            Some(failure) => {
                progress(Stage::Investigating);
                return trial.investigate(failure, &plan, done, judge);
            }
        }
    }

    progress(Stage::Timing);
    times.sort_by_key(|&(time, _)| time);
    let suspects = Vec::from_iter(times.iter().rev().take(2).map(|&(_, case)| case));
    let (slowest, growth) = timing::measure(&mut trial.program, &suspects, judge)?;
    Ok(Report { slowest, growth, ..Report::accepted(total, judge) })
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
        let report = |(grid, reply): Failure| reply.into_report(index + 1, grid, timeout);
        if judge.protocol.is_some()
            && let Some(other) = self.other_protocol()?
        {
            let remark = format!("It speaks another protocol. {}.", other.summary());
            return Ok(report((grid, reply)).with(&remark, Some(Advice::Protocol(other))));
        }
        let is_over_limit = reply.is_over_limit();
        if !is_over_limit && !self.fails_alone(&grid, &reply)? {
            return Ok(report((grid, reply)).with(
                "It does not fail like this when this grid comes first. Something, such as a \
                 global or static memo, probably carries over from one grid to the next.",
                None,
            ));
        }

        let case = plan[index];
        let failure = if is_over_limit { (grid, reply) } else { self.shrink((grid, reply))? };
        let findings = match &failure.1 {
            Reply::TimedOut => {
                let mistake = timing::diagnose(&mut self.program, case, judge.longest_side())?;
                Vec::from_iter(mistake.map(Finding::from))
            }
            reply if reply.number().is_some() => {
                // If the largest integer reaches its answers, then a sanitizer stops it on most
                // grids, and it would give too few answers.
                if !case.is_extreme() && reply.number() > Some((i32::MAX / 2).into()) {
                    self.gather(cases::harmless(judge).collect(), timeout / 4)?;
                }
                // A failure on an ordinary grid is diagnosed on ordinary grids, not on extreme ones.
                let mut untried = plan[index + 1..].to_vec();
                untried.retain(|it| it.is_extreme() == case.is_extreme());
                // An infinity is diagnosed from small grids alone, and large ones take longest.
                if matches!(reply, Reply::Huge(_)) {
                    untried.retain(|it| it.rooms() <= SMALL_ROOMS);
                }
                self.diagnose(untried)?
            }
            _ => Vec::new(),
        };
        let likely_mistake = findings.first().map(Finding::mistake);
        let symptoms = match likely_mistake.map(Solver::name) {
            _ if failure.1.number().is_none() => None,
            None => Some(format!("No known mistake was recognised. {}", self.symptoms)),
            // It has many causes, and the grids on which it fails narrow them down.
            Some("infinite-answer") => Some(self.symptoms.to_string()),
            Some(_) => None,
        };
        let suits_spoj = !case.is_extreme() && self.suits_spoj(&failure.0, judge)?;
        let lacks_memo = likely_mistake.is_some_and(|it| it.name() == Mistake::NO_MEMO.name());
        let advice = lacks_memo.then_some(Advice::MaxSide(SIDE_FOR_RECURSION));
        let report = Report { likely_mistake, findings, symptoms, advice, ..report(failure) };
        if !suits_spoj {
            return Ok(report);
        }
        let remark = format!(
            "It may be written for SPOJ, whose rules forbid this grid. It is right on \
             {CASES_FOR_SPOJ} grids that they allow."
        );
        Ok(report.with(&remark, Some(Advice::Rules(Rules::Spoj))))
    }

    /// The other protocol of whole programs, if the program solves an easy grid only in that one.
    fn other_protocol(&mut self) -> Result<Option<Protocol>, JudgeError> {
        let given = self.program.protocol;
        let other = match given {
            Protocol::Method => return Ok(None),
            Protocol::Grid => Protocol::Cases,
            Protocol::Cases => Protocol::Grid,
        };
        let speaks_other =
            self.program.fit(given)? != Fit::Right && self.program.fit(other)? == Fit::Right;
        self.program.protocol = given;
        Ok(speaks_other.then_some(other))
    }

    /// Whether SPOJ's rules forbid the grid on which it `failed`, and it seems right under them.
    fn suits_spoj(&mut self, failed: &Grid<'_>, judge: &Judge) -> Result<bool, JudgeError> {
        let max_side = Judge { rules: Rules::Spoj, ..*judge }.longest_side();
        let is_too_large = judge.max_side.is_some_and(|asked| asked < max_side);
        if is_too_large || Rules::Spoj.fit(failed).is_some_and(|fitted| fitted == *failed) {
            return Ok(false);
        }
        let plan = cases::plan(CASES_FOR_SPOJ, judge.seed, false, Rules::Spoj, max_side);
        let mut done = 0;
        while done < plan.len() {
            let (passed, None) = self.try_some(&plan[done..])? else { return Ok(false) };
            done += passed;
        }
        Ok(true)
    }

    /// Tries as many of `cases` as suit one run. Returns how many passed before the first failure,
    /// and that failure.
    fn try_some(&mut self, cases: &[Case]) -> Result<(usize, Option<Failure>), JudgeError> {
        let mut passed = 0;
        for (grid, reply) in self.program.ask_some(cases)? {
            if self.is_fault(&grid, &reply) {
                return Ok((passed, Some((grid, reply))));
            }
            passed += 1;
        }
        Ok((passed, None))
    }

    /// Whether `reply` is wrong. It is also kept for the diagnosis.
    fn is_fault(&mut self, grid: &Grid<'_>, reply: &Reply) -> bool {
        let number = reply.number();
        if let Some(number) = number
            && self.remembered_rooms < MAX_REMEMBERED
        {
            self.remembered_rooms += grid.rooms().len();
            self.answers.push((grid.clone().into_owned(), number));
        }
        let outcome = Outcome::of(grid, number);
        self.symptoms.record(grid, number, outcome);
        outcome != Outcome::Right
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

    /// A long time limit means a slow solution or machine, so it lengthens the budget too.
    fn budget(&self) -> Duration {
        MIN_BUDGET.max(self.program.timeout)
    }

    /// A smaller failure of the same kind, which recurs in a new process.
    fn shrink(&mut self, first: Failure) -> Result<Failure, JudgeError> {
        let (mut smallest, mut trouble) = (first.clone(), None);
        shrink(&first.0, self.budget(), |smaller| {
            let Some(allowed) = self.rules.fit(smaller).filter(|_| trouble.is_none()) else {
                return false;
            };
            let fault = self.fault_like(&allowed, &first.1).unwrap_or_else(|error| {
                trouble = Some(error);
                None
            });
            fault.map(|reply| smallest = (allowed, reply)).is_some()
        });
        trouble.map_or(Ok(()), Err)?;
        Ok(if self.fails_alone(&smallest.0, &smallest.1)? { smallest } else { first })
    }

    /// Asks `cases` for up to `budget`, and keeps the replies for the diagnosis.
    fn gather(&mut self, mut cases: Vec<Case>, budget: Duration) -> Result<(), JudgeError> {
        let began = Instant::now();
        while !cases.is_empty() && began.elapsed() < budget {
            let replies = self.program.ask_some(&cases)?;
            cases.drain(..replies.len());
            for (grid, reply) in replies {
                self.is_fault(&grid, &reply);
                // Each restart takes as long as hundreds of answers, and a wrong index crashes on
                // every grid of a shape. So drop that shape, and go on with the small ones, of
                // which there are many grids each.
                if reply.ends_the_process() {
                    cases.retain(|case| case.shape() != grid.shape());
                    cases.sort_by_key(|case| case.rooms());
                }
            }
        }
        Ok(())
    }

    /// Gathers answers to `untried` for up to [`Self::budget`], and looks for mistakes that give them all.
    fn diagnose(&mut self, untried: Vec<Case>) -> Result<Vec<Finding>, JudgeError> {
        // Several passes with a stride, so that a budget that runs out has still seen every size.
        const STRIDE: usize = 37;
        let spread = (0..STRIDE).flat_map(|offset| untried.iter().skip(offset).step_by(STRIDE));
        self.gather(spread.copied().collect(), self.budget())?;

        self.answers.sort_by_key(|(grid, _)| grid.rooms().len());
        let attempts = self.answers.drain(..).map(|(grid, got)| Attempt::new(grid, got));
        Ok(findings(&attempts.collect::<Vec<_>>()))
    }
}
