//! Whether a solver is right, and a small grid that shows it if not.
//!
//! `cross_check` chooses the grids, within some `limits`. `faults` tries each method of a solver on
//! them, against the `oracle`. The first fault is made small by `shrink`, and reported as a `failure`.

pub mod cross_check;
pub mod failure;
mod faults;
mod limits;
pub mod oracle;
pub mod shrink;
