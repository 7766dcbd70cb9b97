//! `cargo xtask browser-test`: the study page, linted, type-checked and driven in browsers.

use std::process::Command;

use anyhow::Result;

use crate::shell::{self, command, root, target_dir};

pub fn run() -> Result<()> {
    // Naming a test gives the dependencies the features they have in `cargo test`, to share its build.
    shell::run(&mut command("cargo build --workspace --bin dungeon --test cli"))?;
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
