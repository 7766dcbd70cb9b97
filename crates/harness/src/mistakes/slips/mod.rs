//! Slips: small changes that turn the right backward table into a wrong one.
//!
//! Most wrong solutions are the textbook recurrence with one detail wrong, and there are too many
//! of those to list one by one. So a `table` has a setting for each detail, and `fill` runs it. A
//! `slip` changes a setting in some `scope`, such as the last column. `search` finds the fewest
//! slips that give all of a solution's answers, and `describe` puts a slip into words.

mod describe;
mod fill;
mod scope;
mod search;
mod slip;
mod table;
mod versions;

pub use self::scope::{Place, Scope};
pub use self::search::{Fit, find};
pub use self::slip::Slip;
pub use self::table::{Access, Choice, Floor, Index, Missed, Sum, Unfilled};
