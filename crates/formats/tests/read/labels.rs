//! Tables with something around their rooms, and the advice for those that are refused.

use dungeon_formats::Reader;

use crate::{
    GRID, assert_all_noted, assert_all_read_as, assert_all_refused, assert_refused, read,
    read_with, reader,
};

#[test]
fn labels_as_pandas_r_and_spreadsheets_write_them() {
    assert_all_noted(
        GRID,
        "dropped the index column",
        &[
            ",0,1,2\n0,-3,8,0\n1,15,-120,7\n",
            ",0.0,1.0,2.0\n0.0,-3,8,0\n1.0,15,-120,7\n",
            "\ta\tb\tc\n0\t-3\t8\t0\n1\t15\t-120\t7\n",
            "    a    b  c\n0  -3    8  0\n1  15 -120  7\n",
            "|    | 0 | 1 | 2 |\n|---:|--:|--:|--:|\n|  0 | -3 | 8 | 0 |\n|  1 | 15 | -120 | 7 |\n",
            ",2001,2002,2003\ntop,-3,8,0\nlow,15,-120,7",
            "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",-3,8,0\n\"2\",15,-120,7\n",
            "\"V1\"\t\"V2\"\t\"V3\"\n\"1\"\t-3\t8\t0\n\"2\"\t15\t-120\t7\n",
            "V1\tV2\tV3\n1\t-3\t8\t0\n2\t15\t-120\t7\n",
            "     [,1] [,2] [,3]\n[1,]   -3    8    0\n[2,]   15 -120    7\n",
            "      a    b c\n[1,] -3    8 0\n[2,] 15 -120 7\n",
            "    [,1] [,2] [,3]\ntop   -3    8    0\nlow   15 -120    7\n",
            "\"V1\" \"V2\" \"V3\"\n\"1\" -3 8 0\n\"2\" 15 -120 7\n",
            "\"a\"\t\"b\"\t\"c\"\n\"top\"\t-3\t8\t0\n\"low\"\t15\t-120\t7\n",
            ",1,2,3\n1,-3,8,0\n2,15,-120,7\n",
            "   1    2  3\n1 -3    8  0\n2 15 -120  7\n",
        ],
    );
    assert_eq!(
        read("\"1\" -3 8 0\n\"2\" 15 -120 7"),
        format!("{GRID} note: dropped the index column")
    );
    assert!(read("     [,1]\n[1,]   -3\n").starts_with("[[-3]] note"));
    // R prints a wide matrix in blocks of columns.
    assert_refused(read("     [,1] [,2]\n[1,] 1 2\n     [,3] [,4]\n[1,] 3 4"), &["line 3"]);
}

#[test]
fn a_quoted_line_over_bare_ones_is_a_header() {
    assert_all_noted(GRID, "skipped line 1", &["\"10\",\"20\",\"30\"\n-3,8,0\n15,-120,7"]);
}

#[test]
fn an_index_that_is_out_of_order_is_refused() {
    assert_all_refused(
        &["index", "skip_cols = 1 drops it"],
        &[",a,b\n2,5,6\n3,7,8\n", ",a,b\n0,5,6\n2,7,8\n", "    a   b\n5  -5 -10\n6  10  30\n"],
    );
}

#[test]
fn a_first_column_of_consecutive_numbers_is_refused_without_a_setting() {
    let skipping = |columns| reader(|reader| reader.skip_cols = Some(columns));
    for table in ["0,5\n1,6\n2,7\n", "1,5\n2,6\n3,7\n"] {
        assert_refused(read(table), &["skip_cols = 1 drops it", "skip_cols = 0 keeps it"]);
        assert_eq!(read_with(skipping(1), table), "[[5],[6],[7]]");
        assert!(read_with(skipping(0), table).ends_with(",7]]"));
    }
    // These titles have a word for each column but one, and yet show no missing corner.
    assert_all_refused(
        &["may be an index"],
        &["Dungeon map\n1 5 6\n2 7 8", "Crypt,\n1,5\n2,6", ",a,b\n0,5,6,7\n1,5,6,7"],
    );
    assert_eq!(read("0,5\n1,6\n"), "[[0,5],[1,6]]");
    assert_eq!(read("0,5\n1,6\n3,7\n"), "[[0,5],[1,6],[3,7]]");
    assert_eq!(read("1\n2\n3\n"), "[[1],[2],[3]]");
}

