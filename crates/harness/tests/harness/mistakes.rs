//! The harness's own test: it must catch, and tell apart, every known mistake.

use dungeon_harness::{
    Attempt, Grid, Health, Mistake, Pattern, Solver, answer, check_grid, diagnose, mistakes,
};

fn mistake(name: &str) -> &'static dyn Solver {
    mistakes().iter().find(|mistake| mistake.name() == name).unwrap()
}

struct Custom(fn(&Grid) -> Health);

impl Solver for Custom {
    fn name(&self) -> &str {
        "custom"
    }

    fn min_health(&self, grid: &Grid) -> Health {
        self.0(grid)
    }
}

#[test]
fn each_mistake_gives_its_well_known_wrong_answer() {
    let cases: [(&str, &[&[i32]], Health, Health); 27] = [
        ("low-upper-bound", &[&[-1000, -1000, 0]], 2001, 2000),
        ("forward-dp", &[&[1, -3, 3], &[0, -2, 0], &[-3, -3, -3]], 3, 5),
        ("forward-dp-ties", &[&[0, 0, 0], &[1, 1, -1]], 1, 2),
        ("few-ways-kept", &[&[0, 0, 0], &[-2, -1, 0], &[2, 2, 1], &[0, 0, -3]], 2, 3),
        ("largest-sum-route", &[&[3, -20, 30], &[-3, 4, 0]], 1, 18),
        ("mixed-routes", &[&[1, -4, 5, -99], &[2, -2, -2, -1]], 3, 2),
        ("final-sum-only", &[&[-3, 5]], 4, 1),
        ("greedy", &[&[1, 2, 1], &[-2, -3, -3], &[3, 2, -2]], 1, 2),
        ("need-not-floored", &[&[100]], 1, -99),
        ("end-room-left-out", &[&[-5]], 6, 1),
        ("last-room-sign", &[&[-5]], 6, 1),
        ("zero-is-alive", &[&[-1]], 2, 1),
        ("wrong-floor", &[&[-1]], 2, 1),
        ("off-by-one", &[&[0, 0]], 1, 2),
        ("finite-border", &[&[-2, -1]], 4, 2),
        ("infinite-answer", &[&[0]], 1, 2_147_483_647),
        ("infinity-overflow", &[&[-1, -1]], 3, 1),
        ("larger-neighbour", &[&[0, 0], &[-1, 0]], 1, 2),
        ("room-sign", &[&[3, 0]], 1, 4),
        ("need-sign", &[&[-5]], 6, -4),
        ("room-left-out", &[&[-5, -1]], 7, 2),
        ("rooms-skipped", &[&[-1, 0]], 2, 1),
        ("wrong-index", &[&[0], &[-1]], 2, 1),
        ("square-only", &[&[0, -1]], 2, 1),
        ("first-visit-bfs", &[&[0, 0, -9], &[1, 0, -1]], 1, 2),
        ("small-infinity", &[&[-1000; 34]], 34001, 33768),
        ("32-bit-overflow", &[&[-2_000_000_000; 2]], 4_000_000_001, 1),
    ];
    assert_eq!(cases.len(), mistakes().len());
    for (name, rows, right, wrong) in cases {
        let grid = Grid::from_rows(rows).unwrap();
        assert_eq!((answer(&grid), mistake(name).min_health(&grid)), (right, wrong), "{name}");
    }
}

#[test]
fn a_panic_is_a_failure_and_shrinks_too() {
    let fragile = Custom(|grid| if grid.cols() > 2 { panic!("too wide") } else { answer(grid) });
    let failure = check_grid(&[&fragile], &Pattern::Drain.grid(9, 9, 0).unwrap()).unwrap_err();
    assert_eq!(failure.to_string(), "custom panics on [[0,0,0]], but the answer is 1");
}

#[test]
fn the_wrong_solver_among_right_ones_is_named() {
    let solvers = [&Custom(answer), mistake("greedy"), &Custom(answer)];
    let failure = check_grid(&solvers, &Pattern::Drain.grid(30, 30, 0).unwrap()).unwrap_err();
    assert_eq!(failure.solver, "greedy");
}

#[test]
fn a_slow_mistake_is_right_and_falls_only_to_a_large_grid_of_its_own() {
    let falls = |mistake: Mistake, pattern: Pattern, side| {
        let grid = pattern.grid(side, side, 0).unwrap();
        assert_eq!(mistake.min_health(&grid), answer(&grid));
        mistake.versions_defeated_by(&grid).contains(&true)
    };
    assert!(
        falls(Mistake::NO_MEMO, Pattern::Abyss, 25) && !falls(Mistake::NO_MEMO, Pattern::Abyss, 10)
    );
    assert!(falls(Mistake::MEMO_MARKER, Pattern::Zeros, 25));
    assert!(!falls(Mistake::MEMO_MARKER, Pattern::Abyss, 200));
}

fn attempts(solver: &dyn Solver) -> Vec<Attempt> {
    let shapes = (1..=8).flat_map(|rows| (1..=8).map(move |cols| (rows, cols)));
    let mut attempts = Vec::new();
    for (seed, (rows, cols)) in (0..).zip(shapes.chain([(20, 30), (40, 9), (30, 30), (1, 50)])) {
        for pattern in Pattern::all() {
            let grid = pattern.grid(rows, cols, seed).unwrap();
            let got = solver.min_health(&grid);
            attempts.push(Attempt::new(grid, got));
        }
    }
    attempts
}

#[test]
fn each_mistake_is_diagnosed_as_itself() {
    for mistake in mistakes() {
        assert_eq!(diagnose(&attempts(mistake)).map(Solver::name), Some(mistake.name()));
    }
}

#[test]
fn no_name_is_guessed_for_anything_else() {
    let others: [fn(&Grid) -> Health; 7] = [
        answer,
        |_| 1,
        |_| -7,
        |grid| answer(grid) + 3,
        |grid| answer(grid) * 2,
        |grid| answer(grid) + Health::from(grid.rows() == 1 && grid.cols() > 1) * 5,
        |grid| if grid.shape() == (3, 2) { 7 } else { answer(grid) },
    ];
    for (index, other) in others.into_iter().enumerate() {
        assert_eq!(diagnose(&attempts(&Custom(other))).map(Solver::name), None, "solver {index}");
    }
    assert!(diagnose(&attempts(mistake("zero-is-alive"))[..10]).is_none());
}
