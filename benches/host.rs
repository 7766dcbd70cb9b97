//! The states of a machine in which threads are timed.

use std::hint::{self, black_box};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// Long enough for every core to fall idle.
const SLEEP: Duration = Duration::from_millis(10);

/// On a busy host, one call may get a core at once or wait for several, so a time is the mean of many.
const CALLS: u32 = 8;

/// What the machine does beside the timed calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// Nothing, and the calls come back to back.
    Idle,
    /// It runs twice as many busy threads as it has cores.
    Busy,
    /// The program sleeps before each call.
    Slept,
}

impl Host {
    /// How long `call` takes here, so many `times`, and whether it always returned true.
    pub(crate) fn time(self, times: u32, call: impl Fn() -> bool) -> (Duration, bool) {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let busy_threads = if self == Self::Busy { 2 * cores } else { 0 };
        let is_over = AtomicBool::new(false);
        thread::scope(|scope| {
            for _ in 0..busy_threads {
                scope.spawn(|| {
                    while !is_over.load(Ordering::Relaxed) {
                        hint::spin_loop();
                    }
                });
            }
            let (mut time, mut is_right) = (Duration::ZERO, true);
            for _ in 0..times * CALLS {
                if self == Self::Slept {
                    thread::sleep(SLEEP);
                }
                let began = Instant::now();
                is_right &= black_box(call());
                time += began.elapsed();
            }
            is_over.store(true, Ordering::Relaxed);
            (time / CALLS, is_right)
        })
    }
}
