//! One solver's time and memory.

use dungeon_core::Health;

/// What [`measure`](crate::measure) or [`compare`](crate::compare) found for one solver. Times are
/// for one grid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measurement {
    /// The solver's answer, for the first grid.
    pub min_health: Health,
    /// Whether every run gave the same answers. If `solve` was timed, each route must fit its answer too.
    pub is_consistent: bool,
    /// Whether `is_consistent` holds, and [`is_answer`](crate::is_answer) confirms the solver's
    /// answer for every grid.
    pub is_right: bool,
    /// Its time in the median round.
    pub seconds: f64,
    /// Its time in its fastest round.
    pub fastest_seconds: f64,
    /// Its time in its slowest round.
    pub slowest_seconds: f64,
    /// 1 is the fastest, and a tie shares a rank: see [`Samples::ranks`](crate::Samples::ranks).
    pub rank: usize,
    /// The most that the whole program's heap grew during a run. Stacks are left out. It is 0
    /// unless [`counting_allocator`](crate::counting_allocator) is installed.
    pub peak_bytes: usize,
}
