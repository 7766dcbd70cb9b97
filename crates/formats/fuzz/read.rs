//! No bytes make a reader panic, and whatever is read survives being written and read again.

#![no_main]

use dungeon_formats::{Format, Reader, write};

const FORMATS: [Format; 5] = [Format::Json, Format::Rows, Format::Csv, Format::Judge, Format::Npy];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The last byte chooses the settings, so that any sample file is nearly a seed as it is.
    let Some((&settings, input)) = bytes.split_last() else { return };
    let settings = usize::from(settings);
    let mut reader = Reader::default();
    reader.format = FORMATS.get(settings % 16).copied();
    reader.skip_rows = (settings / 16 % 4).checked_sub(1);
    reader.max_cells = if settings < 128 { reader.max_cells } else { 6 };
    let Ok(document) = reader.read(input) else { return };

    assert!(document.grids().map(|grid| grid.rooms().len()).sum::<usize>() <= reader.max_cells);
    let grid = document.grids().last().expect("a document has a grid");
    let format = FORMATS[input.len() % FORMATS.len()];
    let mut written = Vec::new();
    write(&mut written, format, grid.shape(), grid.rooms().iter().copied()).unwrap();
    let mut reader = Reader::default();
    reader.format = Some(format);
    assert!(reader.read(&written[..]).unwrap().grids().eq([grid]));
});
