//! Grids from ndarray's arrays, and back.
//!
//! An array is in *standard layout* if its rooms lie row after row with no gaps, as a grid's do.
//! A transposed array is not, and neither is a window that leaves out some columns.

use ndarray::{Array2, ArrayView2};

use crate::grid::reserve;
use crate::{Grid, GridError};

impl Grid<'_> {
    /// The rooms as an ndarray view.
    #[inline]
    #[must_use]
    pub fn view(&self) -> ArrayView2<'_, i32> {
        ArrayView2::from_shape(self.shape(), self.rooms()).expect("the rooms fill the shape")
    }
}

/// Takes over the array. Copies it only if it is not in standard layout.
impl TryFrom<Array2<i32>> for Grid<'static> {
    type Error = GridError;

    fn try_from(array: Array2<i32>) -> Result<Self, GridError> {
        if !array.is_standard_layout() {
            return copy(array.view());
        }
        // An array that was cut from a larger one still holds the rooms around it.
        let (rows, cols) = array.dim();
        let (mut rooms, first) = array.into_raw_vec_and_offset();
        rooms.drain(..first.unwrap_or(0));
        rooms.truncate(rows * cols);
        Self::from_vec(rows, cols, rooms)
    }
}

/// Borrows the array. Copies it only if it is not in standard layout.
impl<'a> TryFrom<&'a Array2<i32>> for Grid<'a> {
    type Error = GridError;

    fn try_from(array: &'a Array2<i32>) -> Result<Self, GridError> {
        Self::try_from(array.view())
    }
}

/// Borrows the array. Copies it only if it is not in standard layout.
impl<'a> TryFrom<ArrayView2<'a, i32>> for Grid<'a> {
    type Error = GridError;

    fn try_from(array: ArrayView2<'a, i32>) -> Result<Self, GridError> {
        match array.to_slice() {
            Some(rooms) => Self::from_slice(array.nrows(), array.ncols(), rooms),
            None => copy(array),
        }
    }
}

fn copy(array: ArrayView2<'_, i32>) -> Result<Grid<'static>, GridError> {
    let (rows, cols) = array.dim();
    let mut rooms = reserve(rows, cols)?;
    for row in array.rows() {
        match row.as_slice() {
            Some(row) => rooms.extend_from_slice(row),
            None => rooms.extend((0..cols).map(|c| row[c])),
        }
    }
    Grid::from_vec(rows, cols, rooms)
}
