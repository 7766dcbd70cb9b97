//! A solver of your own, checked and then ranked among the six.
//!
//! Copy this file to `src/main.rs` of a project that depends on `dungeon-harness`, rewrite
//! `min_health`, and use `cargo run --release`.

use std::error::Error;
use std::process::ExitCode;

use dungeon_harness::{
    CountingAllocator, Grid, Health, INFINITE, Pattern, Solver, compare, counting_allocator,
    cross_check, strategies,
};

/// Lets `compare` measure memory.
#[global_allocator]
static ALLOCATOR: CountingAllocator = counting_allocator();

/// Keeps one column of needs, and rolls it from the right of the grid to the left.
struct Columns;

impl Solver for Columns {
    fn name(&self) -> &str {
        "columns"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        let (rows, cols) = grid.shape();
        let mut needs = vec![INFINITE; rows + 1];
        needs[rows - 1] = 1;
        for c in (0..cols).rev() {
            for r in (0..rows).rev() {
                needs[r] = (needs[r].min(needs[r + 1]) - Health::from(grid[(r, c)])).max(1);
            }
        }
        needs[0]
    }
}

fn check_and_rank(mine: &dyn Solver) -> Result<(), Box<dyn Error>> {
    let count = cross_check(&[mine], 0)?;
    println!("{} is right on all {count} grids of the cross-check.", mine.name());

    let mut solvers = vec![mine];
    solvers.extend(strategies().iter().map(|strategy| strategy.solver()));
    for (rows, cols) in [(30, 30), (300, 700)] {
        let comparison = compare(&solvers, &Pattern::Drain.grids(rows, cols, 0)?);
        print!("\nOn drain {rows}x{cols}:\n{comparison}");
        if !comparison.is_right() {
            return Err("a solver gave a wrong answer while it was timed".into());
        }
        if let names @ [_, ..] = &comparison.too_noisy_to_tell()[..] {
            println!("The machine was too noisy to tell these apart: {}.", names.join(", "));
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    if cfg!(debug_assertions) {
        eprintln!("note: without --release, the times mean little");
    }
    if let Err(error) = check_and_rank(&Columns) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

#[test]
fn the_solver_is_right_on_every_pattern() {
    for pattern in Pattern::all() {
        dungeon_harness::check_grid(&[&Columns], &pattern.grid(13, 7, 0).unwrap()).unwrap();
    }
}
