//! From a file or a stream to the reader for its format.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::{ReadError, Result};
use crate::text::{MAX_STRETCH, Text};
use crate::{Document, Format, bracketed, npy, rows};

/// Reads grids. Start from `Reader::default()` and set the fields that you need.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Reader {
    /// The format, or `None` to tell it from the content.
    pub format: Option<Format>,
    /// How many lines to skip first. With any value, even 0, a first row of 0, 1, 2, … is read as
    /// rooms, and not refused as a possible header.
    pub skip_rows: Option<usize>,
    /// The most rooms in one input, over all its grids.
    pub max_cells: usize,
}

impl Default for Reader {
    fn default() -> Self {
        Self { format: None, skip_rows: None, max_cells: 500_000_000 }
    }
}

impl Reader {
    /// Reads a file. A `.npy` of native `i32` in C order is mapped, not copied, so it must not be
    /// changed while the document lives.
    ///
    /// # Errors
    ///
    /// If the file cannot be opened, and otherwise as for [`read`](Self::read).
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Document> {
        self.open_with_progress(path, |_| {})
    }

    /// Like [`open`](Self::open), and tells `progress` the size in bytes of each piece it reads.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open).
    pub fn open_with_progress(
        &self,
        path: impl AsRef<Path>,
        progress: impl FnMut(u64),
    ) -> Result<Document> {
        let file = File::open(path)?;
        let mappable = file.metadata()?.is_file().then_some(&file);
        self.read_any(Watched { input: &file, progress }, mappable)
    }

    /// Reads a stream to its end, or to the first error. It needs no buffering.
    ///
    /// # Errors
    ///
    /// If the stream fails, holds no grid or a damaged one, has two readings, or has too many rooms.
    pub fn read(&self, input: impl Read) -> Result<Document> {
        self.read_any(input, None)
    }

    fn read_any(&self, mut input: impl Read, file: Option<&File>) -> Result<Document> {
        let mut magic = Vec::new();
        input.by_ref().take(npy::MAGIC.len() as u64).read_to_end(&mut magic)?;
        let mut input = magic.as_slice().chain(input);
        match (self.format, magic == npy::MAGIC) {
            (None | Some(Format::Npy), true) if self.skip_rows.unwrap_or(0) > 0 => {
                Err(invalid("--skip-rows skips lines of text, but this is a .npy file"))
            }
            (None | Some(Format::Npy), true) => npy::read(&mut input, file, self.max_cells),
            (Some(Format::Npy), false) => Err(invalid("this does not begin as a .npy file does")),
            (Some(_), true) => Err(invalid("this is a .npy file: use --format npy")),
            (_, false) => self.read_text(&mut Text::new(&mut input)),
        }
    }

    fn read_text(&self, text: &mut Text<'_>) -> Result<Document> {
        if text.peek(1024)?.iter().take(1024).any(|&byte| byte == 0) {
            return Err(invalid(
                "this is not text: it has NUL bytes. Save it as CSV, in UTF-8 or in UTF-16 with \
                 a byte-order mark",
            ));
        }
        // A header has a name for each column, so its length follows the limit on rooms.
        text.skip_lines(self.skip_rows.unwrap_or(0), self.max_cells.max(MAX_STRETCH))?;
        let is_bracketed = match self.format {
            Some(format) => format == Format::Json,
            None => bracketed::is_in(text.peek(MAX_STRETCH)?),
        };
        if is_bracketed {
            return bracketed::read(text, self.max_cells);
        }
        rows::read(text, self).map_err(|error| {
            let list_follows = text.peek(0).is_ok_and(bracketed::is_in);
            error.hinting(
                list_follows.then_some("To read only the grids in brackets, use --format json"),
            )
        })
    }
}

fn invalid(cause: &str) -> ReadError {
    ReadError::Invalid(cause.to_owned())
}

struct Watched<R, F> {
    input: R,
    progress: F,
}

impl<R: Read, F: FnMut(u64)> Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        (self.progress)(length as u64);
        Ok(length)
    }
}
