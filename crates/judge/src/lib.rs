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
//! To grade a class, let [`Class::find`] list what was handed in, and run the judge on each path.

// What callers give and get.
mod error;
mod protocol;
mod report;
mod rules;
mod settings;

// Reading what was handed in.
mod class;
mod helpers;
mod method;
mod source;

// Building it.
mod build;
mod language;
mod languages;
mod message;
mod toolchain;

// Running it.
mod cases;
mod judging;
mod process;
mod program;
mod reply;
mod suite;
mod timing;
mod trial;

pub use dungeon_core::{Grid, Health, Move, Route, Solver};
pub use dungeon_harness::Mistake;

pub use crate::class::Class;
pub use crate::error::JudgeError;
pub use crate::language::Language;
pub use crate::languages::languages;
pub use crate::protocol::Protocol;
pub use crate::report::{Advice, Counterexample, Report, Verdict};
pub use crate::rules::Rules;
pub use crate::settings::{Judge, Stage, Submission};
