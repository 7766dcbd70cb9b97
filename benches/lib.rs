//! What the suite measures. The benchmark runs these lists, and the report reads them.

mod case;
mod contender;
pub mod reference;

use dungeon_harness::Pattern::{self, Drain, Extremes, Mirage, Trap, Uniform};
use dungeon_harness::{Solver, Strategy, strategies};

pub use crate::case::{Case, MIN_ROOMS};
pub use crate::contender::{Contender, EDITS, Work};

/// The sides of the square grids.
pub const SIDES: [usize; 7] = [10, 30, 50, 200, 2000, 4096, 10_000];

/// The patterns that run at every size.
pub const PATTERNS: [Pattern; 2] = [Drain, Uniform];

/// Wide and tall grids, which run on `drain`.
pub const THIN_SHAPES: [(usize, usize); 6] =
    [(64, 1_000_000), (1_000_000, 64), (4, 500_000), (500_000, 4), (1, 1_000_000), (1_000_000, 1)];

/// `bracket` depends on its luck, so it runs on this many `uniform` grids of this side.
pub const SEEDS: u64 = 12;
/// See [`SEEDS`].
pub const SEEDED_SIDE: usize = 4096;

/// Strategies that would take too long, and the most rooms that each is given.
pub const SLOW: [(&str, usize); 3] =
    [("bisect", 2000 * 2000), ("memo", 2000 * 2000), ("table", 4096 * 4096)];

/// The cases on which all the strategies are compared.
#[must_use]
pub fn survey() -> Vec<Case> {
    let squares = PATTERNS.iter().flat_map(|&p| SIDES.map(|side| Case::new(p, side, side)));
    let thin = THIN_SHAPES.map(|(rows, cols)| Case::new(Drain, rows, cols));
    let special = [Trap, Mirage].map(|pattern| Case::new(pattern, SEEDED_SIDE, SEEDED_SIDE));
    squares.chain(thin).chain(special).chain([Case::new(Extremes, 2000, 2000)]).collect()
}

/// The grids on which `bracket`'s median is taken.
pub fn seeded() -> impl Iterator<Item = Case> {
    (0..SEEDS).map(|seed| Case { seed, ..Case::new(Uniform, SEEDED_SIDE, SEEDED_SIDE) })
}

/// The cases for `min_health_each`.
#[must_use]
pub fn batches() -> [Case; 4] {
    let batch = |grids, rows, cols| Case { grids, ..Case::new(Drain, rows, cols) };
    let mixed = Case { is_mixed: true, ..batch(10_000, 30, 30) };
    [batch(10_000, 10, 10), batch(10_000, 7, 13), batch(1_000_000, 10, 10), mixed]
}

/// The cases for routes and edits.
#[must_use]
pub fn with_routes() -> [Case; 3] {
    let for_bracket = Case::new(Uniform, SEEDED_SIDE, SEEDED_SIDE);
    [Case::new(Drain, 200, 200), Case::new(Drain, 2000, 2000), for_bracket]
}

/// Every case, with its contenders. Those that the targets compare run close in time.
#[must_use]
pub fn suite() -> Vec<(Case, Vec<Contender>)> {
    let named = |name| Strategy::named(name).expect("it is listed");
    let (wavefront, bracket) = (named("wavefront"), named("bracket"));
    let (pool, alone) = (Contender::in_pool, Contender::on_one_thread);
    let (baseline, single) = (pool(Work::Baseline), Work::MinHealth(wavefront));

    let mut suite = Vec::new();
    for case in survey() {
        let mut contenders = Vec::new();
        for strategy in strategies() {
            if strategy.name() == wavefront.name() {
                contenders.extend([alone(Work::Limit), alone(single), baseline]);
            }
            contenders.push(pool(Work::MinHealth(strategy)));
        }
        contenders.push(pool(Work::Limit));
        if with_routes().contains(&case) {
            let routes = [Work::Solve(wavefront), Work::Solve(bracket), Work::Find];
            contenders.extend(routes.map(pool));
            contenders.extend((case.pattern == Drain).then_some(pool(Work::Update)));
        }
        contenders.retain(|contender| can_run(contender.work, case));
        suite.push((case, contenders));
    }
    // No side fills the lanes evenly, and rows that all fall in the same sets of the cache.
    for case in [Case::new(Drain, 173, 191), Case::new(Drain, 2048, 2048)] {
        suite.push((case, vec![alone(Work::Limit), alone(single), baseline]));
    }
    for case in seeded().skip(1) {
        suite.push((case, vec![baseline, pool(Work::MinHealth(bracket))]));
    }
    for case in batches() {
        let each = Work::Each(wavefront);
        suite.push((
            case,
            vec![alone(Work::Limit), alone(single), alone(each), baseline, pool(each)],
        ));
    }
    suite
}

fn can_run(work: Work, case: Case) -> bool {
    match work {
        // It would overflow.
        Work::Baseline => case.pattern != Extremes,
        // A sum does not depend on the rooms.
        Work::Limit => case.pattern == Drain,
        Work::MinHealth(strategy) => {
            SLOW.iter().all(|&(name, most)| name != strategy.name() || case.rooms() <= most)
        }
        _ => true,
    }
}
