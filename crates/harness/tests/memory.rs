//! The memory that each strategy declares, against what it takes. One test, as the heap is shared.

use std::hint::black_box;

use dungeon_harness::{
    CountingAllocator, Grid, Health, Pattern, Solver, Strategy, TimedCall, baseline,
    counting_allocator, strategies,
};
use dungeon_solver_wavefront::Wavefront;
use peakmem_alloc::PeakMemAllocTrait;

#[global_allocator]
static ALLOCATOR: CountingAllocator = counting_allocator();

const CALLS: [TimedCall; 3] = [TimedCall::MinHealth, TimedCall::Solve, TimedCall::Batch];

/// The most that the heap grows during `call`, but for a batch's list of answers.
fn peak(strategy: &Strategy, call: TimedCall, grids: &[Grid]) -> u64 {
    let solver = strategy.solver();
    ALLOCATOR.reset_peak_memory();
    match call {
        TimedCall::MinHealth => _ = black_box(solver.min_health(&grids[0])),
        TimedCall::Solve => _ = black_box(solver.solve(&grids[0])),
        _ => _ = black_box(solver.min_health_each(grids)),
    }
    let answers = if call == TimedCall::Batch { grids.len() } else { 0 };
    (ALLOCATOR.get_peak_memory() - answers * size_of::<Health>()) as u64
}

#[track_caller]
fn assert_within_bounds(strategy: &Strategy, grids: &[Grid]) {
    let (rows, cols) = grids[0].shape();
    for call in CALLS {
        let declared = strategy.working_memory(call, rows, cols);
        let taken = peak(strategy, call, grids);
        assert!(taken <= declared, "{strategy:?} {call:?} {rows}x{cols}: {taken} > {declared}");
    }
}

fn grids(pattern: Pattern, count: u64, (rows, cols): (usize, usize)) -> Vec<Grid<'static>> {
    (0..count).map(|seed| pattern.grid(rows, cols, seed).unwrap()).collect()
}

#[test]
fn no_call_takes_more_than_its_strategy_declares() {
    // Inside this pool, `wavefront` may use three threads on any machine.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    pool.broadcast(|_| {});
    pool.install(check_every_call);
    // Outside it, the first large call also starts `wavefront`'s own pool.
    let wavefront = Strategy::named("wavefront").unwrap();
    assert_within_bounds(wavefront, &grids(Pattern::Extremes, 1, (130, 65_536)));
}

fn check_every_call() {
    let [table, wavefront] = ["table", "wavefront"].map(|name| Strategy::named(name).unwrap());
    // The heap is being counted.
    assert_eq!(peak(table, TimedCall::MinHealth, &grids(Pattern::Drain, 1, (9, 9))), 800);

    let thin = [1, 2, 7, 13].into_iter().flat_map(|side| [(side, 20_000), (20_000, side)]);
    for shape in thin.chain([(1, 1), (300, 300)]) {
        // The first takes 64-bit lanes, and `bracket`'s bounds meet on the second.
        for pattern in [Pattern::Extremes, Pattern::Zeros] {
            let grids = grids(pattern, 2, shape);
            strategies().iter().for_each(|strategy| assert_within_bounds(strategy, &grids));
        }
        assert_within_bounds(baseline(), &grids(Pattern::Drain, 2, shape));
    }

    // Threads, with the widest tiles in 64-bit lanes, and with a grid a lane.
    for (count, shape) in [(3, (130, 65_536)), (5000, (30, 30)), (1000, (1, 8000))] {
        let grids = grids(Pattern::Extremes, count, shape);
        assert_within_bounds(wavefront, &grids);
        assert_within_bounds(Strategy::named("bracket").unwrap(), &grids);
    }

    for shape in [(10, 10), (30, 30), (200, 200), (4, 50_000), (50_000, 4)] {
        let taken = peak(wavefront, TimedCall::MinHealth, &grids(Pattern::Drain, 1, shape));
        assert_eq!(taken, 0, "{shape:?}");
    }

    // As `i32`s, these packed levels would take 40 MB.
    let tiles = vec![-1_i8; 100_000 * 10 * 10];
    for threads in [1, 2] {
        ALLOCATOR.reset_peak_memory();
        let answers =
            Wavefront::with_threads(threads).min_health_packed((10, 10), &tiles, i32::from);
        let taken = ALLOCATOR.get_peak_memory() - size_of_val(&answers.unwrap()[..]);
        assert!(taken < threads << 20, "{taken} on {threads} threads");
    }
}
