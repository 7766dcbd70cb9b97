//! Trying a solution on grids.
//!
//! A `trial` takes its `cases` from within some `rules`, as the exported `suite` does. It gets a
//! `reply` to each from the `program`, which speaks a `protocol` and runs as a `process` with
//! limited `memory`. `timing` then measures one that has passed.

pub mod cases;
pub mod memory;
pub mod process;
pub mod program;
pub mod protocol;
pub mod reply;
pub mod rules;
mod suite;
mod timing;
pub mod trial;
