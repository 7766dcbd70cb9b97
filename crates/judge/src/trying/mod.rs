//! Runs a solution on test cases, and checks its answers.
//!
//! A `trial` sends `cases` to the `program`, and checks each `reply`. The program runs as a
//! `process` with limited `memory`. `timing` measures a solution that has passed, and `suite`
//! chooses the tests to export.

mod cases;
mod memory;
pub mod process;
pub mod program;
mod reply;
mod suite;
mod timing;
pub mod trial;
