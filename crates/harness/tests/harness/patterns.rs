//! Patterns are what they say, and never change.

use dungeon_harness::{Pattern, Route, answer};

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
            "extremes [[-2147483648,-1214089863,2147483647],[-2147483648,-2147483647,-1607269183]]"
        ]
    );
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
