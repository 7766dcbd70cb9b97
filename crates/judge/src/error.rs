//! The errors that stop the judge from giving a verdict.

use std::io;
use std::path::PathBuf;

/// Why there is no verdict. A solution that fails is not an error, but a [`Report`](crate::Report).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// The file cannot be read.
    #[error("{}: {cause}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },

    /// A file is in no known language, or a hand-in has no single file to judge.
    #[error("{}: {cause}", path.display())]
    NoSolution {
        /// The file or the hand-in.
        path: PathBuf,
        /// What was found instead.
        cause: String,
        /// Its methods that may be the one that is meant. See
        /// [`Submission::Method`](crate::Submission::Method).
        methods: Vec<String>,
    },

    /// The command or a toolchain would not start, or a toolchain fails on a right solution too.
    #[error("cannot start `{program}`: {cause}")]
    Start {
        /// Its name.
        program: String,
        /// Why not.
        cause: String,
    },

    /// The system would not start a thread.
    #[error("the judge needs threads to talk to a solution, and the system refuses one: {0}")]
    Thread(io::Error),

    /// The temporary folder or a pipe failed.
    #[error(transparent)]
    Io(#[from] io::Error),

    /// The stop flag was set.
    #[error("interrupted")]
    Interrupted,
}
