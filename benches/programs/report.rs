//! Does one job with a file of results. It is run from the workspace's root.
//!
//! | arguments | the job |
//! | --- | --- |
//! | `weigh RESULTS.csv` | adds the heap of each strategy's `min_health` |
//! | `write RESULTS.csv FOLDER` | writes the report, and for `docs` the README's table too |
//! | `check RESULTS.csv` | fails unless every target is met |

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use dungeon_benches::{Results, Work, report, suite, targets};
use dungeon_harness::{
    CountingAllocator, Solver, Strategy, TimedCall, baseline, counting_allocator, peak_bytes,
};

#[global_allocator]
static ALLOCATOR: CountingAllocator = counting_allocator();

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [job, path, rest @ ..] = &arguments[..] else { bail!("use `cargo xtask bench`") };
    let path = Path::new(path);
    let mut results = Results::open(path)?;
    match (job.as_str(), rest) {
        ("weigh", []) => {
            weigh(&mut results);
            results.save(path)
        }
        ("write", [folder]) => write(&results, Path::new(folder)),
        ("check", []) => {
            let missed = targets::ALL.iter().filter(|target| !target.is_met(&results)).count();
            ensure!(missed == 0, "{missed} of {} targets are missed", targets::ALL.len());
            Ok(())
        }
        _ => bail!("use `cargo xtask bench`"),
    }
}

fn weigh(results: &mut Results) {
    for race in suite::all() {
        if race.work == Work::Call(TimedCall::MinHealth) {
            let grid = &race.grids()[0];
            for row in results.rows.iter_mut().filter(|row| race.has(row)) {
                let strategy = Strategy::named(&row.strategy).unwrap_or(baseline());
                row.peak_bytes = race.in_its_pool(|| peak_bytes(|| _ = strategy.min_health(grid)));
            }
        }
    }
}

fn write(results: &Results, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("images"))?;
    for (name, text) in report::files(results)? {
        fs::write(folder.join(name), text)?;
    }
    if folder == "docs" {
        fs::write("README.md", report::readme(results, &fs::read_to_string("README.md")?)?)?;
    }
    println!("{}\nThe report is {}", report::targets(results), folder.join(report::PAGE).display());
    Ok(())
}
