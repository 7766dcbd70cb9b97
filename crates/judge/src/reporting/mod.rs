//! The text of a result: the `report`, its `counterexample`, the `symptoms` of a solution whose
//! mistake is unknown, and the toolchain's `message`.

pub mod counterexample;
pub mod message;
pub mod report;
pub mod symptoms;

/// The width at which sentences are wrapped.
const WIDTH: usize = 80;
