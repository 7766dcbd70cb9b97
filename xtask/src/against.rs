//! Builds one timing program twice: at a commit, and from the work tree.
//!
//! Both are built in the same folder under `target`, so the same code gives the same program. Git
//! fills that folder through indexes of its own, which leaves the checkout and its index alone.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{self, command, root, target_dir};

/// The program as of `commit`, and as of the work tree.
pub fn build_workers(commit: &str) -> Result<[PathBuf; 2]> {
    let old = shell::output(
        command("git rev-parse --verify --quiet --end-of-options")
            .arg(format!("{commit}^{{tree}}")),
    )
    .with_context(|| format!("`{commit}` is not a commit of this repository"))?;

    let folder = target_dir().join("against");
    fs::create_dir_all(folder.join("tree"))?;
    let snapshot = folder.join("work-tree.index");
    shell::run(command("git add --all").env("GIT_INDEX_FILE", &snapshot))?;
    let new = shell::output(command("git write-tree").env("GIT_INDEX_FILE", &snapshot))?;

    let before = build(&old, "before", &folder).with_context(|| {
        format!("cannot build the solvers of `{commit}`; is it older than a55e3cb?")
    })?;
    Ok([before, build(&new, "after", &folder)?])
}

fn build(tree: &str, name: &str, folder: &Path) -> Result<PathBuf> {
    let source = folder.join("tree");
    shell::run(
        command(&format!("git read-tree --reset -u {tree}"))
            .env("GIT_INDEX_FILE", folder.join("tree.index"))
            .env("GIT_WORK_TREE", &source),
    )?;
    let examples = source.join("crates/harness/examples");
    fs::create_dir_all(&examples)?;
    fs::copy(root().join("benches/report/src/bin/worker.rs"), examples.join("worker.rs"))?;
    shell::run(
        command("cargo build --release --package dungeon-harness --example worker")
            .current_dir(&source)
            .env("CARGO_TARGET_DIR", folder.join("build")),
    )?;

    let program = folder.join(format!("{name}{EXE_SUFFIX}"));
    fs::copy(folder.join(format!("build/release/examples/worker{EXE_SUFFIX}")), &program)?;
    Ok(program)
}
