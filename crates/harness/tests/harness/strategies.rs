//! Every strategy in the list, under the same tests.

use std::thread;

use dungeon_harness::{
    Grid, Health, Route, Solver, arbitrary_grids, cross_check, cross_check_up_to, enumerate_routes,
    strategies, survives,
};
use dungeon_solver_bisect::Bisect;
use dungeon_solver_table::Table;
use dungeon_solver_wavefront::Wavefront;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

fn solvers() -> Vec<&'static dyn Solver> {
    strategies().iter().map(|strategy| strategy.solver()).collect()
}

#[test]
fn all_strategies_pass_the_cross_check_up_to_65x65() {
    cross_check_up_to(&solvers(), 0, 65).unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
#[ignore = "slow: grids of two million rooms"]
fn all_strategies_pass_the_cross_check() {
    cross_check(&solvers(), 0).unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn a_million_rooms_in_a_line_are_exact_on_a_small_stack() {
    let solve = || {
        let rooms = vec![i32::MIN; 1_000_000];
        for (rows, cols) in [(1, 1_000_000), (1_000_000, 1)] {
            let grid = Grid::from_slice(rows, cols, &rooms).unwrap();
            for strategy in strategies() {
                assert_eq!(strategy.min_health(&grid), 1 + (1_000_000 << 31), "{strategy:?}");
            }
        }
    };
    thread::Builder::new().stack_size(256 * 1024).spawn(solve).unwrap().join().unwrap();
}

fn grids(side: usize) -> impl Strategy<Value = Grid<'static>> {
    let grids = |rooms| arbitrary_grids(rooms, 1..=side, 1..=side);
    prop_oneof![grids(-2..=2), grids(-1000..=600), grids(i32::MIN..=i32::MAX)]
}

fn answers(grid: &Grid) -> Vec<Health> {
    strategies().iter().map(|strategy| strategy.min_health(grid)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn strategies_agree(grid in grids(90)) {
        let expected = dungeon_harness::answer(&grid);
        prop_assert_eq!(answers(&grid), vec![expected; strategies().len()]);
    }

    #[test]
    fn wavefront_gives_the_tables_route(grid in grids(150)) {
        prop_assert_eq!(Wavefront::new().solve(&grid), Table::new().solve(&grid));
    }

    #[test]
    fn the_two_oracles_agree(grid in any::<Grid>()) {
        prop_assert_eq!(enumerate_routes(&grid), dungeon_harness::answer(&grid));
    }

    #[test]
    fn transposing_changes_nothing(grid in grids(50)) {
        prop_assert_eq!(answers(&grid), answers(&grid.transposed()));
    }

    #[test]
    fn raising_a_room_never_raises_the_answer(
        grid in grids(30),
        room in any::<Index>(),
        by in prop_oneof![1..10, 1..i32::MAX],
    ) {
        let mut rooms = grid.clone().into_vec();
        let room = room.get_mut(&mut rooms);
        *room = room.saturating_add(by);
        let raised = Grid::from_vec(grid.rows(), grid.cols(), rooms).unwrap();
        for (after, before) in answers(&raised).into_iter().zip(answers(&grid)) {
            prop_assert!(after <= before);
        }
    }

    #[test]
    fn routes_replay_to_exactly_the_answer(grid in grids(50)) {
        let needs = Table::new().needs(&grid);
        let answer = needs.min_health();
        prop_assert_eq!(Table::new().solve(&grid).route, needs.route());
        for route in [needs.route(), Route::find(&grid, answer).unwrap()] {
            prop_assert_eq!(route.min_health(&grid), Ok(answer));
            let lowest = route.replay(&grid, answer).unwrap().into_iter().min().unwrap();
            prop_assert!(lowest == 1 || (lowest > 1 && answer == 1));
        }
    }

    #[test]
    fn an_updated_table_equals_a_refilled_one(
        mut grid in grids(20),
        edits in vec((any::<Index>(), any::<Index>(), prop_oneof![-3..=3, -1000..=1000, any::<i32>()]), 20),
    ) {
        let mut needs = Table::new().needs(&grid);
        for (r, c, room) in edits {
            let at = (r.index(grid.rows()), c.index(grid.cols()));
            grid[at] = room;
            needs.update(&grid, at);
            prop_assert_eq!(&needs, &Table::new().needs(&grid));
        }
    }

    #[test]
    fn exactly_the_starts_from_the_answer_up_are_feasible(grid in grids(20)) {
        let answer = dungeon_harness::answer(&grid);
        for start in [Health::MIN, 0, answer - 1, answer, answer + 1, Health::MAX] {
            prop_assert_eq!(Bisect::new().is_feasible(&grid, start), start >= answer);
            prop_assert_eq!(survives(&grid, start), start >= answer);
        }
    }
}
