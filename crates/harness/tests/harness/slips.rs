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
        &["room-sign: In the last row and the last column, "],
    );
    assert_found(|grid| with_edges(grid, 1, [ADDED, RIGHT, RIGHT, RIGHT]), &["last-room-sign"]);
}

#[test]
fn a_table_of_needs_less_one_has_the_same_slips() {
    let less_one: Rule = |ahead, room| (ahead - room).max(0);
    assert_found(
        |grid| 1 + with_edges(grid, 0, [less_one, less_one, NO_FLOOR, less_one]),
        &["need-not-floored: The floor at 1 is missing in the last column."],
    );
    assert_found(|grid| with_edges(grid, 0, [less_one; 4]), &["zero-is-alive: Every answer is 1"]);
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
            "room-sign: In the last row, ",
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
    assert_found(|_| INFINITE, &["infinite-answer: The value that stands for infinity"]);

    let larger = |grid: &Grid| if grid.shape() == (1, 1) { answer(grid) } else { INFINITE };
    assert_found(larger, &["larger-neighbour"]);
    // Storing each need at [c][c] gives the same answers, but also crashes.
    let found = found_in(grids().map(|grid| match grid.cols() > grid.rows() + 1 {
        true => Attempt::without_number(grid),
        false => Attempt::new(grid.clone(), larger(&grid)),
    }));
    assert!(found.len() == 1 && found[0].starts_with("infinite-answer"), "{found:?}");
}

#[test]
fn a_solution_that_never_moves_down_is_not_told_that_it_stores_needs_wrongly() {
    let first_row = |grid: &Grid| answer(&Grid::from_rows(grid.iter_rows().take(1)).unwrap());
    assert_found(first_row, &[]);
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
