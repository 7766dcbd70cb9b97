//! `report RESULTS.csv FOLDER [README.md]` writes the report, and prints the targets.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Result, bail};
use dungeon_benches::{Results, report, targets};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [results, folder, readmes @ ..] = &arguments[..] else { bail!("use `cargo xtask bench`") };
    let results = Results::open(results)?;

    fs::create_dir_all(folder.join("images"))?;
    for (name, text) in report::files(&results)? {
        fs::write(folder.join(name), text)?;
    }
    for readme in readmes {
        fs::write(readme, report::readme(&results, &fs::read_to_string(readme)?)?)?;
    }
    print!("{}", targets::table(&results));
    println!("\nThe report is {}", folder.join(report::PAGE).display());
    Ok(())
}
