//! `cargo xtask bench`: runs the suite, and writes every figure in the docs from its results.

mod charts;
mod report;
mod results;
mod targets;

use std::fs;

use anyhow::{Context, Result};

use self::results::Results;
use crate::shell::{self, command, root, target_dir};

pub fn run(rounds: usize, reuse: bool) -> Result<()> {
    let folder = |round: usize| target_dir().join(format!("report/round-{round}"));
    let folders: Vec<_> = (1..=rounds).map(folder).collect();
    for folder in folders.iter().filter(|_| !reuse) {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        let mut suite = command("cargo bench --package dungeon-benches -- --quiet");
        shell::run(suite.env("CRITERION_HOME", folder))?;
    }

    let results = Results::gather(&folders)?;
    let docs = root().join("docs");
    fs::create_dir_all(docs.join("images"))?;
    charts::throughput(&results, &docs.join("images/throughput.svg"))?;
    charts::memory(&results, &docs.join("images/memory.svg"))?;
    fs::write(docs.join("benchmarks.md"), report::page(&results)?)?;

    let readme = root().join("README.md");
    let text = replace_generated(&fs::read_to_string(&readme)?, &report::for_readme(&results))?;
    Ok(fs::write(readme, text)?)
}

fn replace_generated(readme: &str, generated: &str) -> Result<String> {
    const BEGIN: &str = "<!-- Written by `cargo xtask bench`. -->\n";
    const END: &str = "<!-- End of the generated part. -->\n";
    let (before, rest) = readme.split_once(BEGIN).context("the README has no opening marker")?;
    let (_, after) = rest.split_once(END).context("the README has no closing marker")?;
    Ok(format!("{before}{BEGIN}{generated}{END}{after}"))
}
