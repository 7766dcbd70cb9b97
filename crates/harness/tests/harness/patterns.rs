//! Patterns are what they say, and never change.

use std::collections::HashSet;

use dungeon_harness::{Grid, Health, Pattern, Route, answer};
use dungeon_solver_table::Table;

#[test]
fn a_seed_gives_the_same_grid_everywhere() {
    let grids = Pattern::all().iter().map(|p| format!("{p} {}", p.grid(2, 3, 174).unwrap()));
    assert_eq!(
        Vec::from_iter(grids),
        [
            "uniform [[-495,-66,461],[-131,-104,149]]",
            "drain [[-697,-439,-123],[-478,-463,-310]]",
            "ties [[-1,0,1],[0,0,0]]",
            "zeros [[0,0,0],[0,0,0]]",
            "corridor [[-1,-1,-776],[-713,-3,1]]",
            "trap [[-3,0,3],[-1,-1,-713]]",
            "mirage [[-495,-66,-927],[-131,-955,-942]]",
            "abyss [[-998,-995,-992],[-996,-996,-994]]",
            "extremes [[-2147483648,-1214089863,2147483647],[-2147483648,-2147483647,-1607269183]]",
            "ladder [[0,-1000,-1000],[0,0,0]]",
            "gamble [[0,900,0],[0,0,0]]",
            "detour [[-2,-2,-1],[0,-1000,-2]]",
            "zigzag [[-2,-766,-634],[-1,-1,-1]]",
            "peak [[999,-1000,-1000],[-1000,-1000,-1000]]",
            "seesaw [[-999,1000,-1000],[-999,-999,-999]]",
            "balance [[-647,-346,23],[-392,-373,-195]]",
        ]
    );
    let ladder = Pattern::Ladder.grid(2, 7, 174).unwrap();
    assert_eq!(ladder.to_string(), "[[0,-2,4,-7,9,-1000,-1000],[0,0,0,0,0,-4,0]]");
}

#[test]
fn rooms_fill_their_range_and_stay_in_it() {
    for (pattern, range) in [
        (Pattern::Uniform, (-1000, 1000)),
        (Pattern::Drain, (-1000, 200)),
        (Pattern::Extremes, (i32::MIN, i32::MAX)),
    ] {
        let rooms = || pattern.rooms(200, 200, 0);
        assert_eq!((rooms().min().unwrap(), rooms().max().unwrap()), range);
    }
    for &pattern in Pattern::all().iter().filter(|&&pattern| pattern != Pattern::Extremes) {
        assert!(pattern.rooms(100, 100, 0).all(|room| room.abs() <= 1000), "{pattern}");
    }
}

#[test]
fn the_corridor_is_the_best_route() {
    for (rows, cols) in [(1, 9), (9, 1), (20, 50), (50, 20)] {
        let grid = Pattern::Corridor.grid(rows, cols, 5).unwrap();
        let route = Route::find(&grid, answer(&grid)).unwrap();
        assert!(route.positions().all(|at| grid[at] >= -3));
        assert_eq!(grid.rooms().iter().filter(|&&room| room >= -3).count(), rows + cols - 1);
    }
}

/// The route that is survived with the answer. It panics if the knight ever has a choice.
fn only_best_route(grid: &Grid) -> String {
    let needs = Table::new().needs(grid);
    let (mut route, mut at, mut health) = (String::new(), (0, 0), answer(grid));
    while at != (grid.rows() - 1, grid.cols() - 1) {
        health += Health::from(grid[at]);
        let mut moves = vec![('D', (at.0 + 1, at.1)), ('R', (at.0, at.1 + 1))];
        moves.retain(|&(_, next)| needs.view().get(next).is_some_and(|&need| need <= health));
        assert_eq!(moves.len(), 1, "after {route}");
        route.push(moves[0].0);
        at = moves[0].1;
    }
    route
}

#[test]
fn a_detour_and_a_zigzag_have_one_best_route() {
    for (rows, cols) in [(1, 1), (2, 2), (2, 900), (900, 2), (99, 99), (40, 300), (500, 500)] {
        let (downs, rights) = ("D".repeat(rows - 1), "R".repeat(cols - 1));
        for (seed, edges) in [(6, format!("{rights}{downs}")), (7, format!("{downs}{rights}"))] {
            let detour = Pattern::Detour.grid(rows, cols, seed).unwrap();
            assert_eq!(only_best_route(&detour), edges);
        }
    }
    for (seed, route) in [(0, "DR".repeat(59) + "RRR"), (1, "RD".repeat(59) + "RRR")] {
        assert_eq!(only_best_route(&Pattern::Zigzag.grid(60, 63, seed).unwrap()), route);
    }
}

#[test]
fn any_way_down_a_ladder_can_be_its_only_best() {
    for (rows, cols, ways) in [(2, 7, 3), (9, 2, 4), (2, 200, 99), (300, 3, 101)] {
        let mut winners = HashSet::new();
        for seed in 0..3 * ways as u64 {
            let grid = Pattern::Ladder.grid(rows, cols, seed).unwrap();
            winners.insert(only_best_route(&grid));
        }
        assert_eq!(winners.len(), ways);
    }
}

#[test]
fn the_seed_decides_whether_a_gamble_pays() {
    for (rows, cols) in [(2, 200), (200, 2), (200, 200)] {
        let answers = [0, 1].map(|seed| answer(&Pattern::Gamble.grid(rows, cols, seed).unwrap()));
        // Either way pays 79 tolls. The gamble first loses in 39 rooms, and gains in 80.
        assert_eq!(answers, [1 + 79 * 250, 1 + 39 * 1000 - 80 * 900 + 79 * 950]);
    }
}

#[test]
fn a_peak_is_spent_to_the_last_point() {
    let grid = Pattern::Peak.grid(200, 200, 5).unwrap();
    let start = answer(&grid);
    let healths = Route::find(&grid, start).unwrap().replay(&grid, start).unwrap();
    assert_eq!((healths.iter().max(), healths.last()), (Some(&200_001), Some(&1)));
}

#[test]
fn the_trap_is_tightest_in_the_last_room() {
    let grid = Pattern::Trap.grid(300, 400, 5).unwrap();
    let start = answer(&grid);
    let healths = Route::find(&grid, start).unwrap().replay(&grid, start).unwrap();
    assert_eq!(healths.last(), Some(&1));
}

#[test]
fn an_empty_shape_is_an_error() {
    assert!(
        Pattern::Zeros.grid(0, 5, 0).is_err() && Pattern::Zeros.grid(usize::MAX, 0, 0).is_err()
    );
}
