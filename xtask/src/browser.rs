//! `cargo xtask browser-test`: the study page, linted, type-checked and driven in browsers.

use anyhow::Result;

use crate::shell::{self, command, root, target_dir};

pub fn run() -> Result<()> {
    // Naming a test gives the dependencies the features they have in `cargo test`, to share its build.
    shell::run(&mut command("cargo build --workspace --bin dungeon --test explain"))?;
    let dungeon = target_dir().join("debug").join("dungeon");
    let folder = root().join("xtask/browser");
    for words in ["npm ci --no-audit --no-fund", "npm run lint", "npm run types"] {
        shell::run(command(words).current_dir(&folder))?;
    }
    for engine in ["chromium", "firefox"] {
        eprintln!("In {engine}:");
        let mut npm = command("npm test");
        shell::run(npm.current_dir(&folder).env("DUNGEON", &dungeon).env("ENGINE", engine))?;
    }
    Ok(())
}
