//! Grids from files as people have them, and back.
//!
//! A [`Reader`] takes JSON, literals from source code, rows of numbers, contest files and NumPy's
//! `.npy`, and tells them apart. Where a file has two readings, the error says what settles it.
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
//! # What happens to a text
//!
//! 1. If a list opens before a row of numbers, it is brackets. Otherwise it is rows, or a contest
//!    file.
//! 2. Every grid in brackets is read, in order: a list of lists of numbers, MATLAB's matrix, or
//!    bracketed rows. An object gives its `dungeon` or `grid`, or else its only grid.
//! 3. Nothing is worked out, so an operator, a slice or a method beside a grid is an error.
//! 4. What is left over must hold no rooms. A row outside every grid is an error.
//! 5. A grid in a comment counts only if there is no other. So does a small table that is named as
//!    moves or scratch space.
//! 6. Rows are one block, with titles above and prose below.
//! 7. A header or an index is dropped on evidence, such as a blank corner. A first row or column
//!    that merely counts is refused, until [`Reader::skip_rows`] or [`Reader::skip_cols`] is set.
//!
//! The repository's `docs/input.md` has an example of each rule.
//!
//! # How it works
//!
//! A module imports only from the rows below its own, and from those after it in its row.
//!
//! | modules | their job |
//! | --- | --- |
//! | `reader`, `grids`, `writer` | the ways in and out |
//! | `sniff` | rule 1 |
//! | `brackets`, `lines`, `npy` | the parsers: rules 2 to 5, rules 6 and 7, and arrays |
//! | `reading`, `fast`, `line`, `number` | text to cells and rooms; `fast` declines anything odd |
//! | `source` | bytes to lines of text; the only part of the text reader that waits for input |
//! | `builder`, `document`, `rooms` | a rectangle within the limits; they never see text |
//! | `error`, `settings`, `format` | the values that all of them share |

mod brackets;
mod builder;
mod document;
mod error;
mod fast;
mod format;
mod grids;
mod line;
mod lines;
mod npy;
mod number;
mod reader;
mod reading;
mod rooms;
mod settings;
mod sniff;
mod source;
mod writer;

pub use document::Document;
pub use dungeon_core::Grid;
pub use error::{ErrorKind, ReadError};
pub use format::Format;
pub use grids::Grids;
pub use settings::{Reader, Setting};
pub use writer::write;
