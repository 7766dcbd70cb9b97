//! How much time and memory solvers take.
//!
//! Start at `compare.rs`. It runs several rounds (`round.rs`) of one method (`call.rs`), measures the heap
//! (`heap.rs`), and ranks the times (`samples.rs`). The result (`comparison.rs`, `row.rs`) can be printed
//! (`table.rs`, `text.rs`) or drawn (`chart.rs`). `estimate.rs` predicts whether a solver is too slow to try.

pub mod call;
#[cfg(feature = "report")]
pub mod chart;
pub mod compare;
pub mod comparison;
pub mod estimate;
pub mod heap;
pub mod round;
pub mod row;
pub mod samples;
pub mod table;
pub mod text;
