//! What the suite measures. The benchmark runs these lists, and the report reads them.

pub mod reference;

use std::fmt;

use dungeon_harness::{Pattern, Solver, Strategy, strategies};

/// The sides of the square grids.
pub const SIDES: [usize; 6] = [10, 50, 200, 2000, 4096, 10_000];

/// The patterns that run at every size.
pub const PATTERNS: [Pattern; 3] = [Pattern::Drain, Pattern::Uniform, Pattern::Trap];

/// Wide and tall grids, which run on `drain`.
pub const THIN_SHAPES: [(usize, usize); 6] = [
    (64, 1_000_000),
    (1_000_000, 64),
    (2, 1_000_000),
    (1_000_000, 2),
    (1, 1_000_000),
    (1_000_000, 1),
];

/// `bracket` depends on its luck, so it runs on this many `uniform` grids of this side.
pub const SEEDS: u64 = 12;
/// See [`SEEDS`].
pub const SEEDED_SIDE: usize = 4096;

/// Strategies that would take too long, and the most rooms that each is given.
pub const SLOW: [(&str, usize); 2] = [("bisect", 2000 * 2000), ("memo", 4096 * 4096)];

/// One grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// Its pattern.
    pub pattern: Pattern,
    /// Its rows and columns.
    pub shape: (usize, usize),
    /// Its seed. Only `bracket` and the baseline run on any but 0.
    pub seed: u64,
}

impl Case {
    /// The grid with seed 0.
    pub fn new(pattern: Pattern, rows: usize, cols: usize) -> Self {
        Self { pattern, shape: (rows, cols), seed: 0 }
    }

    /// The grids on which `bracket`'s median is taken.
    pub fn seeded() -> impl Iterator<Item = Self> {
        (0..SEEDS)
            .map(|seed| Self { seed, ..Self::new(Pattern::Uniform, SEEDED_SIDE, SEEDED_SIDE) })
    }

    /// Every grid of the suite.
    pub fn all() -> Vec<Self> {
        let squares = PATTERNS.iter().flat_map(|&p| SIDES.map(|side| Self::new(p, side, side)));
        let thin = THIN_SHAPES.map(|(rows, cols)| Self::new(Pattern::Drain, rows, cols));
        let special = [
            Self::new(Pattern::Mirage, SEEDED_SIDE, SEEDED_SIDE),
            Self::new(Pattern::Extremes, 2000, 2000),
        ];
        squares.chain(thin).chain(special).chain(Self::seeded().skip(1)).collect()
    }

    /// How many rooms it has.
    pub fn rooms(self) -> usize {
        self.shape.0 * self.shape.1
    }

    /// The last part of a benchmark's id, such as `200x200`.
    pub fn label(self) -> String {
        let seed = if self.seed == 0 { String::new() } else { format!("-seed{}", self.seed) };
        format!("{}x{}{seed}", self.shape.0, self.shape.1)
    }
}

/// What a [`Contender`] runs.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// A strategy from the harness's list.
    Strategy(&'static Strategy),
    /// [`reference::baseline`].
    Baseline,
    /// [`reference::limit`].
    Limit,
}

/// Something that is timed. It prints as the middle part of a benchmark's id.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    /// What it runs.
    pub work: Work,
    /// Whether it runs in a pool of one thread, and not in rayon's default pool.
    pub one_thread: bool,
}

impl Contender {
    /// Every contender. Those that the targets compare are neighbours, so they run close in time.
    pub fn all() -> Vec<Self> {
        let new = |work, one_thread| Self { work, one_thread };
        let mut all = Vec::new();
        for strategy in strategies() {
            if strategy.name() == "wavefront" {
                all.extend([Work::Limit, Work::Strategy(strategy)].map(|work| new(work, true)));
                all.push(new(Work::Baseline, false));
            }
            all.push(new(Work::Strategy(strategy), false));
        }
        all.push(new(Work::Limit, false));
        all
    }

    /// Whether it runs on `case`.
    pub fn runs(self, case: Case) -> bool {
        match self.work {
            // It would overflow.
            Work::Baseline => case.pattern != Pattern::Extremes,
            Work::Strategy(strategy) if case.seed > 0 => strategy.name() == "bracket",
            Work::Strategy(strategy) => {
                SLOW.iter().all(|&(name, most)| name != strategy.name() || case.rooms() <= most)
            }
            // A sum does not depend on the rooms.
            Work::Limit => case.pattern == Pattern::Drain,
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self.work {
            Work::Strategy(strategy) => strategy.name(),
            Work::Baseline => "baseline",
            Work::Limit => "limit",
        };
        write!(f, "{name}{}", if self.one_thread { "-1t" } else { "" })
    }
}
