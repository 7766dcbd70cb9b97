//! The machine that the report is about.

use std::env::consts::ARCH;
use std::process::Command;

use anyhow::{Context, Result};
use fearless_simd::Level;
use sysinfo::{CpuRefreshKind, System};

pub fn describe() -> Result<String> {
    let mut system = System::new()?;
    system.refresh_cpu_list(CpuRefreshKind::nothing());
    let cpu = system.cpus().first().context("no CPU is listed")?.brand().trim();
    let compiler = String::from_utf8(Command::new("rustc").arg("--version").output()?.stdout)?;
    let (level, threads) = (vector_level(), rayon::current_num_threads());
    Ok(format!("{cpu} ({ARCH}, using {level}), {threads} threads, {}", compiler.trim()))
}

/// The instructions that `wavefront` chooses here.
pub fn vector_level() -> &'static str {
    match Level::new() {
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(_) => "AVX-512",
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(_) => "AVX2",
        level if level.is_fallback() => "no vectors",
        _ => "128-bit vectors",
    }
}
