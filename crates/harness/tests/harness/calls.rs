//! The cross-check against solvers whose `min_health` is right, and whose other methods are not.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use dungeon_harness::{
    Call, Crossing, Failure, Grid, GridError, Health, Move, Pattern, Route, Solver, check_batch,
    cross_check, cross_check_leetcode, cross_check_up_to,
};
use dungeon_solver_rolling::Rolling;

/// Spoils what `rolling` gives.
#[derive(Clone, Copy)]
struct Spoilt {
    crossing: fn(&mut Crossing),
    batch: fn(&mut Vec<Health>),
}

const SOUND: Spoilt = Spoilt { crossing: |_| {}, batch: |_| {} };

impl Solver for Spoilt {
    fn name(&self) -> &str {
        "spoilt"
    }

    fn min_health(&self, grid: &Grid) -> Health {
        Rolling::new().min_health(grid)
    }

    fn solve(&self, grid: &Grid) -> Crossing {
        let mut crossing = Rolling::new().solve(grid);
        (self.crossing)(&mut crossing);
        crossing
    }

    fn min_health_each(&self, grids: &[Grid]) -> Vec<Health> {
        let mut answers = Rolling::new().min_health_each(grids);
        (self.batch)(&mut answers);
        answers
    }
}

/// What the cross-check says, when the solver is reached through an `Arc`, a `Box` and a reference.
fn verdict(solver: Spoilt) -> String {
    cross_check(&[&Arc::new(Box::new(&solver))], 0).unwrap_err().to_string()
}

#[test]
fn a_wrong_route_is_caught() {
    let right_first = |crossing: &mut Crossing| {
        let mut moves = crossing.route.moves().to_vec();
        moves.sort_by_key(|&way| way == Move::Down);
        crossing.route = Route::from_iter(moves);
    };
    assert_eq!(
        verdict(Spoilt { crossing: right_first, ..SOUND }),
        "spoilt's solve gives the route \"RD\" for [[0,-1],[0,0]], which needs 2, but the answer is 1"
    );
    assert_eq!(
        verdict(Spoilt { crossing: |crossing| crossing.route = Route::default(), ..SOUND }),
        "spoilt's solve gives the route \"\" for [[0,0]]: the route crosses a 1x1 grid, but this grid is 1x2"
    );
}

#[test]
fn a_wrong_answer_or_a_panic_in_solve_is_caught() {
    assert_eq!(
        verdict(Spoilt { crossing: |crossing| crossing.min_health += 1, ..SOUND }),
        "spoilt's solve answers 2 for [[0]], but the answer is 1"
    );
    assert_eq!(
        verdict(Spoilt { crossing: |_| panic!("no route"), ..SOUND }),
        "spoilt's solve panics on [[0]], but the answer is 1"
    );
}

#[test]
fn a_batch_out_of_order_is_caught() {
    assert_eq!(
        verdict(Spoilt { batch: |answers| answers.sort(), ..SOUND }),
        "spoilt's min_health_each answers 1 for [[-1]], grid 1 in a batch of 2, but the answer is 2"
    );
}

#[test]
fn a_batch_that_drops_its_tail_is_caught() {
    assert_eq!(
        verdict(Spoilt { batch: |answers| answers.truncate(answers.len() / 8 * 8), ..SOUND }),
        "spoilt's min_health_each gives a list of length 0 for a batch of 1 that holds [[0]]"
    );
}

/// Wrong on a route of three rooms or more. The fewest rooms that show it are in one row.
struct Capped;

impl Solver for Capped {
    fn name(&self) -> &str {
        "capped"
    }

    fn min_health(&self, grid: &Grid) -> Health {
        if grid.rows() + grid.cols() > 3 { 0 } else { Rolling::new().min_health(grid) }
    }
}

#[test]
fn a_failure_stays_within_the_limits_as_it_shrinks() {
    let failure = cross_check_up_to(&[&Capped], 0, 2).unwrap_err();
    assert_eq!(failure.got, Some(0));
    assert_eq!(failure.grid.shape(), (2, 2));
}

