//! The states of a machine in which threads can cost more than they gain.

use std::hint::{self, black_box};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// Long enough for every core to fall idle.
const SLEEP: Duration = Duration::from_millis(10);

/// What the machine does beside the timed calls.
#[derive(Clone, Copy, Debug)]
pub enum Host {
    /// It runs twice as many busy threads as it has cores.
    Busy,
    /// The program sleeps before each call.
    Slept,
}

impl Host {
    /// How many calls make one run. On a busy host, one call alone may get a core at once or wait
    /// for several, so only the sum of many says anything.
    pub(crate) fn calls(self) -> usize {
        match self {
            Self::Busy => 16,
            Self::Slept => 1,
        }
    }

    /// How long so many `runs` of `call` take here, and whether it returned true every time.
    pub(crate) fn time(self, runs: u32, call: impl Fn() -> bool) -> (Duration, bool) {
        let is_over = AtomicBool::new(false);
        thread::scope(|scope| {
            for _ in 0..self.busy_threads() {
                scope.spawn(|| {
                    while !is_over.load(Ordering::Relaxed) {
                        hint::spin_loop();
                    }
                });
            }
            let (mut time, mut is_right) = (Duration::ZERO, true);
            for _ in 0..runs as usize * self.calls() {
                if matches!(self, Self::Slept) {
                    thread::sleep(SLEEP);
                }
                let began = Instant::now();
                is_right &= black_box(call());
                time += began.elapsed();
            }
            is_over.store(true, Ordering::Relaxed);
            (time, is_right)
        })
    }

    fn busy_threads(self) -> usize {
        match self {
            Self::Busy => 2 * thread::available_parallelism().map_or(1, NonZeroUsize::get),
            Self::Slept => 0,
        }
    }
}
