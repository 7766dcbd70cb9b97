//! The threads that help with a large call.
//!
//! A call never hands work to a rayon pool, because the pool's threads may all be waiting for the
//! caller. It starts threads of its own, and at most asks the pool how many it may use.

use std::error::Error;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex};
use std::thread;

/// The most threads that a solver may use, the calling one included.
#[derive(Clone, Copy, Debug, Default)]
pub enum Limit {
    /// As many as the caller's rayon pool has.
    #[default]
    Pool,
    /// So many, or as many as there are cores if that is fewer.
    Count(usize),
}

impl Limit {
    fn threads(self) -> usize {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
        match self {
            Self::Pool => pool_size(),
            Self::Count(count) => count.min(*CORES),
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
        let left_after = |claimed: usize| allowed.saturating_sub(claimed).min(wanted).max(1);
        let (Ok(claimed) | Err(claimed)) =
            CLAIMED.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |claimed| {
                Some(claimed + left_after(claimed))
            });
        Self { threads: left_after(claimed) }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMED.fetch_sub(self.threads, Ordering::Relaxed);
    }
}

/// Runs `call` with the number of threads that it may use: at least 1, and at most `wanted`.
#[inline]
pub fn with_up_to<T>(limit: Limit, wanted: usize, call: impl FnOnce(usize) -> T) -> T {
    // A call that wants no help leaves rayon alone, since asking it would start its global pool.
    let claim = (wanted > 1).then(|| Claim::up_to(limit, wanted));
    call(claim.as_ref().map_or(1, |claim| claim.threads))
}

/// Runs `work` on the calling thread, and on as many of `threads - 1` new ones as the system gives.
/// Each is told its number. The caller's is 0.
pub fn run(threads: usize, work: impl Fn(usize) + Sync) {
    let work = &work;
    thread::scope(|scope| {
        for number in 1..threads {
            if thread::Builder::new().spawn_scoped(scope, move || work(number)).is_err() {
                break;
            }
        }
        work(0);
    });
}

/// Does all the `jobs`, on up to so many `threads`. If one is slow to start, the others do its share.
pub fn share<Job>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) + Sync,
) {
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().expect("taking a job does not panic").next();
    run(threads, |_| {
        while let Some(job) = next_job() {
            work(job);
        }
    });
}

/// The size of the rayon pool that this thread belongs to, or else of the global pool.
fn pool_size() -> usize {
    // Rayon panics if it has to start its global pool and the system refuses the threads. Starting
    // the pool here turns that into an error. `build_global` also fails if the pool is already
    // running. The two cases differ in `Error::source`: a refusal has an I/O error there, and a
    // running pool has none.
    static HAS_GLOBAL_POOL: LazyLock<bool> = LazyLock::new(|| {
        let started = rayon::ThreadPoolBuilder::new().build_global();
        !started.is_err_and(|error| error.source().is_some())
    });

    if cfg!(target_family = "wasm") {
        return 1;
    }
    let has_pool = rayon::current_thread_index().is_some() || *HAS_GLOBAL_POOL;
    if has_pool { rayon::current_num_threads() } else { 1 }
}