#[test]
fn a_failed_batch_is_shrunk_and_fails_again() {
    let solver =
        Spoilt { batch: |answers| answers.iter_mut().skip(16).for_each(|a| *a += 1), ..SOUND };
    let grids = Vec::from_iter((0..90).map(|seed| Pattern::Drain.grid(9, 9, seed).unwrap()));
    assert_eq!(check_batch(&[&solver], &grids[..16]), Ok(solver.min_health_each(&grids[..16])));

    let failure = check_batch(&[&solver], &grids).unwrap_err();
    let Call::MinHealthEach { grids, index: 16, answers } = &failure.call else {
        panic!("{failure}")
    };
    assert_eq!((grids.len(), failure.grid.to_string()), (17, "[[0]]".to_owned()));
    assert_eq!(*answers, Some(solver.min_health_each(grids)));
}

/// `rolling`, with its own `min_health_packed`, whose result is spoilt.
struct Packing(fn(Vec<Health>) -> Result<Vec<Health>, GridError>);

impl Solver for Packing {
    fn name(&self) -> &str {
        "packing"
    }

    fn min_health(&self, grid: &Grid) -> Health {
        Rolling::new().min_health(grid)
    }

    fn min_health_packed<T: Copy + Sync>(
        &self,
        shape: (usize, usize),
        tiles: &[T],
        room: impl Fn(T) -> i32 + Sync,
    ) -> Result<Vec<Health>, GridError> {
        self.0(Rolling::new().min_health_packed(shape, tiles, room)?)
    }
}

#[test]
fn a_solvers_own_min_health_packed_is_checked() {
    let verdict =
        |solver| cross_check_up_to(&[&solver], 0, 2).map_err(|failure| failure.to_string());
    assert!(verdict(Packing(Ok)).is_ok());
    assert_eq!(
        verdict(Packing(|answers| Ok(answers.into_iter().rev().collect()))).unwrap_err(),
        "packing's min_health_packed answers 1 for [[0,-1]], grid 1 in a batch of 2, but the answer is 2"
    );
    assert_eq!(
        verdict(Packing(|_| Err(GridError::OutOfMemory { rows: 1, cols: 1 }))).unwrap_err(),
        "packing's min_health_packed panics or returns an error on [[0]], grid 1 in a batch of 1, but the answer is 1"
    );
}

/// `rolling`, which records the most rooms and the longest side that it is given.
#[derive(Default)]
struct Measuring {
    rooms: AtomicUsize,
    side: AtomicUsize,
}

impl Solver for Measuring {
    fn name(&self) -> &str {
        "measuring"
    }

    fn min_health(&self, grid: &Grid) -> Health {
        self.rooms.fetch_max(grid.rooms().len(), Ordering::Relaxed);
        self.side.fetch_max(grid.rows().max(grid.cols()), Ordering::Relaxed);
        Rolling::new().min_health(grid)
    }
}

/// The most rooms and the longest side among the grids that `check` tries.
fn largest_grid(check: impl Fn(&[&dyn Solver]) -> Result<usize, Box<Failure>>) -> (usize, usize) {
    let solver = Measuring::default();
    check(&[&solver]).unwrap();
    (solver.rooms.into_inner(), solver.side.into_inner())
}

#[test]
fn a_limited_cross_check_stops_at_its_side() {
    assert_eq!(largest_grid(|solvers| cross_check_up_to(solvers, 0, 0)), (1, 1));
    assert_eq!(largest_grid(|solvers| cross_check_up_to(solvers, 0, 2)), (4, 2));
}

#[test]
#[ignore = "slow: three whole cross-checks"]
fn each_cross_check_reaches_the_largest_grid_that_its_docs_state() {
    assert_eq!(largest_grid(|solvers| cross_check_up_to(solvers, 0, 12)), (12 * 12, 12));
    assert_eq!(largest_grid(|solvers| cross_check_leetcode(solvers, 0)), (200 * 200, 200));
    assert_eq!(largest_grid(|solvers| cross_check(solvers, 0)), (1025 * 2049, 16_385));
}
