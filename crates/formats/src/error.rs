//! Why input was refused, and where.

use std::{fmt, io};

/// Why input could not be read as grids.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file or stream itself failed.
    #[error(transparent)]
    Io(#[from] io::Error),

    /// The content is wrong, ambiguous or past a limit. The message gives the place and the cause.
    /// It names a [`Reader`](crate::Reader)'s settings as the `dungeon` command's flags.
    #[error("{0}")]
    Invalid(String),
}

impl ReadError {
    /// Adds a sentence on the way out, if there is one.
    pub(crate) fn hinting(self, hint: Option<&str>) -> Self {
        match (self, hint) {
            (Self::Invalid(cause), Some(hint)) => Self::Invalid(format!("{cause}. {hint}")),
            (error, _) => error,
        }
    }
}

pub(crate) type Result<T> = std::result::Result<T, ReadError>;

/// A place in a text, counted from 1. The column counts characters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn error(self, cause: impl fmt::Display) -> ReadError {
        ReadError::Invalid(format!("{self}: {cause}"))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// The user's text for a message: short, and with invisible characters spelled out.
pub(crate) fn quote(text: &str) -> String {
    const MOST: usize = 40;
    let mut quoted = String::from("`");
    for character in text.chars().take(MOST) {
        match character {
            '"' | '\'' | '\\' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    quoted + if text.chars().nth(MOST).is_some() { "…`" } else { "`" }
}

/// Such as "1 room" or "2 rooms".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
