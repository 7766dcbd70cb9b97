//! Grids from files as people have them, and back.
//!
//! A [`Reader`] takes JSON, literals from source code, rows of numbers, contest files and NumPy's
//! `.npy`, and tells them apart. It never guesses: where a file has two readings, the error says
//! what settles it. The rules are in the repository's `docs/input.md`.
//!
//! ```
//! use dungeon_formats::{Format, Reader, write};
//!
//! let document = Reader::default().read("Input: dungeon = [[-2,-3],[5,1]]".as_bytes())?;
//! let grid = document.grids().next().unwrap();
//!
//! let mut csv = Vec::new();
//! write(&mut csv, Format::Csv, grid.shape(), grid.rooms().iter().copied())?;
//! assert_eq!(csv, b"-2,-3\n5,1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bracketed;
mod document;
mod error;
mod npy;
mod number;
mod reader;
mod rooms;
mod rows;
mod text;
mod writer;

pub use document::Document;
pub use dungeon_core::Grid;
pub use error::ReadError;
pub use reader::Reader;
pub use writer::write;

/// A way of writing a grid down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Nested lists. Reading also takes literals from source code, with text around them.
    Json,
    /// A row a line. Written with spaces, and read with any one separator.
    Rows,
    /// A row a line. Written with commas, and read like [`Rows`](Self::Rows).
    Csv,
    /// A contest file: `R C` and the rooms, or `T` and that many of those.
    Judge,
    /// A two-dimensional NumPy array.
    Npy,
}
