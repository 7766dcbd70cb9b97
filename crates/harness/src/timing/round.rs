//! One round of timing. The jobs run in turn, so that a noisy moment affects them all alike.

use std::hint::black_box;
use std::time::Duration;

use dungeon_core::Grid;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::Samples;

/// The most samples that are taken of one job in a round.
const MAX_SAMPLES: usize = 9;

/// Once a job's samples have taken this long, it gets no more in this round.
const TIME_PER_JOB: Duration = Duration::from_millis(60);

/// A sample repeats a quick job for about this long, which is far above the clock's resolution.
const SAMPLE_SECONDS: f64 = 1e-3;

/// A sample repeats a job on at most this many rooms in all. If a large grid were repeated, a solver
/// that reads only a part of it would find that part in the cache the second time.
const MAX_ROOMS_PER_SAMPLE: usize = 1 << 20;

const ROOMS_PER_CACHE_LINE: usize = 16;

/// Times `jobs` that work on the same `grids`, and returns the median seconds for doing each once.
///
/// `run(job, times)` must do that job so many times, and return how long that took. The jobs run in
/// an order that `seed` shuffles. Before each sample the grids are read, so that the cache holds the
/// same data whichever job came before.
pub fn time_round(
    grids: &[Grid<'_>],
    jobs: usize,
    seed: u64,
    mut run: impl FnMut(usize, u32) -> Duration,
) -> Vec<f64> {
    let rooms: usize = grids.iter().map(|grid| grid.rooms().len()).sum();
    let max_times = (MAX_ROOMS_PER_SAMPLE / rooms.max(1)).max(1) as u32;
    let mut rng = Pcg64Mcg::seed_from_u64(seed);

    let mut samples: Vec<Vec<f64>> = vec![Vec::new(); jobs];
    let mut used = vec![Duration::ZERO; jobs];
    for _ in 0..MAX_SAMPLES {
        let mut order: Vec<usize> = (0..jobs).filter(|&job| used[job] < TIME_PER_JOB).collect();
        order.sort_by_cached_key(|_| rng.next_u64());
        for job in order {
            warm_cache(grids);
            let times = samples[job].last().map_or(1, |seconds| (SAMPLE_SECONDS / seconds) as u32);
            let times = times.clamp(1, max_times);
            let time = run(job, times);
            samples[job].push(time.as_secs_f64() / f64::from(times));
            used[job] += time;
        }
    }
    samples.into_iter().map(|seconds| Samples::new(seconds).median()).collect()
}

fn warm_cache(grids: &[Grid<'_>]) {
    let lines = grids.iter().flat_map(|grid| grid.rooms().iter().step_by(ROOMS_PER_CACHE_LINE));
    black_box(lines.fold(0, |all, room| all ^ room));
}
