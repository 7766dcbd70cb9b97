//! `cargo xtask bench`: time the suite, count its memory, and write the report.

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use clap::Args;

use crate::shell::{self, command, target_dir};

#[derive(Args)]
pub struct Bench {
    /// Write a smaller report under target/bench, and change no tracked file
    #[arg(long)]
    quick: bool,
    /// Only time `table`'s update against solving again, and print the figures
    #[arg(long, conflicts_with_all = ["quick", "check"])]
    edits: bool,
    /// How many times to run the suite [default: 7, or 5 with --quick]
    #[arg(long)]
    rounds: Option<NonZeroUsize>,
    /// Rewrite the report from the saved results, without running the suite
    #[arg(long)]
    reuse: bool,
    /// Fail if a target of benches/targets.rs is missed, or has no data
    #[arg(long)]
    check: bool,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let report = |job: &str| program(&format!("report -- {job}"));
        let targets = || report(if self.check { "check" } else { "targets" });
        let is_full = !self.quick && !self.edits;
        if is_full && self.reuse {
            shell::run(&mut report("docs"))?;
            return shell::run(&mut targets());
        }

        let results = self.measure()?;
        if self.edits {
            return shell::run(report("edits").arg(&results));
        }
        shell::run(report("own").arg(&results).arg(scratch()))?;
        if is_full {
            shell::run(report("keep").arg(&results))?;
            shell::run(&mut report("docs"))?;
        }
        shell::run(targets().arg(&results))
    }

    /// Runs the suite, unless its results are to be reused. Returns the file that holds them.
    fn measure(&self) -> Result<PathBuf> {
        let (part, usual_rounds) = match self {
            Self { edits: true, .. } => ("edits", 7),
            Self { quick: true, .. } => ("quick", 5),
            _ => ("all", 7),
        };
        let results = scratch().join(format!("{part}.csv"));
        if !self.reuse {
            shell::run(&mut command("cargo build --release --package dungeon-bench-programs"))?;
            // A run that is stopped halfway leaves the last results as they were.
            let unfinished = scratch().join("unfinished.csv");
            fs::create_dir_all(scratch())?;
            let rounds = self.rounds.map_or(usual_rounds, NonZeroUsize::get);
            shell::run(program(&format!("time -- {part} {rounds}")).arg(&unfinished))?;
            shell::run(program(&format!("count -- {part}")).arg(&unfinished))?;
            fs::rename(unfinished, &results)?;
        }
        Ok(results)
    }
}

fn scratch() -> PathBuf {
    target_dir().join("bench")
}

fn program(words: &str) -> Command {
    command(&format!("cargo run --quiet --release --package dungeon-bench-programs --bin {words}"))
}
