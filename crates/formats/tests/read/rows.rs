use dungeon_formats::Format;

use crate::{
    GRID, assert_all_noted, assert_all_read_as, assert_all_refused, assert_refused, in_format,
    read, read_with, reader,
};

#[test]
fn any_one_separator_and_line_ending() {
    assert_all_read_as(
        GRID,
        &[
            "-3 8 0\n15 -120 7",
            "  -3     8  0  \n  15  -120  7\n\n\n",
            "-3\t8\t0\r\n15\t-120\t7\t\r\n",
            "\n-3,8,0\r15,-120,7\r",
            "-3, 8 , 0\n15,\t-120,\t7,\n,,,\n",
            "\"-3\";\" 8\";\"0\"\n15;-120;\"7\"\n\"\";\"\";\"\"\n",
            "| -3 | 8 | 0 |\n|:--|:-:|--:|\n| 15 | -120 | 7 |\n",
            "-3 | 8 | 0\n--- | --- | ---\n15 | -120 | 7\n",
            "|   |   |   |\n|---|---|---|\n| -3 | 8 | 0 |\n| 15 | -120 | 7 |\n",
            "+----+------+---+\n| -3 |    8 | 0 |\n+====+======+===+\n| 15 | -120 | 7 |\n+----+------+---+\n",
            "# level 2\n  ## 2 rows, [3, 4]\n#\n-3 8 0\n15 -120 7\n# 1 2 3\n",
            "```text\n-3 8 0\n15 -120 7\n```\n",
            "\t-3 8 0\t\n\t15 -120 7\n",
            "┌────┬──────┬───┐\n│ -3 │    8 │ 0 │\n│ 15 │ -120 │ 7 │\n└────┴──────┴───┘\n",
            "-3\u{a0}8\u{a0}\u{a0}0\n15\u{a0}-120 7\n",
        ],
    );
    assert_eq!(read("5\n-6\n7\n"), "[[5],[-6],[7]]");
    assert_eq!(read("1,200\n"), "[[1,200]]");
}

#[test]
fn mixed_separators_and_ragged_rows_are_errors() {
    assert_refused(read("1,2,3\n4;5;6\n"), &["line 2, column 1", "`4;5;6`"]);
    assert_refused(read("1,2,3\n4 5 6\n"), &["line 2, column 1", "`4 5 6`"]);
    assert_refused(read("1,2,3\n\n4,5\n"), &["line 3: row 2 has 2 rooms, but row 1 has 3"]);
    assert_refused(read("1,\"2\n3,4\n"), &["line 1, column 3", "quote"]);
    assert_refused(read("1,\"2\"3\n"), &["line 1, column 3", "`\"2\"3`"]);
}

#[test]
fn empty_cells_are_errors() {
    assert_refused(read("1,2,3\n40,,6\n"), &["line 2, column 4 (cell 2)", "empty"]);
    assert_refused(read("a,b,c\n1,2,\n3,4,\n"), &["line 2", "names a last column"]);
    assert_refused(read("1\t\t3\n"), &["line 1, column 3", "empty"]);
    assert_refused(read(",2,3\n4,5,6\n"), &["line 2, column 1", "empty"]);
    assert_refused(read("-2.0\t\n\t-3.0\n"), &["line 2", "empty"]);
    assert_refused(read("1\n\"\"\n3\n"), &["line 2", "empty"]);
}

#[test]
fn empty_cells_at_the_end_of_the_first_row_do_not_make_it_a_size() {
    for (text, cell) in [
        ("5,,\n-4,-7,1\n-6,2,-9", 2),
        ("5\t\t\n4\t7\t1", 2),
        ("5;\n-4;-7", 2),
        ("| 5 | | |\n| -4 | -7 | 1 |", 2),
        ("2,2,\n-4,-7,1\n-6,2,-9", 3),
        ("-5,2,\n-4,-7,1", 3),
    ] {
        let advice = "write 0 for a room that does nothing";
        assert_eq!(read(text), format!("error: line 1: cell {cell} is empty; {advice}"));
    }
    // A spreadsheet pads a real contest file in the same way.
    assert_all_read_as(GRID, &["2,3,\n-3,8,0\n15,-120,7", "1,,\n2,3,\n-3,8,0\n15,-120,7"]);
}

#[test]
fn a_last_column_that_may_be_empty_gets_a_note() {
    let tables = ["-3,8,0,\n15,-120,7,\n", "-3;8;0; \r\n15;-120;7;", "-3\t8\t0\t\n15\t-120\t7\t\n"];
    assert_all_noted(GRID, "line 1 ends in an empty cell", &tables);
}

#[test]
fn a_gap_between_rows_gets_a_note_unless_it_may_separate_two_grids() {
    assert_all_noted(
        GRID,
        "line 2 has no rooms",
        &["-3 8 0\n\n\n15 -120 7\n", "-3;8;0\n;;\n15;-120;7\n"],
    );
    let blocks = "5,6\n7,8\n\n9,8\n7,6\n";
    assert_refused(read(blocks), &["line 3", "two grids", "format = rows"]);
    let with_later_fault = format!("{blocks}5,x\n{}", "5,6\n".repeat(20));
    assert_all_read_as(&read(blocks), &[&with_later_fault]);
    assert!(read_with(in_format(Format::Rows), blocks).starts_with("[[5,6],[7,8],[9,8],[7,6]]"));
}

