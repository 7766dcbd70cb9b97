//! The benchmark suite and its report. `cargo xtask bench` runs the programs in `programs/`:
//!
//! - `time` runs each [`Race`] of the [`suite`], and saves the [`Results`]. A race is measured as
//!   `dungeon compare` measures, and gives the same rows.
//! - `report` adds each strategy's heap, and writes the [`report`]. It is a program of its own, since
//!   counting the heap slows allocation.
//! - `against` has two builds of `worker` take turns, to compare a commit with the work tree.

mod edits;
mod host;
mod jobs;
mod machine;
mod questions;
mod race;
pub mod report;
mod results;
pub mod suite;
pub mod targets;
#[cfg(test)]
mod tests;
mod text;

pub use crate::race::{Race, Work, is_chosen};
pub use crate::results::Results;
