//! The vocabulary of the Dungeon Game: a [`Grid`], the [`Solver`] trait and a [`Route`].
//!
//! A knight enters a grid at the top left, moves only right or down, and leaves at the bottom
//! right. Each room, the first and last included, adds its value to his health, which must never
//! fall below 1. The answer is the least health he can start with.
//!
//! The *need* of a room is the least health with which he can enter it and still finish alive:
//!
//! ```text
//! need(r, c) = max(1, min(need(r + 1, c), need(r, c + 1)) - room(r, c))
//! ```
//!
//! Outside the grid the need is infinite, except just past the last room, where it is 1. The
//! answer is `need(0, 0)`. Each `dungeon-solver-*` crate finds it in its own way; this crate
//! finds the route that goes with an answer. Each of them re-exports all of this crate, so a
//! program names only the strategy that it uses.
//!
//! ```
//! use dungeon_core::{Grid, Route};
//!
//! let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(Route::find(&grid, 7).unwrap().to_string(), "RRDD");
//! assert_eq!(Route::find(&grid, 6), None);
//! # Ok::<(), dungeon_core::GridError>(())
//! ```
//!
//! # Arrays
//!
//! The feature `ndarray`, which is on by default, makes grids from that crate's arrays, and gives a
//! grid as one. With `default-features = false`, this crate, `rolling`, `wavefront` and `bracket` do
//! not depend on it.
//!
//! # Property tests
//!
//! The feature `proptest`, which is off by default and needs Rust 1.88, adds `arbitrary_grids` and makes
//! `any::<Grid>()` work. The front page of `dungeon-harness` has an example.
//!
//! # Saving with serde
//!
//! This crate and each solver crate have a feature `serde`, which is off by default. With it, these
//! types can be saved and loaded. A grid is validated when it is loaded, like any other.
//!
//! | type | in JSON |
//! | --- | --- |
//! | [`Grid`] | `[[-2,-3],[5,1]]` |
//! | [`Move`] | `"R"` |
//! | [`Route`] | `"RRD"` |
//! | [`Crossing`] | `{"min_health":8,"route":"RRD"}` |

#[cfg(feature = "proptest")]
mod arbitrary;
#[cfg(feature = "ndarray")]
mod arrays;
mod error;
mod grid;
mod packed;
mod route;
#[cfg(feature = "serde")]
mod serialize;
mod solver;
mod step;
mod sweep;

#[cfg(feature = "proptest")]
pub use arbitrary::arbitrary_grids;
pub use error::{GridError, RouteError};
pub use grid::Grid;
/// The version of ndarray whose arrays appear in this API.
#[cfg(feature = "ndarray")]
pub use ndarray;
pub use route::{Move, Route};
pub use solver::{Crossing, Solver};
pub use step::Step;
pub use sweep::survives;

/// The knight's health, or a room's need. Wide enough for the answer to any [`Grid`].
pub type Health = i64;

/// The need outside the grid: more than any room's.
pub const INFINITE: Health = Health::MAX;

/// A room's place, as `(row, column)`, counted from 0.
pub type Position = (usize, usize);
