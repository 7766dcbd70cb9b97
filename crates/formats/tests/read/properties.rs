use std::io;

use dungeon_core::Grid;
use dungeon_formats::{Format, Reader, write};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{config, describe, in_format, read};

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

fn formats() -> impl Strategy<Value = Format> {
    select(Vec::from_iter(Format::all()))
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn writing_then_reading_is_the_identity(grid in grids(), format in formats()) {
        let document = in_format(format).read(&written(&grid, format)[..]).unwrap();
        prop_assert!(document.grids().eq([grid]));
    }

    #[test]
    fn what_is_written_needs_no_format_to_be_read(grid in grids(), format in formats()) {
        let outcome = read(written(&grid, format));
        if format == Format::Judge && grid.cols() == 2 {
            // Its sizes are as wide as its rows, and a contest file has no way to mark them.
            prop_assert!(outcome.contains("format = judge"), "{}", outcome);
        } else {
            prop_assert_eq!(outcome, grid.to_string());
        }
    }

    /// A letter is no part of a room, a separator or a bracket.
    #[test]
    fn a_damaged_room_is_refused_at_its_place(grid in grids(), format in select(vec![Format::Json, Format::Rows, Format::Csv, Format::Judge]), index: Index) {
        let mut bytes = written(&grid, format);
        let digits = Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()));
        let at = *index.get(&digits) + 1;
        bytes.insert(at, b'x');
        let line = 1 + bytes[..at].iter().filter(|&&byte| byte == b'\n').count();
        let error = in_format(format).read(&bytes[..]).unwrap_err();
        let is_placed = error.place().is_some_and(|place| place.0 == line);
        prop_assert!(is_placed || (grid.rows() == 1 && error.to_string() == "found no rooms"), "{}", error);
    }

    #[test]
    fn damaged_files_give_no_more_rooms_than_bytes_or_a_plain_message(
        grid in grids(),
        format in formats(),
        damage in vec(any::<(Index, u8)>(), 1..4),
    ) {
        let mut bytes = written(&grid, format);
        for (index, byte) in damage {
            *index.get_mut(&mut bytes) = byte;
        }
        let outcome = Reader::default().read(&bytes[..]);
        if let Ok(document) = &outcome {
            let rooms: usize = document.grids().map(|grid| grid.rooms().len()).sum();
            prop_assert!((1..=bytes.len()).contains(&rooms));
        }
        let outcome = describe(outcome);
        prop_assert!(!outcome.contains(char::is_control), "{:?}", outcome);
    }
}

#[test]
fn every_small_table_of_small_rooms_reads_back() {
    for (rows, cols) in [(1, 3), (1, 4), (2, 2), (2, 3), (3, 2), (4, 1)] {
        for code in 0..4_i32.pow((rows * cols) as u32) {
            let room = |(r, c): (usize, usize)| code >> (2 * (r * cols + c)) & 3;
            let grid = Grid::from_fn(rows, cols, room).unwrap();
            for format in [Format::Rows, Format::Csv] {
                assert_eq!(read(written(&grid, format)), grid.to_string());
            }
        }
    }
}

#[test]
fn rooms_that_do_not_fill_the_shape_fail_the_write() {
    for (shape, count) in [((2, 2), 3), ((2, 2), 5), ((0, 2), 0)] {
        assert!(write(io::sink(), Format::Csv, shape, 0..count).is_err());
    }
}
