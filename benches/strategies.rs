//! Benchmarks of the `Solver` methods, for every strategy.

use std::hint::black_box;
use std::sync::Once;

use criterion::{AxisScale, Bencher, Criterion, PlotConfiguration};
use dungeon_harness::{Solver, check_batch, strategies};

use crate::input::Input;

/// A small grid, LeetCode's largest, and a large one. None is large enough for a second thread.
fn squares() -> [Input; 3] {
    [30, 200, 1000].map(|side| Input::new(side, side))
}

pub fn min_health(criterion: &mut Criterion) {
    for_every_strategy(criterion, "min_health", &squares(), |bencher, solver, input, _| {
        input.time_each(bencher, |grid, answer| assert_eq!(solver.min_health(grid), answer));
    });
}

pub fn solve(criterion: &mut Criterion) {
    for_every_strategy(criterion, "solve", &squares(), |bencher, solver, input, once| {
        // Replaying a route can take as long as finding it, so the routes are checked beforehand.
        once.call_once(|| _ = check_batch(&[solver], input.grids_and_answers().0).unwrap());
        input.time_each(bencher, |grid, answer| {
            assert_eq!(black_box(solver.solve(grid)).min_health, answer);
        });
    });
}

pub fn batch(criterion: &mut Criterion) {
    let inputs = [Input::new(10, 10).in_batches_of(2000), Input::new(30, 30).in_batches_of(256)];
    for_every_strategy(criterion, "batch", &inputs, |bencher, solver, input, _| {
        let (grids, answers) = input.grids_and_answers();
        bencher.iter(|| assert!(solver.min_health_each(grids) == answers));
    });
}

/// Criterion calls `run` for each sample. Its `Once` is for work that the benchmark should do only once.
fn for_every_strategy(
    criterion: &mut Criterion,
    call: &str,
    inputs: &[Input],
    run: impl Fn(&mut Bencher<'_>, &dyn Solver, &Input, &Once),
) {
    let mut group = criterion.benchmark_group(call);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    for input in inputs {
        for strategy in strategies() {
            let once = Once::new();
            input.bench(&mut group, strategy.name(), |bencher| {
                run(bencher, strategy.solver(), input, &once)
            });
        }
    }
}
