//! The grids that one benchmark runs on.

use dungeon_harness::{Grid, Pattern};

/// Small grids are timed over at least this many rooms of different ones. Given the same grid again
/// and again, a CPU learns its branches, and runs faster than any user would see.
pub const MIN_ROOMS: usize = 200_000;

/// One grid, or a list of different ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// Their pattern.
    pub pattern: Pattern,
    /// Their rows and columns.
    pub shape: (usize, usize),
    /// Whether they have every shape up to that one, in a scrambled order.
    pub is_mixed: bool,
    /// How many there are.
    pub grids: usize,
    /// The seed of the first. The others count up from it.
    pub seed: u64,
}

impl Case {
    /// Enough grids of this shape, from seed 0.
    #[must_use]
    pub const fn new(pattern: Pattern, rows: usize, cols: usize) -> Self {
        let grids = MIN_ROOMS.div_ceil(rows * cols);
        Self { pattern, shape: (rows, cols), is_mixed: false, grids, seed: 0 }
    }

    /// How many rooms they have in all.
    #[must_use]
    pub fn rooms(self) -> usize {
        self.shapes().map(|(rows, cols)| rows * cols).sum()
    }

    /// Makes the grids.
    #[must_use]
    pub fn build(self) -> Vec<Grid<'static>> {
        let grid =
            |(seed, (rows, cols))| self.pattern.grid(rows, cols, seed).expect("no side is 0");
        (self.seed..).zip(self.shapes()).map(grid).collect()
    }

    /// The last part of a benchmark's id, such as `200x200`.
    #[must_use]
    pub fn label(self) -> String {
        let (rows, cols) = self.shape;
        let is_batch = self.grids != Self::new(self.pattern, rows, cols).grids;
        let count = if is_batch { format!("{}-of-", self.grids) } else { String::new() };
        let mixed = if self.is_mixed { "up-to-" } else { "" };
        let seed = if self.seed == 0 { String::new() } else { format!("-seed{}", self.seed) };
        format!("{count}{mixed}{rows}x{cols}{seed}")
    }

    fn shapes(self) -> impl Iterator<Item = (usize, usize)> {
        let (rows, cols) = self.shape;
        let any_shape = Pattern::Uniform.rooms(self.grids, 1, self.seed).map(move |room| {
            let draw = room.rem_euclid((rows * cols) as i32) as usize;
            (draw / cols + 1, draw % cols + 1)
        });
        any_shape.map(move |any| if self.is_mixed { any } else { self.shape })
    }
}
