//! Which benchmarks the report needs: for its advice, its chart and its tables.

use dungeon_harness::Pattern::{Drain, Extremes, Mirage, Trap, Uniform};
use dungeon_harness::TimedCall;

use crate::benchmark::{Benchmark, Work};
use crate::edits::Edits;

pub(crate) const SMALL: Benchmark = Benchmark::square(30);
/// LeetCode's largest grid.
pub(crate) const MEDIUM: Benchmark = Benchmark::square(200);
pub(crate) const LARGE: Benchmark = Benchmark::square(2000);
/// Too large for the cache, and large enough for two threads.
pub(crate) const HUGE: Benchmark = Benchmark::square(4096);
/// Even a greedy route gains health here.
pub(crate) const GAINING: Benchmark = LARGE.of(Uniform);
const THIN: Benchmark = Benchmark::new(4, 500_000);
const MANY: Benchmark = Benchmark::square(10).doing(BATCH);

pub(crate) const SOLVE: Work = Work::Call(TimedCall::Solve);
const BATCH: Work = Work::Call(TimedCall::Batch);
const EDIT: Work = Work::Edit(Edits::Anywhere);
const EDIT_ON_ROUTE: Work = Work::Edit(Edits::OnTheRoute);

/// A line of the advice: a kind of work, and the benchmark that finds the best strategy for it.
#[derive(Clone, Copy)]
pub(crate) struct UseCase {
    pub description: &'static str,
    pub benchmark: Benchmark,
    /// Whether the best strategy is the one with the least heap, rather than the fastest.
    pub by_memory: bool,
    /// Whether `bracket` may be advised. It is left out where it would only call `wavefront`.
    pub with_bracket: bool,
}

const fn case(description: &'static str, benchmark: Benchmark) -> UseCase {
    UseCase { description, benchmark, by_memory: false, with_bracket: false }
}

impl UseCase {
    const fn with_bracket(self) -> Self {
        Self { with_bracket: true, ..self }
    }

    const fn by_memory(self) -> Self {
        Self { by_memory: true, ..self }
    }
}

/// The usual kinds of work.
pub(crate) const ADVICE: [UseCase; 6] = [
    case("One small grid", SMALL),
    case("Many small grids", MANY),
    case("A large grid", LARGE),
    case("A large grid, with its route", LARGE.doing(SOLVE)),
    case("A large grid on which a greedy route gains health", GAINING).with_bracket(),
    case("Solving again after an edit to a random room", LARGE.doing(EDIT)),
];

/// Ordinary variations of that work which change the advice, or come nearest to it.
pub(crate) const EXCEPTIONS: [UseCase; 18] = [
    case("A tiny grid", Benchmark::square(3)),
    case("A grid just large enough for SIMD", Benchmark::square(20)),
    case("A grid in which no room does damage", MEDIUM.with_rooms(0, 100)),
    case("Many grids whose needs overflow 32 bits", MANY.of(Extremes)),
    case("A large, thin grid", THIN),
    case("A grid too large for the cache", HUGE),
    case("The same, on two threads", HUGE.on_two_threads()),
    case("A tiny grid, with its route", Benchmark::square(3).doing(SOLVE)),
    case("A narrow grid, with its route", Benchmark::new(100, 8).doing(SOLVE)),
    case("The best route gains health, but a greedy one does not", LARGE.with_rooms(-1000, 450))
        .with_bracket(),
    case("A greedy route gains health at first, then loses it", LARGE.of(Mirage)).with_bracket(),
    case(
        "A greedy route would gain health, but the grid is thin",
        Benchmark::new(50_000, 64).of(Uniform),
    )
    .with_bracket(),
    case("An edit to a random room of a small grid", SMALL.doing(EDIT)),
    case("An edit on the best route", LARGE.doing(EDIT_ON_ROUTE)),
    case("An edit on a best route that gains health", GAINING.doing(EDIT_ON_ROUTE)).with_bracket(),
    case("The least memory, on a huge grid", HUGE).by_memory(),
    case("The least memory, on a smaller grid", MEDIUM).by_memory(),
    case("The least memory, on a thin grid", THIN).by_memory(),
];

/// Grids that are awkward for some strategy.
pub(crate) const AWKWARD: [Benchmark; 9] = [
    Benchmark::new(64, 50_000),
    Benchmark::new(50_000, 64),
    THIN,
    Benchmark::new(500_000, 4),
    Benchmark::new(1, 1_000_000),
    Benchmark::new(1_000_000, 1),
    LARGE.of(Trap),
    LARGE.of(Mirage),
    LARGE.of(Extremes),
];

/// The benchmarks whose heap is shown.
pub(crate) const MEMORY: [Benchmark; 4] =
    [MEDIUM, LARGE, Benchmark::new(1, 1_000_000), Benchmark::new(1_000_000, 1)];

/// What `cargo xtask bench --against` times. The last is only for `wavefront`.
pub const BEFORE_AND_AFTER: [Benchmark; 8] =
    [SMALL, MEDIUM, LARGE, GAINING, THIN, MEDIUM.doing(SOLVE), MANY, HUGE.on_two_threads()];

/// The square grids of the chart.
pub(crate) fn growth() -> Vec<Benchmark> {
    let squares = [10, 30, 200, 1000, 2000, 4096].map(Benchmark::square);
    [Drain, Uniform].into_iter().flat_map(|pattern| squares.map(|size| size.of(pattern))).collect()
}

/// Ranges of rooms on both sides of the one at which `bracket` starts to win.
pub(crate) fn ranges() -> Vec<Benchmark> {
    [450, 500, 550, 600].map(|highest| LARGE.with_rooms(-1000, highest)).into()
}

pub(crate) fn routes() -> Vec<Benchmark> {
    [Benchmark::square(3), SMALL, MEDIUM, LARGE, GAINING].map(|grids| grids.doing(SOLVE)).into()
}

pub(crate) fn batches() -> Vec<Benchmark> {
    vec![MANY, Benchmark::new(7, 13).doing(BATCH), SMALL.doing(BATCH), MANY.of(Extremes)]
}

pub(crate) fn edits() -> Vec<Benchmark> {
    let kinds = [EDIT, EDIT_ON_ROUTE, Work::Edit(Edits::Worst)];
    [SMALL, LARGE, GAINING]
        .into_iter()
        .flat_map(|grids| kinds.map(|kind| grids.doing(kind)))
        .collect()
}

/// Only what the report's first page needs.
#[must_use]
pub fn quick() -> Vec<Benchmark> {
    let advised = ADVICE.iter().chain(&EXCEPTIONS).map(|case| case.benchmark);
    distinct(growth().into_iter().chain(advised))
}

/// Every benchmark.
#[must_use]
pub fn all() -> Vec<Benchmark> {
    distinct(
        [quick(), AWKWARD.into(), ranges(), routes(), batches(), edits()].into_iter().flatten(),
    )
}

/// The first of each of `items`, in order.
pub(crate) fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}
