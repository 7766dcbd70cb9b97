//! Named, seeded grids.

use std::fmt;

use dungeon_core::{Grid, GridError};

use super::random::{Random, seeds_for_timing};

/// A kind of grid. A pattern, a shape and a seed give the same rooms on every platform.
///
/// Every pattern but [`Extremes`](Self::Extremes) keeps to LeetCode's rooms, `-1000..=1000`.
///
/// ```
/// use dungeon_harness::Pattern;
///
/// let grid = Pattern::Drain.grid(3, 4, 7)?;
/// assert!(grid.rooms().iter().all(|room| (-1000..=200).contains(room)));
/// assert_eq!(grid, Pattern::named("drain").unwrap().grid(3, 4, 7)?);
/// # Ok::<(), dungeon_harness::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// The best route gains health, so the answer is settled near the entrance.
    Uniform,
    /// Every route loses health, so the answer depends on the whole grid.
    Drain,
    /// Many routes tie, and health often touches 1 or 0.
    Ties,
    /// Defeats a memo that takes a real value for "unknown".
    Zeros,
    /// Defeats a solver that drops part of the grid.
    Corridor,
    /// Defeats a solver that judges a route by its beginning.
    Trap,
    /// Defeats `bracket`: it begins like `Uniform`, but the tightest room is the last.
    Mirage,
    /// The largest answers within LeetCode's limits. Defeats a small bound or "infinity".
    Abyss,
    /// Defeats 32-bit arithmetic.
    Extremes,
}

impl Pattern {
    /// Every pattern.
    #[must_use]
    pub fn all() -> &'static [Self] {
        use Pattern::*;
        &[Uniform, Drain, Ties, Zeros, Corridor, Trap, Mirage, Abyss, Extremes]
    }

    /// The pattern with this name.
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|pattern| pattern.name() == name)
    }

    /// Its name in lower case, such as `drain`.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.describe().0
    }

    /// What its rooms are, in a phrase.
    #[must_use]
    pub fn summary(self) -> &'static str {
        self.describe().1
    }

    fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Uniform => ("uniform", "rooms from -1000 to 1000"),
            Self::Drain => ("drain", "rooms from -1000 to 200"),
            Self::Ties => ("ties", "rooms of -1, 0 and 1"),
            Self::Zeros => ("zeros", "rooms of 0"),
            Self::Corridor => ("corridor", "one cheap, winding route among deadly rooms"),
            Self::Trap => ("trap", "mild rooms, then deadly ones just before the exit"),
            Self::Mirage => ("mirage", "uniform for three fifths of the way, then deadly"),
            Self::Abyss => ("abyss", "rooms from -1000 to -990"),
            Self::Extremes => ("extremes", "rooms from all of i32, often at its very ends"),
        }
    }

    /// A grid of this pattern.
    ///
    /// # Errors
    ///
    /// If [`Grid::check_shape`] refuses the shape.
    pub fn grid(self, rows: usize, cols: usize, seed: u64) -> Result<Grid<'static>, GridError> {
        Grid::check_shape(rows, cols)?;
        let mut rooms = Vec::with_capacity(rows.saturating_mul(cols));
        self.rooms(rows, cols, seed).for_each(|room| rooms.push(room));
        Grid::from_vec(rows, cols, rooms)
    }

    /// Enough different grids to time a solver on: 200,000 rooms or more, with seeds from `seed` up.
    ///
    /// Given one small grid again and again, a CPU learns its branches, and runs up to four times
    /// faster than any user would see.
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

    /// The rooms of [`grid`](Self::grid), row by row, in constant memory.
    pub fn rooms(self, rows: usize, cols: usize, seed: u64) -> impl Iterator<Item = i32> {
        let random = Random::new(seed);
        let mut maker = Maker { pattern: self, rows, cols, random, corridor: (0, 0) };
        let positions = (0..rows).flat_map(move |r| (0..cols).map(move |c| (r, c)));
        positions.map(move |(r, c)| maker.room(r, c))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Makes one grid's rooms, which must be asked for in order.
struct Maker {
    pattern: Pattern,
    rows: usize,
    cols: usize,
    random: Random,
    /// The corridor's next room.
    corridor: (usize, usize),
}

impl Maker {
    fn room(&mut self, r: usize, c: usize) -> i32 {
        let (downs_left, rights_left) = ((self.rows - 1 - r) as u64, (self.cols - 1 - c) as u64);
        let moves_left = downs_left + rights_left;
        let moves = self.rows as u64 + self.cols as u64 - 2;
        match self.pattern {
            Pattern::Uniform => self.random.draw(-1000..=1000),
            Pattern::Drain => self.random.draw(-1000..=200),
            Pattern::Ties => self.random.draw(-1..=1),
            Pattern::Zeros => 0,
            Pattern::Corridor if (r, c) == self.corridor => {
                // These odds make every route equally likely.
                let right = self.random.below(moves_left) < rights_left;
                self.corridor = if right { (r, c + 1) } else { (r + 1, c) };
                self.random.draw(-3..=1)
            }
            Pattern::Corridor => self.random.draw(-1000..=-500),
            // The last fiftieth of any route costs more than the rest can gain.
            Pattern::Trap if moves_left <= moves / 50 => self.random.draw(-1000..=-500),
            Pattern::Trap => self.random.draw(-5..=5),
            Pattern::Mirage if 5 * moves_left <= 2 * moves => self.random.draw(-1000..=-900),
            Pattern::Mirage => self.random.draw(-1000..=1000),
            Pattern::Abyss => self.random.draw(-1000..=-990),
            Pattern::Extremes => match self.random.below(8) {
                0..=2 => self.random.draw(i32::MIN..=i32::MIN + 1),
                3 => self.random.draw(i32::MAX - 1..=i32::MAX),
                4 => self.random.draw(-1..=1),
                5 => self.random.draw(i32::MIN..=0),
                _ => self.random.draw(i32::MIN..=i32::MAX),
            },
        }
    }
}
