//! `count RESULTS.csv` adds what is counted instead of timed: memory, and the rooms that are read.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, ptr, thread};

use anyhow::{Context, Result, ensure};
use dungeon_benches::{Case, Results, Row, Unit, suite};
use dungeon_harness::{CountingAllocator, Grid, Solver, counting_allocator, is_answer, strategies};
use dungeon_solver_bracket::Bounds;
use dungeon_solver_memo::Memo;
use peakmem_alloc::PeakMemAllocTrait;

#[global_allocator]
static ALLOCATOR: CountingAllocator = counting_allocator();

/// With this much, `memo` never moves to a new segment of stack.
const STACK: usize = 1 << 30;

/// A strategy whose heap is counted is called again until this much time has passed.
const REPEAT_FOR: Duration = Duration::from_millis(250);

fn main() -> Result<()> {
    let path = PathBuf::from(env::args_os().nth(1).context("use `cargo xtask bench`")?);
    let mut results = Results::open(&path)?;
    results.rows.retain(|row| row.unit == Unit::Seconds);
    let row = |case: Case, name: &str, unit, count: usize| Row {
        grids: case.to_string(),
        name: name.to_owned(),
        call: "min_health".to_owned(),
        unit,
        values: vec![count as f64],
    };

    // The first strategy to use rayon's threads must not be charged for them.
    rayon::broadcast(|_| {});
    for case in suite::COUNTED {
        let grid = &case.build()[0];
        for strategy in strategies() {
            let heap = peak_heap(strategy, grid).with_context(|| format!("on {case}"))?;
            let stack = if strategy.name() == "memo" { memo_stack(grid)? } else { 0 };
            results.rows.push(row(case, strategy.name(), Unit::Bytes, heap + stack));
        }
    }
    for case in suite::seeded() {
        if results.time(case, "bracket").is_some() {
            let bounds = Bounds::of(&case.build()[0]);
            let by_fallback = if bounds.are_met { 0 } else { case.rooms() };
            results.rows.push(row(case, "bracket", Unit::Rooms, bounds.rooms_read + by_fallback));
        }
    }
    results.save(&path)
}

/// The most over several calls, since it depends on which tiles happen to be solved at once.
fn peak_heap(solver: &dyn Solver, grid: &Grid<'_>) -> Result<usize> {
    let (began, mut most) = (Instant::now(), 0);
    loop {
        ALLOCATOR.reset_peak_memory();
        let answer = solver.min_health(grid);
        most = most.max(ALLOCATOR.get_peak_memory());
        ensure!(is_answer(grid, answer), "{} is wrong", solver.name());
        if began.elapsed() > REPEAT_FOR {
            return Ok(most);
        }
    }
}

/// The distance between the addresses of a local in `memo`'s first call and in its deepest.
fn memo_stack(grid: &Grid<'_>) -> Result<usize> {
    let (mut lowest, mut highest) = (usize::MAX, 0);
    let solve = || {
        Memo::new().min_health_observed(grid, |_| {
            let local = 0_u8;
            let address = ptr::from_ref(&local).addr();
            (lowest, highest) = (lowest.min(address), highest.max(address));
        })
    };
    thread::scope(|scope| {
        thread::Builder::new().stack_size(STACK).spawn_scoped(scope, solve).map(drop)
    })?;
    Ok(highest - lowest)
}
