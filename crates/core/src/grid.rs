//! The dungeon itself.

use std::fmt;
use std::ops::Index;

use ndarray::{Array2, ArrayBase, ArrayView2, CowArray, CowRepr, Ix2};

use crate::{GridError, Position};

/// A rectangle of rooms: never empty, and stored row by row. It owns its rooms or borrows them.
///
/// A `Grid` that exists is valid, so solving one cannot fail. It prints as LeetCode writes it.
///
/// ```
/// use dungeon_core::Grid;
///
/// let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1]])?;
/// assert_eq!(grid.shape(), (2, 3));
/// assert_eq!(grid[(1, 0)], -5);
/// assert_eq!(grid.to_string(), "[[-2,-3,3],[-5,-10,1]]");
///
/// let ragged = Grid::from_rows(vec![vec![1, 2, 3], vec![4, 5]]).unwrap_err();
/// assert_eq!(ragged.to_string(), "row 2 has 2 rooms, but row 1 has 3");
/// # Ok::<(), dungeon_core::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<'a> {
    /// A `CowArray` in standard layout. The alias would make `'a` invariant, and then an owned
    /// grid could not stand in for a borrowed one.
    rooms: ArrayBase<CowRepr<'a, i32>, Ix2, i32>,
}

impl Grid<'static> {
    /// Copies the rooms from nested arrays, vectors or slices.
    pub fn from_rows(rows: impl IntoIterator<Item: AsRef<[i32]>>) -> Result<Self, GridError> {
        let mut rooms = Vec::new();
        let (mut count, mut cols) = (0, 0);
        for row in rows {
            let row = row.as_ref();
            count += 1;
            if row.is_empty() {
                return Err(GridError::EmptyRow { row: count });
            } else if count == 1 {
                cols = row.len();
            } else if row.len() != cols {
                return Err(GridError::Ragged { row: count, found: row.len(), expected: cols });
            }
            rooms.extend_from_slice(row);
        }
        Self::from_vec(count, cols, rooms)
    }

    /// Takes over rooms listed row by row, with no copy.
    pub fn from_vec(rows: usize, cols: usize, rooms: Vec<i32>) -> Result<Self, GridError> {
        check_length(rows, cols, rooms.len())?;
        let rooms = Array2::from_shape_vec((rows, cols), rooms).expect("the length was checked");
        Ok(Self { rooms: rooms.into() })
    }
}

impl<'a> Grid<'a> {
    /// The most rooms on a route, `rows + cols - 1`. Even if each of them is `i32::MIN`, the
    /// answer fits a [`Health`](crate::Health). The smallest grid past the limit takes 16 GiB.
    pub const MAX_ROUTE: usize = u32::MAX as usize;

    /// Whether a grid can have this shape, for asking before its rooms are read or made.
    pub fn check_shape(rows: usize, cols: usize) -> Result<(), GridError> {
        if rows == 0 {
            Err(GridError::NoRows)
        } else if cols == 0 {
            Err(GridError::EmptyRow { row: 1 })
        } else if (rows - 1).saturating_add(cols) > Grid::MAX_ROUTE {
            Err(GridError::TooLong { rows, cols })
        } else {
            Ok(())
        }
    }

    /// Borrows rooms listed row by row, without copying or reading them.
    pub fn from_slice(rows: usize, cols: usize, rooms: &'a [i32]) -> Result<Self, GridError> {
        check_length(rows, cols, rooms.len())?;
        let rooms = ArrayView2::from_shape((rows, cols), rooms).expect("the length was checked");
        Ok(Self { rooms: rooms.into() })
    }

    /// The number of rows, at least 1.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rooms.nrows()
    }

    /// The number of columns, at least 1.
    #[inline]
    pub fn cols(&self) -> usize {
        self.rooms.ncols()
    }

    /// `(rows, cols)`.
    #[inline]
    pub fn shape(&self) -> (usize, usize) {
        self.rooms.dim()
    }

    /// Every room, row by row.
    #[inline]
    pub fn rooms(&self) -> &[i32] {
        self.rooms.as_slice().expect("a grid is in standard layout")
    }

    /// Each row's rooms, from the top.
    #[inline]
    pub fn iter_rows(&self) -> impl DoubleEndedIterator<Item = &[i32]> + ExactSizeIterator {
        self.rooms().chunks_exact(self.cols())
    }

    /// The rooms as an ndarray view.
    #[inline]
    pub fn view(&self) -> ArrayView2<'_, i32> {
        self.rooms.view()
    }

    /// A copy with rows and columns swapped. It has the same answer.
    pub fn transposed(&self) -> Grid<'static> {
        Grid { rooms: self.rooms.t().as_standard_layout().into_owned().into() }
    }

    /// A grid that owns its rooms. Copies them only if they are borrowed.
    pub fn into_owned(self) -> Grid<'static> {
        Grid { rooms: self.rooms.into_owned().into() }
    }

    fn from_array(mut rooms: CowArray<'a, i32, Ix2>) -> Result<Self, GridError> {
        Grid::check_shape(rooms.nrows(), rooms.ncols())?;
        if !rooms.is_standard_layout() {
            rooms = rooms.as_standard_layout().into_owned().into();
        }
        Ok(Self { rooms })
    }
}

fn check_length(rows: usize, cols: usize, found: usize) -> Result<(), GridError> {
    Grid::check_shape(rows, cols)?;
    if rows.checked_mul(cols) == Some(found) {
        Ok(())
    } else {
        Err(GridError::WrongLength { rows, cols, found })
    }
}

/// Takes over the array. Copies it only if it is not in standard layout.
impl TryFrom<Array2<i32>> for Grid<'static> {
    type Error = GridError;

    fn try_from(rooms: Array2<i32>) -> Result<Self, GridError> {
        Self::from_array(rooms.into())
    }
}

/// Borrows the array. Copies it only if it is not in standard layout.
impl<'a> TryFrom<ArrayView2<'a, i32>> for Grid<'a> {
    type Error = GridError;

    fn try_from(rooms: ArrayView2<'a, i32>) -> Result<Self, GridError> {
        Self::from_array(rooms.into())
    }
}

/// The value of a room. Panics outside the grid, as a slice does.
impl Index<Position> for Grid<'_> {
    type Output = i32;

    #[inline]
    fn index(&self, position: Position) -> &i32 {
        &self.rooms[position]
    }
}

impl fmt::Display for Grid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (r, row) in self.iter_rows().enumerate() {
            write!(f, "{}{}", if r == 0 { "[[" } else { "],[" }, row[0])?;
            for room in &row[1..] {
                write!(f, ",{room}")?;
            }
        }
        f.write_str("]]")
    }
}
