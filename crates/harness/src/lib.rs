//! Cross-checks and measures Dungeon Game solvers, yours included.
//!
//! - [`strategies`] is the one list of this project's solvers.
//! - A [`Pattern`] makes seeded grids, for tests and benchmarks alike.
//! - [`enumerate_routes`] and [`is_answer`] judge an answer without the recurrence.
//! - [`cross_check`] puts those together, and reports a failure as a small grid.
//! - [`mistakes`] are wrong solutions that people really write. The cross-check catches them all.
//! - [`compare`] times any solvers side by side, and ranks them in a table that prints.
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

mod calls;
mod check;
mod compare;
mod comparison;
mod failure;
mod heap;
mod measure;
mod mistakes;
mod oracle;
mod pattern;
mod samples;
mod shrink;
mod strategy;
mod turns;

pub use check::{check_batch, check_grid, check_patterns, check_small_grids, cross_check};
pub use compare::compare;
pub use comparison::Comparison;
pub use dungeon_core::*;
pub use failure::{Call, Failure};
pub use heap::{CountingAllocator, counting_allocator};
pub use measure::{Measurement, estimate, measure};
pub use mistakes::{Attempt, Mistake, diagnose, mistakes};
pub use oracle::{answer, enumerate_routes, is_answer};
pub use pattern::Pattern;
pub use samples::Samples;
pub use shrink::shrink;
pub use strategy::{Strategy, strategies};
pub use turns::time_in_turns;
