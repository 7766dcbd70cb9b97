//! `cargo xtask bench`: ranks the strategies and writes the report, or compares a commit with the work tree.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use clap::Args;

use crate::against;
use crate::shell::{self, command, root, target_dir};

/// The results that the committed report is made from.
const RECORDED: &str = "benches/report/results.csv";

#[derive(Args)]
pub struct Bench {
    /// Run only the benchmarks whose names have these words, such as `solve 200x200`, and save nothing
    #[arg(conflicts_with_all = ["quick", "reuse"])]
    filter: Vec<String>,
    /// Only say whether each strategy is faster or slower in the work tree than at this commit
    #[arg(long, value_name = "COMMIT", conflicts_with_all = ["quick", "reuse"])]
    against: Option<String>,
    /// Write a smaller report under target/bench, and change no tracked file
    #[arg(long)]
    quick: bool,
    /// Rewrite the report from the saved results, without running the suite
    #[arg(long)]
    reuse: bool,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        if let Some(commit) = &self.against {
            let workers = against::build_workers(commit)?;
            return shell::run(program("against").args(workers).arg(self.filter.join(" ")));
        }
        if !self.filter.is_empty() {
            return shell::run(program("measure").arg("only").arg(self.filter.join(" ")));
        }

        let scratch = target_dir().join("bench");
        let (part, results, folder) = match self.quick {
            true => ("quick", scratch.join("results.csv"), scratch.as_path()),
            false => ("all", root().join(RECORDED), Path::new("docs")),
        };
        if !self.reuse {
            // A run that is stopped halfway leaves the last results as they were.
            let unfinished = scratch.join("unfinished.csv");
            fs::create_dir_all(&scratch)?;
            shell::run(program("measure").arg(part).arg(&unfinished))?;
            shell::run(program("report").arg("heap").arg(&unfinished))?;
            fs::copy(unfinished, &results)?;
        }
        shell::run(program("report").arg("write").arg(&results).arg(folder))
    }
}

fn program(name: &str) -> Command {
    command(&format!("cargo run --release --package dungeon-report --bin {name} --"))
}
