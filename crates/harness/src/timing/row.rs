//! One line of a comparison.

use dungeon_core::Health;

/// One strategy's figures, and what they were measured on. Times are for one grid.
///
/// The fields are the keys of `dungeon compare --json`, and the columns of its `--csv`.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "report", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Row {
    /// The solver's name.
    pub strategy: String,
    /// Its answer, for the first grid.
    pub min_health: Health,
    /// Its time in the median round.
    pub seconds: f64,
    /// The most that the whole program's heap grew during a run. Stacks are left out. It is 0
    /// unless [`counting_allocator`](crate::counting_allocator) is installed.
    pub peak_bytes: usize,
    /// Its time in its fastest round.
    pub fastest_seconds: f64,
    /// Its time in its slowest round.
    pub slowest_seconds: f64,
    /// 1 is the fastest, and a tie shares a rank: see [`Samples::ranks`](crate::Samples::ranks).
    pub rank: usize,
    /// Whether every run gave the right answer for every grid, and any route fits its answer.
    pub is_right: bool,
    /// The rows of each grid, unless the grids differ in shape.
    pub rows: Option<usize>,
    /// The columns of each grid, unless the grids differ in shape.
    pub cols: Option<usize>,
    /// What was timed, such as `min-health`.
    pub call: String,
    /// The most threads that the solver was allowed.
    pub threads: usize,
    /// What the grids were made from, if they were made.
    pub pattern: Option<String>,
    /// The file that the grids were read from, if any.
    pub file: Option<String>,
}

impl Row {
    /// The grids' shape, such as `300x700`.
    #[must_use]
    pub fn shape(&self) -> Option<String> {
        Some(format!("{}x{}", self.rows?, self.cols?))
    }

    /// The rooms in each grid.
    #[must_use]
    pub fn rooms(&self) -> Option<usize> {
        Some(self.rows? * self.cols?)
    }
}
