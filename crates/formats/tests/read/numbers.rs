use dungeon_formats::Grid;

use crate::{GRID, assert_all_read_as, assert_all_refused, assert_refused, read};

#[test]
fn whole_numbers_in_any_spelling() {
    assert_all_read_as("[[5]]", &["5", "+5", "5.", "5.0", "5.0e+00", "50E-1", ".5e1", "5.000"]);
    assert_all_read_as("[[-1200]]", &["\u{2212}1200", "-1.200e3", "[[-1200.00]]"]);
    assert_all_read_as("[[0]]", &["-0", "0e999999", "0.000"]);
    assert_eq!(
        read("-2147483648,2147483647,-2147483648,1"),
        "[[-2147483648,2147483647,-2147483648,1]]"
    );
    assert_eq!(read("-1.234568000e+09,2e9,0e5"), "[[-1234568000,2000000000,0]]");
    assert_all_read_as("[[1,2,0]]", &["1.000 2.000 0.000\n", "1.000,2.000,0.000\n"]);
}

#[test]
fn other_numbers_are_quoted_with_their_place() {
    for (value, cause) in [
        ("2.5", "not a whole number"),
        ("1.00000000000000000001", "not a whole number"),
        ("1e-400", "not a whole number"),
        ("2147483648", "outside the range"),
        ("-2147483649", "outside the range"),
        ("18446744073709551621", "outside the range"),
        ("1e400", "outside the range"),
        ("05", "leading zero"),
        ("-1.234568e+09", "may be rounded"),
        ("NaN", "not a number"),
        ("0x10", "not a number"),
        ("--5", "not a number"),
        ("5-", "minus in front"),
    ] {
        let quoted = format!("`{value}`");
        let padding = "1,".repeat(20);
        assert_refused(
            read(format!("1,2,3\n\u{2212}4,5,{value},{padding}")),
            &["line 2, column 6", &quoted, cause],
        );
        assert_refused(
            read(format!("[[1,2,3],\n[4,5,{value},{padding}]]")),
            &["line 2, column 6", &quoted, cause],
        );
    }
    assert_refused(read("1,5\u{200b}\u{1b}"), &["`5\\u{200b}\\u{1b}`"]);
}

#[test]
fn what_may_be_a_thousands_mark_is_refused() {
    for (text, value) in [
        ("7;1.000\n8;9", "1.000"),
        ("-2.000\t5", "-2.000"),
        ("[[1.000, 5]]", "1.000"),
        ("7;1.250", "1.250"),
        ("7;1.000.000", "1.000.000"),
        ("7,\"1,200\"", "1,200"),
        ("7,-1,000,8,9,10,11,12,13,14,15", "000"),
        ("[[7, 12,050]]", "050"),
        ("7;1\u{a0}200", "1\\u{a0}200"),
        ("7 1\u{202f}200", "1\\u{202f}200"),
        ("-4.000;-7.000\n-6.000;2.000", "-4.000"),
        ("-4.000\t-7.000", "-4.000"),
        ("-4,000;-7,000", "-4,000"),
        ("\"-4,000\",\"-7,000\"", "-4,000"),
        ("7,00;1.200,00", "1.200,00"),
    ] {
        assert_refused(read(text), &["line 1, column", &format!("`{value}`"), "thousands mark"]);
    }
}

#[test]
fn a_comma_that_cannot_be_the_separator_is_a_decimal_mark() {
    assert_all_read_as(
        GRID,
        &[
            "-3,00;8,00;0,00\n15,00;-120,00;7,00",
            "-3,0\t8,0\t0,0\r\n15,0\t-120,0\t7,0\r\n",
            "-3;8;0,000\n1,5E+01;-1,20E+02;7,0000",
            "\"-3,0\",\"8,0\",\"0,0\"\n\"15,0\",\"-120,0\",\"7,0\"",
        ],
    );
    assert_eq!(read("-1200,000;7,00"), "[[-1200,7]]");
    assert_refused(read("-4,50;7,00"), &["line 1, column 1", "`-4,50` is not whole"]);
    // These may be two rows of two, as in MATLAB.
    assert_all_refused(&["line 1", "separator"], &["-5,0;3,0", "-5,0;\n3,0;", "1,2;3,4"]);
    assert_refused(read("-5 6\n1,0 2,0"), &["line 2", "`1,0`", "one kind of separator"]);
}

#[test]
fn negatives_in_an_accounting_format_are_named_and_never_dropped() {
    for text in [
        "(4)\t(7)\n(6)\t(2)",
        "(4) (7)",
        "(4)\n(7)",
        "a,b\n(4),(7)\n6,2",
        "\"(4)\",\"(7)\"\n6,2",
        "(1,200)\t 7 \n 6 \t(2)",
        "4-;7-\n6;2",
        "4,00-;7,00-",
        "6,2\n\n(4),(7)",
    ] {
        let outcome = read(text);
        assert!(!outcome.contains("skip_rows"), "{outcome}");
        assert_refused(outcome, &["negative number in an accounting format"]);
    }
    assert_all_refused(&["line 1"], &["[(4), (7)]", "d = [(4), (7)]"]);
    assert_all_read_as("[[4],[7]]", &["[(4,), (7,)]", "(4,)\n(7,)", "rbind(c(4), c(7))"]);
}

#[test]
fn utf8_and_utf16_with_a_byte_order_mark() {
    let text = "\u{feff}\u{2212}3,8,0\r\n15,-120,7\r\n";
    assert_eq!(read(text), GRID);
    assert_eq!(read(Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))), GRID);
    assert_eq!(read(Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes))), GRID);
    assert_refused(read(b"1\0,\x002\0"), &["NUL", "byte-order mark"]);
    assert_refused(read(b"1,\x962"), &["line 1, column 3", "not a number"]);
}

#[test]
fn a_column_counts_characters_after_any_spelling() {
    let padding = ",1".repeat(20);
    assert_refused(read(format!("\u{2212}6.0,\u{2212}6,x{padding}")), &["line 1, column 9"]);
}

#[test]
fn numbers_as_savetxt_writes_them() {
    let spell = |value: f64| format!("{value:.18e} ").replace('e', "e+0");
    let rooms = [-7, 0, 10, -697, 1000, 1_234_567, -99_999_999, 123_456_789, i32::MIN, 1, 1];
    let line = String::from_iter(rooms.map(|room| spell(room.into())));
    assert_eq!(read(&line), Grid::from_rows([rooms]).unwrap().to_string());
    for value in [1.5, -697.25, 1.000_000_01, 1.000_000_000_000_01, 3e9] {
        assert_refused(read(format!("{line}{}{line}", spell(value))), &["cell 12"]);
    }
}
