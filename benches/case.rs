//! The grids that one benchmark runs on.

use std::fmt;

use dungeon_harness::{Grid, Pattern, RoomRange};

/// What a case's rooms are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rooms {
    /// Those of a named pattern.
    Pattern(Pattern),
    /// Drawn evenly from a range.
    Range(RoomRange),
}

impl fmt::Display for Rooms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pattern(pattern) => pattern.fmt(f),
            Self::Range(range) => range.fmt(f),
        }
    }
}

/// One large grid, or many different small ones. It prints as `drain 200x200`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    /// Their rooms.
    pub rooms: Rooms,
    /// Their rows and columns.
    pub shape: (usize, usize),
    /// How many there are. `None` is as many as `dungeon compare --shape` makes.
    pub count: Option<usize>,
    /// Whether that many have every shape up to `shape`, in a scrambled order.
    pub is_mixed: bool,
    /// The seed of the first. The others count up from it.
    pub seed: u64,
}

impl Case {
    /// The grids that `dungeon compare` makes for this pattern and shape.
    #[must_use]
    pub const fn new(pattern: Pattern, rows: usize, cols: usize) -> Self {
        let rooms = Rooms::Pattern(pattern);
        Self { rooms, shape: (rows, cols), count: None, is_mixed: false, seed: 0 }
    }

    /// The same, with rooms from `low` to `high`.
    ///
    /// # Panics
    ///
    /// If `low` is the greater.
    #[must_use]
    pub const fn with_rooms(self, low: i32, high: i32) -> Self {
        let range = RoomRange::new(low, high).expect("the lowest room comes first");
        Self { rooms: Rooms::Range(range), ..self }
    }

    /// The number of rooms in `shape`, times `count` if there is one.
    #[must_use]
    pub fn size(self) -> usize {
        self.shape.0 * self.shape.1 * self.count.unwrap_or(1)
    }

    /// Makes the grids.
    #[must_use]
    pub fn build(self) -> Vec<Grid<'static>> {
        let (rows, cols) = self.shape;
        let grids = match (self.count, self.rooms) {
            (None, Rooms::Pattern(pattern)) => pattern.grids(rows, cols, self.seed),
            (None, Rooms::Range(range)) => range.grids(rows, cols, self.seed),
            (Some(count), rooms) => (self.seed..)
                .zip(self.shapes(count))
                .map(|(seed, (rows, cols))| match rooms {
                    Rooms::Pattern(pattern) => pattern.grid(rows, cols, seed),
                    Rooms::Range(range) => range.grid(rows, cols, seed),
                })
                .collect(),
        };
        grids.expect("no side is 0")
    }

    fn shapes(self, count: usize) -> Vec<(usize, usize)> {
        if !self.is_mixed {
            return vec![self.shape; count];
        }
        let (rows, cols) = self.shape;
        let heights = random_below(rows, count, self.seed);
        let widths = random_below(cols, count, self.seed + 1);
        heights.zip(widths).map(|(height, width)| (height + 1, width + 1)).collect()
    }

    /// All but the rooms, such as `200x200` or `10000 of 7x13`.
    #[must_use]
    pub fn label(self) -> String {
        let (rows, cols) = self.shape;
        let count = self.count.map(|count| format!("{count} of ")).unwrap_or_default();
        let mixed = if self.is_mixed { "up to " } else { "" };
        let seed = if self.seed == 0 { String::new() } else { format!(" seed {}", self.seed) };
        format!("{count}{mixed}{rows}x{cols}{seed}")
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = if self.count.is_some() { "," } else { "" };
        write!(f, "{}{comma} {}", self.rooms, self.label())
    }
}

/// `count` seeded numbers, each less than `bound`.
pub fn random_below(bound: usize, count: usize, seed: u64) -> impl Iterator<Item = usize> {
    let range = RoomRange::new(0, bound as i32 - 1).expect("the bound is above 0");
    let numbers = range.grid(1, count, seed).expect("the count is above 0");
    numbers.into_vec().into_iter().map(|number| number as usize)
}
