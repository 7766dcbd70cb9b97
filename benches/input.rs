//! A case's grids, and each kind of work on them, timed and checked.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dungeon_benches::{Case, EDITS, Work, reference};
use dungeon_harness::{Grid, Health, Pattern, Position, Route, Solver, Strategy, is_answer};
use dungeon_solver_table::Table;

/// The grids with what must come out, all made outside the timer.
pub struct Input {
    grids: Vec<Grid<'static>>,
    answers: Vec<Health>,
    sums: Vec<i32>,
}

impl Input {
    pub fn new(case: Case) -> Self {
        let grids = case.build();
        let answers = grids.iter().map(proven_answer).collect();
        let sum = |grid: &Grid<'_>| grid.rooms().iter().map(|&room| i64::from(room)).sum::<i64>();
        Self { sums: grids.iter().map(|grid| sum(grid) as i32).collect(), grids, answers }
    }

    pub fn time(&self, work: Work, runs: u64) -> Duration {
        let cases = || black_box(&self.grids).iter().zip(self.answers.iter().copied());
        match work {
            Work::MinHealth(strategy) => repeat(runs, || {
                cases().for_each(|(grid, answer)| assert_eq!(strategy.min_health(grid), answer));
            }),
            Work::Each(strategy) => repeat(runs, || {
                assert!(strategy.min_health_each(black_box(&self.grids)) == self.answers);
            }),
            Work::Solve(strategy) => self.time_routes(runs, |grid, answer| {
                let crossing = strategy.solve(grid);
                assert_eq!(crossing.min_health, answer);
                crossing.route
            }),
            Work::Find => self.time_routes(runs, |grid, answer| {
                Route::find(grid, answer).expect("the answer is enough")
            }),
            Work::Update => self.grids.iter().map(|grid| time_edits(grid, runs)).sum(),
            Work::Baseline => repeat(runs, || {
                for (grid, answer) in cases() {
                    assert_eq!(
                        Health::from(reference::baseline(grid.rooms(), grid.cols())),
                        answer
                    );
                }
            }),
            Work::Limit => repeat(runs, || {
                for (grid, &sum) in black_box(&self.grids).iter().zip(&self.sums) {
                    assert_eq!(reference::limit(grid.rooms()), sum);
                }
            }),
        }
    }

    /// Each route is replayed, but outside the timer: that can take as long as finding it.
    fn time_routes(&self, runs: u64, find: impl Fn(&Grid<'_>, Health) -> Route) -> Duration {
        let mut time = Duration::ZERO;
        for (grid, &answer) in (0..runs).flat_map(|_| self.grids.iter().zip(&self.answers)) {
            let began = Instant::now();
            let route = find(black_box(grid), answer);
            time += began.elapsed();
            assert_eq!(route.min_health(grid), Ok(answer));
        }
        time
    }
}

/// Each run makes the same random edits in a fresh copy of the grid and its table.
fn time_edits(grid: &Grid<'_>, runs: u64) -> Duration {
    let draws: Vec<i32> = Pattern::Uniform.rooms(EDITS, 2, 1).collect();
    let place = |draw: i32, side: usize| (draw + 1000) as usize * side / 2001;
    let places =
        draws.chunks(2).map(|two| (place(two[0], grid.rows()), place(two[1], grid.cols())));
    let edits: Vec<(Position, i32)> = places.zip(Pattern::Drain.rooms(EDITS, 1, 2)).collect();

    let filled = Table::new().needs(grid);
    let run = |_| {
        let (mut grid, mut needs) = (grid.clone(), filled.clone());
        let time = repeat(1, || {
            for &(at, room) in &edits {
                grid[at] = room;
                needs.update(&grid, at);
            }
        });
        assert!(needs == Table::new().needs(&grid), "the table differs from a refilled one");
        time
    };
    (0..runs).map(run).sum()
}

fn proven_answer(grid: &Grid<'_>) -> Health {
    let answer = Strategy::named("wavefront").expect("it is listed").min_health(grid);
    assert!(is_answer(grid, answer), "the forward sweep rejects {answer}");
    answer
}

fn repeat(runs: u64, mut work: impl FnMut()) -> Duration {
    let began = Instant::now();
    (0..runs).for_each(|_| work());
    began.elapsed()
}
