//! Cross-checks and measures Dungeon Game solvers, yours included.
//!
//! It has four jobs, each with a folder in the source:
//!
//! - **Catalog.** [`strategies`] lists this project's solvers, and [`baseline`] is the usual textbook
//!   solution to compare them with. A [`Pattern`] or a [`RoomRange`] makes grids from a seed.
//! - **Checking.** [`answer`], [`is_answer`] and [`enumerate_routes`] give or check an answer without
//!   using the solvers' recurrence. The cross-checks below test a solver against them.
//! - **Timing.** [`compare`] times any solvers side by side, and returns a ranking that you can print.
//!   With the feature `report`, its [`Row`]s can be saved with serde, and `chart` draws them.
//! - **Mistakes.** [`mistakes`] are wrong solutions that people really write. The cross-check catches
//!   them all, and [`findings`] recognises them from a solution's answers.
//!
//! `examples/own_strategy.rs` is a file to copy: it checks a new solver, and ranks it among ours.
//!
//! # Cross-checks
//!
//! A cross-check tries a solver on many grids, and shrinks a failure to a small grid. It prints nothing
//! while it runs, so begin with the quick one, and build with `--release`.
//!
//! | check | its largest grids | its rooms | use it for |
//! | --- | --- | --- | --- |
//! | [`cross_check_up_to`] | the side that you give | -1000 to 1000 | a first check; with a side of 8, even a plain recursion passes in seconds |
//! | [`cross_check_leetcode`] | 200x200 | -1000 to 1000 | a LeetCode solution |
//! | [`cross_check`] | 1025x2049 and 17x16385 | all of `i32` | a solver that takes about one step for each room |
//!
//! ```
//! use dungeon_harness::{Grid, Health, Solver, cross_check_up_to};
//!
//! struct Optimist;
//!
//! impl Solver for Optimist {
//!     fn name(&self) -> &str {
//!         "optimist"
//!     }
//!
//!     fn min_health(&self, _: &Grid<'_>) -> Health {
//!         1
//!     }
//! }
//!
//! let failure = cross_check_up_to(&[&Optimist], 0, 8).unwrap_err();
//! assert_eq!(failure.to_string(), "optimist answers 1 for [[-1]], but the answer is 2");
//! ```
//!
//! # Property tests
//!
//! With the feature `proptest`, and that crate among your dev-dependencies, `any::<Grid>()` makes grids
//! of up to 8x8, and `arbitrary_grids` makes those of any shapes and rooms.
//!
//! ```
//! # let mine = dungeon_harness::Strategy::named("rolling").unwrap();
//! use dungeon_harness::{Grid, Solver, answer};
//! use proptest::prelude::*;
//!
//! proptest!(|(grid in any::<Grid>())| {
//!     prop_assert_eq!(mine.min_health(&grid), answer(&grid));
//! });
//! ```

mod catalog;
mod checking;
mod mistakes;
mod timing;

pub use catalog::baseline::{baseline, baseline_overflow, faster_baseline};
pub use catalog::pattern::Pattern;
pub use catalog::room_range::RoomRange;
pub use catalog::strategy::{Strategy, strategies};
pub use checking::cross_check::{
    check_batch, check_grid, cross_check, cross_check_leetcode, cross_check_up_to,
};
pub use checking::failure::{Call, Failure};
pub use checking::oracle::{answer, enumerate_routes, is_answer};
pub use checking::shrink::shrink;
pub use dungeon_core::*;
pub use mistakes::{Attempt, Finding, Mistake, diagnose, findings, mistakes};
pub use timing::call::TimedCall;
#[cfg(feature = "report")]
pub use timing::chart::chart;
pub use timing::compare::{compare, compare_call};
pub use timing::comparison::Comparison;
pub use timing::estimate::estimate;
pub use timing::heap::{CountingAllocator, counting_allocator, peak_bytes};
pub use timing::row::Row;
pub use timing::samples::Samples;
pub use timing::table::table;

/// The parts of [`compare`] that this workspace's benchmark report builds on. They may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::timing::compare::{ROUNDS, compare_jobs};
    pub use crate::timing::round::time_round;
    pub use crate::timing::text::{format_duration, format_rank};
}
