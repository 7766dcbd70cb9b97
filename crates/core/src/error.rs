//! The error types, for building a grid and for parsing or replaying a route.

use crate::Grid;

/// Why some rooms do not make a [`Grid`]. Rows are counted from 1, as people count them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// There is not even one row.
    #[error("the grid is empty: row 1 is missing")]
    NoRows,

    /// A row has no rooms.
    #[error("row {row} is empty: it has no rooms")]
    EmptyRow {
        /// The empty row.
        row: usize,
    },

    /// A row is longer or shorter than the first.
    #[error("row {row} has {}, but row 1 has {expected}", count_rooms(*found))]
    Ragged {
        /// The first row that differs.
        row: usize,
        /// How many rooms it has.
        found: usize,
        /// How many the first row has.
        expected: usize,
    },

    /// A flat list of rooms does not fill the stated shape exactly.
    #[error("{} cannot make a {rows}x{cols} grid", count_rooms(*found))]
    WrongLength {
        /// The stated number of rows.
        rows: usize,
        /// The stated number of columns.
        cols: usize,
        /// How many rooms were given.
        found: usize,
    },

    /// A list of grids of one shape, end to end, stops partway through a grid.
    #[error("{} cannot make a whole number of {rows}x{cols} grids", count_rooms(*found))]
    PartialGrid {
        /// The stated number of rows in each.
        rows: usize,
        /// The stated number of columns in each.
        cols: usize,
        /// How many rooms were given in all.
        found: usize,
    },

    /// A route would be longer than [`Grid::MAX_ROUTE`], so the answer might not fit a `Health`.
    #[error(
        "a route across a {rows}x{cols} grid is longer than the limit of {} rooms",
        Grid::MAX_ROUTE
    )]
    TooLong {
        /// The number of rows.
        rows: usize,
        /// The number of columns.
        cols: usize,
    },

    /// The system refused the memory for the rooms.
    #[error("there is not enough memory for a {rows}x{cols} grid")]
    OutOfMemory {
        /// The number of rows.
        rows: usize,
        /// The number of columns.
        cols: usize,
    },
}

/// Some text is no [`Route`](crate::Route), or a route was replayed on a grid of another shape.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RouteError(pub(crate) BadRoute);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadRoute {
    #[error("character {place} of the route is {found:?}, but a move is R or D")]
    Character { place: usize, found: char },

    #[error("the route crosses a {}x{} grid, but this grid is {}x{}", route.0, route.1, grid.0, grid.1)]
    Shape { route: (usize, usize), grid: (usize, usize) },
}

fn count_rooms(count: usize) -> String {
    format!("{count} room{}", if count == 1 { "" } else { "s" })
}
