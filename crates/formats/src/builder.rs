//! Collects rooms and row ends into rectangular grids, and enforces the size limits.

use dungeon_core::{Grid, GridError};

use crate::document::Document;
use crate::error::{Result, malformed, too_large};
use crate::rooms::{Rooms, reserve};
use crate::settings::Setting;

/// The limits are checked whenever a grid's number of rooms is a multiple of this. So the same
/// error is found, however many rooms are added at a time.
const ROOMS_PER_CHECK: usize = 8192;

/// A caller's own limit on the rows and columns of a grid.
pub type ShapeLimit<'a> = Box<dyn FnMut(usize, usize) -> Result<(), String> + 'a>;

pub struct Builder<'a> {
    /// The grids that are done. The rooms of the next one follow theirs, from `start`.
    pub done: Document,
    start: usize,
    /// The grid in progress: its number of rooms, its number of complete rows, and their length,
    /// which is 0 until the first is complete.
    pub length: usize,
    pub rows: usize,
    pub cols: usize,
    last_grids_cols: usize,
    /// The most slots that the input can need, if that is known.
    most_slots: Option<usize>,
    max_cells: usize,
    /// What earlier grids have left of `max_cells`.
    cells_left: usize,
    pub shape_limit: ShapeLimit<'a>,
}

impl Builder<'_> {
    /// `bytes` is the size of the input, if that is known.
    pub fn new(max_cells: usize, bytes: Option<u64>) -> Self {
        // A room and its separator take two bytes or more.
        let most_rooms = bytes.map(|bytes| (bytes / 2).min(max_cells as u64) as usize);
        Self {
            done: Document { rooms: Rooms::Heap(vec![]), shapes: vec![], notes: vec![] },
            start: 0,
            length: 0,
            rows: 0,
            cols: 0,
            last_grids_cols: 0,
            most_slots: most_rooms.map(|rooms| rooms.saturating_add(2 * ROOMS_PER_CHECK)),
            max_cells,
            cells_left: max_cells,
            shape_limit: Box::new(|_, _| Ok(())),
        }
    }

    pub fn note(&mut self, note: String) {
        self.done.notes.push(note);
    }

    /// The rooms of the grid in progress.
    pub fn rooms(&self) -> &[i32] {
        &self.done.rooms.slots()[self.start..][..self.length]
    }

    /// How many rooms the unfinished row has.
    #[inline]
    pub fn row_length(&self) -> usize {
        self.length - self.rows * self.cols
    }

    /// The length of a row. Until the first is complete, the previous grid's width is the best
    /// guess.
    #[inline]
    pub fn likely_cols(&self) -> usize {
        if self.rows == 0 { self.last_grids_cols } else { self.cols }
    }

    /// The slots for the rooms up to the next check of the limits. There is at least one.
    #[inline]
    pub fn free_slots(&mut self) -> Result<&mut [i32]> {
        let count = (ROOMS_PER_CHECK - 1 - self.length % ROOMS_PER_CHECK)
            .min(self.cells_left - self.length)
            + 1;
        let first = self.start + self.length;
        if self.done.rooms.slots().len() < first + count {
            self.done.rooms.grow(first + count, self.most_slots)?;
        }
        Ok(&mut self.done.rooms.slots_mut()[first..][..count])
    }

    /// Takes the first `count` of the free slots as rooms.
    #[inline]
    pub fn add(&mut self, count: usize) -> Result<()> {
        self.length += count;
        if self.length > self.cells_left || self.length.is_multiple_of(ROOMS_PER_CHECK) {
            let cols = if self.cols == 0 { self.length } else { self.cols };
            self.check_limits(self.length.div_ceil(cols), cols)?;
        }
        Ok(())
    }

    #[inline]
    pub fn end_row(&mut self) -> Result<()> {
        let (row, found, expected) = (self.rows + 1, self.row_length(), self.cols);
        if found == 0 {
            return Err(malformed(GridError::EmptyRow { row }));
        } else if row > 1 && found != expected {
            return Err(malformed(GridError::Ragged { row, found, expected }));
        }
        (self.rows, self.cols) = (row, found);
        Ok(())
    }

    /// Fails if a grid of at least this shape is past a limit.
    pub fn check_limits(&mut self, rows: usize, cols: usize) -> Result<()> {
        if rows.checked_mul(cols).is_none_or(|rooms| rooms > self.cells_left) {
            let limit = self.max_cells;
            let cause =
                format!("{rows}x{cols} rooms take the input past the limit of {limit} rooms");
            return Err(too_large(cause).advise(Setting::MaxCells, "raises it"));
        }
        Grid::check_shape(rows, cols).map_err(malformed)?;
        (self.shape_limit)(rows, cols).map_err(too_large)
    }

    /// Adds the grid to those that are done.
    pub fn end_grid(&mut self) -> Result<()> {
        self.check_limits(self.rows, self.cols)?;
        reserve(&mut self.done.shapes, 1)?;
        self.done.shapes.push((self.rows, self.cols));
        self.last_grids_cols = self.cols;
        self.start += self.length;
        self.cells_left -= self.length;
        self.discard();
        Ok(())
    }

    /// Forgets the rooms since the last grid.
    pub fn discard(&mut self) {
        (self.length, self.rows, self.cols) = (0, 0, 0);
    }

    /// Forgets the grids that are done, and uses their memory again.
    pub fn forget_grids(&mut self) {
        self.done.shapes.clear();
        self.start = 0;
    }
}
