//! No bytes make a reader panic, how they arrive does not change what is read, and whatever is read
//! survives being written and read again.

#![no_main]

use std::io::{self, Read};

use dungeon_formats::{Format, Reader, write};

/// Gives one byte a call, which keeps the reader off its fast path.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

/// All that a caller is given: each grid, any error, and the notes.
fn transcript(reader: Reader, input: impl Read) -> Vec<String> {
    let (mut grids, mut lines) = (reader.stream(input), Vec::new());
    while let Some(outcome) = grids.next_grid().transpose() {
        lines.push(outcome.map_or_else(|error| error.to_string(), |grid| grid.to_string()));
    }
    [&lines, grids.notes()].concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The last bytes choose the settings, so that any sample file is nearly a seed as it is.
    let Some((input, &[format, skips])) = bytes.split_last_chunk() else { return };
    let (format, skips) = (usize::from(format), usize::from(skips));
    let mut reader = Reader::default();
    reader.format = Format::all().nth(format % 16);
    reader.max_cells = if format < 128 { reader.max_cells } else { 6 };
    reader.skip_rows = (skips / 16 % 4).checked_sub(1);
    reader.skip_cols = (skips / 64).checked_sub(1);

    let whole = transcript(reader, input);
    assert_eq!(whole, transcript(reader, Trickle(input)));
    assert!(!whole.concat().contains(char::is_control));

    let Ok(document) = reader.read(input) else { return };
    assert!(document.grids().map(|grid| grid.rooms().len()).sum::<usize>() <= reader.max_cells);

    let grid = document.grids().last().expect("a document has a grid");
    let format = Format::all().nth(input.len() % Format::all().count()).expect("it is in range");
    let mut written = Vec::new();
    write(&mut written, format, grid.shape(), grid.rooms().iter().copied()).unwrap();
    let mut reader = Reader::default();
    reader.format = Some(format);
    assert!(reader.read(&written[..]).unwrap().grids().eq([grid]));
});
