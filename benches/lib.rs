//! The benchmark suite and its report. `cargo xtask bench` runs the three programs in `programs/`:
//!
//! 1. `time` runs each [`Contender`] of the [`suite`] on each [`Case`], and writes the [`Results`].
//! 2. `count` adds memory and other counts. It is a program of its own, since counting the heap slows
//!    allocation.
//! 3. `report` turns that file into the [`report`], and prints the [`targets`].
//!
//! `programs/strategies.rs` runs the same suite under criterion, for work on one solver.

mod case;
pub mod cases;
mod contender;
mod edits;
mod host;
mod input;
mod machine;
mod questions;
mod reference;
pub mod report;
mod results;
pub mod suite;
pub mod targets;
#[cfg(test)]
mod tests;
mod text;

pub use crate::case::{Case, Rooms};
pub use crate::contender::{Contender, Work};
pub use crate::edits::Edits;
pub use crate::host::Host;
pub use crate::input::Input;
pub use crate::machine::Machine;
pub use crate::results::{Results, Row, Unit};
pub use crate::text::Form;
