//! Ranks the strategies, and writes the benchmark report. `cargo xtask bench` runs the programs in `bin/`:
//!
//! - `measure` runs each [`Benchmark`] of the [`suite`], and saves the [`Results`]. It measures in the same
//!   way as `dungeon compare`.
//! - `report` adds each strategy's heap, and writes the [`pages`]. It is a separate program because
//!   counting the heap slows allocation.
//! - `against` compares a commit with the work tree, by running a build of `worker` from each.

mod benchmark;
mod edits;
mod machine;
pub mod pages;
mod results;
pub mod suite;
#[cfg(test)]
mod tests;

pub use crate::benchmark::{Benchmark, Work, matches_filter};
pub use crate::results::Results;
