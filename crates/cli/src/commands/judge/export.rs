//! `dungeon judge --export`: writes the tests as files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use dungeon_formats::Format;
use dungeon_harness::answer;
use dungeon_judge::{Judge, Protocol};

use crate::destination::Destination;
use crate::output;

pub fn run(folder: &Path, judge: &Judge) -> Result<()> {
    let count = match judge.protocol {
        None | Some(Protocol::Grid) => "",
        Some(Protocol::Cases) => "1\n",
        Some(_) => {
            bail!("exported tests are a program's input, so their protocol is grid or cases")
        }
    };
    let mut files = Vec::new();
    let suite = judge.rules.test_suite_up_to(judge.seed, judge.max_side.unwrap_or(usize::MAX));
    for (number, grid) in (1..).zip(suite) {
        let mut input = Vec::from(count);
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
        Destination::of(path)?.write(|file| file.write_all(bytes))?;
    }
    output::note(format_args!("wrote {} tests to {}", files.len() / 2, output::name(folder)));
    Ok(())
}
