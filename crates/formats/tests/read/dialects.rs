//! Property tests on grids in the styles that people and programs write. Each grid must be read
//! back, however the input is split into reads, and damage must never go unreported.

use std::io::{self, Read};

use dungeon_core::Grid;
use dungeon_formats::Reader;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::config;

/// What stands around and between the rooms. In `before_row`, `@` is the row's number.
#[derive(Clone, Copy, Debug)]
struct Dialect {
    before_grid: &'static str,
    before_row: &'static str,
    between_rooms: &'static str,
    after_row: &'static str,
    between_rows: &'static str,
    after_grid: &'static str,
    /// What begins a comment.
    comment: &'static str,
    /// A corner and a column's name, in which `@` is its number, if there is a header.
    header: Option<(&'static str, &'static str)>,
}

const fn dialect(marks: [&'static str; 6], comment: &'static str) -> Dialect {
    let [before_grid, before_row, between_rooms, after_row, between_rows, after_grid] = marks;
    let header = None;
    Dialect {
        before_grid,
        before_row,
        between_rooms,
        after_row,
        between_rows,
        after_grid,
        comment,
        header,
    }
}

const fn table(
    before_row: &'static str,
    separator: &'static str,
    header: Option<(&'static str, &'static str)>,
) -> Dialect {
    Dialect { header, ..dialect(["", before_row, separator, "", "\n", ""], "#") }
}

const DIALECTS: [Dialect; 22] = [
    dialect(["[", "[", ",", "]", ",", "]"], "//"),
    dialect(["{\"id\": 3, \"grid\": [\n", "[", ", ", "]", ",\n", "], \"best\": [1]}"], "//"),
    dialect(["int a[9][9] = {\n", "  {", ", ", "}", ",\n", ",\n};"], "//"),
    dialect(["var d = new int[][] {", "new int[]{", ",", "}", ",\n", "};"], "//"),
    dialect(["let d: Vec<Vec<i32>> = vec![", "vec![", ", ", "]", ", ", "];"], "//"),
    dialect(["d := [][]int{", "[]int{", ", ", "}", ",\n", "}"], "//"),
    dialect(["array([", "[ ", ",  ", "]", ",\n", "], dtype=int32)"], "#"),
    dialect(["[", "[ ", "  ", "]", "\n ", "]"], "#"),
    dialect(["d = (", "(", ", ", ",)", ",\n", ",)"], "#"),
    dialect(["val d = arrayOf(", "intArrayOf(", ", ", ")", ",\n", ")"], "//"),
    dialect(["m <- rbind(", "c(", ", ", ")", ", ", ")"], "#"),
    dialect(["A = [", "", " ", "", ";\n", "];"], "%"),
    table("", ",", None),
    table("", "; ", Some(("", "c@"))),
    table("  ", "   ", None),
    table("", "\t", None),
    table(",,", ",", None),
    table("@,", ",", Some((",", "@"))),
    table("\"@\",", ",", Some(("\"\",", "\"V@\""))),
    table("\"@\" ", " ", Some(("", "\"V@\""))),
    table("[@,] ", " ", Some(("     ", "[,@]"))),
    Dialect { after_row: " |", after_grid: "\n\nGood luck.", ..table("| ", " | ", None) },
];

#[derive(Clone, Debug)]
struct Style {
    dialect: Dialect,
    /// How each room is spelled: what follows its digits.
    suffix: &'static str,
    has_comments: bool,
    line_ending: &'static str,
}

impl Style {
    /// The text for these rows of cells.
    fn render(&self, rows: &[Vec<String>]) -> String {
        let dialect = self.dialect;
        let numbered = |pattern: &str, index: usize| pattern.replace('@', &(index + 1).to_string());
        let comment = if self.has_comments {
            format!(" {} row 9, or so", dialect.comment)
        } else {
            String::new()
        };
        let mut text = if self.has_comments { format!("{comment}\n") } else { String::new() };
        if let Some((corner, name)) = dialect.header {
            let names = Vec::from_iter((0..rows[1].len()).map(|c| numbered(name, c)));
            text += &format!("{corner}{}\n", names.join(dialect.between_rooms));
        }
        let rows = rows.iter().enumerate().map(|(r, cells)| {
            let cells = cells.join(dialect.between_rooms);
            format!("{}{cells}{}", numbered(dialect.before_row, r), dialect.after_row)
        });
        let between_rows = dialect.between_rows.replace('\n', &format!("{comment}\n"));
        let body = Vec::from_iter(rows).join(&between_rows);
        text += &format!("{}{body}{}\n", dialect.before_grid, dialect.after_grid);
        text.replace('\n', self.line_ending)
    }

    fn cells(&self, grid: &Grid<'_>) -> Vec<Vec<String>> {
        let spell = |row: &[i32]| row.iter().map(|room| format!("{room}{}", self.suffix)).collect();
        grid.iter_rows().map(spell).collect()
    }
}

fn styles() -> impl Strategy<Value = Style> {
    let suffixes = select(&["", "", "", ".0", ".", ".000000", ".0000e+00"][..]);
    (select(&DIALECTS[..]), suffixes, any::<bool>(), select(&["\n", "\r\n", "\r"][..])).prop_map(
        |(dialect, suffix, has_comments, line_ending)| Style {
            dialect,
            suffix,
            has_comments,
            line_ending,
        },
    )
}

/// Grids of three rows or more, many of them long enough for the fast path. The first room is
/// negative, so that no first row is a header or a contest file's sizes.
fn grids() -> impl Strategy<Value = Grid<'static>> {
    let any_size = (any::<i32>(), 0..32).prop_map(|(room, by)| room >> by);
    let room = prop_oneof![4 => -1000..1000, 1 => any_size];
    (3..9_usize, 1..20_usize, -99..0)
        .prop_flat_map(move |(rows, cols, first)| (vec(vec(room.clone(), cols), rows), Just(first)))
        .prop_map(|(mut rows, first)| {
            rows[0][0] = first;
            Grid::from_rows(rows).unwrap()
        })
}

