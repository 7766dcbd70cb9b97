//! Benchmarks of the calls that are not worth timing for every strategy.

use std::hint::black_box;

use criterion::Criterion;
use dungeon_harness::{Grid, Route, Solver, survives};
use dungeon_solver_table::Table;
use dungeon_solver_wavefront::Wavefront;

use crate::input::Input;

/// Compare it with `min_health/table/1000x1000`.
pub fn margins(criterion: &mut Criterion) {
    let input = Input::new(1000, 1000);
    input.bench(&mut criterion.benchmark_group("margins"), "table", |bencher| {
        let (grids, answers) = input.grids_and_answers();
        let (grid, answer) = (&grids[0], answers[0]);
        let route = Route::find(grid, answer).unwrap();
        let final_health = route.replay(grid, answer).unwrap().pop().unwrap();
        bencher.iter(|| {
            let margins = Table::new().margins(grid);
            assert!(route.positions().all(|at| margins.is_on_best_route(at)));
            assert_eq!(
                margins.can_lose((grid.rows() - 1, grid.cols() - 1)),
                Some(final_health - 1)
            );
        });
    });
}

/// Levels stored end to end as `i8`, and the same levels as `Grid`s.
pub fn packed(criterion: &mut Criterion) {
    let input = Input::new(10, 10).with_rooms(-100, 20).in_batches_of(100_000);
    let solver = Wavefront::with_threads(1);
    let mut group = criterion.benchmark_group("packed");
    input.bench(&mut group, "wavefront", |bencher| {
        let (grids, answers) = input.grids_and_answers();
        let tiles = Vec::from_iter(grids.iter().flat_map(Grid::rooms).map(|&room| room as i8));
        let solve = || solver.min_health_packed(input.shape, black_box(&tiles), i32::from);
        bencher.iter(|| assert!(solve().unwrap() == answers));
    });
    input.bench(&mut group, "wavefront_not_packed", |bencher| {
        let (grids, answers) = input.grids_and_answers();
        bencher.iter(|| assert!(solver.min_health_each(grids) == answers));
    });
}

/// `survives` with a start that is far too low, and with one that is just enough.
pub fn survival(criterion: &mut Criterion) {
    let input = Input::new(1000, 1000);
    let mut group = criterion.benchmark_group("survives");
    input.bench(&mut group, "dies_early", |bencher| {
        input.time_each(bencher, |grid, answer| assert!(!survives(grid, answer / 100)));
    });
    input.bench(&mut group, "lives", |bencher| {
        input.time_each(bencher, |grid, answer| assert!(survives(grid, answer)));
    });
}
