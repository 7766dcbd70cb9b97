//! Adds heap usage to a file of results, or writes the report from it. It is run from the workspace's root.
//!
//! | arguments | the job |
//! | --- | --- |
//! | `heap RESULTS.csv` | adds the heap of each strategy's `min_health` |
//! | `write RESULTS.csv FOLDER` | writes the report, and for `docs` the README's table too |

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, bail};
use dungeon_harness::{
    CountingAllocator, Solver, Strategy, TimedCall, baseline, counting_allocator, peak_bytes,
};
use dungeon_report::{Results, Work, pages, suite};

#[global_allocator]
static ALLOCATOR: CountingAllocator = counting_allocator();

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [job, path, rest @ ..] = &arguments[..] else { bail!("use `cargo xtask bench`") };
    let path = Path::new(path);
    let mut results = Results::open(path)?;
    match (job.as_str(), rest) {
        ("heap", []) => {
            measure_heap(&mut results);
            results.save(path)
        }
        ("write", [folder]) => write(&results, Path::new(folder)),
        _ => bail!("use `cargo xtask bench`"),
    }
}

fn measure_heap(results: &mut Results) {
    for benchmark in suite::all() {
        if benchmark.work == Work::Call(TimedCall::MinHealth) {
            let grid = &benchmark.grids()[0];
            for row in results.rows.iter_mut().filter(|row| benchmark.has(row)) {
                let strategy = Strategy::named(&row.strategy).unwrap_or(baseline());
                let solver = strategy.with_threads(benchmark.threads);
                row.peak_bytes = peak_bytes(|| _ = solver.min_health(grid));
            }
        }
    }
}

fn write(results: &Results, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("images"))?;
    for (name, text) in pages::files(results)? {
        fs::write(folder.join(name), text)?;
    }
    if folder == "docs" {
        fs::write("README.md", pages::readme(results, &fs::read_to_string("README.md")?)?)?;
    }
    println!("The report is {}", folder.join(pages::PAGE).display());
    Ok(())
}
