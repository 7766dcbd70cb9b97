//! The entry points: read a stream or a file, all at once or a grid at a time.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::document::Document;
use crate::error::Result;
use crate::grids::Grids;
use crate::settings::Reader;

impl Reader {
    /// Reads a stream to its end, or to the first error. It needs no buffering.
    ///
    /// # Errors
    ///
    /// If the stream fails, holds no grid or a damaged one, is ambiguous, or has too many rooms.
    pub fn read(&self, input: impl Read) -> Result<Document> {
        self.stream(input).into_document(usize::MAX)
    }

    /// Reads a file, or [maps](Self::map_files) it.
    ///
    /// # Errors
    ///
    /// If the file cannot be opened, and otherwise as for [`read`](Self::read).
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Document> {
        self.stream_file(path, |_| {})?.into_document(usize::MAX)
    }

    /// Like [`read`](Self::read), a grid at a time.
    pub fn stream<'a>(&self, input: impl Read + 'a) -> Grids<'a> {
        Grids::new(*self, Box::new(input), None)
    }

    /// Like [`open`](Self::open), a grid at a time. It calls `progress` with the size in bytes of
    /// each chunk that it reads.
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
        Ok(Grids::new(*self, Box::new(WithProgress(file, progress)), regular))
    }
}

struct WithProgress<F>(File, F);

impl<F: FnMut(u64)> Read for WithProgress<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&length| self.1(length as u64))
    }
}
