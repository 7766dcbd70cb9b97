//! The machine and the code that the results are from.

use std::env::consts::ARCH;
use std::fmt;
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
    /// The commit that was measured. It ends in `-dirty` if the crates had been changed since.
    pub commit: String,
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
            commit: commit().unwrap_or_else(|| "unknown".to_owned()),
        })
    }

    /// Its kind of CPU, as a name for a file, such as `amd-epyc-x86-64-avx2`.
    #[must_use]
    pub fn kind(&self) -> String {
        let name = format!("{} {}", self.cpu, self.vectors).to_lowercase();
        let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
        Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cpu, vectors, threads, compiler, commit } = self;
        write!(f, "{cpu} with {vectors}, {threads} threads and {compiler}, at commit {commit}")
    }
}

/// `None` if this is no git checkout.
fn commit() -> Option<String> {
    let git = |words: &str| {
        let output = Command::new("git").args(words.split(' ')).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    };
    let changes = git("status --porcelain -- :/crates :/Cargo.toml :/Cargo.lock")?;
    Some(git("rev-parse --short HEAD")? + if changes.is_empty() { "" } else { "-dirty" })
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
