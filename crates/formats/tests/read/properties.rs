use std::io::{self, Read};

use dungeon_core::Grid;
use dungeon_formats::{Format, Reader, write};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{describe, in_format, read, read_with};

const FORMATS: &[Format] = &[Format::Json, Format::Rows, Format::Csv, Format::Judge, Format::Npy];

/// Pieces that mean something to some reader.
const PIECES: &[&str] = &[
    "[",
    "]",
    "[[",
    "]]",
    "{",
    "}",
    ",",
    ";",
    "|",
    "\t",
    " ",
    "\n",
    "\r",
    "\"",
    "'",
    ":",
    "-",
    "+",
    ".",
    "e",
    "0",
    "1",
    "2",
    "000",
    "2147483648",
    "x",
    "NaN",
    "vec!",
    "new int[]",
    "[]int",
    "\"grid\":",
    "```",
    "\\",
    "\u{a0}",
    "\u{2212}",
    "\u{feff}",
];

fn grids() -> impl Strategy<Value = Grid<'static>> {
    let room =
        prop_oneof![0..3, -1000..1000, (any::<i32>(), 0..32).prop_map(|(room, by)| room >> by)];
    (1..6_usize, 1..12_usize)
        .prop_flat_map(move |(rows, cols)| vec(vec(room.clone(), cols), rows))
        .prop_map(|rows| Grid::from_rows(rows).unwrap())
}

fn written(grid: &Grid, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes, format, grid.shape(), grid.rooms().iter().copied()).unwrap();
    bytes
}

/// Gives one byte a call, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn writing_then_reading_is_the_identity(grid in grids(), format in select(FORMATS)) {
        prop_assert_eq!(read_with(in_format(format), written(&grid, format)), grid.to_string());
    }

    #[test]
    fn without_a_format_it_is_the_same_grid_or_a_stated_ambiguity(grid in grids(), format in select(FORMATS)) {
        let outcome = read(written(&grid, format));
        prop_assert!(outcome.starts_with(&grid.to_string()) || outcome.contains("say which"), "{}", outcome);
    }

    #[test]
    fn any_text_gives_one_outcome_however_it_arrives(pieces in vec(select(PIECES), 0..30)) {
        let text = pieces.concat();
        let readers = FORMATS.iter().map(|&format| in_format(format)).chain([Reader::default()]);
        for reader in readers {
            prop_assert_eq!(describe(reader.read(Trickle(text.as_bytes()))), read_with(reader, &text));
        }
    }

    #[test]
    fn damaged_files_give_grids_or_a_message(
        grid in grids(),
        format in select(FORMATS),
        damage in vec(any::<(Index, u8)>(), 1..4),
    ) {
        let mut bytes = written(&grid, format);
        for (index, byte) in damage {
            *index.get_mut(&mut bytes) = byte;
        }
        let outcome = read(&bytes);
        prop_assert!(outcome.starts_with("[[") || outcome.starts_with("error: "));
        prop_assert!(!outcome.contains(char::is_control), "{:?}", outcome);
    }
}

#[test]
fn rooms_that_do_not_fill_the_shape_fail_the_write() {
    for (shape, count) in [((2, 2), 3), ((2, 2), 5), ((0, 2), 0)] {
        assert!(write(io::sink(), Format::Csv, shape, 0..count).is_err());
    }
}