#[test]
fn under_a_header_a_consecutive_first_column_may_start_anywhere() {
    for text in [
        "id,a,b,c\n101,-3,8,0\n102,15,-120,7",
        "x;a;b;c\n-1;-3;8;0\n0;15;-120;7",
        "# id a b c\n7 -3 8 0\n8 15 -120 7",
        "id,\"1\",\"2\",\"3\"\n7,-3,8,0\n8,15,-120,7",
        "| # | a | b | c |\n|--|--|--|--|\n| 11 | -3 | 8 | 0 |\n| 12 | 15 | -120 | 7 |",
        ",id,a,b,c\n0,101,-3,8,0\n1,102,15,-120,7",
    ] {
        let refusal = read(text);
        assert_refused(refusal.clone(), &["may be an index"]);
        assert!(read_with(advised(&refusal), text).starts_with(GRID), "{text:?}: {refusal}");
    }
    let rows = "101,5\n102,6\n103,7";
    assert_refused(read(format!("id,\n{rows}")), &["may be an index"]);
    let skipping = reader(|reader| reader.skip_rows = Some(1));
    assert_refused(read_with(skipping, format!("0,1\n{rows}")), &["may be an index"]);
    assert_eq!(read(rows), "[[101,5],[102,6],[103,7]]");
    assert!(read("a,b\n2147483647,5\n-2147483648,6").starts_with("[[2147483647,5],"));
}

#[test]
fn a_consecutive_row_above_a_rule_may_be_a_header() {
    for (header, rows, grid) in [
        ("| 1 | 2 |", "| -4 | -7 |\n| -6 | 2 |", "[[-4,-7],[-6,2]]"),
        ("| 2023 | 2024 | 2025 |", "| -3 | 8 | 0 |\n| 15 | -120 | 7 |", GRID),
        ("| 1 | 2 |", "| 3 | 4 |\n| -6 | 2 |", "[[3,4],[-6,2]]"),
        ("| 0 |", "| -4 |\n| -6 |", "[[-4],[-6]]"),
    ] {
        let text = format!("{header}\n|---|\n{rows}");
        assert_refused(read(&text), &["may be a header", "skip_rows = 1 drops it"]);
        assert_eq!(read_with(reader(|reader| reader.skip_rows = Some(1)), &text), grid);
    }
    assert_eq!(read("| 1 | 2 |\n|-|-|\n| 3 | 4 |"), "[[1,2],[3,4]]");
    assert_eq!(read("| 5 | 6 |\n| -4 | -7 |"), "[[5,6],[-4,-7]]");
}

#[test]
fn skipped_columns_may_hold_anything() {
    let skipping = reader(|reader| reader.skip_cols = Some(2));
    assert_eq!(read_with(skipping, "\"a, b\",,-3,8,0\n2024-01-02,x,15,-120,7"), GRID);
    assert!(read_with(skipping, ",a,b,c,d\n7,9,-3,8,0\n3,9,15,-120,7").starts_with(GRID));
    assert_refused(read_with(skipping, "1,2\n3,4"), &["line 1", "no rooms are left"]);
    assert_refused(read_with(skipping, GRID), &["skip_cols", "plain rows"]);
}

#[test]
fn a_bracket_in_a_title_opens_no_grid() {
    for title in ["gain [%]", "traps [# of them]", "Crypt [east", "Crypt {east"] {
        for rows in ["-3 8 0\n15 -120 7\n", "-3;8;0\n15;-120;7\n"] {
            let outcome = read(format!("{title}\n{rows}"));
            assert!(outcome.starts_with(&format!("{GRID} note: skipped line 1")), "{outcome}");
        }
    }
}

#[test]
fn an_empty_margin_is_dropped() {
    assert_all_read_as(GRID, &[",,,\n,-3,8,0\n,15,-120,7\n", "\t-3\t8\t0\r\n\t15\t-120\t7\r\n"]);
    for text in
        [";;Crypt;;\n;;a;b;c\n;;-3;8;0\n;;15;-120;7\n", ",,a,b,c\n,0,-3,8,0\n,1,15,-120,7\n"]
    {
        assert!(read(text).starts_with(&format!("{GRID} note")), "{text:?}: {}", read(text));
    }
    assert_refused(read(",1,2\n,3,4\n5,6,7"), &["line 3", "`5`", "under an empty cell"]);
}

#[test]
fn a_first_row_of_consecutive_numbers_is_refused_without_a_setting() {
    let skipping = |lines| reader(|reader| reader.skip_rows = Some(lines));
    for first in ["0,1,2", "1,2,3"] {
        let table = format!("{first}\n-3,8,0\n15,-120,7\n");
        assert_refused(read(&table), &["skip_rows = 1 drops it", "skip_rows = 0 keeps it"]);
        assert_eq!(read_with(skipping(1), &table), GRID);
        assert_eq!(read_with(skipping(0), &table), format!("[[{first}],{}", &GRID[1..]));
    }
    assert_eq!(read("0,1,2\n"), "[[0,1,2]]");
    assert_eq!(read("0,1,3\n4,5,6"), "[[0,1,3],[4,5,6]]");
    assert_eq!(read("1 2 3\n4 5 6"), "[[1,2,3],[4,5,6]]");
}

