//! `cargo xtask bench`: time the suite, count its memory, and write the report.

use std::fs;
use std::num::NonZeroUsize;

use anyhow::Result;
use clap::Args;

use crate::shell::{self, command, root, target_dir};

#[derive(Args)]
pub struct Bench {
    /// Write a smaller report under target/bench, and change no tracked file
    #[arg(long)]
    quick: bool,
    /// How many times to run the suite [default: 7, or 5 with --quick]
    #[arg(long)]
    rounds: Option<NonZeroUsize>,
    /// Rewrite the report from the saved results, without running the suite
    #[arg(long)]
    reuse: bool,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let program = |name: &str| {
            command(&format!(
                "cargo run --quiet --release --package dungeon-benches --bin {name} --"
            ))
        };
        let scratch = target_dir().join("bench");
        let (results, folder, readme) = if self.quick {
            (scratch.join("results.csv"), scratch.clone(), None)
        } else {
            (
                root().join("benches/results.csv"),
                root().join("docs"),
                Some(root().join("README.md")),
            )
        };

        if !self.reuse {
            shell::run(&mut command("cargo build --release --package dungeon-benches"))?;
            // A run that is stopped halfway leaves the saved results as they were.
            let unfinished = scratch.join("unfinished.csv");
            fs::create_dir_all(&scratch)?;
            let rounds = self.rounds.map_or(if self.quick { 5 } else { 7 }, NonZeroUsize::get);
            let quick = self.quick.then_some("--quick");
            shell::run(program("time").arg(&unfinished).arg(rounds.to_string()).args(quick))?;
            shell::run(program("count").arg(&unfinished))?;
            fs::copy(&unfinished, &results)?;
            fs::remove_file(unfinished)?;
        }
        shell::run(program("report").args([results, folder]).args(readme))
    }
}
