//! Comparing solvers. Ranks are tested on recorded samples, so nothing here depends on a clock.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use dungeon_harness::internal::time_round;
use dungeon_harness::{
    Crossing, Grid, Health, Pattern, RoomRange, Samples, Solver, Strategy, TimedCall, answer,
    baseline, compare, compare_call,
};

/// Microseconds in each of seven rounds, recorded with `time_round` on drain 300x700.
const ROLLING: [f64; 7] = [423.7, 421.8, 424.6, 426.7, 417.5, 419.8, 435.7];
const ROLLING_AGAIN: [f64; 7] = [423.0, 421.7, 422.4, 422.8, 423.0, 417.4, 422.0];
const ROLLING_TWICE_OVER: [f64; 7] = [848.6, 841.1, 848.1, 853.5, 846.0, 839.1, 840.6];

#[test]
fn a_solver_entered_twice_ties_with_itself_and_one_that_works_twice_does_not() {
    let samples = [ROLLING, ROLLING_TWICE_OVER, ROLLING_AGAIN].map(Samples::new);
    assert_ne!(samples[0].median(), samples[2].median());
    assert_eq!(Samples::ranks(&samples), [1, 3, 1]);
}

#[test]
fn one_sample_each_tells_apart_only_a_large_difference() {
    for round in 0..7 {
        let all = [ROLLING, ROLLING_TWICE_OVER, ROLLING_AGAIN];
        assert_eq!(Samples::ranks(&all.map(|times| Samples::new([times[round]]))), [1, 3, 1]);
    }
}

#[test]
fn a_noisy_round_hides_no_gap() {
    // The last round was disturbed for both, so their ranges overlap.
    let table = Samples::new([0.233, 0.267, 0.312, 0.416, 0.378, 0.421, 1.1]);
    let memo = Samples::new([0.968, 1.026, 1.253, 1.562, 1.306, 1.5, 4.0]);
    assert_eq!(Samples::ranks(&[memo, table]), [2, 1]);
}

#[test]
fn a_win_takes_six_rounds_of_seven_and_a_lead_that_matters() {
    let beats = |leads: &[f64]| {
        let slower = ROLLING.iter().zip(leads).map(|(time, lead)| time * lead);
        Samples::new(ROLLING).beats(&Samples::new(slower))
    };
    assert!(beats(&[1.2; 7]) && beats(&[1.2, 1.2, 0.5, 1.2, 1.2, 1.2, 1.2]));
    assert!(!beats(&[1.2, 1.2, 0.9, 1.2, 0.9, 1.2, 1.2]) && !beats(&[1.03; 7]));
    // A solver that skipped some rounds.
    assert!(beats(&[1.2; 5]) && !beats(&[1.2, 1.2, 0.9, 1.2, 1.2]));
    assert!(beats(&[1.6; 2]) && !beats(&[1.2; 4]));
}

#[test]
fn an_unsteady_rival_ties_no_two_others_together() {
    let steady = |time| Samples::new([time; 7]);
    let unsteady = Samples::new([0.5, 3.0, 0.5, 1.5, 3.0, 0.5, 3.0]);
    assert_eq!(Samples::ranks(&[steady(2.0), unsteady, steady(1.0)]), [3, 1, 1]);
}

#[test]
fn jobs_take_turns_in_changing_order_and_one_bad_turn_is_ignored() {
    let grids = [Pattern::Drain.grid(2, 2, 0).unwrap()];
    let mut order = Vec::new();
    let seconds = time_round(&grids, 3, 0, |job, times| {
        order.push(job);
        let hiccup = if order.len() == 5 { 20 } else { 1 };
        Duration::from_micros(10 * (job as u64 + 1)) * times * hiccup
    });
    assert_eq!(Vec::from_iter(seconds.iter().map(|s| (s * 1e6).round())), [10.0, 20.0, 30.0]);
    assert!(order.chunks(3).all(|pass| (0..3).all(|job| pass.contains(&job))), "{order:?}");
    assert!(order.chunks(3).any(|pass| pass != &order[..3]), "{order:?}");
}

