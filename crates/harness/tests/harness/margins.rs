//! `Table::margins`, against changing a room and trying again.

use dungeon_harness::{Grid, Health, Pattern, Position, RoomRange, answer};
use dungeon_solver_table::Table;

/// A change that is larger than any margin of these grids.
const HUGE: Health = 1 << 50;

/// Whether he gets out, if `room` gives each room's value. That need not fit an `i32`.
fn gets_out(grid: &Grid, start: Health, room: impl Fn(Position) -> Health) -> bool {
    let mut best = vec![0; grid.cols() + 1];
    best[1] = start;
    for r in 0..grid.rows() {
        for c in 0..grid.cols() {
            let entering = best[c].max(best[c + 1]);
            best[c + 1] = if entering >= 1 { entering + room((r, c)) } else { 0 };
        }
    }
    best[grid.cols()] >= 1
}

/// Checks every room. Returns how many have a limit to their loss, and how many a gain that helps.
fn check(grid: &Grid) -> (usize, usize) {
    let (start, margins) = (answer(grid), Table::new().margins(grid));
    let (mut limited, mut helpful) = (0, 0);
    for at in (0..grid.rows()).flat_map(|r| (0..grid.cols()).map(move |c| (r, c))) {
        let survives_change = |start, by| {
            gets_out(grid, start, |room| Health::from(grid[room]) + if room == at { by } else { 0 })
        };

        // With the rest of its front deadly, he has to pass through it.
        let is_rival = |room: Position| room != at && room.0 + room.1 == at.0 + at.1;
        let forced = |room| if is_rival(room) { -HUGE } else { Health::from(grid[room]) };
        assert_eq!(margins.is_on_best_route(at), gets_out(grid, start, forced), "{at:?} {grid}");

        let loss = margins.can_lose(at);
        assert!(survives_change(start, -loss.unwrap_or(HUGE)), "{at:?} {grid}");
        if let Some(loss) = loss {
            assert!(loss >= 0 && !survives_change(start, -loss - 1), "{at:?} {grid}");
            assert!(survives_change(start + 5, -loss - 5), "{at:?} {grid}");
            limited += 1;
        }

        let gain = margins.must_gain(at);
        assert!(!survives_change(start - 1, gain.map_or(HUGE, |gain| gain - 1)), "{at:?} {grid}");
        if let Some(gain) = gain {
            assert!(survives_change(start - 1, gain), "{at:?} {grid}");
            assert!(!survives_change(start - 7, gain + 5), "{at:?} {grid}");
            helpful += 1;
        }
    }
    (limited, helpful)
}

#[test]
fn every_tiny_grid_of_a_few_values_has_exact_margins() {
    for values in [[-2, -1, 0, 2], [i32::MIN, -1, 1, i32::MAX]] {
        for (rows, cols) in [(1, 1), (1, 4), (4, 1), (2, 2), (2, 3), (3, 2)] {
            for number in 0..1 << (2 * rows * cols) {
                let room = |(r, c): Position| values[number >> (2 * (r * cols + c)) & 3];
                check(&Grid::from_fn(rows, cols, room).unwrap());
            }
        }
    }
}

#[test]
fn every_pattern_has_exact_margins() {
    let ties = RoomRange::new(-2, 1).unwrap();
    let (mut rooms, mut limited, mut helpful) = (0, 0, 0);
    for seed in 0..49 {
        let (rows, cols) = (2 + seed as usize / 7, 2 + seed as usize % 7);
        let patterns = Pattern::all().iter().map(|pattern| pattern.grid(rows, cols, seed));
        for grid in patterns.chain([ties.grid(rows, cols, seed)]) {
            let found = check(&grid.unwrap());
            rooms += rows * cols;
            limited += found.0;
            helpful += found.1;
        }
    }
    assert!(limited > rooms / 10 && helpful > rooms / 4, "{limited} and {helpful} of {rooms}");
}

#[test]
#[should_panic(expected = "room (0, 2) is outside a 2x2 grid")]
fn a_room_outside_the_grid_is_named() {
    let margins = Table::new().margins(&Grid::from_rows([[1, 2], [3, 4]]).unwrap());
    let _ = margins.must_gain((0, 2));
}
