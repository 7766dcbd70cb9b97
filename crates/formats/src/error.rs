//! The error type. It holds a place, a kind, a cause, and the settings that would help.

use std::fmt::{self, Display};
use std::io;

use crate::settings::Setting;

pub type Result<T, E = ReadError> = std::result::Result<T, E>;

/// Why input could not be read as grids.
///
/// It prints as its place, its cause and any advice, such as `Reader::skip_rows = 1 drops it`.
// It is boxed, so that a `Result` stays small on the hot paths.
#[derive(Debug)]
pub struct ReadError(Box<Parts>);

#[derive(Debug)]
struct Parts {
    kind: ErrorKind,
    place: Option<Place>,
    cause: Box<dyn std::error::Error + Send + Sync>,
    /// Each setting that would help, and what it would do.
    advice: Vec<(Setting, &'static str)>,
    name_setting: fn(Setting) -> String,
}

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file or stream itself failed.
    Io,
    /// The content is not a grid, or is a damaged one.
    Malformed,
    /// The content can be read in two ways.
    Ambiguous,
    /// The content is past a limit, or does not fit in memory.
    TooLarge,
}

/// Where an error is. All positions count from 1.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    Line(usize),
    Character { line: usize, column: usize },
    Cell { line: usize, column: usize, cell: usize },
    ArrayElement { row: usize, column: usize },
}

impl ReadError {
    /// What sort of thing went wrong.
    #[must_use]
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line and column of the error, counted from 1. There is no column if the whole line is at
    /// fault. For an array, they are the element's row and column. An error about the input as a
    /// whole has no place.
    #[must_use]
    pub fn place(&self) -> Option<(usize, Option<usize>)> {
        Some(match self.0.place? {
            Place::Line(line) => (line, None),
            Place::Character { line, column }
            | Place::Cell { line, column, .. }
            | Place::ArrayElement { row: line, column } => (line, Some(column)),
        })
    }

    /// The system's own error, if the kind is [`ErrorKind::Io`].
    #[must_use]
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.cause.downcast_ref()
    }

    fn new(kind: ErrorKind, cause: Box<dyn std::error::Error + Send + Sync>) -> Self {
        let name_setting = |setting: Setting| setting.to_string();
        Self(Box::new(Parts { kind, place: None, cause, advice: Vec::new(), name_setting }))
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    pub(crate) fn advise(mut self, setting: Setting, effect: &'static str) -> Self {
        self.0.advice.push((setting, effect));
        self
    }

    pub(crate) fn naming_settings(mut self, name: fn(Setting) -> String) -> Self {
        self.0.name_setting = name;
        self
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Parts { kind, place, cause, advice, name_setting } = &*self.0;
        match place {
            Some(Place::Line(line)) => write!(f, "line {line}: "),
            Some(Place::Character { line, column }) => write!(f, "line {line}, column {column}: "),
            Some(Place::Cell { line, column, cell }) => {
                write!(f, "line {line}, column {column} (cell {cell}): ")
            }
            Some(Place::ArrayElement { row, column }) => write!(f, "row {row}, column {column}: "),
            None => Ok(()),
        }?;
        match kind {
            ErrorKind::Ambiguous => write!(f, "ambiguous: {cause}"),
            ErrorKind::TooLarge => write!(f, "too large: {cause}"),
            ErrorKind::Malformed | ErrorKind::Io => write!(f, "{cause}"),
        }?;
        advice.iter().try_for_each(|&(it, effect)| write!(f, "; {} {effect}", name_setting(it)))
    }
}

impl std::error::Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io, error.into())
    }
}

pub fn malformed(cause: impl Display) -> ReadError {
    ReadError::new(ErrorKind::Malformed, cause.to_string().into())
}

pub fn ambiguous(cause: impl Display) -> ReadError {
    ReadError::new(ErrorKind::Ambiguous, cause.to_string().into())
}

pub fn too_large(cause: impl Display) -> ReadError {
    ReadError::new(ErrorKind::TooLarge, cause.to_string().into())
}

/// Quotes the user's text for a message. It is shortened, and invisible characters are escaped.
pub fn quote(text: &str) -> String {
    let escape =
        |c: char| if "\"'\\".contains(c) { c.into() } else { c.escape_debug().to_string() };
    let start: String = text.chars().take(40).map(escape).collect();
    format!("`{start}{}`", if text.chars().nth(40).is_some() { "…" } else { "" })
}

/// Such as "1 room" or "2 rooms".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