/// `rolling`, but 1 too high on its call with this number.
struct Slips(AtomicI64);

impl Solver for Slips {
    fn name(&self) -> &str {
        "slips"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        let slips = self.0.fetch_sub(1, Ordering::Relaxed) == 0;
        Strategy::named("rolling").unwrap().min_health(grid) + Health::from(slips)
    }
}

#[test]
fn a_wrong_answer_is_found_on_any_grid_and_in_any_run() {
    let grids = [0, 1].map(|seed| Pattern::Drain.grid(3, 4, seed).unwrap());
    let [second_grid, second_run, never] = [1, 2, -1].map(|call| Slips(AtomicI64::new(call)));
    let comparison = compare(&[&second_grid, &never, &second_run], &grids);

    let rows = Vec::from_iter(comparison.rows.iter().map(|row| (row.min_health, row.is_right)));
    assert_eq!(rows, [false, true, false].map(|is_right| (answer(&grids[0]), is_right)));
    assert!(!comparison.is_right());
    // This program has not installed the counting allocator.
    assert!(!comparison.to_string().contains("heap"));
}

#[test]
fn a_solver_that_is_always_wrong_is_found_even_alone() {
    let grid = Pattern::Drain.grid(3, 4, 0).unwrap();
    let wrong = dungeon_harness::mistakes().iter().find(|m| m.min_health(&grid) != answer(&grid));
    assert!(!compare(&[wrong.unwrap()], &[grid]).is_right());
}

/// Right in `min_health`, but its routes and batches go wrong.
struct Careless;

impl Solver for Careless {
    fn name(&self) -> &str {
        "careless"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        answer(grid)
    }

    fn solve(&self, grid: &Grid<'_>) -> Crossing {
        Crossing::new(answer(grid), "RD".parse().unwrap())
    }

    fn min_health_each(&self, _: &[Grid<'_>]) -> Vec<Health> {
        Vec::new()
    }
}

#[test]
fn the_call_that_is_timed_is_the_one_that_is_checked() {
    let grids = [Grid::from_rows([[0, -5], [0, 0]]).unwrap()];
    let calls = [TimedCall::MinHealth, TimedCall::Solve, TimedCall::Batch];
    for (call, is_right) in calls.into_iter().zip([true, false, false]) {
        let comparison = compare_call(call, &[&Careless, baseline()], &grids);
        let rows = Vec::from_iter(comparison.rows.iter().map(|row| row.is_right));
        assert_eq!(rows, [is_right, true], "{call:?}");
        assert_eq!(call.time(&Careless, &grids, &[1], 2).1, is_right, "{call:?}");
        assert!(!call.time(baseline(), &grids, &[2], 2).1, "{call:?}");
    }
}

#[test]
fn a_range_of_rooms_includes_both_ends() {
    let grid = RoomRange::new(-2, 1).unwrap().grid(10, 10, 0).unwrap();
    assert_eq!(Vec::from_iter(BTreeSet::from_iter(grid.into_vec())), [-2, -1, 0, 1]);
    assert!(RoomRange::new(i32::MIN, i32::MAX).unwrap().grids(0, 5, 0).is_err());
    assert_eq!(RoomRange::new(1, 0), None);
}

#[test]
fn a_small_shape_gets_many_different_grids() {
    let grids = Pattern::Drain.grids(10, 10, u64::MAX).unwrap();
    assert_eq!((grids.len(), &grids[1]), (2000, &Pattern::Drain.grid(10, 10, 0).unwrap()));
    assert_ne!(grids[0], grids[1]);
    assert_eq!(Pattern::Drain.grids(500, 500, 0).unwrap().len(), 1);
    assert!(Pattern::Drain.grids(0, 5, 0).is_err());
}