#[test]
fn whatever_is_skipped_between_two_blocks_separates_them() {
    for gap in ["-----", "=== ===", "```\n```", "# level two", "// two", "% two", "\n# two"] {
        // Long blocks take the fast path.
        for rows in [2, 40] {
            let block = "-4 -7\n".repeat(rows);
            let text = format!("{block}{gap}\n{block}");
            assert_refused(read(&text), &[&format!("line {}:", rows + 1), "two grids"]);
            assert_all_read_as(&read(&text), &[&text]);
            let joined = in_format(Format::Rows).read(text.as_bytes()).unwrap();
            assert_eq!(joined.grids().next().unwrap().shape(), (2 * rows, 2));
        }
    }
    let boxed = "+--+--+\n|-4|-7|\n+--+--+\n|-6| 2|\n+--+--+\n";
    let markdown = "|-4|-7|\n|--|--|\n|-6| 2|\n";
    assert_all_refused(
        &["two grids"],
        &[
            &boxed.repeat(2),
            &format!("{markdown}\n{markdown}"),
            "-4 -7\n\n-6 2\n\n\n-9 -8\n\n-3 -9",
            "-4 -7\n-6 2\n-----\n-10 -5",
            "```\n-4 -7\n```\n```\n-9 -8\n```",
            "# one\n-4 -7\n-6 2\n# two\n-9 -8",
            "# one\n-4 -7\n# two\n-9 -8\n-3 -9",
        ],
    );
}

#[test]
fn the_same_gap_between_all_rows_separates_nothing() {
    for (gap, note) in [("+--+", ""), ("# a row", "line 3"), ("", "line 3")] {
        let text = format!("{gap}\n-4 -7\n").repeat(4);
        assert_all_noted("[[-4,-7],[-4,-7],[-4,-7],[-4,-7]]", note, &[&text]);
    }
}

#[test]
fn a_numbered_title_may_be_as_wide_as_the_rows() {
    for title in ["Level 1", "level 12", "Case #1:", "Ebene 2"] {
        assert_all_noted("[[-4,-7],[-3,2]]", title, &[&format!("{title}\n-4 -7\n-3 2")]);
    }
    assert_all_noted(GRID, "skipped line 1", &["Dungeon level 2\n-3 8 0\n15 -120 7"]);
}

#[test]
fn titles_and_headers_are_skipped_with_a_note() {
    for head in [
        "c1,c2,c3",
        "Col 1,Col 2,Col 3",
        "Level 3",
        "Crypt; east wing\n\nLevel 3,,\nA,B,C [m]",
        "\"west\r\nwing\",\"the \"\"pit\"\", below\",\"east\n1,2,3\"",
    ] {
        assert_all_noted(GRID, "skipped line", &[&format!("{head}\n-3,8,0\n15,-120,7\n")]);
    }
    assert_all_noted("[[5,6],[7,8]]", "`A =`", &["A =\n\n  5  6\n  7  8\n"]);
    assert_refused(read("\"a\nb\",c\n5,x"), &["line 3, column 3"]);
}

#[test]
fn a_damaged_first_row_is_no_title() {
    assert_all_refused(
        &["line 1"],
        &[
            "roughly 4,5\n1,2\n",
            "NaN,NaN\n1,2\n",
            "#REF!,#N/A\n1,2\n",
            "(4),(5)\n1,2\n",
            "-,-\n1,2\n",
            "K -3\n5 6",
            "-4 -7 3,\n5 6 7",
            "4x\n5\n6",
            "K 3\n5 6",
            "Start -3\n5 6",
            "-9x -8x start\n5 6",
            "-9 -8 \"start here\"\n-4 -7",
            "9,\"start\"\n-4,-7",
            "\"9\",\"start\"\n-4,-7",
        ],
    );
    assert_refused(read("\"9\",\"8\",\"7\"\n-4,-7"), &["row 1 has 3"]);
}

#[test]
fn a_damaged_first_room_gets_no_advice_to_drop_it() {
    for room in ["-2 (K)", "NaN"] {
        let refusal = format!("error: line 1, column 1 (cell 1): `{room}` is not a number");
        assert_eq!(read(format!("{room}\t-3\t3\n{room}\t-5\t1")), refusal);
    }
    for first in ["-9,\"start\"", "1.200,00;7,00", "-9 -8 <- start"] {
        let outcome = read(format!("{first}\n{first}"));
        assert!(outcome.starts_with("error: line 1") && !outcome.contains("skip_"), "{outcome}");
    }
}

#[test]
fn a_damaged_last_row_is_no_prose() {
    for last in ["total,sum", "5,x", "x,5", "NaN,NaN", "5 6"] {
        assert_refused(read(format!("7,2\n3,4\n{last}\n")), &["line 3"]);
    }
}

#[test]
fn text_with_no_rooms_is_refused() {
    assert_all_refused(&["no rooms"], &["", "\n\n", "just words\n", "a,b\n"]);
}

#[test]
fn skipped_lines_still_count_in_a_place() {
    let skipping = reader(|reader| reader.skip_rows = Some(2));
    assert_eq!(read_with(skipping, "1 2 3\r\n\r\n-3,8,0\r\n15,-120,7"), GRID);
    assert_refused(read_with(skipping, "a\nb\n1,x"), &["line 3"]);
}

#[test]
fn a_fault_deep_in_a_table_has_its_exact_place() {
    for ending in ["\n", "\r\n"] {
        let rows = format!("10, -2.0,3{ending}").repeat(5000);
        let with = |line: &str| read(format!("{rows}{line}{ending}{rows}"));
        assert_refused(with("1,22,x"), &["line 5001, column 6 (cell 3)"]);
        assert_refused(with("1,2"), &["line 5001: row 5001 has 2 rooms"]);
        assert_refused(with("1,2,3,4,5,6"), &["line 5001: row 5001 has 6 rooms"]);
        assert_refused(with(""), &["line 5001: ambiguous"]);
    }
}
