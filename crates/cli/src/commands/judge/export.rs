//! `dungeon judge --export`: the tests as files.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use dungeon_formats::Format;
use dungeon_harness::answer;

use crate::output;

pub fn run(folder: &Path, seed: u64) -> Result<()> {
    let mut files = Vec::new();
    for (number, grid) in (1..).zip(dungeon_judge::test_suite(seed)) {
        let mut input = Vec::new();
        let rooms = grid.rooms().iter().copied();
        dungeon_formats::write(&mut input, Format::Judge, grid.shape(), rooms)?;
        files.push((folder.join(format!("{number:02}.in")), input));
        files
            .push((folder.join(format!("{number:02}.out")), format!("{}\n", answer(&grid)).into()));
    }
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        bail!("{} is already there, so nothing was written; give a new folder", output::name(path));
    }

    fs::create_dir_all(folder)
        .with_context(|| format!("cannot create {}", output::name(folder)))?;
    for (path, bytes) in &files {
        let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
        written.with_context(|| format!("cannot write {}", output::name(path)))?;
    }
    output::note(format_args!("wrote {} tests to {}", files.len() / 2, output::name(folder)));
    Ok(())
}
