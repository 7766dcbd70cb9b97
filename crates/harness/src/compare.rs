//! Any solvers, measured side by side.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dungeon_core::{Grid, Health, Solver};

use crate::comparison::Comparison;
use crate::heap::{is_counted, peak_during};
use crate::{Measurement, Samples, is_answer, time_in_turns};

/// Two solvers that are alike have ranges that miss each other once in 1,700 comparisons.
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
    assert!(!grids.is_empty(), "there are no grids to compare the solvers on");
    // Start rayon's threads now, or the first solver to use them would be charged for them.
    rayon::broadcast(|_| {});

    let mut entries: Vec<Entry<'_>> = solvers.iter().map(|&s| Entry::new(s, grids)).collect();
    for round in 0..ROUNDS {
        let mut playing: Vec<_> = entries.iter_mut().filter(|entry| entry.used < BUDGET).collect();
        let seconds =
            time_in_turns(grids, playing.len(), round, |job, times| playing[job].run(grids, times));
        playing.iter_mut().zip(seconds).for_each(|(entry, seconds)| entry.rounds.push(seconds));
    }

    let samples: Vec<Samples> = entries.iter().map(Entry::samples).collect();
    let mut proven: &[Health] = &[];
    let mut rows = Vec::new();
    for ((entry, samples), rank) in entries.iter().zip(&samples).zip(Samples::ranks(&samples)) {
        let is_right = entry.answers == proven
            || grids.iter().zip(&entry.answers).all(|(grid, &answer)| is_answer(grid, answer));
        if is_right {
            proven = &entry.answers;
        }
        let (fastest_seconds, slowest_seconds) = samples.range();
        let measurement = Measurement {
            min_health: entry.answers[0],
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

/// A solver, and what it has done so far.
struct Entry<'a> {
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
    fn new(solver: &'a dyn Solver, grids: &[Grid<'_>]) -> Self {
        let mut answers = Vec::with_capacity(grids.len());
        let began = Instant::now();
        let peak_bytes =
            peak_during(|| answers.extend(grids.iter().map(|grid| solver.min_health(grid))));
        let used = began.elapsed();
        Self { solver, answers, peak_bytes, is_consistent: true, used, rounds: Vec::new() }
    }

    fn run(&mut self, grids: &[Grid<'_>], times: u32) -> Duration {
        let began = Instant::now();
        for _ in 0..times {
            for (grid, &answer) in black_box(grids).iter().zip(&self.answers) {
                self.is_consistent &= self.solver.min_health(grid) == answer;
            }
        }
        let time = began.elapsed();
        self.used += time;
        time
    }

    /// Its seconds for one grid. If it was too slow for any round, its first run stands in.
    fn samples(&self) -> Samples {
        let first_run = self.rounds.is_empty().then_some(self.used.as_secs_f64());
        let all = self.rounds.iter().copied().chain(first_run);
        Samples::new(all.map(|seconds| seconds / self.answers.len() as f64))
    }
}
