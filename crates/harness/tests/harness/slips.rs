//! Slips in the backward table must be named and located. The solutions here are written as people
//! write them, and share no code with the harness's own table.

use dungeon_harness::{Attempt, Grid, Health, INFINITE, RoomRange, Solver, answer, findings};

fn grids() -> impl Iterator<Item = Grid<'static>> {
    [(-3, 3), (-10, 6), (-1000, 500)].into_iter().flat_map(|(low, high)| {
        let range = RoomRange::new(low, high).unwrap();
        (0..50).map(move |seed| range.grid(1 + seed % 5, 1 + seed / 5 % 5, seed as u64).unwrap())
    })
}

/// Each finding as `name: text`.
fn found_in(attempts: impl Iterator<Item = Attempt>) -> Vec<String> {
    let findings = findings(&Vec::from_iter(attempts));
    findings.iter().map(|finding| format!("{}: {finding}", finding.mistake().name())).collect()
}

fn found(solve: impl Fn(&Grid) -> Health) -> Vec<String> {
    found_in(grids().map(|grid| Attempt::new(grid.clone(), solve(&grid))))
}

#[track_caller]
fn assert_found(solve: impl Fn(&Grid) -> Health, beginnings: &[&str]) {
    let found = found(solve);
    let all_match = found.iter().zip(beginnings).all(|(text, start)| text.starts_with(start));
    assert!(found.len() == beginnings.len() && all_match, "{found:#?}");
}

/// From the need ahead and the room, to the room's need.
type Rule = fn(Health, Health) -> Health;

const RIGHT: Rule = |ahead, room| (ahead - room).max(1);
const NO_FLOOR: Rule = |ahead, room| ahead - room;
const ADDED: Rule = |ahead, room| (ahead + room).max(1);

/// A table with a rule each for the last room, the last row, the last column and the other rooms.
fn with_edges(grid: &Grid, exit: Health, rules: [Rule; 4]) -> Health {
    let (m, n) = (grid.rows() - 1, grid.cols() - 1);
    let mut row = vec![0; n + 1];
    for r in (0..=m).rev() {
        for c in (0..=n).rev() {
            let room = grid[(r, c)].into();
            row[c] = match (r == m, c == n) {
                (true, true) => rules[0](exit, room),
                (true, false) => rules[1](row[c + 1], room),
                (false, true) => rules[2](row[c], room),
                (false, false) => rules[3](row[c].min(row[c + 1]), room),
            };
        }
    }
    row[0]
}

/// A table of 32-bit integers that wrap, as in Java. `exit` goes next to the last room.
fn with_border(grid: &Grid, border: i32, exit: i32, choose: fn(i32, i32) -> i32) -> Health {
    let (m, n) = grid.shape();
    let mut table = vec![vec![border; n + 1]; m + 1];
    (table[m][n - 1], table[m - 1][n]) = (exit, exit);
    for r in (0..m).rev() {
        for c in (0..n).rev() {
            table[r][c] =
                choose(table[r + 1][c], table[r][c + 1]).wrapping_sub(grid[(r, c)]).max(1);
        }
    }
    table[0][0].into()
}

#[test]
fn a_slip_is_located() {
    for (index, place) in ["room", "row", "column"].into_iter().enumerate() {
        let mut rules = [RIGHT; 4];
        rules[index] = NO_FLOOR;
        let text = format!("need-not-floored: The floor at 1 is missing in the last {place}.");
        assert_found(|grid| with_edges(grid, 1, rules), &[&text]);
    }
    assert_found(
        |grid| with_edges(grid, 1, [RIGHT, ADDED, ADDED, RIGHT]),
        &["room-sign: The room's value has the wrong sign in the last row and the last column."],
    );
    assert_found(|grid| with_edges(grid, 1, [ADDED, RIGHT, RIGHT, RIGHT]), &["last-room-sign"]);
}

