//! The project's chores: `cargo xtask`.

mod bench;
mod browser;
mod ci;
mod platforms;
mod shell;

use std::num::NonZeroUsize;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check but `platforms`. Needs Node.js, Chromium, Firefox and the judge's toolchains
    Ci,
    /// Run the benchmark suite, and rewrite docs/benchmarks.md, its charts and the README's figures
    Bench {
        /// How many times to run the suite
        #[arg(long, default_value = "5")]
        rounds: NonZeroUsize,
        /// Rewrite the report from the last run, without running the suite
        #[arg(long)]
        reuse: bool,
    },
    /// Lint and type-check the study page, and drive it in Chromium and Firefox. Needs Node.js
    BrowserTest,
    /// Check each crate on its oldest Rust, build the solvers for WebAssembly, and test them on
    /// aarch64. Needs those toolchains, qemu and a cross linker
    Platforms,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Ci => ci::run(),
        Task::Bench { rounds, reuse } => bench::run(rounds.get(), reuse),
        Task::BrowserTest => browser::run(),
        Task::Platforms => platforms::run(),
    }
}
