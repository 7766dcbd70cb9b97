//! Errors and notes as values. They become text only when they leave the crate.

use std::fmt;

use crate::error::ErrorKind;
use crate::setting::Setting;

pub type Result<T> = std::result::Result<T, Message>;

/// Where something is. Everything counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A whole line.
    Line(usize),
    /// One character of a line.
    Character { line: usize, column: usize },
    /// The first character of a table's cell.
    Cell { line: usize, column: usize, cell: usize },
    /// An element of a binary array.
    Element { row: usize, column: usize },
}

impl Place {
    /// The same place, without the number of its cell.
    pub fn of_character(self) -> Self {
        match self {
            Self::Cell { line, column, .. } => Self::Character { line, column },
            other => other,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::Character { line, column } => write!(f, "line {line}, column {column}"),
            Self::Cell { line, column, cell } => {
                write!(f, "line {line}, column {column} (cell {cell})")
            }
            Self::Element { row, column } => write!(f, "row {row}, column {column}"),
        }
    }
}

/// An error or a note. It is boxed, so that a `Result` stays small on the hot paths.
#[derive(Clone, Debug)]
pub struct Message(Box<Parts>);

#[derive(Clone, Debug)]
struct Parts {
    place: Option<Place>,
    kind: ErrorKind,
    cause: String,
    advice: Vec<Advice>,
}

/// A setting that would help, and the words before and after it.
#[derive(Clone, Copy, Debug)]
pub struct Advice(pub &'static str, pub Setting, pub &'static str);

impl Message {
    /// A note, or the error for content that is no grid or a damaged one.
    pub fn new(cause: impl fmt::Display) -> Self {
        let cause = cause.to_string();
        Self(Box::new(Parts { place: None, kind: ErrorKind::Malformed, cause, advice: vec![] }))
    }

    pub fn ambiguous(cause: impl fmt::Display) -> Self {
        Self::new(cause).of_kind(ErrorKind::Ambiguous)
    }

    pub fn too_large(cause: impl fmt::Display) -> Self {
        Self::new(cause).of_kind(ErrorKind::TooLarge)
    }

    fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    pub fn advise(mut self, before: &'static str, setting: Setting, after: &'static str) -> Self {
        self.0.advice.push(Advice(before, setting, after));
        self
    }

    pub fn with_advice(mut self, advice: &[Advice]) -> Self {
        self.0.advice.extend(advice);
        self
    }

    /// Adds a second fault to this one's cause, with `link` between them.
    pub fn and(mut self, link: &str, other: &Self) -> Self {
        self.0.cause += &format!("{link}{}", other.statement());
        self.with_advice(&other.0.advice)
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The whole text, such as `line 1: ambiguous: the cause; the advice`.
    pub fn spell(&self, name: fn(Setting) -> String) -> String {
        let advice = self.0.advice.iter();
        advice.fold(self.statement(), |text, &Advice(before, setting, after)| {
            format!("{text}{before}{}{after}", name(setting))
        })
    }

    /// `ReadError::place` and `ReadError::kind` read this layout back.
    fn statement(&self) -> String {
        let place = self.0.place.map(|place| format!("{place}: ")).unwrap_or_default();
        let kind = match self.0.kind {
            ErrorKind::Ambiguous => "ambiguous: ",
            ErrorKind::TooLarge => "too large: ",
            ErrorKind::Malformed | ErrorKind::Io => "",
        };
        format!("{place}{kind}{}", self.0.cause)
    }
}

/// The user's text for a message: short, and with invisible characters spelled out.
pub fn quote(text: &str) -> String {
    let spell = |c: char| if "\"'\\".contains(c) { c.into() } else { c.escape_debug().to_string() };
    let start: String = text.chars().take(40).map(spell).collect();
    format!("`{start}{}`", if text.chars().nth(40).is_some() { "…" } else { "" })
}

/// Such as "1 room" or "2 rooms".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