/// Gives its bytes in pieces of these sizes, over and over.
struct Pieces<'a>(&'a [u8], std::iter::Cycle<std::slice::Iter<'a, u64>>);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(*self.1.next().unwrap()).read(buffer)
    }
}

fn cuts() -> impl Strategy<Value = Vec<u64>> {
    vec(prop_oneof![1..4_u64, 1..200_u64], 1..6)
}

/// All that a caller is given.
#[derive(Debug, PartialEq)]
struct Outcome {
    grids: Vec<Grid<'static>>,
    notes: Vec<String>,
    error: Option<String>,
}

fn outcome(text: &[u8], cuts: &[u64]) -> Outcome {
    let mut stream = Reader::default().stream(Pieces(text, cuts.iter().cycle()));
    let mut grids = Vec::new();
    let error = loop {
        match stream.next_grid() {
            Ok(Some(grid)) => grids.push(grid.into_owned()),
            ending => break ending.err().map(|error| error.to_string()),
        }
    };
    Outcome { grids, notes: stream.notes().to_vec(), error }
}

const WHOLE: &[u64] = &[u64::MAX];

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn a_grid_in_any_style_comes_back(grid in grids(), style in styles(), cuts in cuts()) {
        let text = style.render(&style.cells(&grid));
        for cuts in [WHOLE, &cuts] {
            let found = outcome(text.as_bytes(), cuts);
            prop_assert_eq!((found.grids, found.error), (vec![grid.clone()], None), "{:?}", text);
        }
    }

    #[test]
    fn a_damaged_room_is_refused(
        grid in grids(),
        style in styles(),
        (row, column) in any::<(Index, Index)>(),
        damage in select(&["x", "@x", "@.5", "NaN", "@*2", "-@-", "3000000000", "…", "@?"][..]),
    ) {
        let mut cells = style.cells(&grid);
        let cell = column.get_mut(row.get_mut(&mut cells).as_mut_slice());
        // A lone word over a single column is its header.
        let is_title = grid.cols() == 1 && row.index(grid.rows()) == 0 && damage == "x";
        *cell = damage.replace('@', cell);
        let text = style.render(&cells);
        let found = outcome(text.as_bytes(), WHOLE);
        prop_assert!(found.error.is_some() || is_title, "{:?}: {:?}", text, found);
    }

    #[test]
    fn a_row_with_a_room_too_many_is_refused(grid in grids(), style in styles(), row: Index) {
        let mut cells = style.cells(&grid);
        row.get_mut(&mut cells[2..]).push("5".to_owned());
        let text = style.render(&cells);
        let found = outcome(text.as_bytes(), WHOLE);
        prop_assert!(found.grids.is_empty() && found.error.is_some(), "{:?}: {:?}", text, found);
    }

    #[test]
    fn the_bytes_alone_decide_the_grids_the_notes_and_the_error(
        texts in vec((grids(), styles()), 1..3),
        damage in vec((any::<Index>(), select(&b"[]{}(),;|\"#/*-.0 \t\r\nx"[..])), 0..3),
        cuts in cuts(),
    ) {
        let rendered = texts.iter().map(|(grid, style)| style.render(&style.cells(grid)));
        let mut bytes = String::from_iter(rendered).into_bytes();
        for (index, byte) in damage {
            *index.get_mut(&mut bytes) = byte;
        }
        let text = String::from_utf8_lossy(&bytes);
        prop_assert_eq!(outcome(&bytes, &cuts), outcome(&bytes, WHOLE), "{:?}", text);
    }
}

#[test]
fn long_rows_give_one_error_however_they_arrive() {
    let row = |rooms: usize| format!("{}-7", "-7,".repeat(rooms - 1));
    for (first, second) in [(3, 9000), (4096, 4097), (4096, 8192), (5000, 4096)] {
        for tail in ["", ",x"] {
            let (first, second) = (row(first), row(second));
            for text in
                [format!("{first}\n{second}{tail}"), format!("[[{first}],[{second}{tail}]]")]
            {
                let whole = outcome(text.as_bytes(), WHOLE);
                assert!(whole.error.is_some());
                assert_eq!(outcome(text.as_bytes(), &[1]), whole);
                assert_eq!(outcome(text.as_bytes(), &[333]), whole);
            }
        }
    }
}
