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
//! To grade a class, call [`Class::find`] to list the paths to judge. Then run the judge on
//! [`Class::submission`] for each path. [`Class::other_files`] lists the files that are not judged.

// Each group of modules imports only from the groups above it.

// The settings and the errors.
mod error;
mod protocol;
mod rules;
mod settings;

// Reading source code.
mod parsing;

// How each language is built and run.
mod languages;

// Finding each student's solution, and the report on one.
mod finding;
mod reporting;

// Running a solution on grids.
mod trying;

// Compiling a solution.
mod building;

// The whole run, from a submission to its report. Start reading here.
mod judging;

pub use dungeon_core::{Grid, Health, Move, Route, Solver};
pub use dungeon_harness::{Finding, Mistake};

pub use crate::error::JudgeError;
pub use crate::finding::class::{Class, ClassOptions};
pub use crate::finding::hand_in::HandIn;
pub use crate::finding::submission::Submission;
pub use crate::languages::language::Language;
pub use crate::languages::languages;
pub use crate::protocol::Protocol;
pub use crate::reporting::counterexample::Counterexample;
pub use crate::reporting::report::{Advice, Report, Verdict};
pub use crate::rules::Rules;
pub use crate::settings::{Judge, Stage};
