//! Checks the examples under "Follow-up questions" in `docs/algorithms.md`.
//!
//! Each changed recurrence is compared with a search that plays the changed game directly.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use dungeon_core::ndarray::Array2;
use dungeon_core::{Grid, Health, Position};
use dungeon_harness::{RoomRange, answer};
use dungeon_solver_table::Table;

const PAGE: &str = include_str!("../../algorithms.md");

/// Larger than any health in these tests.
const INFINITY: Health = 1000;

type Moves = &'static [(isize, isize)];
const RIGHT_DOWN: Moves = &[(0, 1), (1, 0)];
const LEFT_UP: Moves = &[(0, -1), (-1, 0)];
const WITH_DIAGONAL: Moves = &[(0, 1), (1, 0), (1, 1)];
const FOUR_WAYS: Moves = &[(0, 1), (1, 0), (0, -1), (-1, 0)];

#[derive(Clone, Copy)]
struct Rules {
    floor: Health,
    cap: Health,
    moves: Moves,
}

const USUAL: Rules = Rules { floor: 1, cap: INFINITY / 10, moves: RIGHT_DOWN };

#[track_caller]
fn assert_says(text: String) {
    assert!(PAGE.replace("\n  ", " ").contains(&text), "the page does not say {text:?}");
}

fn last_room(grid: &Grid) -> Position {
    (grid.rows() - 1, grid.cols() - 1)
}

fn neighbours(grid: &Grid, (r, c): Position, moves: Moves) -> Vec<Position> {
    let moved =
        moves.iter().filter_map(|&(dr, dc)| r.checked_add_signed(dr).zip(c.checked_add_signed(dc)));
    moved.filter(|&(r, c)| r < grid.rows() && c < grid.cols()).collect()
}

/// The least start that survives, found by trying every start and every move.
fn play(grid: &Grid, Rules { floor, cap, moves }: Rules) -> Option<Health> {
    (floor..=cap).find(|&start| {
        let (mut pending, mut seen) = (vec![((0, 0), start)], HashSet::new());
        while let Some((at, entering)) = pending.pop() {
            let health = cap.min(entering + Health::from(grid[at]));
            if health >= floor && seen.insert((at, health)) {
                if at == last_room(grid) {
                    return true;
                }
                pending.extend(neighbours(grid, at, moves).into_iter().map(|next| (next, health)));
            }
        }
        false
    })
}

/// The page's recurrence for these rules, applied until no need changes.
fn recur(grid: &Grid, Rules { floor, cap, moves }: Rules) -> Option<Health> {
    let mut needs = Array2::from_elem(grid.shape(), None);
    loop {
        let next = Array2::from_shape_fn(grid.shape(), |at| {
            let ahead =
                neighbours(grid, at, moves).into_iter().filter_map(|next| needs[next]).min();
            let ahead = if at == last_room(grid) { floor } else { ahead? };
            Some(floor.max(ahead - Health::from(grid[at]))).filter(|&need| need <= cap)
        });
        if next == needs {
            return needs[(0, 0)];
        }
        needs = next;
    }
}

fn small_grids() -> impl Iterator<Item = Grid<'static>> {
    let rooms = RoomRange::new(-6, 5).unwrap();
    (0..48).map(move |n| rooms.grid(1 + n % 3, 1 + n % 4, n as u64).unwrap())
}

#[test]
fn each_changed_recurrence_agrees_with_playing_the_changed_game() {
    for rules in [
        Rules { floor: 0, ..USUAL },
        Rules { floor: 5, ..USUAL },
        Rules { cap: 5, ..USUAL },
        Rules { moves: WITH_DIAGONAL, ..USUAL },
        Rules { moves: FOUR_WAYS, ..USUAL },
    ] {
        let mut changed = 0;
        for grid in small_grids() {
            let played = play(&grid, rules);
            assert_eq!(recur(&grid, rules), played, "{grid}");
            changed += usize::from(played != Some(answer(&grid)));
        }
        assert!(changed >= 3, "the rule changed only {changed} answers");
    }
}

#[test]
fn the_route_follows_the_needs_and_not_the_rooms() {
    let grid = Grid::from_rows([[0, 1, -9], [-1, -9, -9], [0, 0, 0]]).unwrap();
    let needs = Table::new().needs(&grid);
    let (right, below, route) = (needs[(0, 1)], needs[(1, 0)], needs.route());
    assert_says(format!(
        "In `{grid}` the +1 needs {right} and the -1 needs {below}, so the route is {route}."
    ));
}

#[test]
fn another_floor_shifts_the_answer() {
    for grid in small_grids() {
        assert_eq!(play(&grid, Rules { floor: 5, ..USUAL }), Some(answer(&grid) + 5 - 1));
    }
    let grid = Grid::from_rows([[-2, -3], [-5, 4]]).unwrap();
    let [usual, zero, five] = [1, 0, 5].map(|floor| play(&grid, Rules { floor, ..USUAL }).unwrap());
    assert_says(format!(
        "`{grid}` needs {usual} as usual, {zero} with a floor of 0, and {five} with"
    ));
}

