//! Saying what was found: the `report`, its `counterexample`, and the toolchain's `message`.

pub mod counterexample;
pub mod message;
pub mod report;

/// The width at which sentences are wrapped.
const WIDTH: usize = 80;
