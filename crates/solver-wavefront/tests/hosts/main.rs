//! Calls from inside someone else's program: with its pool blocked, crowded, or of one thread.

mod pool;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Barrier, LazyLock};
use std::thread;
use std::time::Duration;

use dungeon_solver_wavefront::{Grid, Health, Solver, Wavefront};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// Large enough to be shared among threads.
const SIDE: usize = 3000;

/// Every route has `2 * SIDE - 1` rooms of -1.
const ANSWER: Health = 2 * SIDE as Health;

static ROOMS: LazyLock<Vec<i32>> = LazyLock::new(|| vec![-1; SIDE * SIDE]);

fn make_every_call() {
    make_every_call_with(Wavefront::new());
}

fn make_every_call_with(solver: Wavefront) {
    let large = Grid::from_slice(SIDE, SIDE, &ROOMS).unwrap();
    assert_eq!(solver.min_health(&large), ANSWER);

    let crossing = solver.solve(&large);
    assert_eq!((crossing.min_health, crossing.route.min_health(&large)), (ANSWER, Ok(ANSWER)));

    let small = ROOMS.chunks(30 * 30).map(|rooms| Grid::from_slice(30, 30, rooms).unwrap());
    let batch = Vec::from_iter(small);
    assert_eq!(solver.min_health_each(&batch), vec![60; batch.len()]);
    assert_eq!(solver.min_health_packed((30, 30), &ROOMS, |room| room), Ok(vec![60; batch.len()]));
}

/// Turns a hang into a failure. The limit is far beyond what the slowest machine needs.
fn assert_finishes(work: impl FnOnce() + Send + 'static) {
    let (running, finished) = mpsc::channel::<()>();
    let worker = thread::spawn(move || {
        work();
        drop(running);
    });
    let waited = finished.recv_timeout(Duration::from_secs(300));
    assert_eq!(waited, Err(RecvTimeoutError::Disconnected), "the calls did not return");
    worker.join().unwrap();
}

/// The cases are one test because calls share one count of busy threads. Side by side, they would
/// keep each other from asking for help.
#[test]
fn every_call_finishes_whatever_the_host_does_with_its_threads() {
    for threads in [0, 1, 2, usize::MAX] {
        assert_finishes(move || make_every_call_with(Wavefront::with_threads(threads)));
    }
    ThreadPoolBuilder::new().num_threads(3).build_global().unwrap();

    assert_finishes(with_the_global_pool_blocked);
    assert_finishes(from_the_only_free_thread_of_a_pool);
    assert_finishes(from_a_pool_of_one_thread);
    assert_finishes(from_many_callers_at_once);
}

fn with_the_global_pool_blocked() {
    let everyone = Arc::new(Barrier::new(rayon::current_num_threads() + 1));
    let in_pool = Arc::clone(&everyone);
    rayon::spawn_broadcast(move |_| {
        in_pool.wait();
        in_pool.wait();
    });
    everyone.wait();
    make_every_call();
    everyone.wait();
}

fn from_the_only_free_thread_of_a_pool() {
    let everyone = Barrier::new(3);
    ThreadPoolBuilder::new().num_threads(3).build().unwrap().broadcast(|thread| {
        everyone.wait();
        if thread.index() == 0 {
            make_every_call();
        }
        everyone.wait();
    });
}

fn from_a_pool_of_one_thread() {
    ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(make_every_call);
}

fn from_many_callers_at_once() {
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(make_every_call);
        }
        (0..3).into_par_iter().for_each(|_| make_every_call());
    });
}
