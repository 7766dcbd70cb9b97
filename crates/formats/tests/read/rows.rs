use dungeon_formats::Format;

use crate::{GRID, assert_all_read_as, assert_refused, in_format, read, read_with, reader};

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
    assert_refused(read("a,b,c\n1,2,\n3,4,\n"), &["line 2", "2 rooms, but the header names 3"]);
    assert_refused(read("1\t\t3\n"), &["line 1, column 3", "empty"]);
    assert_refused(read(",2,3\n4,5,6\n"), &["line 1, column 1", "empty"]);
    assert_refused(read("1\n\"\"\n3\n"), &["line 2", "empty"]);
}

#[test]
fn a_last_column_that_may_be_empty_gets_a_note() {
    let note = "line 1 ends in a separator; if a last column is empty, it was left out";
    assert_all_read_as(
        &format!("{GRID} note: {note}"),
        &[
            "-3,8,0,\n15,-120,7,\n",
            "-3, 8 , 0,\n15,\t-120,\t7,\n,,,\n",
            "-3;8;0; \r\n15;-120;7;",
            "-3\t8\t0\t\n15\t-120\t7\t\n",
        ],
    );
    assert_eq!(
        read("a,b,c,\n-3,8,0,\n15,-120,7,\n"),
        format!("{GRID} note: skipped line 1, which has only words: `a,b,c,`")
    );
    assert_eq!(read("2\t3\t\n-3\t8\t0\t\n15\t-120\t7\t\n"), GRID);
}

#[test]
fn a_gap_between_rows_gets_a_note() {
    let noted = format!("{GRID} note: line 2 is blank; the rows around it were read as one grid");
    assert_all_read_as(&noted, &["-3 8 0\n\n\n15 -120 7\n", "-3;8;0\n;;\n15;-120;7\n"]);
}

#[test]
fn leading_words_are_skipped_with_a_note() {
    assert_eq!(
        read("c1,c2,c3\n-3,8,0\n15,-120,7\n"),
        format!("{GRID} note: skipped line 1, which has only words: `c1,c2,c3`")
    );
    assert_eq!(
        read("# Crypt; east wing\n\nA B C [m]\n-3 8 0\n15 -120 7\n"),
        format!(
            "{GRID} note: skipped lines 1 to 3, which have only words: `# Crypt; east wing` and more"
        )
    );
}

#[test]
fn no_other_line_is_dropped() {
    assert_refused(read("Level 3\n1 2 3\n"), &["`Level`", "skip_rows = 1"]);
    assert_refused(read("roughly 4,5\n1,2\n"), &["`roughly 4`"]);
    assert_refused(read("NaN,NaN\n1,2\n"), &["line 1, column 1", "`NaN`"]);
    assert_refused(read("#REF!,#N/A\n1,2\n"), &["`#REF!`"]);
    assert_refused(read("(4),(5)\n1,2\n"), &["`(4)`"]);
    assert_refused(read("-,-\n1,2\n"), &["`-`"]);
    assert_refused(read("1,2\ntotal,sum\n"), &["line 2", "`total`"]);
    assert_refused(read("just words\n"), &["no rooms"]);
    assert_refused(read(""), &["no rooms"]);
    let skipping = reader(|reader| reader.skip_rows = Some(2));
    assert_eq!(read_with(skipping, "Level 3\r\n\r\n-3,8,0\r\n15,-120,7"), GRID);
    assert_refused(read_with(skipping, "a\nb\n1,x"), &["line 3"]);
}

#[test]
fn a_header_and_an_index_are_dropped_together() {
    assert_all_read_as(
        &format!("{GRID} note: dropped the header and the index column"),
        &[
            ",0.0,1.0,2.0\n0.0,-3,8,0\n1.0,15,-120,7\n",
            "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",-3,8,0\n\"2\",15,-120,7\n",
            ",0,1,2\n0,-3,8,0\n1,15,-120,7\n",
            "\"\",\"a\",\"b\",\"c\"\n\"top\",-3,8,0\n\"low\",15,-120,7\n",
            "\ta\tb\tc\n0\t-3\t8\t0\n1\t15\t-120\t7\n",
            "|    | 0 | 1 | 2 |\n|---:|--:|--:|--:|\n|  0 | -3 | 8 | 0 |\n|  1 | 15 | -120 | 7 |\n",
            "    a    b  c\n0  -3    8  0\n1  15 -120  7\n",
        ],
    );
    assert_refused(read(",a,b\n2,5,6\n3,7,8\n"), &["line 2", "`2`", "index", "skip_cols = 1"]);
    assert_refused(read(",a,b\n0,5,6\n2,7,8\n"), &["line 3", "`2`", "index"]);
    assert_refused(read(",a,b\n0,5,6,7\n"), &["line 2", "3 rooms, but the header names 2"]);
    assert!(read("id,a,b\n0,5,6\n1,7,8\n").contains("like an index, but was read as rooms"));
}