#[test]
fn a_row_may_have_a_comment_after_it() {
    assert_all_read_as(
        GRID,
        &[
            "-3 8 0 # top; a, b\n15 -120 7\t#low",
            "-3,8,0 // row 1 | north\n15,-120,7, // 2",
            "-3\t8\t0\t% top\n15\t-120\t7",
        ],
    );
    for text in ["1 # 3\n4 # 6", "1, #N/A\n2, #N/A", "1\t#REF!\n2\t#REF!", "1 5 %\n2 6 %"] {
        assert_refused(read(text), &["line 1", "not a number"]);
    }
}

#[test]
fn prose_after_a_table_is_skipped_with_a_note() {
    for text in [
        "| -3 | 8 | 0 |\n|---|---|---|\n| 15 | -120 | 7 |\nHe needs 4 to start.\n",
        "-3,8,0\n15,-120,7\n\nOutput: 4\nDone",
    ] {
        let note = "note: skipped the text after the rows, from line 4";
        assert!(read(text).starts_with(&format!("{GRID} {note}")), "{}", read(text));
    }
    for rest in ["total,4,6", "NaN,5,6", "Next:\n5,6", "Input: d = [[5]]", "Next:\n5 6,"] {
        assert_refused(read(format!("5,2\n3,4\n\n{rest}")), &["line 4"]);
    }
}

#[test]
fn a_declared_layout_is_obeyed_or_refused() {
    let matrix = "# name: A\n# type: matrix\n# rows: 2\n# columns: 2\n 4 3\n -5 6\n\n\n";
    assert_eq!(read(matrix), "[[4,3],[-5,6]]");
    assert_refused(read(matrix.repeat(2)), &["line 10", "second variable", "csvwrite"]);
    for text in [
        "# name: I\n# type: int32 matrix\n# ndims: 2\n 1 2\n -4\n -6\n",
        "# name: D\n# type: diagonal matrix\n# rows: 2\n# columns: 2\n5\n6\n",
        "# name: C\n# type: matrix\n# ndims: 3\n 1 1 2\n 5\n 6\n",
    ] {
        assert_refused(read(text), &["Octave", "csvwrite"]);
    }
    for layout in ["coordinate integer general\n1 1 1\n1 1 -4", "array real general\n1 2\n-4\n5"] {
        assert_refused(
            read(format!("%%MatrixMarket matrix {layout}")),
            &["MatrixMarket", "savetxt"],
        );
    }
    assert!(read("# name: crypt\n# type: hard\n-3,8,0\n15,-120,7").starts_with(GRID));
}

/// The settings that a refusal advises.
fn advised(refusal: &str) -> Reader {
    let value = |name| {
        let (_, rest) = refusal.split_once(name)?;
        rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
    };
    reader(|it| (it.skip_rows, it.skip_cols) = (value("skip_rows = "), value("skip_cols = ")))
}

#[test]
fn following_the_advice_gives_the_grid() {
    let esri = "xllcorner -7.5\nyllcorner 0\ncellsize 10\nNODATA_value -9999";
    for (text, grid) in [
        ("Room 1 Room 2 Room 3\n-3 8 0\n15 -120 7", GRID),
        ("2024 results\n-3,8,0\n15,-120,7", GRID),
        ("2\n-3 8\n15 -120", "[[-3,8],[15,-120]]"),
        ("hp,10,20\n-3,8,0\n15,-120,7", GRID),
        ("top,-3,8,0\nlow,15,-120,7", GRID),
        ("Crypt\ntop,-3,8,0\nlow,15,-120,7", GRID),
        (",top,-3,8,0\n,low,15,-120,7", GRID),
        ("Row 1,-3,8,0\nRow 2,15,-120,7", GRID),
        ("2024-01-02,-3,8,0\n2024-01-03,15,-120,7", GRID),
        (",a,b,c\n7,-3,8,0\n3,15,-120,7", GRID),
        (&format!("ncols 2\nnrows 2\n{esri}\n-3 8\n15 -120"), "[[-3,8],[15,-120]]"),
    ] {
        let refusal = read(text);
        assert_refused(refusal.clone(), &["Reader::skip_"]);
        let outcome = read_with(advised(&refusal), text);
        assert_eq!(outcome.split(" note").next(), Some(grid), "{text:?}: {refusal}");
    }
}
