//! From rooms and the ends of rows to a rectangle within the limits. It never sees text.

use dungeon_core::{Grid, GridError};

use crate::document::Document;
use crate::message::{Message, Place, Result, count};
use crate::rooms::{Rooms, reserve};
use crate::setting::Setting;

/// A long row is checked whenever its length is a multiple of this, so that the same fault is found
/// however the input is cut.
pub const BATCH: usize = 4096;

/// A caller's own limit on the rows and columns of a grid.
pub type ShapeLimit<'a> = Box<dyn FnMut(usize, usize) -> std::result::Result<(), String> + 'a>;

pub struct Builder<'a> {
    /// The grids that are done. The rooms of the next one follow theirs, from `start`.
    pub done: Document,
    start: usize,
    /// The whole rows that the next grid has so far, and their length.
    rows: usize,
    cols: usize,
    /// The most rooms that the input can have, if that is known.
    most: Option<usize>,
    max_cells: usize,
    /// How many rooms all earlier grids had.
    spent: usize,
    pub shape_limit: ShapeLimit<'a>,
}

impl Builder<'_> {
    /// The input is a file of so many `bytes`, if that is known.
    pub fn new(max_cells: usize, bytes: Option<u64>) -> Self {
        let done = Document { rooms: Rooms::Heap(vec![]), shapes: vec![], notes: vec![] };
        let shape_limit = Box::new(|_, _| Ok(()));
        // A room and its separator take two bytes or more. Limits are checked after each batch.
        let most = bytes.and_then(|bytes| usize::try_from(bytes / 2 + 1).ok());
        let most = most.map(|most| most.min(max_cells.saturating_add(2 * BATCH)));
        Self { done, start: 0, rows: 0, cols: 0, most, max_cells, spent: 0, shape_limit }
    }

    /// Forgets the grids that are done.
    pub fn clear(&mut self) {
        self.done.rooms.remove(0, self.done.rooms.as_slice().len());
        self.done.shapes.clear();
        self.start = 0;
    }

    pub fn shape(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    /// The rooms of the grid so far.
    pub fn rooms(&self) -> &[i32] {
        &self.done.rooms.as_slice()[self.start..]
    }

    /// How many rooms there are since the last whole row.
    #[inline]
    pub fn row_length(&self) -> usize {
        self.rooms().len() - self.rows * self.cols
    }

    #[inline]
    pub fn push(&mut self, rooms: &[i32]) -> Result<()> {
        self.done.rooms.extend(rooms, self.most)
    }

    /// Drops the first numbers, which have turned out to be sizes.
    pub fn drop_first(&mut self, count: usize) {
        self.done.rooms.remove(self.start, count);
    }

    /// Checks a row that has `length` rooms so far, and has not ended.
    pub fn check_long_row(&mut self, length: usize, place: Place) -> Result<()> {
        if self.rows > 0 && length > self.cols {
            return Err(self.ragged("at least ", length).at(place));
        }
        self.admit(self.rows + 1, length.max(self.cols)).map_err(|error| error.at(place))
    }

    /// Takes the next `length` rooms as a row.
    #[inline]
    pub fn end_row(&mut self, length: usize, place: Place) -> Result<()> {
        let row = self.rows + 1;
        if length == 0 {
            return Err(Message::new(GridError::EmptyRow { row }).at(place));
        } else if row > 1 && length != self.cols {
            return Err(self.ragged("", length).at(place));
        }
        self.declare(row, length).map_err(|error| error.at(place))
    }

    fn ragged(&self, qualifier: &str, length: usize) -> Message {
        let (row, found, cols) = (self.rows + 1, count(length, "room"), self.cols);
        Message::new(format!("row {row} has {qualifier}{found}, but row 1 has {cols}"))
    }

    /// Sets the shape, as a header does before any room has come.
    #[inline]
    pub fn declare(&mut self, rows: usize, cols: usize) -> Result<()> {
        self.admit(rows, cols)?;
        (self.rows, self.cols) = (rows, cols);
        Ok(())
    }

    /// Fails if a grid of at least this shape is past a limit.
    #[inline]
    fn admit(&mut self, rows: usize, cols: usize) -> Result<()> {
        let limit = self.max_cells;
        if rows.checked_mul(cols).is_none_or(|rooms| rooms > limit - self.spent) {
            let cause = format!("{rows}x{cols} rooms take the input past the limit of {limit}");
            return Err(Message::too_large(cause).advise("; ", Setting::MaxCells, " raises it"));
        }
        (self.shape_limit)(rows, cols).map_err(Message::too_large)
    }

    /// Adds the grid to those that are done.
    pub fn end_grid(&mut self) -> Result<()> {
        let (rows, cols) = (std::mem::take(&mut self.rows), std::mem::take(&mut self.cols));
        Grid::check_shape(rows, cols).map_err(Message::new)?;
        reserve(&mut self.done.shapes, 1)?;
        self.done.shapes.push((rows, cols));
        self.start += rows * cols;
        self.spent += rows * cols;
        Ok(())
    }
}
