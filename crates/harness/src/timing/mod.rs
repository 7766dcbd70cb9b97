//! How much time and memory solvers take.
//!
//! `compare` has the solvers take `turns` at one `call`, and counts their `heap`. It ranks their
//! `samples`, and returns a `comparison`, which holds a `row` for each. That prints as a `table`, in
//! `words`, and draws a `chart`. `estimate` guesses beforehand whether a solver is too slow to try.

pub mod call;
#[cfg(feature = "report")]
pub mod chart;
pub mod compare;
pub mod comparison;
pub mod estimate;
pub mod heap;
pub mod row;
pub mod samples;
pub mod table;
pub mod turns;
pub mod words;
