//! `cargo xtask platforms`: the older compilers and other targets that docs/library.md names.

use std::collections::BTreeMap;
use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::{self, command, target_dir};

/// Names a folder with a toolchain for each version, such as `1.85/bin/cargo`. Without it, the
/// toolchains are rustup's.
const TOOLCHAINS: &str = "RUST_TOOLCHAINS";

const SOLVERS: &str = "--package dungeon-core --package dungeon-solver-*";

/// The systems for which the command is type-checked, and the Rust that does so.
const OTHER_SYSTEMS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
const OTHER_SYSTEMS_RUST: &str = "1.96";

pub fn run() -> Result<()> {
    // A check links nothing, so `stacker`'s build needs no real assembler or archiver.
    let archiver = concat!(env!("CARGO_MANIFEST_DIR"), "/empty-archive.sh");
    let no_assembler = [("TARGET_CC", "true"), ("TARGET_AR", archiver)];
    for system in OTHER_SYSTEMS {
        let check = format!("check --locked --target {system} --package dungeon-cli");
        cargo(OTHER_SYSTEMS_RUST, &check, &no_assembler)?;
    }

    let by_version = packages_by_version()?;
    for (version, packages) in &by_version {
        // What states no version of its own is built by every other check.
        if version != env!("CARGO_PKG_RUST_VERSION") {
            let packages = packages.join(" --package ");
            let check =
                format!("check --locked --features dungeon-core/serde --package {packages}");
            cargo(version, &check, &[])?;
        }
    }

    let has_solver = |packages: &[String]| packages.iter().any(|name| name.contains("-solver-"));
    let (version, _) = by_version
        .iter()
        .rfind(|(_, packages)| has_solver(packages))
        .context("no solver is listed")?;
    cargo(version, &format!("build --locked --target wasm32-unknown-unknown {SOLVERS}"), &[])?;

    let on_arm = "test --locked --target aarch64-unknown-linux-gnu";
    let qemu = [
        ("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc"),
        ("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", "qemu-aarch64 -L /usr/aarch64-linux-gnu"),
    ];
    // The tests of wavefront's pool start their own program again, which the emulator cannot do.
    cargo(version, &format!("{on_arm} {SOLVERS} -- --skip pool::"), &qemu)?;
    // The classic solvers' tests are the harness's. Its whole cross-check is too slow to emulate.
    let shared =
        "--package dungeon-harness --test harness -- published:: strategies:: --skip cross_check";
    cargo(version, &format!("{on_arm} {shared}"), &qemu)
}

/// The packages' names, under the `rust-version` that each states.
fn packages_by_version() -> Result<BTreeMap<String, Vec<String>>> {
    let output = command("cargo metadata --no-deps --format-version 1").output()?;
    let metadata: Value =
        serde_json::from_slice(&output.stdout).context("cargo metadata failed")?;
    let mut by_version: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let name = package["name"].as_str().context("a package has no name")?;
        let version = package["rust_version"]
            .as_str()
            .with_context(|| format!("{name} states no rust-version"))?;
        by_version.entry(version.to_owned()).or_default().push(name.to_owned());
    }
    Ok(by_version)
}

fn cargo(version: &str, words: &str, variables: &[(&str, &str)]) -> Result<()> {
    let mut cargo = match env::var_os(TOOLCHAINS) {
        Some(folder) => {
            let bin = Path::new(&folder).join(version).join("bin");
            let mut cargo = Command::new(bin.join("cargo"));
            cargo.env("RUSTC", bin.join("rustc")).env("RUSTDOC", bin.join("rustdoc"));
            cargo
        }
        None => command(&format!("rustup run {version} cargo")),
    };
    cargo.args(words.split(' ')).current_dir(shell::root()).envs(variables.iter().copied());
    shell::run(cargo.env("CARGO_TARGET_DIR", target_dir().join(format!("rust-{version}"))))
        .with_context(|| format!("on Rust {version}; docs/architecture.md says what to install"))
}
