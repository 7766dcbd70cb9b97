//! Grids from files as people have them, and back.
//!
//! A [`Reader`] takes JSON, literals from source code, rows of numbers, contest files and NumPy's
//! `.npy`, and tells them apart. It never guesses: where a file has two readings, the error says
//! what settles it. The rules are in the repository's `docs/input.md`.
//!
//! [`Reader::read`] gives all of an input's grids as a [`Document`]. [`Reader::stream`] gives them
//! one at a time, as they arrive:
//!
//! ```
//! use dungeon_formats::{Format, Reader, write};
//!
//! let mut grids = Reader::default().stream("Input: [[-2,-3],[5,1]]\n[7 8; 9 0]".as_bytes());
//! let mut csv = Vec::new();
//! while let Some(grid) = grids.next_grid()? {
//!     write(&mut csv, Format::Csv, grid.shape(), grid.rooms().iter().copied())?;
//! }
//! assert_eq!(csv, b"-2,-3\n5,1\n7,8\n9,0\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The feature `vectors` reads large files of integers faster, with the same results. It is off by
//! default because it needs a newer Rust: it is checked on 1.95. The `dungeon` command has it on.
//!
//! # How it works
//!
//! Data moves one way.
//!
//! | stage | module | its job |
//! | --- | --- | --- |
//! | 1 | `source` | bytes to text with places; the only part that waits for input |
//! | 2 | `sniff` | tells the format from the start of the input, for `parser` to act on |
//! | 3 | `brackets`, `lines` or `npy` | finds the rooms, and the ends of rows and grids |
//! | 4 | `builder` | a rectangle within the limits, kept in `rooms`; it never sees text |
//! | 5 | `grids` | a [`Grid`], or a [`Document`] of them |
//!
//! In stage 3, `reading` turns text into rooms: by `fast` where they are ordinary, and otherwise
//! one at a time by `number`. Errors and notes are values of `message` until stage 5.

mod brackets;
mod builder;
mod document;
mod error;
mod fast;
mod format;
mod grids;
mod lines;
mod message;
mod npy;
mod number;
mod parser;
mod reader;
mod reading;
mod rooms;
mod setting;
mod sniff;
mod source;
mod writer;

pub use document::Document;
pub use dungeon_core::Grid;
pub use error::{ErrorKind, ReadError};
pub use format::Format;
pub use grids::Grids;
pub use reader::Reader;
pub use setting::Setting;
pub use writer::write;
