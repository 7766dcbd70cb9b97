//! How much time and memory solvers take.
//!
//! `compare` has the solvers take `turns` at one `call`, and counts their `heap`. It ranks their
//! `samples`, and returns a `comparison`, which holds a `measurement` for each and prints in `words`.
//! `estimate` guesses beforehand whether a solver is too slow to try.

pub mod call;
pub mod compare;
pub mod comparison;
pub mod estimate;
pub mod heap;
pub mod measurement;
pub mod samples;
pub mod turns;
pub mod words;
