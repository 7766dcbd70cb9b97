//! Times a list of solvers on the same grids, and ranks them.

use std::time::{Duration, Instant};

use dungeon_core::{Grid, Health, Solver};
use dungeon_solver_wavefront::Wavefront;

use super::round::time_round;
use crate::{Comparison, Row, Samples, TimedCall, is_answer, peak_bytes};

/// The rounds of a comparison.
pub const ROUNDS: u64 = 7;

/// A job that has run for this long skips the remaining rounds.
const BUDGET: Duration = Duration::from_secs(2);

/// Times `min_health` on `grids` for each of `solvers`, checks the answers, and ranks them.
///
/// The solvers run in turn, for seven rounds. A quick one takes up to half a second in all. One that has
/// run for two seconds skips the remaining rounds. For a small shape, pass many different grids, from
/// [`Pattern::grids`](crate::Pattern::grids).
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

/// [`compare`], for any method of the solvers. Times are still for one grid.
///
/// # Panics
///
/// If there are no grids.
#[must_use]
pub fn compare_call(call: TimedCall, solvers: &[&dyn Solver], grids: &[Grid<'_>]) -> Comparison {
    // A solver's first run measures its memory, and gives the answers that its later runs must repeat.
    let mut first_runs: Vec<Option<(Vec<Health>, usize)>> = vec![None; solvers.len()];
    let names = Vec::from_iter(solvers.iter().map(|solver| solver.name()));
    let mut comparison = compare_jobs(call.name(), &names, grids, |job, times| {
        if let Some((answers, _)) = &first_runs[job] {
            return call.time(solvers[job], grids, answers, times);
        }
        let (mut answers, mut routes_fit) = (Vec::with_capacity(grids.len()), true);
        let began = Instant::now();
        let bytes = peak_bytes(|| routes_fit = call.run_once(solvers[job], grids, &mut answers));
        first_runs[job] = Some((answers, bytes));
        (began.elapsed(), routes_fit)
    });

    let mut proven = None;
    for (row, (answers, bytes)) in comparison.rows.iter_mut().zip(first_runs.iter().flatten()) {
        if proven == Some(answers) || are_answers(grids, answers) {
            proven = Some(answers);
        } else {
            row.is_right = false;
        }
        row.min_health = answers.first().copied().unwrap_or(0);
        row.peak_bytes = *bytes;
    }
    comparison
}

/// [`compare`], for work that is not a solver's method. It leaves the answers and the memory at 0.
///
/// `run(job, times)` must do the job with that index in `names` on all the `grids`, so many times.
/// It returns how long that took, and whether the results were right. A job's first run is one time.
///
/// # Panics
///
/// If there are no grids.
pub fn compare_jobs(
    call: &str,
    names: &[&str],
    grids: &[Grid<'_>],
    mut run: impl FnMut(usize, u32) -> (Duration, bool),
) -> Comparison {
    let shape = grids.first().expect("there are grids to compare the solvers on").shape();
    let shape = grids.iter().all(|grid| grid.shape() == shape).then_some(shape);

    let mut rounds = vec![Vec::new(); names.len()];
    let mut used = vec![Duration::ZERO; names.len()];
    let mut are_right = vec![true; names.len()];
    for round in 0..ROUNDS {
        let active = Vec::from_iter((0..names.len()).filter(|&job| used[job] < BUDGET));
        let seconds = time_round(grids, active.len(), round, |index, times| {
            let job = active[index];
            let (time, is_right) = run(job, times);
            used[job] += time;
            are_right[job] &= is_right;
            time
        });
        for (&job, seconds) in active.iter().zip(seconds) {
            rounds[job].push(seconds / grids.len() as f64);
        }
    }

    let samples = Vec::from_iter(rounds.into_iter().map(Samples::new));
    let ranks = Samples::ranks(&samples);
    let row = |job: usize| Row {
        strategy: names[job].to_owned(),
        seconds: samples[job].median(),
        fastest_seconds: samples[job].range().0,
        slowest_seconds: samples[job].range().1,
        rank: ranks[job],
        is_right: are_right[job],
        rows: shape.map(|(rows, _)| rows),
        cols: shape.map(|(_, cols)| cols),
        call: call.to_owned(),
        threads: Wavefront::new().max_threads(),
        ..Row::default()
    };
    Comparison { rows: (0..names.len()).map(row).collect() }
}

fn are_answers(grids: &[Grid<'_>], claims: &[Health]) -> bool {
    claims.len() == grids.len()
        && grids.iter().zip(claims).all(|(grid, &claim)| is_answer(grid, claim))
}
