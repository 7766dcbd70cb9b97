//! The limit on a solution's memory.
//!
//! The judge watches the resident memory. A limit on address space would stop right solutions, since
//! the sanitizers, the JVM and Go all reserve far more than they use.

use std::iter::successors;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The most that a solution may take, with whatever it starts.
const MAX_GIB: u64 = 1;

/// The least time between two measurements.
const PAUSE: Duration = Duration::from_millis(100);

pub fn complaint() -> String {
    format!("It was stopped for taking more than {MAX_GIB} GiB of memory.")
}

pub struct MemoryWatch {
    solution: Pid,
    next_check: Instant,
}

impl MemoryWatch {
    pub fn new(process_id: u32) -> Self {
        Self { solution: Pid::from_u32(process_id), next_check: Instant::now() + PAUSE }
    }

    /// Whether the solution is over the limit. Between measurements it is taken to be within it.
    pub fn is_exceeded(&mut self) -> bool {
        let began = Instant::now();
        if began < self.next_check {
            return false;
        }
        let bytes = self.measure();
        // Listing a busy machine's processes is slow, and should take a tenth of the time at most.
        self.next_check = began + (10 * began.elapsed()).clamp(PAUSE, 10 * PAUSE);
        bytes > MAX_GIB << 30
    }

    /// The bytes of the solution and its descendants, or 0 where the system will not say.
    fn measure(&self) -> u64 {
        let Ok(mut system) = System::new() else { return 0 };
        let wanted = ProcessRefreshKind::nothing().with_memory().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let all = system.processes();
        let is_part_of_solution = |process: &&Process| {
            // Windows reuses the numbers of dead parents, so a chain of ancestors can be a cycle.
            let line = successors(Some(*process), |child| all.get(&child.parent()?));
            line.take(all.len()).any(|ancestor| ancestor.pid() == self.solution)
        };
        all.values().filter(is_part_of_solution).map(Process::memory).sum()
    }
}
