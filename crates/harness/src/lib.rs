//! Cross-checks and measures Dungeon Game solvers, yours included.
//!
//! It has four jobs, each with a folder in the source:
//!
//! - **Lists.** [`strategies`] is the one list of this project's solvers, and [`baseline`] is the
//!   textbook solution beside them. A [`Pattern`] or a [`RoomRange`] makes seeded grids.
//! - **Checking.** [`enumerate_routes`] and [`is_answer`] judge an answer without using the solvers'
//!   recurrence. [`cross_check`] holds a solver to them on many grids, and reports a failure as a
//!   small grid. [`cross_check_leetcode`] does so within LeetCode's limits.
//! - **Timing.** [`compare`] times any solvers side by side, and ranks them in a table that prints.
//!   With the feature `report`, its [`Row`]s can be saved with serde, and `chart` draws them.
//! - **Mistakes.** [`mistakes`] are wrong solutions that people really write. The cross-check catches
//!   them all.
//!
//! `examples/own_strategy.rs` is a file to copy: it checks a new solver, and ranks it among ours.
//!
//! ```
//! use dungeon_harness::{Grid, Health, Solver, cross_check};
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
//! let failure = cross_check(&[&Optimist], 0).unwrap_err();
//! assert_eq!(failure.to_string(), "optimist answers 1 for [[-1]], but the answer is 2");
//! ```

mod checking;
mod lists;
mod mistakes;
mod timing;

pub use checking::cross_check::{check_batch, check_grid, cross_check, cross_check_leetcode};
pub use checking::failure::{Call, Failure};
pub use checking::oracle::{answer, enumerate_routes, is_answer};
pub use checking::shrink::shrink;
pub use dungeon_core::*;
pub use lists::baseline::{baseline, baseline_overflow, faster_baseline};
pub use lists::pattern::Pattern;
pub use lists::room_range::RoomRange;
pub use lists::strategy::{Strategy, strategies};
pub use mistakes::{Attempt, Mistake, diagnose, mistakes};
pub use timing::call::TimedCall;
#[cfg(feature = "report")]
pub use timing::chart::chart;
pub use timing::compare::{ROUNDS, compare, compare_call, compare_jobs};
pub use timing::comparison::Comparison;
pub use timing::estimate::estimate;
pub use timing::heap::{CountingAllocator, counting_allocator, peak_bytes};
pub use timing::row::Row;
pub use timing::samples::Samples;
pub use timing::table::table;
pub use timing::turns::time_in_turns;
pub use timing::words::{spell_rank, spell_seconds};
