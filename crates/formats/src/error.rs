//! Why input was refused, and where.

use std::{fmt, io};

pub(crate) type Result<T, E = ReadError> = std::result::Result<T, E>;

/// Why input could not be read as grids.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file or stream itself failed.
    #[error(transparent)]
    Io(#[from] io::Error),

    /// The content is wrong, ambiguous or past a limit. The message has the place and the kind,
    /// where they apply, then the cause and any advice, such as `Reader::skip_rows = 1`.
    #[error("{0}")]
    Invalid(String),
}

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file or stream itself failed.
    Io,
    /// The content is no grid, or a damaged one.
    Malformed,
    /// The content has two readings.
    Ambiguous,
    /// The content is past a limit, or does not fit in memory.
    TooLarge,
}

impl ReadError {
    /// What sort of thing went wrong.
    #[must_use]
    pub fn kind(&self) -> ErrorKind {
        match self.parts() {
            None => ErrorKind::Io,
            Some((_, cause)) if cause.starts_with("ambiguous: ") => ErrorKind::Ambiguous,
            Some((_, cause)) if cause.starts_with("too large: ") => ErrorKind::TooLarge,
            Some(_) => ErrorKind::Malformed,
        }
    }

    /// The line and, unless all of it is at fault, the character in it; or an array's row and
    /// column. Both count from 1. A fault of the input as a whole has no place.
    #[must_use]
    pub fn place(&self) -> Option<(usize, Option<usize>)> {
        let mut numbers = self.parts()?.0.split([' ', ',']).filter_map(|word| word.parse().ok());
        Some((numbers.next()?, numbers.next()))
    }

    /// The message's place and the rest. Callers match on `Invalid(String)`, so it holds no more.
    fn parts(&self) -> Option<(&str, &str)> {
        let Self::Invalid(message) = self else { return None };
        let is_placed = message.starts_with("line ") || message.starts_with("row ");
        message.split_once(": ").filter(|_| is_placed).or(Some(("", message)))
    }
}

/// An `Invalid` error, written as for `format!`: `line 1, column 3: ambiguous: the cause`.
macro_rules! invalid {
    ($($message:tt)*) => { $crate::ReadError::Invalid(format!($($message)*)) };
}

/// Returns such an error.
macro_rules! refuse {
    ($($message:tt)*) => { return Err(invalid!($($message)*)) };
}

/// A place in a text, counted from 1. The column counts characters, and is 0 for a whole line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { line, column: 0 } => write!(f, "line {line}"),
            Self { line, column } => write!(f, "line {line}, column {column}"),
        }
    }
}

/// The user's text for a message: short, and with invisible characters spelled out.
pub(crate) fn quote(text: &str) -> String {
    let spell = |c: char| if "\"'\\".contains(c) { c.into() } else { c.escape_debug().to_string() };
    let start: String = text.chars().take(40).map(spell).collect();
    format!("`{start}{}`", if text.chars().nth(40).is_some() { "…" } else { "" })
}

/// Such as "1 room" or "2 rooms".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
