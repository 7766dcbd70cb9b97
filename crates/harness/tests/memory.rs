//! The memory that each strategy declares, against what it takes. One test, as the heap is shared.

use dungeon_harness::{
    CountingAllocator, Pattern, Strategy, counting_allocator, is_answer, measure, strategies,
};

#[global_allocator]
static ALLOCATOR: CountingAllocator = counting_allocator();

#[test]
fn no_strategy_takes_more_than_it_declares() {
    for (rows, cols) in [(1030, 1030), (4, 50_000), (50_000, 2)] {
        let grid = Pattern::Extremes.grid(rows, cols, 0).unwrap();
        for strategy in strategies() {
            let measured = measure(strategy, &grid);
            assert!(measured.is_consistent && is_answer(&grid, measured.min_health));
            let declared = strategy.working_memory(rows, cols) as usize;
            // Every strategy allocates for the square, which shows that the heap is being counted.
            assert!(
                (usize::from(rows == cols)..=declared).contains(&measured.peak_bytes),
                "{strategy:?} {rows}x{cols}: {measured:?}"
            );
        }
    }

    let wavefront = Strategy::named("wavefront").unwrap();
    // Several threads, each with the widest tile, in 64-bit lanes.
    let grid = Pattern::Extremes.grid(130, 65_536, 0).unwrap();
    let declared = wavefront.working_memory(130, 65_536) as usize;
    let peak = measure(wavefront, &grid).peak_bytes;
    assert!((1..=declared).contains(&peak), "{peak} of {declared}");

    for (rows, cols) in [(10, 10), (30, 30), (200, 200), (4, 50_000), (50_000, 4)] {
        let grid = Pattern::Drain.grid(rows, cols, 0).unwrap();
        assert_eq!(measure(wavefront, &grid).peak_bytes, 0, "{rows}x{cols}");
    }
}
