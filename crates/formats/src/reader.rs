//! The settings, and the ways in.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::{Document, Format, Grids, ReadError};

type Result<T> = std::result::Result<T, ReadError>;

/// Reads grids. Start from `Reader::default()` and set the fields that you need.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Reader {
    /// The format, or `None` to tell it from the content.
    pub format: Option<Format>,
    /// How many lines to skip first. With any value, even 0, a first row of 0, 1, 2, … is read as
    /// rooms, and not refused as a possible header.
    pub skip_rows: Option<usize>,
    /// How many cells to drop from the start of each line of rows. With any value, even 0, a first
    /// column that counts up gets no note.
    pub skip_cols: Option<usize>,
    /// The most rooms in one input, over all its grids.
    pub max_cells: usize,
    /// Whether a `.npy` file of native `i32` in C order is mapped instead of copied, where the
    /// system allows. It is by default, and then the file must not change while its grid lives.
    pub map_files: bool,
}

impl Default for Reader {
    fn default() -> Self {
        let max_cells = 500_000_000;
        Self { format: None, skip_rows: None, skip_cols: None, max_cells, map_files: true }
    }
}

impl Reader {
    /// Reads a stream to its end, or to the first error. It needs no buffering.
    ///
    /// # Errors
    ///
    /// If the stream fails, holds no grid or a damaged one, has two readings, or has too many rooms.
    pub fn read(&self, input: impl Read) -> Result<Document> {
        self.stream(input).into_document(usize::MAX)
    }

    /// Reads a file, or [maps](Self::map_files) it.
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
        self.stream_file(path, progress)?.into_document(usize::MAX)
    }

    /// Like [`read`](Self::read), a grid at a time.
    pub fn stream<'a>(&self, input: impl Read + 'a) -> Grids<'a> {
        Grids::new(*self, Box::new(input), None)
    }

    /// Like [`open_with_progress`](Self::open_with_progress), a grid at a time.
    ///
    /// # Errors
    ///
    /// If the file cannot be opened.
    pub fn stream_file<'a>(
        &self,
        path: impl AsRef<Path>,
        progress: impl FnMut(u64) + 'a,
    ) -> Result<Grids<'a>> {
        let file = File::open(path)?;
        let regular = file.metadata()?.is_file().then(|| file.try_clone()).transpose()?;
        Ok(Grids::new(*self, Box::new(Watched(file, progress)), regular))
    }
}

struct Watched<F>(File, F);

impl<F: FnMut(u64)> Read for Watched<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&length| self.1(length as u64))
    }
}
