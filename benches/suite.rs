//! What is measured: the cases, and the contenders on each.

use dungeon_harness::Pattern::{self, Drain, Extremes, Mirage, Trap, Uniform};
use dungeon_harness::{Solver, Strategy, strategies};

use crate::{Case, Contender, Edits, Form, Work};

/// The large grid that most questions are asked of.
pub const LARGE: Case = square(Drain, 2000);

/// LeetCode's largest grid.
pub const MEDIUM: Case = square(Drain, 200);

/// The sides of the square grids.
pub const SIDES: [usize; 7] = [10, 30, 50, 200, 2000, 4096, 10_000];

/// The patterns that run at every size.
pub const PATTERNS: [Pattern; 2] = [Drain, Uniform];

/// Grids that are awkward for some strategy: thin ones, those that defeat `bracket`, and one whose
/// needs pass 32 bits.
pub const AWKWARD: [Case; 9] = [
    Case::new(Drain, 64, 1_000_000),
    Case::new(Drain, 1_000_000, 64),
    Case::new(Drain, 4, 500_000),
    Case::new(Drain, 500_000, 4),
    Case::new(Drain, 1, 1_000_000),
    Case::new(Drain, 1_000_000, 1),
    square(Trap, 4096),
    square(Mirage, 4096),
    square(Extremes, 2000),
];

/// For `wavefront`'s targets: no side fills the lanes evenly, and all rows share sets of the cache.
pub const UNEVEN: [Case; 2] = [Case::new(Drain, 173, 191), square(Drain, 2048)];

/// The cases for `min_health_each`.
pub const BATCHES: [Case; 4] = [
    batch(10_000, 10, 10),
    batch(10_000, 7, 13),
    batch(1_000_000, 10, 10),
    Case { is_mixed: true, ..batch(10_000, 30, 30) },
];

/// The cases for `solve`.
pub const WITH_ROUTES: [Case; 5] =
    [square(Drain, 10), square(Drain, 30), MEDIUM, LARGE, square(Uniform, 4096)];

/// The cases for `Needs::update`.
pub const EDITED: [Case; 2] = [MEDIUM, LARGE];

/// The cases that are read from text.
pub const READ: [Case; 2] = [Case::new(Drain, 1000, 1000), Case::new(Drain, 100_000, 10)];

/// The cases whose memory is counted.
pub const COUNTED: [Case; 4] =
    [MEDIUM, LARGE, Case::new(Drain, 1, 1_000_000), Case::new(Drain, 1_000_000, 1)];

/// Strategies that would take too long, and the most rooms that each is given.
const SLOW: [(&str, usize); 3] =
    [("bisect", 2000 * 2000), ("memo", 2000 * 2000), ("table", 4096 * 4096)];

/// A square grid.
#[must_use]
pub const fn square(pattern: Pattern, side: usize) -> Case {
    Case::new(pattern, side, side)
}

const fn batch(grids: usize, rows: usize, cols: usize) -> Case {
    Case { batch: Some(grids), ..Case::new(Drain, rows, cols) }
}

/// The cases on which every strategy's `min_health` is compared.
pub fn survey() -> impl Iterator<Item = Case> {
    PATTERNS.into_iter().flat_map(|pattern| SIDES.map(|side| square(pattern, side))).chain(AWKWARD)
}

/// `bracket` depends on its luck, so it runs on each of these.
pub fn seeded() -> impl Iterator<Item = Case> {
    (0..12).map(|seed| Case { seed, ..square(Uniform, 4096) })
}

/// Whether a quick run has this case.
#[must_use]
pub fn is_quick(case: Case) -> bool {
    case.rooms() <= LARGE.rooms() && !AWKWARD.contains(&case) && case != BATCHES[3]
}

/// Every case, with the contenders that take turns on it.
#[must_use]
pub fn all() -> Vec<(Case, Vec<Contender>)> {
    let named = |name| Strategy::named(name).expect("it is listed");
    let (wavefront, bracket) = (named("wavefront"), named("bracket"));
    let pool = |work| Contender { work, one_thread: false };
    let alone = |work| Contender { work, one_thread: true };
    let everyone = |work: fn(&'static Strategy) -> Work| strategies().iter().map(work).map(pool);
    let (single, baseline) = (Work::MinHealth(wavefront), pool(Work::Baseline));

    let mut suite = Vec::new();
    for case in survey() {
        let mut contenders = Vec::from_iter(everyone(Work::MinHealth));
        contenders.extend([alone(single), baseline, pool(Work::Limit), alone(Work::Limit)]);
        if WITH_ROUTES.contains(&case) {
            contenders.extend(everyone(Work::Solve).chain([pool(Work::Find)]));
        }
        if EDITED.contains(&case) {
            contenders.extend([Edits::Random, Edits::Worst].map(Work::Update).map(pool));
        }
        suite.push((case, contenders));
    }
    for case in BATCHES {
        let others = [alone(Work::Each(wavefront)), alone(single), baseline];
        suite.push((case, everyone(Work::Each).chain(others).collect()));
    }
    for case in READ {
        suite.push((
            case,
            Form::ALL.map(Work::Read).into_iter().chain([single]).map(pool).collect(),
        ));
    }
    suite.extend(UNEVEN.map(|case| (case, vec![alone(single), baseline])));
    suite.extend(
        seeded().skip(1).map(|case| (case, vec![pool(Work::MinHealth(bracket)), baseline])),
    );

    for (case, contenders) in &mut suite {
        contenders.retain(|contender| can_run(contender.work, *case));
    }
    suite
}

fn can_run(work: Work, case: Case) -> bool {
    match work {
        // It would overflow.
        Work::Baseline => case.pattern != Extremes,
        // A sum does not depend on the rooms.
        Work::Limit => case.pattern == Drain,
        Work::MinHealth(strategy) | Work::Each(strategy) | Work::Solve(strategy) => {
            SLOW.iter().all(|&(name, most)| name != strategy.name() || case.rooms() <= most)
        }
        _ => true,
    }
}
