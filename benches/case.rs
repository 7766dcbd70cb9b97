//! The grids that one benchmark runs on.

use std::fmt;

use dungeon_harness::{Grid, Pattern};

/// One large grid, or many different small ones. It prints as `drain 200x200`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    /// Their pattern.
    pub pattern: Pattern,
    /// Their rows and columns.
    pub shape: (usize, usize),
    /// How many make a batch. Otherwise there are as many as [`Pattern::grids`] makes.
    pub batch: Option<usize>,
    /// Whether a batch has every shape up to that one, in a scrambled order.
    pub is_mixed: bool,
    /// The seed of the first. The others count up from it.
    pub seed: u64,
}

impl Case {
    /// Enough grids of this shape, from seed 0.
    #[must_use]
    pub const fn new(pattern: Pattern, rows: usize, cols: usize) -> Self {
        Self { pattern, shape: (rows, cols), batch: None, is_mixed: false, seed: 0 }
    }

    /// The rooms of one grid, or at most those of the whole batch.
    #[must_use]
    pub fn rooms(self) -> usize {
        self.shape.0 * self.shape.1 * self.batch.unwrap_or(1)
    }

    /// Makes the grids.
    #[must_use]
    pub fn build(self) -> Vec<Grid<'static>> {
        let (rows, cols) = self.shape;
        let Some(count) = self.batch else {
            return self.pattern.grids(rows, cols, self.seed).expect("no side is 0");
        };
        let shapes = Pattern::Uniform.rooms(count, 1, self.seed).map(|room| {
            let draw = room.rem_euclid((rows * cols) as i32) as usize;
            if self.is_mixed { (draw / cols + 1, draw % cols + 1) } else { self.shape }
        });
        let grid =
            |(seed, (rows, cols))| self.pattern.grid(rows, cols, seed).expect("no side is 0");
        (self.seed..).zip(shapes).map(grid).collect()
    }

    /// All but the pattern, such as `200x200` or `10000 of 7x13`.
    #[must_use]
    pub fn label(self) -> String {
        let (rows, cols) = self.shape;
        let count = self.batch.map(|count| format!("{count} of ")).unwrap_or_default();
        let mixed = if self.is_mixed { "up to " } else { "" };
        let seed = if self.seed == 0 { String::new() } else { format!(" seed {}", self.seed) };
        format!("{count}{mixed}{rows}x{cols}{seed}")
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = if self.batch.is_some() { "," } else { "" };
        write!(f, "{}{comma} {}", self.pattern, self.label())
    }
}
