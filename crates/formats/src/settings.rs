//! The reader's settings, and how an error message names one.

use std::fmt;

use crate::format::Format;

/// Reads grids. Start from `Reader::default()` and set the fields that you need.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Reader {
    /// The format, or `None` to detect it from the content.
    pub format: Option<Format>,
    /// How many lines to skip first. With any value, even 0, a first row of consecutive numbers is
    /// read as rooms, and not refused as a possible header.
    pub skip_rows: Option<usize>,
    /// How many cells to drop from the start of each row. With any value, even 0, a first column of
    /// consecutive numbers is read as rooms, and not refused as a possible index.
    pub skip_cols: Option<usize>,
    /// The most rooms in one input, over all its grids.
    pub max_cells: usize,
    /// Whether a `.npy` file of native `i32` in C order is memory-mapped instead of copied, where
    /// the system allows. This is on by default. A mapped file must not change while its grid is in
    /// use.
    pub map_files: bool,
}

impl Default for Reader {
    fn default() -> Self {
        let max_cells = 500_000_000;
        Self { format: None, skip_rows: None, skip_cols: None, max_cells, map_files: true }
    }
}

/// A field of the [`Reader`], with the value that an error message suggests for it.
///
/// It prints as `Reader::skip_rows = 1`. A program that has its own names for the settings, such as
/// flags, gives them to [`Grids::name_settings`](crate::Grids::name_settings).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// [`Reader::format`].
    Format(Format),
    /// [`Reader::skip_rows`].
    SkipRows(usize),
    /// [`Reader::skip_cols`].
    SkipCols(usize),
    /// [`Reader::max_cells`], with any larger value.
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
