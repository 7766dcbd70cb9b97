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

mod adapt;
mod build;
mod cases;
mod language;
mod message;
mod method;
mod process;
mod program;
mod reply;
mod report;
mod source;
mod suite;
mod timing;
mod trial;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use dungeon_core::{Grid, Health, Move, Route, Solver};
pub use dungeon_harness::Mistake;

use crate::build::Build;
pub use crate::language::{Language, languages};
use crate::program::Program;
pub use crate::report::{Counterexample, Report, Verdict};
use crate::source::{Source, regex};
pub use crate::suite::test_suite;

/// What is to be judged.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Submission {
    /// A source file. Its ending gives the [`Language`].
    File(PathBuf),
    /// A program and its arguments.
    Command(OsString, Vec<OsString>),
}

/// How a solution gets its grids and gives its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Protocol {
    /// Its method is called, as on LeetCode. Only for a file.
    Method,
    /// Each run reads `R C` and the rows, and prints one number.
    Grid,
    /// Each run reads `T` and then that many grids, and prints one answer a line.
    Cases,
}

/// How to judge. Start from `Judge::default()` and set the fields that you need.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Judge {
    /// The same seed gives the same grids.
    pub seed: u64,
    /// How many grids to try. By default 3000, or 500 where each takes a process.
    pub cases: Option<usize>,
    /// The time for one grid, start-up aside.
    pub timeout: Duration,
    /// Whether a share of the grids, the last ones, take their rooms from all of `i32`.
    pub extreme: bool,
    /// By default [`Protocol::Method`] for a file, and [`Protocol::Grid`] for a command.
    pub protocol: Option<Protocol>,
}

impl Default for Judge {
    fn default() -> Self {
        Self {
            seed: 0,
            cases: None,
            timeout: Duration::from_secs(2),
            extreme: false,
            protocol: None,
        }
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
    /// Timing a solution that has passed.
    Timing,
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
    ///
    /// # Errors
    ///
    /// If the file cannot be read or has no known ending, if its toolchain or the command will not
    /// start, or if `stop` is set.
    pub fn run(
        &self,
        submission: &Submission,
        stop: &AtomicBool,
        progress: impl FnMut(Stage),
    ) -> Result<Report, JudgeError> {
        match submission {
            Submission::File(path) => self.run_file(path, stop, progress),
            Submission::Command(name, _) if self.protocol == Some(Protocol::Method) => {
                Err(JudgeError::Start {
                    program: name.to_string_lossy().into_owned(),
                    cause: "a command has no method to call; its protocol is grid or cases".into(),
                })
            }
            Submission::Command(name, arguments) => {
                let mut command = Command::new(name);
                command.args(arguments);
                let protocol = self.protocol.unwrap_or(Protocol::Grid);
                trial::run(self, Program::new(command, protocol, self.timeout, stop), progress)
            }
        }
    }

    /// Whether a file that was found in a folder seems meant as a solution, even a broken one.
    ///
    /// It must be in a known language. It must define the method, or read standard input, or speak
    /// of the problem without being named as a test. A file that cannot be read counts, so that the
    /// judge says what is wrong with it.
    #[must_use]
    pub fn recognises(path: &Path) -> bool {
        let Some(Language { syntax, .. }) = Language::of(path) else { return false };
        let Ok(source) = Source::read(path, syntax.prose) else { return true };
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_test = regex(r"^[Tt]est|(?:[._]test|Test|\.spec)s?$").is_match(&name);
        !syntax.definitions(&source, syntax.name).is_empty()
            || source.reads_input()
            || !is_test && source.has("(?i)solution|dungeon|calculate|min(?:imum)?_?h(?:p|ealth)")
    }

    fn run_file(
        &self,
        path: &Path,
        stop: &AtomicBool,
        progress: impl FnMut(Stage),
    ) -> Result<Report, JudgeError> {
        let protocol = self.protocol.unwrap_or(Protocol::Method);
        let mut build = Build::new(path, protocol, stop)?;
        let mut report = match build.compile()? {
            Err(complaint) => Report::compile_error(complaint),
            Ok(command) => {
                let mut program = Program::new(command, protocol, self.timeout, stop);
                match program.load()? {
                    Some(complaint) => Report::compile_error(complaint),
                    None => trial::run(self, program, progress)?,
                }
            }
        };
        if report.verdict != Verdict::Accepted {
            report.message = report.message.map(|message| build.explain(&message));
        }
        Ok(Report { note: build.note, ..report })
    }
}