#[test]
fn a_table_of_needs_minus_one_has_the_same_slips() {
    let minus_one: Rule = |ahead, room| (ahead - room).max(0);
    let absolute: Rule = |ahead, room| (ahead - room).abs();
    assert_found(
        |grid| 1 + with_edges(grid, 0, [absolute; 4]),
        &["wrong-floor: An absolute value"],
    );
    assert_found(
        |grid| 1 + with_edges(grid, 0, [minus_one, minus_one, NO_FLOOR, minus_one]),
        &["need-not-floored: The floor at 1 is missing in the last column."],
    );
    assert_found(
        |grid| with_edges(grid, 0, [minus_one; 4]),
        &["zero-is-alive: The answer comes out 1"],
    );
}

#[test]
fn flooring_the_answer_hides_no_slip() {
    assert_found(
        |grid| with_edges(grid, 1, [RIGHT, NO_FLOOR, RIGHT, RIGHT]).max(1),
        &["need-not-floored: The floor at 1 is missing in the last row."],
    );
    assert_found(|grid| with_edges(grid, 1, [NO_FLOOR; 4]).max(1), &["final-sum-only"]);
}

#[test]
fn two_slips_are_found_but_not_three() {
    assert_found(
        |grid| with_edges(grid, 1, [RIGHT, ADDED, NO_FLOOR, RIGHT]),
        &[
            "room-sign: The room's value has the wrong sign in the last row.",
            "need-not-floored: The floor at 1 is missing in the last c",
        ],
    );
    assert_found(|grid| 1 + with_edges(grid, 1, [RIGHT, ADDED, NO_FLOOR, RIGHT]), &[]);
}

#[test]
fn slips_at_the_border_are_found_whatever_the_infinity() {
    for border in [0, 1] {
        assert_found(|grid| with_border(grid, border, border, i32::min), &["finite-border"]);
    }
    for infinity in [i32::MAX, 1_000_000_000, 0x3f3f_3f3f, 1_000_000] {
        let unseeded = "infinite-answer: The last room gets no starting value";
        assert_found(|grid| with_border(grid, infinity, infinity, i32::min), &[unseeded]);
        assert_found(|grid| with_border(grid, infinity, 1, i32::max), &["larger-neighbour"]);
    }
}

#[test]
fn a_floating_point_infinity_names_only_what_it_can_show() {
    let general = ["infinite-answer: Infinity, or a very large number, reaches the answer."];
    assert_found(|_| INFINITE, &general);
    // Taking the larger neighbour gives this, and so does a loop that ends too soon.
    assert_found(|grid| if grid.shape() == (1, 1) { answer(grid) } else { INFINITE }, &general);
}

#[test]
fn a_solution_that_never_moves_down_is_told_so() {
    let first_row = |grid: &Grid| answer(&Grid::from_rows(grid.iter_rows().take(1)).unwrap());
    assert_found(first_row, &["rooms-skipped: Only the first row is counted"]);
}

/// From the last row's index, to the rows that a loop visits.
type Rows = fn(usize) -> Vec<usize>;

/// A table whose last column is filled before its last row. `rows` gives the rows of that column's
/// loop, and `below` the position of the neighbour that it reads.
fn column_first(grid: &Grid, rows: Rows, below: fn(usize, usize) -> (usize, usize)) -> Health {
    let (m, n) = (grid.rows() - 1, grid.cols() - 1);
    let mut table = vec![vec![0; n + 1]; m + 1];
    table[m][n] = RIGHT(1, grid[(m, n)].into());
    for r in rows(m) {
        let (row, column) = below(r, n);
        table[r][n] = RIGHT(table[row][column], grid[(r, n)].into());
    }
    for r in (0..=m).rev() {
        for c in (0..n).rev() {
            let down = table.get(r + 1).map_or(INFINITE, |row| row[c]);
            table[r][c] = RIGHT(down.min(table[r][c + 1]), grid[(r, c)].into());
        }
    }
    table[0][0]
}

