//! Finding and replaying routes.

use dungeon_core::{Grid, Health, Move, Route, survives};

#[test]
fn a_route_replays_room_by_room() {
    let grid = Grid::from_rows([[-5, 1, 3], [30, -10, -3], [10, -5, -2]]).unwrap();
    let route = Route::find(&grid, 6).unwrap();
    assert_eq!(route.to_string(), "DDRR");
    assert_eq!(Vec::from_iter(route.positions()), [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]);
    assert_eq!(route.replay(&grid, 6).unwrap(), [1, 31, 41, 36, 34]);
    assert_eq!(route.replay(&grid, 5).unwrap()[0], 0);
    assert_eq!(route.min_health(&grid), Ok(6));
}

#[test]
fn equal_routes_run_right_first() {
    let grid = Grid::from_rows([[0; 4]; 3]).unwrap();
    assert_eq!(Route::find(&grid, 1).unwrap().to_string(), "RRRDD");
}

#[test]
fn one_room_has_a_route_of_no_moves() {
    let grid = Grid::from_rows([[-1]]).unwrap();
    assert_eq!(Route::find(&grid, 2).unwrap().moves(), []);
}

#[test]
fn no_room_revives_a_dead_knight() {
    let grid = Grid::from_rows([[100, -101, 500]]).unwrap();
    for start in [Health::MIN, -1, 0, 1] {
        assert!(!survives(&grid, start), "{start}");
    }
    assert!(!survives(&Grid::from_rows([[100]]).unwrap(), 0));
    assert!(survives(&grid, 2) && survives(&grid, Health::MAX));
}

#[test]
fn a_route_does_not_replay_on_another_shape() {
    let grid = Grid::from_rows([[1, 2]]).unwrap();
    let error = Route::from_iter([Move::Down]).min_health(&grid).unwrap_err();
    assert_eq!(error.to_string(), "the route crosses a 2x1 grid, but this grid is 1x2");
}
