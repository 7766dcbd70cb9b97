//! The solution that is given to the judge.

use std::ffi::OsString;
use std::path::PathBuf;

use super::hand_in::HandIn;

/// What is to be judged.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Submission {
    /// A source file. Its ending gives the [`Language`](crate::Language).
    File(PathBuf),
    /// A program and its arguments.
    Command(OsString, Vec<OsString>),
    /// A source file, and the method to call in place of LeetCode's: `NAME` or `CLASS.NAME`, with
    /// a dot in every language.
    Method(PathBuf, String),
    /// One student's solution, which is built apart from the rest of the class.
    HandIn(HandIn),
}