#[test]
fn a_wrong_loop_or_index_is_located() {
    let skipped = "rooms-skipped: Some rooms are not counted in the last column, as if";
    let loops: [(Rows, &str); 4] = [
        (|m| (1..m).rev().collect(), "a loop ends too soon"),
        (|m| (0..m).rev().skip(1).collect(), "a loop starts at the wrong row"),
        (|m| (0..m).rev().step_by(2).collect(), "a loop skips every second row"),
        (|_| Vec::new(), "no loop reaches them"),
    ];
    for (rows, cause) in loops {
        let solve = |grid: &Grid| column_first(grid, rows, |r, c| (r + 1, c));
        assert_found(solve, &[&format!("{skipped} {cause}.")]);
    }
    assert_found(
        |grid| column_first(grid, |m| (0..m).rev().collect(), |r, _| (r + 1, 0)),
        &["wrong-index: A neighbour's need is read from the wrong position in the last column."],
    );
}

#[test]
fn a_search_that_tests_health_wrongly_has_one_slip_and_not_two() {
    // The least start from `lowest` with which the knight has `least` health after every room.
    let search = |grid: &Grid, lowest: Health, least: Health| {
        let rule: Rule = |ahead, room| ahead.max(1) - room;
        (with_edges(grid, 1, [rule; 4]) + least - 1).max(lowest)
    };
    assert_found(|grid| search(grid, 0, 1), &["zero-is-alive: The knight may start with 0"]);
    assert_found(|grid| search(grid, 1, 2), &["off-by-one: A knight with 1 health left is"]);
}

#[test]
fn answers_for_single_columns_alone_name_nothing() {
    let range = RoomRange::new(-9, 9).unwrap();
    for (cols, count) in [(1, 0), (2, 1)] {
        let grids = (0..100).map(|seed| range.grid(1 + seed % 5, cols, seed as u64).unwrap());
        let solve = |grid: &Grid| with_edges(grid, 1, [NO_FLOOR; 4]);
        let found = found_in(grids.map(|grid| Attempt::new(grid.clone(), solve(&grid))));
        assert_eq!(found.len(), count, "{found:?}");
    }
}

#[test]
fn a_solution_that_solves_only_a_corner_is_not_matched_on_its_single_columns() {
    // It starts from row `cols - 1`, and crashes on a wide grid.
    let tall = grids().filter(|grid| grid.rows() >= grid.cols());
    let corner =
        |grid: &Grid| answer(&Grid::from_rows(grid.iter_rows().take(grid.cols())).unwrap());
    assert_eq!(found_in(tall.map(|grid| Attempt::new(grid.clone(), corner(&grid)))), [""; 0]);
}

#[test]
fn a_slip_that_explains_only_the_square_grids_is_not_named() {
    // Swapping the indices of a room in the last row goes out of range on any other grid.
    let solve = |grid: &Grid| match grid.shape() {
        (rows, cols) if rows == cols => {
            let room = |(r, c)| if r + 1 == rows { grid[(c, r)] } else { grid[(r, c)] };
            answer(&Grid::from_fn(rows, cols, room).unwrap())
        }
        _ => 7,
    };
    let more = (0..200).map(|seed| {
        RoomRange::new(-99, 9).unwrap().grid(2 + seed % 2, 2 + seed % 5, seed as u64).unwrap()
    });
    let attempts = grids().chain(more).map(|grid| Attempt::new(grid.clone(), solve(&grid)));
    assert_eq!(found_in(attempts), [""; 0]);
}

#[test]
fn a_slip_is_found_in_a_branch_that_has_its_own_test() {
    let last: Rule = |_, room| if room < 0 { 1 + room } else { 1 };
    assert_found(|grid| with_edges(grid, 1, [last, RIGHT, RIGHT, RIGHT]), &["last-room-sign"]);
    let added: Rule = |ahead, room| if room >= ahead { 1 } else { ahead + room };
    assert_found(|grid| with_edges(grid, 1, [added; 4]), &["room-sign"]);
}

#[test]
fn one_answer_that_does_not_fit_withholds_the_name() {
    let large = RoomRange::new(-9, 2).unwrap().grid(20, 20, 0).unwrap();
    let solve = |grid: &Grid| with_edges(grid, 1, [NO_FLOOR; 4]);
    for (error, count) in [(0, 1), (1, 0)] {
        let last = Attempt::new(large.clone(), solve(&large) + error);
        let small = grids().map(|grid| Attempt::new(grid.clone(), solve(&grid)));
        assert_eq!(found_in(small.chain([last])).len(), count);
    }
}
