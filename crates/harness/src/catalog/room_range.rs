//! Seeded grids whose rooms are drawn evenly from a range.

use std::fmt;

use dungeon_core::{Grid, GridError};

use super::random::{Random, seeds_for_timing};

/// A range of rooms, with both ends included. It makes grids as a [`Pattern`](crate::Pattern) does.
///
/// ```
/// use dungeon_harness::{Pattern, RoomRange};
///
/// let range = RoomRange::new(-1000, 200).unwrap();
/// assert_eq!(range.to_string(), "-1000..200");
/// assert_eq!(range.grid(3, 4, 7)?, Pattern::Drain.grid(3, 4, 7)?);
/// # Ok::<(), dungeon_harness::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomRange {
    low: i32,
    high: i32,
}

impl RoomRange {
    /// The rooms from `low` to `high`, or `None` if `low` is the greater.
    #[must_use]
    pub const fn new(low: i32, high: i32) -> Option<Self> {
        if low <= high { Some(Self { low, high }) } else { None }
    }

    /// A grid in which each room of the range is as likely as the others.
    ///
    /// # Errors
    ///
    /// If [`Grid::check_shape`] refuses the shape.
    pub fn grid(self, rows: usize, cols: usize, seed: u64) -> Result<Grid<'static>, GridError> {
        let mut random = Random::new(seed);
        Grid::from_fn(rows, cols, |_| random.draw(self.low..=self.high))
    }

    /// Enough different grids to time a solver on, as [`Pattern::grids`](crate::Pattern::grids) makes.
    ///
    /// # Errors
    ///
    /// If [`Grid::check_shape`] refuses the shape.
    pub fn grids(
        self,
        rows: usize,
        cols: usize,
        seed: u64,
    ) -> Result<Vec<Grid<'static>>, GridError> {
        seeds_for_timing(rows, cols, seed)?.map(|seed| self.grid(rows, cols, seed)).collect()
    }
}

impl fmt::Display for RoomRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.low, self.high)
    }
}
