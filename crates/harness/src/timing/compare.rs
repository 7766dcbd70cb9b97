//! Any solvers, measured side by side.

use std::slice;
use std::time::{Duration, Instant};

use dungeon_core::{Grid, Health, Solver};

use super::heap::{is_counted, peak_during};
use crate::{Comparison, Measurement, Samples, TimedCall, is_answer, time_in_turns};

/// With this many rounds, two equal solvers fail to tie only once in 1,700 comparisons.
const ROUNDS: u64 = 7;

/// A solver that has run for this long sits out the remaining rounds.
const BUDGET: Duration = Duration::from_secs(2);

/// Times `min_health` on `grids` for each of `solvers`, checks the answers, and ranks them.
///
/// The solvers take turns, over seven rounds. A quick one takes up to half a second in all, and a
/// slow one sits out once it has used two seconds. For a small shape, give it many different grids, as
/// [`Pattern::grids`](crate::Pattern::grids) does.
///
/// ```
/// use dungeon_harness::{Pattern, Solver, compare, strategies};
///
/// let solvers: Vec<&dyn Solver> = strategies().iter().map(|s| s.solver()).take(2).collect();
/// let comparison = compare(&solvers, &Pattern::Drain.grids(30, 70, 0)?);
/// assert!(comparison.is_right());
/// println!("{comparison}");
/// # Ok::<(), dungeon_harness::GridError>(())
/// ```
///
/// # Panics
///
/// If there are no grids.
#[must_use]
pub fn compare(solvers: &[&dyn Solver], grids: &[Grid<'_>]) -> Comparison {
    compare_call(TimedCall::MinHealth, solvers, grids)
}

/// [`compare`], for one solver on one grid.
pub fn measure(solver: &dyn Solver, grid: &Grid<'_>) -> Measurement {
    compare(&[solver], slice::from_ref(grid)).rows[0].1
}

/// [`compare`], for any method of the solvers. Times are still for one grid.
///
/// # Panics
///
/// If there are no grids.
#[must_use]
pub fn compare_call(call: TimedCall, solvers: &[&dyn Solver], grids: &[Grid<'_>]) -> Comparison {
    assert!(!grids.is_empty(), "there are no grids to compare the solvers on");
    // Start rayon's threads now, or the first solver to use them would be charged for them.
    rayon::broadcast(|_| {});

    let mut entries: Vec<Entry<'_>> = solvers.iter().map(|&s| Entry::new(call, s, grids)).collect();
    for round in 0..ROUNDS {
        let mut playing: Vec<_> = entries.iter_mut().filter(|entry| entry.used < BUDGET).collect();
        let seconds =
            time_in_turns(grids, playing.len(), round, |job, times| playing[job].run(grids, times));
        playing.iter_mut().zip(seconds).for_each(|(entry, seconds)| entry.rounds.push(seconds));
    }

    let samples: Vec<Samples> = entries.iter().map(|entry| entry.samples(grids.len())).collect();
    let mut proven: Option<&[Health]> = None;
    let mut rows = Vec::new();
    for ((entry, samples), rank) in entries.iter().zip(&samples).zip(Samples::ranks(&samples)) {
        let is_right = proven == Some(&entry.answers) || are_answers(grids, &entry.answers);
        if is_right {
            proven = Some(&entry.answers);
        }
        let (fastest_seconds, slowest_seconds) = samples.range();
        let measurement = Measurement {
            min_health: entry.answers.first().copied().unwrap_or(0),
            is_consistent: entry.is_consistent,
            is_right: is_right && entry.is_consistent,
            seconds: samples.median(),
            fastest_seconds,
            slowest_seconds,
            rank,
            peak_bytes: entry.peak_bytes,
        };
        rows.push((entry.solver.name().to_owned(), measurement));
    }
    Comparison { rows, has_memory: is_counted() }
}

fn are_answers(grids: &[Grid<'_>], claims: &[Health]) -> bool {
    claims.len() == grids.len()
        && grids.iter().zip(claims).all(|(grid, &claim)| is_answer(grid, claim))
}

/// A solver, and what it has done so far.
struct Entry<'a> {
    call: TimedCall,
    solver: &'a dyn Solver,
    /// Those of its first run, which is also the one whose memory is counted.
    answers: Vec<Health>,
    peak_bytes: usize,
    is_consistent: bool,
    used: Duration,
    /// The seconds for all the grids, in each round.
    rounds: Vec<f64>,
}

impl<'a> Entry<'a> {
    fn new(call: TimedCall, solver: &'a dyn Solver, grids: &[Grid<'_>]) -> Self {
        let mut answers = Vec::with_capacity(grids.len());
        let mut is_consistent = true;
        let began = Instant::now();
        let peak_bytes = peak_during(|| is_consistent = call.run_once(solver, grids, &mut answers));
        let used = began.elapsed();
        Self { call, solver, answers, peak_bytes, is_consistent, used, rounds: Vec::new() }
    }

    fn run(&mut self, grids: &[Grid<'_>], times: u32) -> Duration {
        let (time, is_as_before) = self.call.time(self.solver, grids, &self.answers, times);
        self.is_consistent &= is_as_before;
        self.used += time;
        time
    }

    /// Its seconds for one of the `grids`. If it was too slow for any round, its first run stands in.
    fn samples(&self, grids: usize) -> Samples {
        let first_run = self.rounds.is_empty().then_some(self.used.as_secs_f64());
        let all = self.rounds.iter().copied().chain(first_run);
        Samples::new(all.map(|seconds| seconds / grids as f64))
    }
}