#[test]
fn a_first_row_that_counts_is_ambiguous() {
    let table = "0,1,2\n-3,8,0\n15,-120,7\n";
    assert_refused(read(table), &["skip_rows = 1", "skip_rows = 0"]);
    assert_refused(read_with(in_format(Format::Csv), table), &["skip_rows"]);
    assert_eq!(read_with(reader(|reader| reader.skip_rows = Some(1)), table), GRID);
    assert_eq!(
        read_with(reader(|reader| reader.skip_rows = Some(0)), table),
        "[[0,1,2],[-3,8,0],[15,-120,7]]"
    );
    assert_eq!(read("0,1,2\n"), "[[0,1,2]]");
    assert_eq!(read("0,1,3\n4,5,6"), "[[0,1,3],[4,5,6]]");
}

#[test]
fn following_a_hint_never_misreads_silently() {
    let skipping = reader(|reader| reader.skip_rows = Some(1));
    assert!(read_with(skipping, "Level 1\n0,1,2\n5,6,7\n").contains("like a header, but was read"));
    assert_refused(read("\u{2212}2 3 4\nExample: [[1]]\n"), &["line 2", "format = json"]);
    assert_refused(read("2\t3\n-1 -2 -3\n"), &["line 2", "one kind of separator"]);
}

#[test]
fn other_indexes_and_gaps_are_refused_or_noted() {
    assert_refused(read("    a   b\n5  -5 -10\n6  10  30\n"), &["line 2", "index"]);
    assert!(read("V1 V2\n1 5 6\n2 7 8\n").contains("like an index"));
    assert_refused(read("-2.0\t\n\t-3.0\n"), &["line 2", "empty"]);
}

#[test]
fn a_first_column_that_counts_up_gets_a_note_until_it_is_settled() {
    let skipping = |columns| reader(|reader| reader.skip_cols = Some(columns));
    for table in ["0,5\n1,6\n2,7\n", "1,5\n2,6\n3,7\n"] {
        assert!(read(table).ends_with("read as rooms; Reader::skip_cols = 1 drops it"), "{table}");
        assert_eq!(read_with(skipping(1), table), "[[5],[6],[7]]");
        assert!(read_with(skipping(0), table).ends_with(",7]]"));
    }
    assert_eq!(read("0,5\n1,6\n"), "[[0,5],[1,6]]");
    assert_eq!(read("0,5\n1,6\n3,7\n"), "[[0,5],[1,6],[3,7]]");
    assert_eq!(read("1\n2\n3\n"), "[[1],[2],[3]]");
}

#[test]
fn skipped_columns_may_hold_anything_and_include_an_index() {
    let skipping = reader(|reader| reader.skip_cols = Some(2));
    assert_eq!(read_with(skipping, "\"a, b\",,-3,8,0\n2024-01-02,x,15,-120,7"), GRID);
    assert!(read_with(skipping, ",a,b,c,d\n7,9,-3,8,0\n3,9,15,-120,7").starts_with(GRID));
    assert_refused(read_with(skipping, "1,2\n3,4"), &["line 1", "no rooms are left"]);
    assert_refused(read_with(skipping, GRID), &["skip_cols", "plain rows"]);
}

#[test]
fn no_advice_would_drop_rooms() {
    for text in [
        "-2 (K)\t-3\n5\t-5 (P)",
        "-2 (K) -3\n5 -5",
        "about -4,7,2\n1,2,3",
        "x,7,2\n1,2,3",
        "K -3\n5 6",
    ] {
        let outcome = read(text);
        assert!(outcome.starts_with("error: line 1") && !outcome.contains("skip_"), "{outcome}");
    }
}

#[test]
fn a_fault_deep_in_a_table_has_its_exact_place() {
    for ending in ["\n", "\r\n"] {
        let rows = format!("10, -2.0,3{ending}").repeat(5000);
        let with = |line: &str| read(format!("{rows}{line}{ending}{rows}"));
        assert_refused(with("1,22,x"), &["line 5001, column 6 (cell 3)"]);
        assert_refused(with("1,2"), &["line 5001: row 5001 has 2 rooms"]);
        assert_refused(with("1,2,3,4,5,6"), &["line 5001: row 5001 has 6 rooms"]);
        assert_eq!(with("").matches("[10,-2,3]").count(), 10_000);
        assert!(with("").contains("note: line 5001 is blank"));
    }
}
