//! `cargo xtask browser-test`: the study page, linted, type-checked and driven in browsers.

use std::process::Command;

use anyhow::Result;

use crate::shell::{self, command, root, target_dir};

pub fn run() -> Result<()> {
    // The command as `cargo test` builds it, so that the two share one build.
    shell::run(&mut command("cargo test --workspace --test cli --no-run"))?;
    let dungeon = target_dir().join("debug").join("dungeon");
    let folder = root().join("xtask/browser");
    let run =
        |command: &mut Command| shell::run(command.current_dir(&folder).env("DUNGEON", &dungeon));

    for words in ["npm ci --no-audit --no-fund", "npm run lint", "npm run types", "npm run pastes"]
    {
        run(&mut command(words))?;
    }
    for engine in ["chromium", "firefox"] {
        eprintln!("In {engine}:");
        run(command("npm test").env("ENGINE", engine))?;
    }
    // WebKitGTK has no headless mode, so it gets a display of its own.
    eprintln!("In webkit:");
    let mut xvfb = command("xvfb-run --auto-servernum --server-args");
    run(xvfb.args(["-screen 0 1600x1200x24", "npm", "test"]).env("ENGINE", "webkit"))
}
