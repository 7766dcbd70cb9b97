//! Starting every turn on the same core.
//!
//! On a shared machine, one core can be twice as fast as another at the same moment. So a contender
//! in the pool of one thread must run on the core that its rivals use. Only Linux is asked for that.

#[cfg(target_os = "linux")]
pub use linux::Cores;
#[cfg(not(target_os = "linux"))]
pub use other::Cores;

#[cfg(target_os = "linux")]
mod linux {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    pub struct Cores {
        home: CpuSet,
        all: CpuSet,
    }

    impl Cores {
        /// Keeps this thread, and any that it starts, on its present core.
        pub fn stay_on_this_one() -> Self {
            let all = sched_getaffinity(None).expect("a thread may ask for its own cores");
            let mut home = CpuSet::new();
            home.set(sched_getcpu());
            keep_to(&home);
            Self { home, all }
        }

        /// Lets `work`, and the threads that it starts, use every core.
        pub fn with_all<T>(&self, work: impl FnOnce() -> T) -> T {
            keep_to(&self.all);
            let result = work();
            keep_to(&self.home);
            result
        }
    }

    fn keep_to(cores: &CpuSet) {
        sched_setaffinity(None, cores).expect("a thread may choose among its own cores");
    }
}

#[cfg(not(target_os = "linux"))]
mod other {
    pub struct Cores;

    impl Cores {
        pub fn stay_on_this_one() -> Self {
            Self
        }

        pub fn with_all<T>(&self, work: impl FnOnce() -> T) -> T {
            work()
        }
    }
}
