//! Checks whether a solver is right, and finds a small grid that shows it if not.
//!
//! Start at `cross_check.rs`, which chooses the grids (within `limits.rs`). `faults.rs` calls each method of
//! a solver on them, and compares the results with `oracle.rs`. The first wrong result is made small
//! (`shrink.rs`) and reported (`failure.rs`).

pub mod cross_check;
pub mod failure;
mod faults;
mod limits;
pub mod oracle;
pub mod shrink;