#[test]
fn a_cap_can_change_the_route_or_leave_none() {
    let grid = Grid::from_rows([[0, 9, -6], [-2, -6, 0], [0, 0, 0]]).unwrap();
    let (usual, capped) = (answer(&grid), play(&grid, Rules { cap: 5, ..USUAL }).unwrap());
    assert_says(format!("`{grid}` needs {usual} as usual, and {capped} with a cap of 5."));
    assert_eq!(play(&grid, Rules { cap: 2, ..USUAL }), None);
    assert_says("With a cap of 2 there is no answer.".to_owned());
}

#[test]
fn diagonal_moves_need_another_border() {
    let grid = Grid::from_rows([[0, -1], [-1, -5]]).unwrap();
    let with_ones_at = |ones: &[Position]| {
        let mut need =
            Array2::from_shape_fn((3, 3), |at| if ones.contains(&at) { 1 } else { INFINITY });
        for at @ (r, c) in [(1, 1), (1, 0), (0, 1), (0, 0)] {
            let ahead = need[(r + 1, c)].min(need[(r, c + 1)]).min(need[(r + 1, c + 1)]);
            need[at] = (ahead - Health::from(grid[at])).max(1);
        }
        need[(0, 0)]
    };
    let (right, wrong) = (with_ones_at(&[(2, 2)]), with_ones_at(&[(2, 1), (1, 2)]));
    assert_eq!(play(&grid, Rules { moves: WITH_DIAGONAL, ..USUAL }), Some(right));
    assert_says(format!(
        "`{grid}` needs {right} instead of {}, but the usual border gives {wrong}",
        answer(&grid)
    ));
}

/// The need at the end of `path`, if he may move in four directions but never enter a room twice.
fn need_without_revisits(grid: &Grid, path: &[Position]) -> Health {
    let at = path[path.len() - 1];
    let onward = neighbours(grid, at, FOUR_WAYS).into_iter().filter(|next| !path.contains(next));
    let needs = onward.map(|next| need_without_revisits(grid, &[path, &[next]].concat()));
    let ahead = if at == last_room(grid) { 1 } else { needs.min().unwrap_or(INFINITY) };
    (ahead - Health::from(grid[at])).max(1)
}

#[test]
fn four_directions_with_and_without_revisits() {
    let grid = Grid::from_rows([[0, 1, 1], [1, 1, -9]]).unwrap();
    let revisiting = play(&grid, Rules { moves: FOUR_WAYS, ..USUAL }).unwrap();
    assert_says(format!(
        "`{grid}` needs {} as usual, {revisiting} if he may revisit rooms, and {} if he may not.",
        answer(&grid),
        need_without_revisits(&grid, &[(0, 0)])
    ));
}

/// Dijkstra's search, which settles each room with the least label that reaches it.
fn dijkstra<Label: Ord + Copy>(
    grid: &Grid,
    (from, to): (Position, Position),
    moves: Moves,
    first: Label,
    enter: impl Fn(Label, Health) -> Label,
) -> Label {
    let mut queue = BinaryHeap::from([Reverse((enter(first, grid[from].into()), from))]);
    let mut settled = HashSet::new();
    loop {
        let Reverse((label, at)) = queue.pop().expect("every room can be reached");
        if at == to {
            return label;
        }
        if settled.insert(at) {
            let onward = neighbours(grid, at, moves).into_iter();
            queue.extend(onward.map(|next| Reverse((enter(label, grid[next].into()), next))));
        }
    }
}

#[test]
fn dijkstra_fails_in_both_directions_unless_no_room_heals() {
    // A label is the start needed so far, and then the health lost so far.
    let forwards = |grid: &Grid| {
        let enter =
            |(start, lost): (Health, Health), room| (start.max(1 + lost - room), lost - room);
        dijkstra(grid, ((0, 0), last_room(grid)), RIGHT_DOWN, (1, 0), enter).0
    };
    let backwards = |grid: &Grid| {
        dijkstra(grid, (last_room(grid), (0, 0)), LEFT_UP, 1, |need, room| (need - room).max(1))
    };

    let grid = Grid::from_rows([[1, -3, 3], [0, -2, 0], [-3, -3, -3]]).unwrap();
    assert_says(format!("on `{grid}` it gives {} instead of {}.", forwards(&grid), answer(&grid)));
    let grid = Grid::from_rows([[0, 0, -1], [9, -5, 0]]).unwrap();
    assert_says(format!("on `{grid}` it gives {} instead of {}.", backwards(&grid), answer(&grid)));

    for seed in 0..50 {
        let grid = RoomRange::new(-9, 0).unwrap().grid(4, 4, seed).unwrap();
        assert_eq!([forwards(&grid), backwards(&grid)], [answer(&grid); 2], "{grid}");
    }
}
