//! Timing several jobs in turns, so that a noisy moment hits them all alike.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dungeon_core::Grid;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::Samples;

/// The most turns that a job has in a round.
const TURNS: usize = 9;

/// A job that has used this much of a round has no more turns in it.
const SHARE: Duration = Duration::from_millis(60);

/// A turn repeats a quick job for about this long, to rise above the clock's grain.
const TURN_SECONDS: f64 = 1e-3;

/// A turn repeats a job on at most this many rooms in all. If a large grid were repeated, a solver
/// that reads only a part of it would find that part in the cache the second time.
const TURN_ROOMS: usize = 1 << 20;

/// Rooms in a cache line.
const LINE: usize = 16;

/// One round of timing for `jobs` that work on the same `grids`. [`compare`](crate::compare) is
/// built on it.
///
/// `run(job, times)` must do that job so many times, and return how long that took. The jobs take
/// turns in an order that `seed` shuffles. Before each turn the grids are read, so that the cache
/// holds the same whichever job came before.
///
/// Returns the seconds for doing each job once: the median of its turns.
pub fn time_in_turns(
    grids: &[Grid<'_>],
    jobs: usize,
    seed: u64,
    mut run: impl FnMut(usize, u32) -> Duration,
) -> Vec<f64> {
    let rooms: usize = grids.iter().map(|grid| grid.rooms().len()).sum();
    let most_times = (TURN_ROOMS / rooms.max(1)).max(1) as u32;
    let mut rng = Pcg64Mcg::seed_from_u64(seed);

    let mut turns: Vec<Vec<f64>> = vec![Vec::new(); jobs];
    let mut used = vec![Duration::ZERO; jobs];
    for _ in 0..TURNS {
        let mut order: Vec<usize> = (0..jobs).filter(|&job| used[job] < SHARE).collect();
        order.sort_by_cached_key(|_| rng.next_u64());
        for job in order {
            let began = Instant::now();
            read(grids);

            let times = turns[job].last().map_or(1, |seconds| (TURN_SECONDS / seconds) as u32);
            let times = times.clamp(1, most_times);
            let time = run(job, times);
            turns[job].push(time.as_secs_f64() / f64::from(times));
            used[job] += began.elapsed();
        }
    }
    turns.into_iter().map(|seconds| Samples::new(seconds).median()).collect()
}

fn read(grids: &[Grid<'_>]) {
    let lines = grids.iter().flat_map(|grid| grid.rooms().iter().step_by(LINE));
    black_box(lines.fold(0, |all, room| all ^ room));
}
