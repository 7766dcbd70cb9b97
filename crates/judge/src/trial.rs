//! Trying a solution until it fails, then shrinking the failure and looking for its cause.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use dungeon_core::{Grid, Health};
use dungeon_harness::{Attempt, Mistake, diagnose, is_answer, shrink};

use crate::cases::{self, Case};
use crate::program::{Program, Reply};
use crate::{Judge, JudgeError, Report, Stage};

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
    timeout: Duration,
    /// Every number that the solution has given, right or wrong.
    answers: Vec<(Grid<'static>, Health)>,
    remembered_rooms: usize,
}

pub fn run(
    judge: &Judge,
    count: usize,
    program: Program<'_>,
    mut progress: impl FnMut(Stage),
) -> Result<Report, JudgeError> {
    let plan = cases::plan(count, judge.seed, judge.extreme);
    let mut trial =
        Trial { program, timeout: judge.timeout, answers: Vec::new(), remembered_rooms: 0 };
    for (done, case) in plan.iter().enumerate() {
        progress(Stage::Testing { done, total: count });
        let grid = case.grid();
        let Some(reply) = trial.fault(&grid)? else { continue };
        progress(Stage::Investigating);

        let report = |(grid, reply): Failure| Report::failure(done + 1, grid, reply, judge.timeout);
        if reply == Reply::TimedOut {
            return Ok(report((grid, reply)));
        }
        if !trial.fails_alone(&grid, &reply)? {
            return Ok(report((grid, reply)).only_after_other_grids());
        }

        let smallest = trial.minimise((grid, reply), judge.seed)?;
        // A failure within LeetCode's limits is diagnosed within them.
        let untried =
            plan[done + 1..].iter().filter(|later| later.is_extreme() == case.is_extreme());
        let likely_mistake = match smallest.1 {
            Reply::Number(_) => trial.diagnose(&untried.copied().collect::<Vec<_>>())?,
            _ => None,
        };
        return Ok(Report { likely_mistake, ..report(smallest) });
    }
    Ok(Report::accepted(count, judge.extreme))
}

impl Trial<'_> {
    /// The solution's reply, unless it is right.
    fn fault(&mut self, grid: &Grid<'_>) -> Result<Option<Reply>, JudgeError> {
        let reply = self.program.ask(grid, self.timeout)?;
        let Reply::Number(number) = reply else { return Ok(Some(reply)) };
        if self.remembered_rooms < MAX_REMEMBERED {
            self.remembered_rooms += grid.rooms().len();
            self.answers.push((grid.clone().into_owned(), number));
        }
        Ok((!is_answer(grid, number)).then_some(reply))
    }

    fn fault_like(&mut self, grid: &Grid<'_>, kind: &Reply) -> Result<Option<Reply>, JudgeError> {
        Ok(self.fault(grid)?.filter(|reply| discriminant(reply) == discriminant(kind)))
    }

    /// Whether it also fails on `grid` in a process that has seen no other.
    fn fails_alone(&mut self, grid: &Grid<'_>, kind: &Reply) -> Result<bool, JudgeError> {
        Ok(!self.program.forget() || self.fault_like(grid, kind)?.is_some())
    }

    fn minimise(&mut self, first: Failure, seed: u64) -> Result<Failure, JudgeError> {
        let mut smallest = self.shrink(first.clone())?;
        if smallest.0.rooms().len() > TINY {
            let began = Instant::now();
            for case in cases::tiny(seed).take_while(|_| began.elapsed() < BUDGET) {
                if let Some(reply) = self.fault_like(&case.grid(), &first.1)? {
                    smallest = self.shrink((case.grid(), reply))?;
                    break;
                }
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
        let began = Instant::now();
        let spread = (0..STRIDE).flat_map(|offset| untried.iter().skip(offset).step_by(STRIDE));
        for case in spread.take_while(|_| began.elapsed() < BUDGET) {
            self.fault(&case.grid())?;
        }

        self.answers.sort_by_key(|(grid, _)| grid.rooms().len());
        let attempts = self.answers.drain(..).map(|(grid, got)| Attempt::new(grid, got));
        Ok(diagnose(&attempts.collect::<Vec<_>>()))
    }
}
