//! `cargo xtask bench`: several rounds of the suite, then the report on them.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::shell::{self, command, target_dir};

pub fn run(rounds: usize, reuse: bool) -> Result<()> {
    let folder = |round: usize| target_dir().join(format!("report/round-{round}"));
    let folders: Vec<PathBuf> = (1..=rounds).map(folder).collect();
    for folder in folders.iter().filter(|_| !reuse) {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        let mut suite = command("cargo bench --package dungeon-benches -- --quiet");
        shell::run(suite.env("CRITERION_HOME", folder))?;
    }
    shell::run(command("cargo run --release --package dungeon-benches --").args(folders))
}
