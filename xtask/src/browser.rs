//! `cargo xtask browser-test`: the study page, linted, type-checked and driven in Chromium.

use anyhow::Result;

use crate::shell::{self, command, root, target_dir};

pub fn run() -> Result<()> {
    shell::run(&mut command("cargo build --workspace --bin dungeon"))?;
    let dungeon = target_dir().join("debug").join("dungeon");
    for words in ["npm ci --no-audit --no-fund", "npm run lint", "npm run types", "npm test"] {
        let mut npm = command(words);
        shell::run(npm.current_dir(root().join("xtask/browser")).env("DUNGEON", &dungeon))?;
    }
    Ok(())
}
