//! The machine that the results are from.

use std::env::consts::ARCH;
use std::process::Command;

use anyhow::{Context, Result};
use fearless_simd::Level;
use sysinfo::{CpuRefreshKind, System};

/// What a reader needs to know about a machine.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Machine {
    /// The CPU's name and architecture.
    pub cpu: String,
    /// The instructions that `wavefront` chooses on it.
    pub vectors: String,
    /// The threads in rayon's default pool.
    pub threads: String,
    /// The compiler's name and version.
    pub compiler: String,
}

impl Machine {
    /// The one that this runs on.
    ///
    /// # Errors
    ///
    /// If the system names no CPU, or there is no `rustc`.
    pub fn this_one() -> Result<Self> {
        let mut system = System::new()?;
        system.refresh_cpu_list(CpuRefreshKind::nothing());
        let brand = system.cpus().first().context("no CPU is listed")?.brand().trim();
        let version = String::from_utf8(Command::new("rustc").arg("--version").output()?.stdout)?;
        Ok(Self {
            cpu: format!("{brand} ({ARCH})"),
            vectors: vector_level().to_owned(),
            threads: rayon::current_num_threads().to_string(),
            compiler: Vec::from_iter(version.split(' ').take(2)).join(" "),
        })
    }
}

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
