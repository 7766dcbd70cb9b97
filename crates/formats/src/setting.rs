//! The settings that a message can advise.

use std::fmt;

use crate::Format;

/// A field of the [`Reader`](crate::Reader), with the value that an error or a note advises.
///
/// It prints as `Reader::skip_rows = 1`. A program that has its own names for the settings, such as
/// flags, gives them to [`Grids::name_settings`](crate::Grids::name_settings).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// [`Reader::format`](crate::Reader::format).
    Format(Format),
    /// [`Reader::skip_rows`](crate::Reader::skip_rows).
    SkipRows(usize),
    /// [`Reader::skip_cols`](crate::Reader::skip_cols).
    SkipCols(usize),
    /// [`Reader::max_cells`](crate::Reader::max_cells), with any larger value.
    MaxCells,
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Format(format) => write!(f, "Reader::format = {}", format.name()),
            Self::SkipRows(lines) => write!(f, "Reader::skip_rows = {lines}"),
            Self::SkipCols(cells) => write!(f, "Reader::skip_cols = {cells}"),
            Self::MaxCells => write!(f, "Reader::max_cells = N"),
        }
    }
}
