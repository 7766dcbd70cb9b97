//! Writes every benchmark figure in the docs. `cargo xtask bench` runs it, with criterion's folder
//! for each round as the arguments.

mod charts;
mod machine;
mod markdown;
mod results;
mod targets;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use dungeon_harness::{CountingAllocator, counting_allocator};

use crate::results::Results;

/// Lets the report measure memory.
#[global_allocator]
static ALLOCATOR: CountingAllocator = counting_allocator();

fn main() -> Result<()> {
    let folders: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    ensure!(!folders.is_empty(), "no results were named; use `cargo xtask bench`");
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");

    let results = Results::gather(&folders)?;
    let docs = root.join("docs");
    fs::create_dir_all(docs.join("images"))?;
    charts::throughput(&results, &docs.join("images/throughput.svg"))?;
    charts::memory(&results, &docs.join("images/memory.svg"))?;
    fs::write(docs.join("benchmarks.md"), markdown::page(&results)?)?;

    let readme = root.join("README.md");
    let text = replace_generated(&fs::read_to_string(&readme)?, &markdown::for_readme(&results))?;
    Ok(fs::write(readme, text)?)
}

fn replace_generated(readme: &str, generated: &str) -> Result<String> {
    const BEGIN: &str = "<!-- Written by `cargo xtask bench`. -->\n";
    const END: &str = "<!-- End of the generated part. -->\n";
    let (before, rest) = readme.split_once(BEGIN).context("the README has no opening marker")?;
    let (_, after) = rest.split_once(END).context("the README has no closing marker")?;
    Ok(format!("{before}{BEGIN}{generated}{END}{after}"))
}
