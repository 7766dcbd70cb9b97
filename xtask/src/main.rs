//! The project's development tasks: `cargo xtask`.

mod against;
mod bench;
mod browser;
mod ci;
mod platforms;
mod shell;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check but `platforms`. Needs Node.js, Chromium, Firefox and the judge's toolchains
    Ci,
    /// Rank the strategies, and rewrite the benchmark report and the README; or compare a change with a commit
    Bench(bench::Bench),
    /// Lint and type-check the study page, and test it in Chromium, Firefox and WebKit. Needs Node.js
    BrowserTest,
    /// Type-check the command for Windows and macOS, check each crate on its oldest Rust, build the
    /// solvers for WebAssembly, and test them on aarch64. Needs those toolchains, qemu and a cross linker
    Platforms,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Ci => ci::run(),
        Task::Bench(bench) => bench.run(),
        Task::BrowserTest => browser::run(),
        Task::Platforms => platforms::run(),
    }
}
