//! Which threads do the work. The pool and the limit belong to the whole process, so each test runs in
//! a process of its own.

use std::collections::HashSet;
use std::env;
use std::panic;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Barrier, Condvar, Mutex};
use std::thread::{self, Thread, ThreadId};
use std::time::Duration;

use dungeon_solver_wavefront::{Solver, Wavefront};
use rayon::ThreadPoolBuilder;

use crate::{assert_finishes, make_every_call};

/// Runs the current test again in a new process, with these environment variables.
fn in_own_process(variables: &[(&str, &str)], test: fn()) {
    const IS_CHILD: &str = "WAVEFRONT_TEST_CHILD";
    if env::var_os(IS_CHILD).is_some() {
        return test();
    }
    let output = Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap(), "--nocapture", "--test-threads=1"])
        .env(IS_CHILD, "1")
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success() && out.contains("1 passed"), "{out}{err}");
}

fn with_limit(threads: &str, test: fn()) {
    in_own_process(&[("RAYON_NUM_THREADS", threads)], test);
}

/// Makes a call that is large enough for four threads. Each thread runs `visit` for each part that it takes.
fn large_call(solver: Wavefront, visit: impl Fn() + Sync) {
    let tiles = Vec::from_iter((0..1 << 22).map(|tile| tile % (1 << 18) == 0));
    let room = |is_marked| {
        if is_marked {
            visit();
        }
        -1
    };
    assert_eq!(solver.min_health_packed((16, 16), &tiles, room), Ok(vec![32; 1 << 14]));
}

/// The helpers in a large call. No thread goes on until `expected` of them have come, and then each
/// pauses, so that any helper too many has time to come as well.
fn helpers(solver: Wavefront, expected: usize) -> Vec<Thread> {
    let caller = thread::current().id();
    let (seen, has_changed) = (Mutex::new(Vec::<Thread>::new()), Condvar::new());
    large_call(solver, || {
        let (mut seen, me) = (seen.lock().unwrap(), thread::current());
        if me.id() != caller && !ids(&seen).contains(&me.id()) {
            seen.push(me);
            has_changed.notify_all();
        }
        let limit = Duration::from_secs(300);
        let waited = has_changed.wait_timeout_while(seen, limit, |seen| seen.len() < expected);
        assert!(!waited.unwrap().1.timed_out(), "too few helpers came");
        thread::sleep(Duration::from_millis(2));
    });
    let seen = seen.into_inner().unwrap();
    assert_eq!(seen.len(), expected);
    seen
}

fn ids(threads: &[Thread]) -> HashSet<ThreadId> {
    threads.iter().map(Thread::id).collect()
}

#[test]
fn every_call_gets_the_same_helpers_and_rayon_num_threads_says_how_many() {
    with_limit("3", || {
        let first = helpers(Wavefront::new(), 2);
        assert!(first.iter().all(|helper| helper.name().unwrap().starts_with("wavefront-")));
        assert_eq!(ids(&first), ids(&helpers(Wavefront::new(), 2)));
        helpers(Wavefront::with_threads(1), 0);
    });
}

#[test]
fn with_threads_overrides_rayon_num_threads() {
    with_limit("1", || {
        helpers(Wavefront::new(), 0);
        let cores = thread::available_parallelism().unwrap().get();
        helpers(Wavefront::with_threads(2), cores.min(2) - 1);
    });
}

#[test]
fn the_pool_grows_when_a_call_needs_more_helpers() {
    with_limit("4", || {
        large_call(Wavefront::with_threads(2), || {});
        helpers(Wavefront::new(), 3);
    });
}

#[test]
fn the_global_pool_is_never_started() {
    with_limit("2", || {
        make_every_call();
        ThreadPoolBuilder::new().build_global().expect("the global pool has not been started");
    });
}

#[test]
fn a_rayon_worker_has_its_pools_limit_and_takes_no_other_job_while_it_waits() {
    with_limit("4", || {
        let both = Barrier::new(2);
        let has_run = Arc::new(AtomicBool::new(false));
        let pool = ThreadPoolBuilder::new().num_threads(2).build().unwrap();
        // The second worker is kept busy, so only the caller could take the other job.
        pool.broadcast(|worker| {
            both.wait();
            let mut took_the_job = false;
            if worker.index() == 0 {
                let flag = Arc::clone(&has_run);
                rayon::spawn(move || flag.store(true, Ordering::SeqCst));
                helpers(Wavefront::new(), 1);
                // A slow helper makes the caller wait at the end of the call.
                let caller = thread::current().id();
                let pause = || if thread::current().id() == caller { 1 } else { 200 };
                large_call(Wavefront::new(), || thread::sleep(Duration::from_millis(pause())));
                took_the_job = has_run.load(Ordering::SeqCst);
            }
            both.wait();
            assert!(!took_the_job);
        });
    });
}

#[test]
fn calls_at_the_same_time_share_the_limit() {
    with_limit("3", || {
        // The first call has all three threads, and the others are made while it runs.
        large_call(Wavefront::new(), || {
            thread::scope(|scope| _ = scope.spawn(|| helpers(Wavefront::new(), 0)));
        });
        helpers(Wavefront::new(), 2);
    });
}

#[test]
fn a_call_does_not_wait_for_the_pool_while_another_uses_it() {
    with_limit("6", || {
        let is_first = AtomicBool::new(true);
        large_call(Wavefront::new(), || {
            if is_first.swap(false, Ordering::SeqCst) {
                assert_finishes(|| _ = helpers(Wavefront::new(), 1));
            }
        });
    });
}

#[test]
fn the_pool_still_works_after_a_panic_in_a_call() {
    with_limit("2", || {
        let first = helpers(Wavefront::new(), 1);
        panic::catch_unwind(|| large_call(Wavefront::new(), || panic!("in a room"))).unwrap_err();
        assert_eq!(ids(&first), ids(&helpers(Wavefront::new(), 1)));
    });
}

#[test]
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
fn if_the_system_refuses_threads_the_caller_does_the_work() {
    // No system has room for a stack of this size.
    let variables = [("RAYON_NUM_THREADS", "2"), ("RUST_MIN_STACK", "1000000000000000000")];
    in_own_process(&variables, || {
        assert!(thread::Builder::new().spawn(|| {}).is_err());
        helpers(Wavefront::new(), 0);
        make_every_call();
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_forked_child_gets_helpers_though_it_has_none_of_the_pools_threads() {
    with_limit("2", || {
        helpers(Wavefront::new(), 1);
        let fork::Fork::Parent(child) = fork::fork().unwrap() else {
            let failed = panic::catch_unwind(|| helpers(Wavefront::new(), 1)).is_err();
            std::process::exit(failed.into());
        };
        assert_finishes(move || assert_eq!(fork::waitpid(child).unwrap(), 0));
    });
}
