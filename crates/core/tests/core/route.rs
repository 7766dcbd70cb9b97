//! Finding and replaying routes.

use dungeon_core::{Grid, Health, Move, Route, survives};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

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

#[test]
fn a_route_is_parsed_as_people_type_it() {
    for text in ["RRD", "rrd", " R R D\r\n"] {
        assert_eq!(text.parse::<Route>().unwrap().moves(), [Move::Right, Move::Right, Move::Down]);
    }
    assert_eq!("".parse(), Ok(Route::default()));
    let error = "R Dé".parse::<Route>().unwrap_err();
    assert_eq!(error.to_string(), "character 4 of the route is 'é', but a move is R or D");
}

/// The route that `Route::find` promises, from a whole table of healths. The dead have `None`.
fn healthiest(grid: &Grid, start: Health) -> Option<Route> {
    let (rows, cols) = grid.shape();
    let mut best = vec![vec![None; cols + 1]; rows + 1];
    best[0][1] = Some(start).filter(|&start| start >= 1);
    for (r, c) in (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c))) {
        let entering: Option<Health> = best[r][c + 1].max(best[r + 1][c]);
        let leaving = entering.map(|health| health.saturating_add(grid[(r, c)].into()));
        best[r + 1][c + 1] = leaving.filter(|&health| health >= 1);
    }
    best[rows][cols]?;
    let (mut r, mut c, mut moves) = (rows, cols, Vec::new());
    while (r, c) != (1, 1) {
        let from_above = best[r - 1][c] >= best[r][c - 1];
        moves.push(if from_above { Move::Down } else { Move::Right });
        (r, c) = if from_above { (r - 1, c) } else { (r, c - 1) };
    }
    Some(moves.into_iter().rev().collect())
}

#[test]
fn he_survives_if_there_is_a_route_and_it_is_the_healthiest_and_from_above_on_a_tie() {
    let mut rng = Pcg32::seed_from_u64(174);
    for values in [&[-1, 0, 1][..], &[-9, -4, 0, 3, 7], &[i32::MIN, -1, 0, i32::MAX]] {
        for (rows, cols) in (1..=17).flat_map(|rows| (1..=17).map(move |cols| (rows, cols))) {
            let rooms = (0..rows * cols).map(|_| values[rng.next_u32() as usize % values.len()]);
            let grid = Grid::from_vec(rows, cols, rooms.collect()).unwrap();
            for start in [0, 1, 3, 20, 1 << 31, 1 << 33, Health::MAX - 2] {
                let expected = healthiest(&grid, start);
                assert_eq!(survives(&grid, start), expected.is_some(), "{start} {grid}");
                assert_eq!(Route::find(&grid, start), expected, "{start} {grid}");
            }
        }
    }
}
