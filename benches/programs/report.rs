//! Does one job with results that have been measured. It is run from the workspace's root.
//!
//! | arguments | the job |
//! | --- | --- |
//! | `own RESULTS.csv FOLDER` | writes a report from this run alone |
//! | `edits RESULTS.csv` | prints the table of edits |
//! | `keep RESULTS.csv` | makes it the current file for its kind of CPU |
//! | `docs` | rewrites the report and the README's table from the current files |
//! | `targets [RESULTS.csv]` | prints the targets, by default for the file that the report is from |
//! | `check [RESULTS.csv]` | prints them, and fails unless all are met |

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use dungeon_benches::report::{self, RESULTS_FOLDER};
use dungeon_benches::{Results, targets};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let open = |path: &str| Results::open(Path::new(path));
    let current = || report::current_results(Path::new("."));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["own", results, folder] => write_report(&open(results)?, &[], Path::new(folder))?,
        ["edits", results] => print!("{}", report::edits(&open(results)?)),
        ["keep", results] => {
            let results = open(results)?;
            results.save(Path::new(&format!("{RESULTS_FOLDER}/{}.csv", results.machine.kind())))?;
        }
        ["docs"] => {
            let (reported, others) = current()?;
            write_report(&reported, &others, Path::new("docs"))?;
            fs::write("README.md", report::readme(&reported, &fs::read_to_string("README.md")?)?)?;
        }
        [job @ ("targets" | "check"), results] => print_targets(&open(results)?, job == "check")?,
        [job @ ("targets" | "check")] => print_targets(&current()?.0, job == "check")?,
        _ => bail!("use `cargo xtask bench`"),
    }
    Ok(())
}

fn write_report(results: &Results, others: &[Results], folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("images"))?;
    for (name, text) in report::files(results, others)? {
        fs::write(folder.join(name), text)?;
    }
    println!("Wrote {}, from {}.", folder.join(report::PAGE).display(), results.machine);
    Ok(())
}

fn print_targets(results: &Results, must_be_met: bool) -> Result<()> {
    println!("Targets, as ratios of speed, on {}:", results.machine);
    let verdicts = targets::judge(results);
    verdicts.iter().for_each(|verdict| println!("{verdict}"));

    let unmet = verdicts.iter().filter(|verdict| !verdict.is_met()).count();
    let all = verdicts.len();
    ensure!(unmet == 0 || !must_be_met, "{unmet} of {all} targets were missed, or have no data");
    Ok(())
}
