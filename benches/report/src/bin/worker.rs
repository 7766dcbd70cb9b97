//! One side of `cargo xtask bench --against`: one strategy's call, timed on demand.
//!
//! It is built as an example of the harness, both at the old commit and from the work tree. So it
//! uses only what the harness has had since a55e3cb.
//!
//! Its arguments are `STRATEGY CALL PATTERN ROWS COLS GRIDS`. It reads a number of times from each
//! line of its input, and replies with the seconds that they took. With no arguments, it lists the
//! strategies.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{env, io, iter};

use dungeon_harness::{Grid, Health, Pattern, Solver, Strategy, answer, strategies};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [name, call, pattern, rows, cols, count] = &arguments[..] else {
        strategies().iter().for_each(|strategy| println!("{}", strategy.name()));
        return Ok(());
    };
    let solver = Strategy::named(name).ok_or("there is no such strategy")?.solver();
    let pattern = Pattern::named(pattern).ok_or("there is no such pattern")?;
    let (rows, cols) = (rows.parse()?, cols.parse()?);
    let grids = (0..count.parse()?).map(|seed| pattern.grid(rows, cols, seed));
    let grids = grids.collect::<Result<Vec<_>, _>>()?;
    let answers = Vec::from_iter(grids.iter().map(answer));
    println!("0");

    for line in io::stdin().lines() {
        // As in any comparison, a sample begins with the grids just read.
        black_box(grids.iter().flat_map(Grid::rooms).step_by(16).fold(0, |all, room| all ^ room));
        let mut seconds = 0.0;
        for _ in 0..line?.parse::<u32>()? {
            seconds += time(solver, call, black_box(&grids), &answers).ok_or("a wrong answer")?;
        }
        println!("{seconds}");
    }
    Ok(())
}

/// The seconds for one `call` on all the `grids`, or `None` if a result is wrong.
fn time(solver: &dyn Solver, call: &str, grids: &[Grid<'_>], answers: &[Health]) -> Option<f64> {
    let mut crossings = Vec::new();
    let began = Instant::now();
    let found = match call {
        "solve" => {
            crossings.extend(grids.iter().map(|grid| solver.solve(grid)));
            crossings.iter().map(|crossing| crossing.min_health).collect()
        }
        "batch" => solver.min_health_each(grids),
        _ => Vec::from_iter(grids.iter().map(|grid| solver.min_health(grid))),
    };
    let seconds = began.elapsed().as_secs_f64();

    let routes_fit = iter::zip(&crossings, grids)
        .all(|(crossing, grid)| crossing.route.min_health(grid) == Ok(crossing.min_health));
    (found == answers && routes_fit).then_some(seconds)
}
