//! Named, seeded grids.

use std::fmt;

use dungeon_core::{Grid, GridError};

use super::ladder::Ladder;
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
    /// Defeats `bracket`: it begins like `Uniform`, but health is lowest in the last room.
    Mirage,
    /// The largest answers within LeetCode's limits. Defeats a small bound or "infinity".
    Abyss,
    /// Defeats 32-bit arithmetic.
    Extremes,
    /// Defeats a solver that works forwards and keeps only some ways into each room. Up to 101 ways
    /// lead into one room, each safer or healthier than each other. The seed decides which is best.
    Ladder,
    /// Defeats a solver that drops a way for being far behind another. One way has no damage and no
    /// gain, and the other loses much health before it gains more. An even seed makes the first best, and an odd one the second.
    Gamble,
    /// Defeats a search in a band or a beam, or one that looks only some rooms ahead. The only good
    /// route looks the worst from either end. An even seed sends it through the top right corner,
    /// and an odd one through the bottom left.
    Detour,
    /// Defeats a solver that limits the number of turns.
    Zigzag,
    /// Defeats a cap on a room or on the knight's health: he gains all that LeetCode's limits
    /// allow, and needs every point of it.
    Peak,
    /// Defeats a solver that gives a room at LeetCode's limits a meaning of its own, such as a wall.
    Seesaw,
    /// The best route of a square about breaks even, so health may be lowest anywhere on it.
    Balance,
}

impl Pattern {
    /// Every pattern.
    #[must_use]
    pub fn all() -> &'static [Self] {
        use Pattern::*;
        &[
            Uniform, Drain, Ties, Zeros, Corridor, Trap, Mirage, Abyss, Extremes, Ladder, Gamble,
            Detour, Zigzag, Peak, Seesaw, Balance,
        ]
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
            Self::Ladder => {
                ("ladder", "growing losses, each followed by a larger gain, then one last loss")
            }
            Self::Gamble => {
                ("gamble", "a long loss that leads to a longer gain, then a long final loss")
            }
            Self::Detour => ("detour", "a deadly wall, whose only gap is in a far corner"),
            Self::Zigzag => ("zigzag", "a corridor that turns at every step that it can"),
            Self::Peak => ("peak", "rooms of 999 and 1000 for half of the way, then of -1000"),
            Self::Seesaw => {
                ("seesaw", "a route that alternates 1000 and -1000, among rooms of -999")
            }
            Self::Balance => ("balance", "rooms from -1000 to 400"),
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
        let (ladder, corridor) = (None, (0, 0));
        let mut generator = Generator { pattern: self, rows, cols, seed, random, corridor, ladder };
        let positions = (0..rows).flat_map(move |r| (0..cols).map(move |c| (r, c)));
        positions.map(move |(r, c)| generator.room(r, c))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Makes one grid's rooms, which must be asked for in order.
struct Generator {
    pattern: Pattern,
    rows: usize,
    cols: usize,
    seed: u64,
    random: Random,
    /// The corridor's next room.
    corridor: (usize, usize),
    ladder: Option<Ladder>,
}

impl Generator {
    fn room(&mut self, r: usize, c: usize) -> i32 {
        let (downs_left, rights_left) = ((self.rows - 1 - r) as u64, (self.cols - 1 - c) as u64);
        let moves_left = downs_left + rights_left;
        let moves = self.rows as u64 + self.cols as u64 - 2;
        match self.pattern {
            Pattern::Uniform => self.random.draw(-1000..=1000),
            Pattern::Drain => self.random.draw(-1000..=200),
            Pattern::Ties => self.random.draw(-1..=1),
            Pattern::Zeros => 0,
            Pattern::Corridor | Pattern::Zigzag if (r, c) == self.corridor => {
                self.extend_corridor(downs_left, rights_left);
                self.random.draw(-3..=1)
            }
            Pattern::Corridor | Pattern::Zigzag => self.random.draw(-1000..=-500),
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
            Pattern::Ladder => {
                let new = || Ladder::new(self.rows, self.cols, self.seed);
                self.ladder.get_or_insert_with(new).room((r, c))
            }
            Pattern::Gamble => self.gamble(r, c),
            Pattern::Detour => self.detour(r, c),
            Pattern::Peak if moves - moves_left < moves / 2 => self.random.draw(999..=1000),
            Pattern::Peak => -1000,
            Pattern::Seesaw if (r, c) == self.corridor && moves_left > 0 => {
                self.extend_corridor(downs_left, rights_left);
                match r + c {
                    0 => -999,
                    moved if moved % 2 == 1 => 1000,
                    _ => -1000,
                }
            }
            Pattern::Seesaw => -999,
            Pattern::Balance => self.random.draw(-1000..=400),
        }
    }

    /// Along the longer side, the first line loses for a fifth of the way and gains for two fifths.
    /// The second is empty that far, and takes a toll for the rest.
    fn gamble(&self, r: usize, c: usize) -> i32 {
        let (line, along, length) =
            if self.rows > self.cols { (c, r, self.rows) } else { (r, c, self.cols) };
        match (line, along / length.div_ceil(5)) {
            _ if along == 0 && line == 0 || along == length - 1 => 0,
            (0, 1 | 2) => 900,
            (1, 0..=2) => 0,
            (1, _) if self.seed.is_multiple_of(2) => -250,
            (1, _) => -950,
            _ => -1000,
        }
    }

    fn extend_corridor(&mut self, downs_left: u64, rights_left: u64) {
        let moves_left = downs_left + rights_left;
        let goes_right = if self.pattern == Pattern::Zigzag {
            downs_left == 0 || (rights_left > 0 && moves_left % 2 == self.seed % 2)
        } else {
            // These odds make every route equally likely.
            self.random.below(moves_left) < rights_left
        };
        let (r, c) = self.corridor;
        self.corridor = if goes_right { (r, c + 1) } else { (r + 1, c) };
    }

    /// A slightly harmful route along two edges. Every other route has harmless rooms, but must
    /// cross a wall on the anti-diagonal of the corner between those edges.
    fn detour(&mut self, r: usize, c: usize) -> i32 {
        let (is_on_route, corner) = if self.seed.is_multiple_of(2) {
            (r == 0 || c == self.cols - 1, self.cols - 1)
        } else {
            (c == 0 || r == self.rows - 1, self.rows - 1)
        };
        // Leaving the edges saves up to 3 a move, so a larger grid needs a thicker wall.
        let thickness = 1 + self.rows / 100 + self.cols / 100;
        if is_on_route {
            self.random.draw(-2..=-1)
        } else if (r + c).abs_diff(corner) < thickness {
            -1000
        } else {
            self.random.draw(0..=1)
        }
    }
}
