//! A solver of your own, checked and then ranked among the six.
//!
//! Copy this file to `src/main.rs` of a project that depends on `dungeon-harness`, put your own
//! solution in `calculate_minimum_hp`, and use `cargo run --release`.

use std::error::Error;
use std::io::{self, Write};
use std::panic;
use std::process::ExitCode;

use dungeon_harness::{
    CountingAllocator, Grid, Health, Pattern, Solver, compare, counting_allocator, cross_check,
    cross_check_leetcode, cross_check_up_to, faster_baseline, strategies,
};

/// Lets `compare` measure memory.
#[global_allocator]
static ALLOCATOR: CountingAllocator = counting_allocator();

/// The shapes to rank on. They are within LeetCode's limits, where every solver that gets this far
/// is exact.
const SHAPES: [(usize, usize); 2] = [(30, 30), (200, 200)];

/// A LeetCode answer. This one keeps a column of needs, and rolls it from right to left.
fn calculate_minimum_hp(dungeon: Vec<&[i32]>) -> i32 {
    let (rows, cols) = (dungeon.len(), dungeon[0].len());
    let mut needs = vec![i32::MAX; rows + 1];
    needs[rows - 1] = 1;
    for c in (0..cols).rev() {
        for r in (0..rows).rev() {
            needs[r] = (needs[r].min(needs[r + 1]) - dungeon[r][c]).max(1);
        }
    }
    needs[0]
}

struct Mine;

impl Solver for Mine {
    fn name(&self) -> &str {
        "mine"
    }

    /// The rows are borrowed, because copying them would count towards your time.
    fn min_health(&self, grid: &Grid<'_>) -> Health {
        Health::from(calculate_minimum_hp(grid.iter_rows().collect()))
    }
}

fn check_and_rank(mine: &dyn Solver, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    check(mine, out)?;
    SHAPES.into_iter().try_for_each(|shape| rank(mine, shape, out))
}

/// The three cross-checks, the quickest first. Being wrong only beyond LeetCode's limits is no error.
fn check(mine: &dyn Solver, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let name = mine.name();
    let count = cross_check_up_to(&[mine], 0, 8)?;
    writeln!(out, "{name} is right on all {count} grids that were tried up to 8x8.")?;

    writeln!(out, "Trying grids of up to 200x200, which a plain recursion never finishes...")?;
    let count = cross_check_leetcode(&[mine], 0)?;
    writeln!(
        out,
        "{name} is right on all {count} grids that were tried within LeetCode's limits:"
    )?;
    writeln!(out, "sides of up to 200, and rooms from -1000 to 1000.")?;

    writeln!(out, "Trying grids of up to 1025x2049, which takes a slow solver minutes...")?;
    // A solver may well panic beyond those limits. The failure says so once, which is enough.
    let print_panic = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let beyond = cross_check(&[mine], 0);
    panic::set_hook(print_panic);

    match beyond {
        Ok(count) => {
            writeln!(out, "It is also right on all {count} grids of the full cross-check.")?
        }
        Err(failure) => writeln!(out, "It is exact only there. Beyond those limits, {failure}.")?,
    }
    Ok(())
}

fn rank(
    mine: &dyn Solver,
    (rows, cols): (usize, usize),
    out: &mut impl Write,
) -> Result<(), Box<dyn Error>> {
    let grids = Pattern::Drain.grids(rows, cols, 0)?;
    let mut solvers = vec![mine, faster_baseline(&grids).solver()];
    solvers.extend(strategies().iter().map(|strategy| strategy.solver()));

    let comparison = compare(&solvers, &grids);
    write!(out, "\nOn drain {rows}x{cols}:\n{comparison}")?;
    if !comparison.is_right() {
        return Err("a solver gave a wrong answer while it was timed".into());
    }
    if let names @ [_, ..] = &comparison.too_noisy_to_tell()[..] {
        writeln!(out, "The machine was too noisy to tell these apart: {}.", names.join(", "))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    if cfg!(debug_assertions) {
        eprintln!("note: without --release, the times mean little");
    }
    if let Err(error) = check_and_rank(&Mine, &mut io::stdout()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

#[test]
#[ignore = "slow: it runs every cross-check, and times every strategy"]
fn a_solver_that_is_right_on_leetcode_is_ranked_and_a_wrong_one_is_not() {
    let mut out = Vec::new();
    check_and_rank(&Mine, &mut out).unwrap();
    let out = String::from_utf8(out).unwrap();
    assert!(out.contains("It is exact only there."), "{out}");
    let is_ranked = |line: &&str| line.split_whitespace().nth(1) == Some("mine");
    assert_eq!(out.lines().filter(is_ranked).count(), SHAPES.len(), "{out}");

    let mut out = Vec::new();
    let error = check_and_rank(&dungeon_harness::mistakes()[0], &mut out).unwrap_err();
    assert!(out.is_empty() && error.to_string().contains("but the answer is"), "{error}");
}
