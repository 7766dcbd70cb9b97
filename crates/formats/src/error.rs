//! Why input was refused, as callers see it.

use std::io;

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
