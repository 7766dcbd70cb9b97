//! Where helper threads come from: this crate's own rayon pool, or else new threads.
//!
//! A pool's thread wakes sooner than a new thread starts, most of all after the program has been idle.
//! Rayon's global pool is never used, because its threads may all be waiting for the caller.

use std::sync::{Mutex, MutexGuard, TryLockError};
use std::{process, thread};

use rayon::{ThreadPool, ThreadPoolBuilder};

struct Pool {
    threads: ThreadPool,
    /// The process that started the threads. A forked child inherits this struct, but no thread.
    process: u32,
}

/// One call at a time holds this lock. So the pool's threads are all free for that call, which never
/// waits for another call's work.
static POOL: Mutex<Option<Pool>> = Mutex::new(None);

/// Runs `work` on the calling thread, and on as many of `threads - 1` helpers as the system gives.
/// Each is told its number. The caller's is 0.
pub fn run(threads: usize, work: impl Fn(usize) + Sync) {
    let work = &work;
    if threads <= 1 {
        return work(0);
    }
    if let Some(Some(pool)) = lock_pool(threads - 1).as_deref() {
        return pool.threads.in_place_scope(|scope| {
            for number in 1..threads {
                scope.spawn(move |_| work(number));
            }
            work(0);
        });
    }
    thread::scope(|scope| {
        for number in 1..threads {
            if thread::Builder::new().spawn_scoped(scope, move || work(number)).is_err() {
                break;
            }
        }
        work(0);
    });
}

/// The pool, with at least `helpers` threads, or `None` if this call cannot use it.
fn lock_pool(helpers: usize) -> Option<MutexGuard<'static, Option<Pool>>> {
    // While a rayon worker waits for a pool, it runs other jobs of its own pool. If the caller holds a
    // lock that such a job needs, that is a deadlock.
    if rayon::current_thread_index().is_some() {
        return None;
    }
    let mut pool = match POOL.try_lock() {
        Ok(pool) => pool,
        // A panic in an earlier call's work leaves the pool as it was.
        Err(TryLockError::Poisoned(error)) => error.into_inner(),
        Err(TryLockError::WouldBlock) => return None,
    };
    if pool.as_ref().is_some_and(|pool| pool.process != process::id()) {
        return None;
    }
    if pool.as_ref().is_none_or(|pool| pool.threads.current_num_threads() < helpers) {
        let name = |index| format!("wavefront-{index}");
        let threads =
            ThreadPoolBuilder::new().num_threads(helpers).thread_name(name).build().ok()?;
        *pool = Some(Pool { threads, process: process::id() });
    }
    Some(pool)
}
