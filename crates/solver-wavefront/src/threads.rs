//! How many threads a call may use, and how they share a list of jobs.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
use std::{env, thread};

use crate::pool;

/// The most threads that a solver may use, the calling one included.
#[derive(Clone, Copy, Debug, Default)]
pub enum Limit {
    /// As many as the caller's rayon pool has or, outside any pool, as a new one would have.
    #[default]
    Pool,
    /// So many, or as many as there are cores if that is fewer.
    Count(usize),
}

impl Limit {
    pub fn threads(self) -> usize {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
        match self {
            Self::Count(count) => count.clamp(1, *CORES),
            Self::Pool if rayon::current_thread_index().is_some() => rayon::current_num_threads(),
            // Asking rayon here would start its global pool, so read the setting as rayon does.
            Self::Pool => env::var("RAYON_NUM_THREADS")
                .ok()
                .and_then(|count| count.parse().ok())
                .map_or(*CORES, NonZeroUsize::get),
        }
    }
}

/// The threads of all the claims that exist now, in the whole program.
static CLAIMED: AtomicUsize = AtomicUsize::new(0);

/// The right to use some threads, the calling one included. Dropping it gives them back.
///
/// Without claims, 64 threads of a pool that each make a call would start 63 more each.
struct Claim {
    threads: usize,
}

impl Claim {
    /// Claims up to `wanted` threads, counting the calling one. What other calls have claimed counts
    /// towards the `limit`. The claim is at least 1 even if nothing is left, since the
    /// calling thread always works.
    fn up_to(limit: Limit, wanted: usize) -> Self {
        let allowed = limit.threads();
        let mut claimed = CLAIMED.load(Relaxed);
        loop {
            let threads = allowed.saturating_sub(claimed).min(wanted).max(1);
            match CLAIMED.compare_exchange_weak(claimed, claimed + threads, Relaxed, Relaxed) {
                Ok(_) => return Self { threads },
                Err(changed) => claimed = changed,
            }
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMED.fetch_sub(self.threads, Relaxed);
    }
}

/// Runs `call` with the number of threads that it may use: at least 1, and at most `wanted`.
#[inline]
pub fn with_up_to<T>(limit: Limit, wanted: usize, call: impl FnOnce(usize) -> T) -> T {
    let claim = (wanted > 1).then(|| Claim::up_to(limit, wanted));
    call(claim.as_ref().map_or(1, |claim| claim.threads))
}

/// Does all the `jobs`, on up to so many `threads`. If one is slow to start, the others do its share.
pub fn share<Job>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) + Sync,
) {
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().expect("taking a job does not panic").next();
    pool::run(threads, |_| {
        while let Some(job) = next_job() {
            work(job);
        }
    });
}
