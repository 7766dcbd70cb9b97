//! Finds the smallest grid on which someone's own solution is wrong, and says why.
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

mod cases;
mod language;
mod process;
mod program;
mod report;
mod trial;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use crate::report::{Counterexample, Report, Verdict};

/// What is to be judged.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Submission {
    /// A file as it is submitted to LeetCode. Its ending gives the language.
    File(PathBuf),
    /// A program and its arguments. Each run gets `R C` and the rows, and prints one number.
    Command(OsString, Vec<OsString>),
}

/// How to judge. Start from `Judge::default()` and set the fields that you need.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Judge {
    /// The same seed gives the same grids.
    pub seed: u64,
    /// How many grids to try. By default 3000 for a file, and 500 for a command.
    pub cases: Option<usize>,
    /// The time for one grid, start-up aside.
    pub timeout: Duration,
    /// Whether a share of the grids, the last ones, take their rooms from all of `i32`.
    pub extreme: bool,
}

impl Default for Judge {
    fn default() -> Self {
        Self { seed: 0, cases: None, timeout: Duration::from_secs(2), extreme: false }
    }
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Trying grids.
    Testing {
        /// How many have passed.
        done: usize,
        /// How many there are.
        total: usize,
    },
    /// Shrinking a failure, and looking for its cause.
    Investigating,
}

/// Why there is no verdict. A solution that fails is not an error, but a [`Report`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// The solution file cannot be used.
    #[error("{}: {cause}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },

    /// A compiler, an interpreter or the command itself would not start.
    #[error("cannot start `{program}`: {cause}")]
    Start {
        /// Its name.
        program: String,
        /// Why not.
        cause: String,
    },

    /// The temporary folder or a pipe failed.
    #[error(transparent)]
    Io(#[from] io::Error),

    /// The stop flag was set.
    #[error("interrupted")]
    Interrupted,
}

impl Judge {
    /// Builds the submission if it is a file, and tests it. `progress` hears of each [`Stage`].
    ///
    /// Setting `stop` ends the run within moments. However it ends, the temporary folder is removed
    /// and the submission is killed, on Unix with its whole process group.
    pub fn run(
        &self,
        submission: &Submission,
        stop: &AtomicBool,
        progress: impl FnMut(Stage),
    ) -> Result<Report, JudgeError> {
        let (program, default_cases) = match submission {
            Submission::File(path) => match language::build(path, stop)? {
                Ok(program) => (program, 3000),
                Err(message) => return Ok(Report::compile_error(message)),
            },
            Submission::Command(name, arguments) => {
                (program::Program::command(name, arguments, stop), 500)
            }
        };
        trial::run(self, self.cases.unwrap_or(default_cases), program, progress)
    }
}
