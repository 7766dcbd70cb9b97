//! Runs benchmarks of the suite, and prints their rankings. `cargo xtask bench` gives it its arguments.
//!
//! | arguments | what it does |
//! | --- | --- |
//! | `all RESULTS.csv` | runs them all, and saves the results |
//! | `quick RESULTS.csv` | the same, with only those that the report's first page needs |
//! | `only FILTER` | runs those whose names have the filter's words, and saves nothing |

use std::env;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use dungeon_harness::Row;
use dungeon_report::{Benchmark, Results, matches_filter, suite};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let save = |benchmarks, path| Results::from_here(run(benchmarks)?)?.save(Path::new(path));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["all", path] => save(suite::all(), path),
        ["quick", path] => save(suite::quick(), path),
        ["only", filter] => run(matching(filter)?).map(drop),
        _ => bail!("use `cargo xtask bench`"),
    }
}

fn matching(filter: &str) -> Result<Vec<Benchmark>> {
    let mut benchmarks = suite::all();
    let all = Vec::from_iter(benchmarks.iter().map(Benchmark::to_string)).join("\n");
    benchmarks.retain(|benchmark| matches_filter(&benchmark.to_string(), filter));
    ensure!(
        !benchmarks.is_empty(),
        "no benchmark's name has all the words of `{filter}`. Each one ranks every strategy, and their \
         names are:\n{all}"
    );
    Ok(benchmarks)
}

fn run(benchmarks: Vec<Benchmark>) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (number, benchmark) in (1..).zip(&benchmarks) {
        let comparison = benchmark.run();
        println!("{benchmark} ({number} of {})\n{comparison}", benchmarks.len());
        ensure!(comparison.is_right(), "a solver gave a wrong result");
        rows.extend(comparison.rows);
    }
    Ok(rows)
}
