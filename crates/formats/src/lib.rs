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
//! # How it works
//!
//! Data moves one way. `detect` looks at the start of the input and chooses the third stage.
//!
//! | stage | module | what comes out |
//! | --- | --- | --- |
//! | 1 | `text` | UTF-8, read no sooner than it is needed |
//! | 2 | `token` | words, marks and line endings; brackets and lines add patterns of their own |
//! | 3 | `lists`, `lines` or `npy` | rows of rooms, each parsed exactly by `number` |
//! | 4 | `draft` | a rectangle within the limits |
//! | 5 | `grids` | a [`Grid`], or a [`Document`] of them |

#[macro_use]
mod error;

mod detect;
mod document;
mod draft;
mod format;
mod grids;
mod lines;
mod lists;
mod npy;
mod number;
mod reader;
mod text;
mod token;
mod writer;

pub use document::Document;
pub use dungeon_core::Grid;
pub use error::{ErrorKind, ReadError};
pub use format::Format;
pub use grids::Grids;
pub use reader::Reader;
pub use writer::write;
