use std::io::{self, Read, Write};

use dungeon_formats::{Grid, Reader};

use crate::{Trickle, assert_refused, describe, read, read_with, reader};

/// Repeats a pattern for ever, and panics if it is read far past any limit in these tests.
struct Endless {
    pattern: &'static [u8],
    served: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(self.served < 4 << 20, "the reader did not stop");
        for byte in buffer.iter_mut() {
            *byte = self.pattern[self.served % self.pattern.len()];
            self.served += 1;
        }
        Ok(buffer.len())
    }
}

fn endless(start: &str, pattern: &'static str, max_cells: usize) -> String {
    let input = start.as_bytes().chain(Endless { pattern: pattern.as_bytes(), served: 0 });
    describe(reader(|reader| reader.max_cells = max_cells).read(input))
}

#[test]
fn endless_rooms_stop_at_the_limit() {
    for (start, pattern) in [
        ("", "1 "),
        ("", "1\n"),
        ("", "1.0,2.0\n"),
        ("[[", "1,"),
        ("[", "[1,2],"),
        ("", "[[1]]\n"),
        ("2000000000\n", "1 1\n5\n"),
        ("", "{\"grid\":[[1]]}"),
    ] {
        assert_refused(endless(start, pattern, 10_000), &["limit of 10000", "max_cells"]);
    }
}

#[test]
fn the_limit_counts_rooms_exactly() {
    for text in [
        "1,2,3\n4,5,6",
        "[[1,2,3]] [[4,5,6]]",
        "2\n1 3\n1 2 3\n3 1\n4 5 6",
        ",0,1,2\n0,1,2,3\n1,4,5,6",
        "9 8 7 6 5 4",
    ] {
        assert!(read_with(reader(|reader| reader.max_cells = 6), text).starts_with("[["), "{text}");
        assert_refused(read_with(reader(|reader| reader.max_cells = 5), text), &["limit of 5"]);
    }
}

#[test]
fn the_error_for_a_limit_does_not_depend_on_the_text_after_it() {
    let text = format!("1,2,3\n4,5,6\n7,8,[[9]]{}", " ".repeat(100));
    let limited = reader(|reader| reader.max_cells = 5);
    assert_eq!(read_with(limited, &text), describe(limited.read(Trickle(text.as_bytes()))));
}

#[test]
fn a_column_past_the_limit_does_not_become_a_contest_file() {
    assert_refused(read_with(reader(|reader| reader.max_cells = 2), "1\n1\n1\n5"), &["limit of 2"]);
}

#[test]
fn sizes_past_the_limit_are_refused_at_once() {
    assert_refused(
        endless("100000 100000\n", "1 ", 500_000_000),
        &["line 1", "100000x100000", "max_cells"],
    );
    assert_refused(endless("1\n100000 100000\n", "1 1\n", 500_000_000), &["line 2", "max_cells"]);
}

#[test]
fn endless_text_with_no_room_is_refused() {
    for start in ["1,", "[[1,"] {
        assert_refused(endless(start, " ", usize::MAX), &["1 MiB"]);
    }
}

#[test]
#[ignore = "takes several seconds"]
fn every_kind_of_endless_text_with_no_room_is_refused() {
    for (start, pattern) in [
        ("", "        \n"),
        ("", " "),
        ("", "a few words on a line\n"),
        ("", "word "),
        ("1,2\n", ",,,,,,,,\n"),
        ("", "x[#"),
        ("1;", " #"),
        ("", "x{ /* "),
        ("[[1]]", "text "),
        ("{\"a\":\"", "x"),
        ("{\"a\":[", "1,"),
        ("{\"a\":[[1]],\"b\":[", "1,"),
    ] {
        assert_refused(endless(start, pattern, usize::MAX), &["1 MiB"]);
    }
}

#[test]
fn long_tokens_and_deep_nesting_are_refused() {
    for (start, pattern) in
        [("", "1"), ("", "y"), ("1,2\n3,", "0"), ("[[1,", "7"), ("[[1]] ", "y"), ("1\n\"", "1")]
    {
        assert_refused(endless(start, pattern, usize::MAX), &["too large"]);
    }
    assert_refused(read(format!("1,5.{}", "0".repeat(1023))), &["1 KiB"]);
    assert_refused(read(format!("[[1]]\n{}\n\n", "(#)".repeat(100))), &["line 2", "left open"]);
    assert_refused(endless("", "[", usize::MAX), &["line 1, column 65", "nest"]);
    assert_eq!(read(format!("1,5.{}", "0".repeat(1022))), "[[1,5]]");
}

#[test]
fn skipping_lines_has_an_end_too() {
    let skipping = reader(|reader| (reader.skip_rows, reader.max_cells) = (Some(1), 10));
    assert_refused(describe(skipping.read(Endless { pattern: b"1 ", served: 0 })), &["1 MiB"]);
}

#[test]
fn a_row_may_be_longer_than_any_lookahead() {
    let row = "-7,".repeat(500_000);
    let document = reader(|_| {}).read(format!("{row}\n{row}\n").as_bytes()).unwrap();
    assert_eq!(document.grids().next().unwrap().shape(), (2, 500_000));
}

#[test]
fn a_large_file_gives_the_same_grids_as_a_stream() {
    let row = |r: i32| String::from_iter((0..600).map(|c| format!("{} ", (r * 31 + c) % 19 - 9)));
    let grid = format!("1000 600\n{}\n", Vec::from_iter((0..1000).map(row)).join("\n"));
    let text = format!("3\n{grid}1 1\n5\n{grid}");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &text).unwrap();
    let streamed = Reader::default().read(text.as_bytes()).unwrap();
    assert!(Reader::default().open(&file).unwrap().grids().eq(streamed.grids()));

    let mut one_by_one = Reader::default().stream_file(&file, |_| {}).unwrap();
    assert!(streamed.grids().all(|grid| one_by_one.next_grid().unwrap() == Some(grid)));
}

#[test]
fn a_file_may_grow_after_it_is_opened() {
    let rows = "7,7,7,7,7\n".repeat(120_000);
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(rows.as_bytes()).unwrap();
    let path = file.path().to_owned();
    let grids = Reader::default().stream_file(&path, |_| {}).unwrap();
    file.write_all(rows.as_bytes()).unwrap();
    let expected = Grid::from_fn(240_000, 5, |_| 7).unwrap();
    assert!(grids.into_document(1).unwrap().grids().eq([expected]));
}
