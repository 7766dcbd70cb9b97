//! The benchmark suite and its report. `cargo xtask bench` runs three programs in `bin/`:
//!
//! 1. `time` runs each [`Contender`] of the [`suite`] on each [`Case`], and writes the [`Results`].
//! 2. `count` adds memory to them. It is a program of its own, since counting slows allocation.
//! 3. `report` turns that file into the [`report`], and prints the [`targets`].
//!
//! `strategies.rs` runs the same suite under criterion, for work on one solver.

mod case;
mod contender;
mod input;
mod machine;
mod reference;
pub mod report;
mod results;
pub mod suite;
pub mod targets;
mod text;

pub use crate::case::Case;
pub use crate::contender::{Contender, Edits, Work};
pub use crate::input::Input;
pub use crate::machine::Machine;
pub use crate::results::{Results, Row, Unit};
pub use crate::text::Form;
