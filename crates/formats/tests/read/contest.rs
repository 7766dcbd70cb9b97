use dungeon_formats::Format;

use crate::{
    GRID, assert_all_noted, assert_all_read_as, assert_refused, in_format, read, read_with,
};

#[test]
fn rooms_may_take_any_number_of_lines() {
    assert_all_read_as(
        GRID,
        &[
            "2 3\n-3 8 0\n15 -120 7\n",
            "2 3\r\n-3 8 0 15 -120 7",
            "1\n\n2 3\n-3\n8 0 15\t-120\n\n7\n",
        ],
    );
    assert_eq!(read("3\n1 1\n5\n1 2\n1 2\n2 1\n3\n4\n"), "[[5]] [[1,2]] [[3],[4]]");
}

#[test]
fn too_few_or_too_many_is_an_error() {
    assert_refused(read("2 3\n1 2 3\n4 5\n"), &["1 room short", "announces 2x3"]);
    assert_refused(read("2 3\n1 2 3\n4 5 6 7\n"), &["line 3", "too many"]);
    assert_refused(read("2 3\n1 2 3\n4 5 6\n7 8 9\n"), &["line 4", "too many"]);
    assert_refused(read("2\n1 3\n1 2 3\n"), &["ends after 1 grid", "announces 2 grids"]);
    assert_refused(read("1\n1 1\n5\n1 1\n6\n"), &["line 4", "too many numbers for 1 grid"]);
    assert_refused(read("2\n1 1\n5\n1 1 6\n"), &["line 4", "alone on a line"]);
    assert_refused(read_with(in_format(Format::Judge), "0 3\n"), &["at least 1"]);
    assert_refused(read_with(in_format(Format::Judge), "1 1 5\n6\n"), &["line 1"]);
}

#[test]
fn a_file_that_is_plain_rows_as_it_stands_is_rows() {
    assert_eq!(read("7\n"), "[[7]]");
    assert_eq!(read("1,2\n3,4\n"), "[[1,2],[3,4]]");
    assert_eq!(read("99999 99999\n1 2\n"), "[[99999,99999],[1,2]]");
}

#[test]
fn the_format_chooses_between_two_readings() {
    for (text, as_rows, as_contest) in [
        ("1 2\n-5 6\n", "[[1,2],[-5,6]]", "[[-5,6]]"),
        ("2 1 -5 6", "[[2,1,-5,6]]", "[[-5],[6]]"),
        ("1,2\n-5,6\n", "[[1,2],[-5,6]]", "[[-5,6]]"),
    ] {
        assert_refused(read(text), &["format = rows", "format = judge"]);
        assert_eq!(read_with(in_format(Format::Rows), text), as_rows);
        assert_eq!(read_with(in_format(Format::Judge), text), as_contest);
    }
}

#[test]
fn a_sample_may_stand_between_its_headings() {
    assert_all_noted(
        GRID,
        "skipped the text after",
        &[
            "Sample Input\n1\n2 3\n-3 8 0\n15 -120 7\n\nSample Output\n4\n",
            "Input 1\n2,3\n-3,8,0\n15,-120,7\nOutput 1\n4",
        ],
    );
    assert_refused(read("2 3\n-3 8 0\n15 -120 7\nand\n1 2 3"), &["line 5", "looks like a row"]);
}

#[test]
fn bars_are_refused_in_long_rows_as_in_short_ones() {
    for cols in [3, 100] {
        let text = format!("1 {cols}\n{}-4\n", "-4|".repeat(cols - 1));
        assert_refused(read(text), &["line 2, column 1:"]);
    }
}

#[test]
fn a_damaged_size_is_no_title() {
    assert_refused(read_with(in_format(Format::Judge), "2x 2\n1 2\n3 4\n"), &["line 1"]);
}

#[test]
fn a_size_of_two_columns_that_does_not_fit_is_a_row_with_a_note() {
    let expected =
        "[[3,2],[-2,-3],[-5,-10]] note: `3 2` is read as a row, since 3 rows do not follow it";
    assert_eq!(read("3 2\n-2 -3\n-5 -10\n"), expected);
}
