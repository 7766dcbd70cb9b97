//! Finds a small grid on which someone's own solution is wrong, and says why.
//!
//! The solution runs with the caller's rights. **This is no sandbox.**
//!
//! ```no_run
//! use std::sync::atomic::AtomicBool;
//! use dungeon_judge::{Judge, Submission};
//!
//! let submission = Submission::File("solution.py".into());
//! let report = Judge::default().run(&submission, &AtomicBool::new(false), |_| {})?;
//! println!("{report}");
//! # Ok::<(), dungeon_judge::JudgeError>(())
//! ```
//!
//! To grade a class, let [`Class::find`] list what was handed in, and run the judge on the
//! [`submission`](Class::submission) of each path.

// What callers give and get, and the way from one to the other.
mod error;
mod judging;
mod settings;

// The stages: finding, building, trying and reporting.
mod building;
mod finding;
mod reporting;
mod trying;

// What each stage needs to know of a language.
mod languages;

pub use dungeon_core::{Grid, Health, Move, Route, Solver};
pub use dungeon_harness::Mistake;

pub use crate::error::JudgeError;
pub use crate::finding::class::Class;
pub use crate::finding::hand_in::HandIn;
pub use crate::languages::language::Language;
pub use crate::languages::languages;
pub use crate::reporting::counterexample::Counterexample;
pub use crate::reporting::report::{Advice, Report, Verdict};
pub use crate::settings::{Judge, Stage, Submission};
pub use crate::trying::protocol::Protocol;
pub use crate::trying::rules::Rules;
