//! Describes the machine and the commit that the results come from.

use std::env::consts::ARCH;
use std::process::Command;

use anyhow::{Context, Result};
use fearless_simd::Level;
use sysinfo::{CpuRefreshKind, System};

/// This machine's CPU and compiler, and the commit, as a phrase.
pub fn describe() -> Result<String> {
    let mut system = System::new()?;
    system.refresh_cpu_list(CpuRefreshKind::nothing());
    let cpu = system.cpus().first().context("no CPU is listed")?.brand().trim();
    let (cores, vectors) = (system.cpus().len(), vector_level());
    let version = output("rustc --version").context("there is no rustc")?;
    let compiler = Vec::from_iter(version.split(' ').take(2)).join(" ");
    let commit = commit().unwrap_or("unknown".to_owned());
    Ok(format!("{cpu} ({ARCH}, {cores} cores, {vectors}) with {compiler}, at commit {commit}"))
}

/// It ends in `-dirty` if the crates have been changed since.
fn commit() -> Option<String> {
    let changes = output("git status --porcelain -- :/crates :/Cargo.toml :/Cargo.lock")?;
    Some(output("git rev-parse --short HEAD")? + if changes.is_empty() { "" } else { "-dirty" })
}

fn output(line: &str) -> Option<String> {
    let (program, words) = line.split_once(' ')?;
    let output = Command::new(program).args(words.split(' ')).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The instructions that `wavefront` chooses here.
fn vector_level() -> &'static str {
    match Level::new() {
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(_) => "AVX-512",
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(_) => "AVX2",
        level if level.is_fallback() => "no vectors",
        _ => "128-bit vectors",
    }
}
