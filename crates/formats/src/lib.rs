//! Reads Dungeon Game grids from common file formats, and writes them.
//!
//! A [`Reader`] takes JSON, literals from source code, rows of numbers, contest files and NumPy's
//! `.npy`, and detects which it was given. If a file can be read in two ways, the error names the
//! setting that chooses between them.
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
//! # The rules for text
//!
//! 1. The first line of data sets the format. If a list in brackets opens before any row of
//!    numbers, rules 2 to 5 apply. Otherwise the text is a table or a contest file.
//! 2. Every grid in brackets is read, in order: a list of lists of numbers, a MATLAB matrix, or
//!    bracketed rows. From an object, the key `dungeon` or `grid` is read, or else its only grid.
//! 3. Expressions are not evaluated, so an operator, a slice or a method on a grid is an error.
//! 4. Stray rows are an error. A stray row is one outside every grid.
//! 5. A grid in a comment is read only if there is no other. The same goes for a table that looks
//!    like part of a solution, such as `dirs = [[0, 1], [1, 0]]`.
//! 6. A table is one block of rows. It may have titles above it and prose below it.
//! 7. A clear header or index column is dropped, such as one with a blank corner. A first row or
//!    column that is only consecutive numbers is ambiguous. That is an error, unless
//!    [`Reader::skip_rows`] or [`Reader::skip_cols`] is set.
//!
//! The repository's `docs/input.md` has an example of each rule.
//!
//! # How it works
//!
//! Imports run one way: a module uses only those that come after it in this table.
//!
//! | modules | their job |
//! | --- | --- |
//! | `reader`, `grids`, `writer` | the public entry points |
//! | `sniff` | detects the format: rule 1 |
//! | `brackets`, `lines`, `npy` | the parsers: rules 2 to 5, rules 6 and 7, and arrays |
//! | `scanner`, `fast`, `line`, `number` | turn text into cells and rooms; `fast` takes only ordinary numbers |
//! | `source` | decodes bytes into lines; the only part of the text reader that blocks |
//! | `builder`, `document`, `rooms` | collect rooms into grids, within the limits; they never see text |
//! | `error`, `settings`, `format` | types that all the others use |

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
mod rooms;
mod scanner;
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
