//! `cargo xtask ci`: every check, the quickest first.

use anyhow::Result;

use crate::shell::{self, command};

pub fn run() -> Result<()> {
    shell::run(&mut command("cargo fmt --all --check"))?;
    shell::run(&mut command("cargo check --locked --workspace"))?;
    shell::run(&mut command("cargo clippy --workspace --all-targets -- -D warnings"))?;
    shell::run(command("cargo doc --workspace --no-deps").env("RUSTDOCFLAGS", "-D warnings"))?;
    shell::run(&mut command("cargo test"))?;
    shell::run(&mut command("cargo test --workspace --bench strategies"))?;
    // The judge's tests that need another language's toolchain.
    shell::run(&mut command("cargo test --workspace --tests -- --ignored"))?;
    crate::browser::run()
}
