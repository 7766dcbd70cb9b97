//! `cargo bench -- FILTER` times the races that have the filter's words, and prints them.
//!
//! `cargo xtask bench` runs it as `--save all RESULTS.csv` or `--save quick RESULTS.csv`.

use std::env;
use std::path::Path;

use anyhow::{Result, ensure};
use dungeon_benches::{Race, Results, is_chosen, suite};
use dungeon_harness::{Row, Solver, strategies};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    // `cargo bench` adds that last flag, and `cargo test --benches` does not.
    match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["--save", part, path, "--bench"] => {
            let races = if *part == "quick" { suite::quick() } else { suite::all() };
            Results::from_here(run(&races)?)?.save(Path::new(path))
        }
        [words @ .., "--bench"] => run(&chosen(&words.join(" "))?).map(drop),
        _ => Ok(()),
    }
}

fn chosen(filter: &str) -> Result<Vec<Race>> {
    let mut races = suite::all();
    let all = Vec::from_iter(races.iter().map(Race::to_string)).join("\n");
    // All the strategies take turns in a race, so the name of one rules nothing out.
    let names = Vec::from_iter(strategies().iter().map(Solver::name)).join(" ");
    races.retain(|race| is_chosen(&format!("{race} {names}"), filter));
    ensure!(!races.is_empty(), "no race has the words of `{filter}`. They are:\n{all}");
    Ok(races)
}

fn run(races: &[Race]) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (number, race) in (1..).zip(races) {
        let comparison = race.run();
        println!("{race} ({number} of {})\n{comparison}", races.len());
        ensure!(comparison.is_right(), "a contender gave a wrong result");
        rows.extend(comparison.rows);
    }
    Ok(rows)
}
