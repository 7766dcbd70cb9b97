//! `count PART RESULTS.csv` adds what is counted instead of timed: memory, the edits that change an
//! answer, and the grids on which `bracket`'s bounds meet.

use std::path::Path;
use std::{env, ptr, thread};

use anyhow::{Result, bail, ensure};
use dungeon_benches::suite::Part;
use dungeon_benches::{Case, Contender, Results, Row, Unit, Work};
use dungeon_harness::{CountingAllocator, Grid, Solver, counting_allocator, measure};
use dungeon_solver_bracket::Bounds;
use dungeon_solver_memo::Memo;

#[global_allocator]
static ALLOCATOR: CountingAllocator = counting_allocator();

/// A stack with room for all of `memo`'s calls, so that they lie next to each other.
const STACK: usize = 1 << 30;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [part, path] = &arguments[..] else { bail!("use `cargo xtask bench`") };
    let (part, path) = (Part::named(part)?, Path::new(path));

    let mut results = Results::open(path)?;
    results.rows.retain(|row| row.unit == Unit::Seconds);
    for (case, contenders) in part.weighed() {
        let grid = &case.build()[0];
        for contender in contenders {
            let bytes = peak_memory(contender, grid)? as f64;
            results.rows.push(Row::new(case, contender, Unit::Bytes, vec![bytes]));
        }
    }
    for (case, contenders) in part.timed() {
        for contender in contenders {
            let row = |count| Row::new(case, contender, Unit::Count, vec![count as f64]);
            results.rows.extend(count(contender, case).map(row));
        }
    }
    results.save(path)
}

/// What [`Unit::Count`] means for this contender, if anything.
fn count(contender: Contender, case: Case) -> Option<usize> {
    match contender.work {
        Work::Update(edits) => Some(edits.answers_changed(&case.build()[0])),
        _ if contender == Contender::named("bracket") => {
            Some(case.build().iter().filter(|grid| Bounds::of(grid).are_met).count())
        }
        _ => None,
    }
}

/// The heap that `dungeon compare` shows, and for `memo` its stack too.
fn peak_memory(contender: Contender, grid: &Grid<'_>) -> Result<usize> {
    let Work::Call(solver, _) = contender.work else { bail!("{contender} is no solver") };
    let measured = measure(solver, grid);
    ensure!(measured.is_right, "{contender} gave a wrong answer");
    let stack = if solver.name() == Memo::new().name() { memo_stack(grid)? } else { 0 };
    Ok(measured.peak_bytes + stack)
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
