//! What was read from one input.

use dungeon_core::Grid;
use memmap2::Mmap;

/// The grids of one input, at least one, and any notes on how it was read.
#[derive(Debug)]
pub struct Document {
    pub(crate) storage: Storage,
    pub(crate) spans: Vec<Span>,
    pub(crate) notes: Vec<String>,
}

#[derive(Debug)]
pub(crate) enum Storage {
    Owned(Vec<i32>),
    /// A file of aligned, native `i32`s, after a header that is a whole number of them long.
    Mapped(Mmap),
}

/// Where a grid lies in the storage. Its shape has passed [`Grid::check_shape`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub start: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Document {
    /// The grids, in order. They borrow their rooms from the document.
    #[must_use]
    pub fn grids(&self) -> impl ExactSizeIterator<Item = Grid<'_>> {
        let rooms: &[i32] = match &self.storage {
            Storage::Owned(rooms) => rooms,
            Storage::Mapped(file) => bytemuck::cast_slice(file),
        };
        self.spans.iter().map(|&Span { start, rows, cols }| {
            Grid::from_slice(rows, cols, &rooms[start..][..rows * cols]).expect("a checked span")
        })
    }

    /// What the user should know, such as that a header was skipped. One sentence each.
    #[must_use]
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
