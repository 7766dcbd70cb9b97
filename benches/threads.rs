//! Benchmarks of `wavefront` on one thread and on two, on an idle machine and on a busy one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{hint, thread};

use criterion::{BatchSize, Bencher, Criterion};
use dungeon_harness::Solver;
use dungeon_solver_wavefront::Wavefront;

use crate::input::Input;

/// Times a call in some state of the machine.
type Timer = fn(&mut Bencher<'_>, &dyn Fn());

pub fn one_and_two(criterion: &mut Criterion) {
    let inputs = [Input::new(4096, 4096), Input::new(10, 10).in_batches_of(100_000)];
    let timers: [(&str, Timer); 3] = [
        ("threads_back_to_back", |bencher, call| bencher.iter(call)),
        ("threads_after_sleep", after_sleep),
        ("threads_on_busy_machine", on_busy_machine),
    ];
    for (name, time) in timers {
        let mut group = criterion.benchmark_group(name);
        for input in &inputs {
            for threads in [1, 2] {
                let solver = Wavefront::with_threads(threads);
                input.bench(&mut group, &format!("wavefront_{threads}"), |bencher| {
                    let (grids, answers) = input.grids_and_answers();
                    time(bencher, &|| assert!(solver.min_health_each(grids) == answers));
                });
            }
        }
    }
}

/// Before each call, sleeps for long enough that every core becomes idle.
fn after_sleep(bencher: &mut Bencher<'_>, call: &dyn Fn()) {
    let sleep = || thread::sleep(Duration::from_millis(10));
    bencher.iter_batched(sleep, |()| call(), BatchSize::PerIteration);
}

/// Meanwhile, runs two spinning threads for each core.
fn on_busy_machine(bencher: &mut Bencher<'_>, call: &dyn Fn()) {
    static IS_BUSY: AtomicBool = AtomicBool::new(false);
    let spin = || {
        while IS_BUSY.load(Ordering::Relaxed) {
            hint::spin_loop();
        }
    };
    IS_BUSY.store(true, Ordering::Relaxed);
    let cores = thread::available_parallelism().unwrap().get();
    let spinners = Vec::from_iter((0..2 * cores).map(|_| thread::spawn(spin)));
    bencher.iter(call);
    IS_BUSY.store(false, Ordering::Relaxed);
    spinners.into_iter().for_each(|spinner| spinner.join().unwrap());
}
