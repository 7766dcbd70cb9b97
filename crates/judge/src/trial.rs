//! Trying a solution until it fails, then shrinking the failure and looking for its cause.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use dungeon_core::{Grid, Health};
use dungeon_harness::{Attempt, Mistake, diagnose, is_answer, shrink};

use crate::cases::{self, Case};
use crate::program::Program;
use crate::reply::Reply;
use crate::{Judge, JudgeError, Protocol, Report, Stage, timing};

/// The time for each of: shrinking, looking for a tiny grid, and gathering answers to diagnose.
const BUDGET: Duration = Duration::from_secs(4);

/// A failure in this many rooms can be worked through by hand.
const TINY: usize = 9;

/// The most rooms that are kept for the diagnosis.
const MAX_REMEMBERED: usize = 2_000_000;

/// A grid, and the reply that is wrong for it.
type Failure = (Grid<'static>, Reply);

struct Trial<'a> {
    program: Program<'a>,
    /// Every number that the solution has given, right or wrong.
    answers: Vec<(Grid<'static>, Health)>,
    remembered_rooms: usize,
}

pub fn run(
    judge: &Judge,
    program: Program<'_>,
    mut progress: impl FnMut(Stage),
) -> Result<Report, JudgeError> {
    let total = judge.cases.unwrap_or(if program.protocol == Protocol::Grid { 500 } else { 3000 });
    let plan = cases::plan(total, judge.seed, judge.extreme);
    let mut trial = Trial { program, answers: Vec::new(), remembered_rooms: 0 };
    let (mut done, mut times) = (0, Vec::new());
    while done < total {
        progress(Stage::Testing { done, total });
        let faults = trial.faults(&plan[done..])?;
        let time_each = trial.program.lap.whole.div_f64(faults.len() as f64);
        for fault in faults {
            if let Some(failure) = fault {
                progress(Stage::Investigating);
                return trial.investigate(failure, &plan, done, judge.seed);
            }
            done += 1;
        }
        times.push((time_each, plan[done - 1]));
    }

    progress(Stage::Timing);
    times.sort_by_key(|&(time, _)| time);
    let suspects = Vec::from_iter(times.iter().rev().take(2).map(|&(_, case)| case));
    let (slowest, growth) = timing::measure(&mut trial.program, &suspects)?;
    Ok(Report { slowest, growth, ..Report::accepted(total, judge.extreme) })
}

impl Trial<'_> {
    /// The report on a first failure, which came on `plan[index]`.
    fn investigate(
        &mut self,
        (grid, reply): Failure,
        plan: &[Case],
        index: usize,
        seed: u64,
    ) -> Result<Report, JudgeError> {
        let timeout = self.program.timeout;
        let report = |(grid, reply): Failure| Report::failure(index + 1, grid, reply, timeout);
        if let Some(advice) = self.advice_on_protocol()? {
            return Ok(report((grid, reply)).with_advice(advice));
        }
        if reply == Reply::TimedOut {
            let likely_mistake = timing::diagnose(&mut self.program, plan[index])?;
            return Ok(Report { likely_mistake, ..report((grid, reply)) });
        }
        if !self.fails_alone(&grid, &reply)? {
            return Ok(report((grid, reply)).with_advice(
                "It does not fail like this when this grid comes first. Something, such as a \
                 global or static memo, probably carries over from one grid to the next.",
            ));
        }

        let smallest = self.minimise((grid, reply), seed)?;
        // A failure within LeetCode's limits is diagnosed within them.
        let untried =
            plan[index + 1..].iter().filter(|later| later.is_extreme() == plan[index].is_extreme());
        let likely_mistake = match smallest.1 {
            Reply::Number(_) => self.diagnose(&untried.copied().collect::<Vec<_>>())?,
            _ => None,
        };
        Ok(Report { likely_mistake, ..report(smallest) })
    }

    /// What to say if a program solves the problem's own example only in the other protocol.
    fn advice_on_protocol(&mut self) -> Result<Option<&'static str>, JudgeError> {
        let given = self.program.protocol;
        let (other, advice) = match given {
            Protocol::Method => return Ok(None),
            Protocol::Grid => {
                (Protocol::Cases, "It reads the number of grids first. Add --protocol cases.")
            }
            Protocol::Cases => {
                (Protocol::Grid, "It reads one grid, with no count before it. Use --protocol grid.")
            }
        };
        let example =
            Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]).expect("it is 3x3");
        let mut solves_in = |protocol| {
            self.program.protocol = protocol;
            let reply = self.program.ask(&example);
            self.program.protocol = given;
            reply.map(|reply| matches!(reply, Reply::Number(got) if is_answer(&example, got)))
        };
        Ok((!solves_in(given)? && solves_in(other)?).then_some(advice))
    }

    /// Tries the first one or more of `cases`. For each, the failure if it is one.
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

    fn minimise(&mut self, first: Failure, seed: u64) -> Result<Failure, JudgeError> {
        let mut smallest = self.shrink(first.clone())?;
        if smallest.0.rooms().len() > TINY {
            let is_alike = |(_, reply): &Failure| discriminant(reply) == discriminant(&first.1);
            if let Some(tiny) = self.search(&Vec::from_iter(cases::tiny(seed)), is_alike)? {
                smallest = self.shrink(tiny)?;
            }
        }
        Ok(if self.fails_alone(&smallest.0, &smallest.1)? { smallest } else { first })
    }

    fn shrink(&mut self, (grid, mut reply): Failure) -> Result<Failure, JudgeError> {
        let mut trouble = None;
        let grid = shrink(&grid, BUDGET, |smaller| {
            if trouble.is_some() {
                return false;
            }
            let fault = self.fault_like(smaller, &reply).unwrap_or_else(|error| {
                trouble = Some(error);
                None
            });
            fault.map(|fault| reply = fault).is_some()
        });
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
