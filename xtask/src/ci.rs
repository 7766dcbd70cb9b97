//! `cargo xtask ci`: the checks on this machine and compiler, the quickest first.

use anyhow::{Result, ensure};

use crate::shell::{self, command, target_dir};

/// The folders that hold Python which the product ships.
const PYTHON: &str = "crates/explain/listings crates/judge/drivers";

pub fn run() -> Result<()> {
    shell::run(&mut command("cargo fmt --all --check"))?;
    shell::run(&mut command(&format!("ruff check --no-cache {PYTHON}")))?;
    shell::run(
        command(&format!("mypy --strict {PYTHON} --cache-dir")).arg(target_dir().join("mypy")),
    )?;
    shell::run(&mut command("cargo check --locked --workspace"))?;
    check_light_solvers()?;
    shell::run(&mut command(
        "cargo clippy --workspace --all-targets --all-features -- -D warnings",
    ))?;
    shell::run(command("cargo doc --workspace --no-deps").env("RUSTDOCFLAGS", "-D warnings"))?;
    shell::run(
        command("cargo check --manifest-path crates/formats/fuzz/Cargo.toml")
            .env("CARGO_TARGET_DIR", target_dir()),
    )?;
    shell::run(&mut command("cargo package --workspace --locked --allow-dirty --no-verify"))?;
    shell::run(&mut command("cargo test"))?;
    shell::run(&mut command("cargo test --package dungeon-core --all-features --test core"))?;
    // The kernel as users get it: optimised, and with no overflow checks.
    shell::run(&mut command("cargo test --release --package dungeon-solver-wavefront --lib"))?;
    // Each criterion benchmark once, which checks its results.
    shell::run(&mut command("cargo test --workspace --bench dungeon"))?;
    // The slow tests, and those that need more than Rust: another toolchain, or a mount namespace.
    let mut ignored = command("cargo test --workspace --tests -- --ignored");
    if let Err(error) = shell::run(&mut command("unshare --map-root-user --mount true")) {
        eprintln!("Skipping the tests of the memory guard in a control group: {error:#}");
        ignored.args(["--skip", "control_group"]);
    }
    shell::run(&mut ignored)?;
    crate::browser::run()
}

/// Without their default features, three solvers build, and bring no ndarray.
fn check_light_solvers() -> Result<()> {
    let light = "--no-default-features --package dungeon-solver-rolling \
                 --package dungeon-solver-wavefront --package dungeon-solver-bracket";
    shell::run(&mut command(&format!("cargo build --locked {light}")))?;
    let packages = shell::output(&mut command(&format!("cargo tree --edges no-dev {light}")))?;
    ensure!(!packages.contains("ndarray"), "a light solver depends on ndarray:\n{packages}");
    Ok(())
}
