//! Slips: small bugs that turn the right backward table into a wrong one.
//!
//! Most wrong solutions are the textbook recurrence with one detail wrong, and there are too many
//! of those to write out. So a `table` has a setting for each detail, and `fill` runs it. A `slip`
//! changes a setting, often only in some `scope`, such as the last column. The slips are listed in
//! `arithmetic` and `indexing`, and `search` finds the fewest that give all of a solution's answers.

mod arithmetic;
mod fill;
mod indexing;
mod scope;
mod search;
mod slip;
mod table;

pub use self::search::{Fit, find};
pub use self::slip::Slip;
