//! [`Grid`]: a rectangle of at least one room, stored row by row.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Index, IndexMut};

use crate::{GridError, Position};

/// A rectangle of rooms: never empty, and stored row by row. It owns its rooms or borrows them.
///
/// A `Grid` that exists is valid, so solving one cannot fail. It prints as LeetCode writes it.
///
/// ```
/// use dungeon_core::Grid;
///
/// let mut grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1]])?;
/// assert_eq!(grid.shape(), (2, 3));
/// assert_eq!(grid[(1, 0)], -5);
///
/// grid[(1, 1)] = 8;
/// assert_eq!(grid.to_string(), "[[-2,-3,3],[-5,8,1]]");
///
/// let ragged = Grid::from_rows(vec![vec![1, 2, 3], vec![4, 5]]).unwrap_err();
/// assert_eq!(ragged.to_string(), "row 2 has 2 rooms, but row 1 has 3");
/// # Ok::<(), dungeon_core::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<'a> {
    rows: usize,
    cols: usize,
    rooms: Cow<'a, [i32]>,
}

impl Grid<'static> {
    /// Copies the rooms from nested arrays, vectors or slices.
    ///
    /// # Errors
    ///
    /// If the rows differ in length, or [`check_shape`](Self::check_shape) refuses their shape.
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

    /// Asks `room` for each room in turn, row by row.
    ///
    /// ```
    /// use dungeon_core::Grid;
    ///
    /// let grid = Grid::from_fn(2, 3, |(r, c)| if r == c { -5 } else { 1 })?;
    /// assert_eq!(grid.to_string(), "[[-5,1,1],[1,-5,1]]");
    /// # Ok::<(), dungeon_core::GridError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If [`check_shape`](Self::check_shape) refuses the shape, or the system refuses the memory.
    /// Then `room` is never called.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut room: impl FnMut(Position) -> i32,
    ) -> Result<Self, GridError> {
        let mut rooms = reserve(rows, cols)?;
        for r in 0..rows {
            rooms.extend((0..cols).map(|c| room((r, c))));
        }
        Self::from_vec(rows, cols, rooms)
    }

    /// Takes over rooms listed row by row, with no copy.
    ///
    /// # Errors
    ///
    /// If there are not `rows * cols` rooms, or [`check_shape`](Self::check_shape) refuses the shape.
    pub fn from_vec(rows: usize, cols: usize, rooms: Vec<i32>) -> Result<Self, GridError> {
        check_length(rows, cols, rooms.len())?;
        Ok(Self { rows, cols, rooms: rooms.into() })
    }
}

impl<'a> Grid<'a> {
    /// The most rooms on a route, `rows + cols - 1`. Even if each of them is `i32::MIN`, the
    /// answer fits a [`Health`](crate::Health). The smallest grid past the limit takes 16 GiB.
    pub const MAX_ROUTE: usize = u32::MAX as usize;

    /// Whether a grid can have this shape, for asking before its rooms are read or made.
    ///
    /// # Errors
    ///
    /// If a side is 0, or a route would have more than [`MAX_ROUTE`](Self::MAX_ROUTE) rooms.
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
    ///
    /// # Errors
    ///
    /// As for [`from_vec`](Self::from_vec).
    pub fn from_slice(rows: usize, cols: usize, rooms: &'a [i32]) -> Result<Self, GridError> {
        check_length(rows, cols, rooms.len())?;
        Ok(Self::borrowing(rows, cols, rooms))
    }

    /// For rooms that are known to make a grid of this shape.
    #[inline]
    pub(crate) fn borrowing(rows: usize, cols: usize, rooms: &'a [i32]) -> Self {
        Self { rows, cols, rooms: rooms.into() }
    }

    /// The number of rows, at least 1.
    #[inline]
    #[must_use]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, at least 1.
    #[inline]
    #[must_use]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// `(rows, cols)`.
    #[inline]
    #[must_use]
    pub fn shape(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    /// All the rooms in one slice, row after row: room `(r, c)` is at `r * cols + c`.
    #[inline]
    #[must_use]
    pub fn rooms(&self) -> &[i32] {
        &self.rooms
    }

    /// The same rooms, to change. A grid that borrows its rooms copies them first, so the lender's
    /// stay as they are.
    #[inline]
    #[must_use]
    pub fn rooms_mut(&mut self) -> &mut [i32] {
        self.rooms.to_mut()
    }

    /// The value of a room, or `None` if it is outside the grid.
    #[inline]
    #[must_use]
    pub fn get(&self, (r, c): Position) -> Option<&i32> {
        (r < self.rows && c < self.cols).then(|| &self[(r, c)])
    }

    /// Each row's rooms, from the top.
    #[inline]
    #[must_use]
    pub fn iter_rows(&self) -> impl DoubleEndedIterator<Item = &[i32]> + ExactSizeIterator {
        self.rooms.chunks_exact(self.cols)
    }

    /// A copy with rows and columns swapped. It has the same answer.
    #[must_use]
    pub fn transposed(&self) -> Grid<'static> {
        let mut rooms = Vec::with_capacity(self.rooms.len());
        for c in 0..self.cols {
            rooms.extend(self.iter_rows().map(|row| row[c]));
        }
        Grid { rows: self.cols, cols: self.rows, rooms: rooms.into() }
    }

    /// A grid that owns its rooms. Copies them only if they are borrowed.
    #[must_use]
    pub fn into_owned(self) -> Grid<'static> {
        Grid { rows: self.rows, cols: self.cols, rooms: self.into_vec().into() }
    }

    /// The rooms, row after row. Copies them only if they are borrowed.
    #[must_use]
    pub fn into_vec(self) -> Vec<i32> {
        self.rooms.into_owned()
    }

    #[inline]
    #[track_caller]
    fn offset(&self, (r, c): Position) -> usize {
        if r >= self.rows || c >= self.cols {
            outside((r, c), self.shape());
        }
        r * self.cols + c
    }
}

#[cold]
#[track_caller]
fn outside((r, c): Position, (rows, cols): (usize, usize)) -> ! {
    panic!("room ({r}, {c}) is outside a {rows}x{cols} grid, whose first room is (0, 0)")
}

fn check_length(rows: usize, cols: usize, found: usize) -> Result<(), GridError> {
    Grid::check_shape(rows, cols)?;
    if rows.checked_mul(cols) == Some(found) {
        Ok(())
    } else {
        Err(GridError::WrongLength { rows, cols, found })
    }
}

/// Empty memory for the rooms of a grid of this shape, if there can be such a grid.
pub(crate) fn reserve(rows: usize, cols: usize) -> Result<Vec<i32>, GridError> {
    Grid::check_shape(rows, cols)?;
    let mut rooms = Vec::new();
    match rooms.try_reserve_exact(rows.saturating_mul(cols)) {
        Ok(()) => Ok(rooms),
        Err(_) => Err(GridError::OutOfMemory { rows, cols }),
    }
}

/// The value of a room.
///
/// # Panics
///
/// If the room is outside the grid.
impl Index<Position> for Grid<'_> {
    type Output = i32;

    #[inline]
    #[track_caller]
    fn index(&self, position: Position) -> &i32 {
        &self.rooms[self.offset(position)]
    }
}

/// Changes a room. A grid that borrows its rooms copies them first, so the lender's stay as they are.
///
/// # Panics
///
/// If the room is outside the grid.
impl IndexMut<Position> for Grid<'_> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, position: Position) -> &mut i32 {
        let offset = self.offset(position);
        &mut self.rooms_mut()[offset]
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
