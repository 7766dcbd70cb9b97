//! Both outcomes of `bracket`: bounds that meet, and the hand-over to the fallback.

use dungeon_harness::{Crossing, Grid, Health, Pattern, Route, Solver, answer};
use dungeon_solver_bracket::{Bounds, Bracket};
use dungeon_solver_rolling::Rolling;

/// A fallback whose answer no grid has, to show when it was asked.
struct Marker;

impl Solver for Marker {
    fn name(&self) -> &str {
        "marker"
    }

    fn min_health(&self, _: &Grid) -> Health {
        -1
    }

    fn solve(&self, _: &Grid) -> Crossing {
        Crossing::new(-1, Route::default())
    }
}

#[test]
fn met_bounds_are_exact_and_others_are_below_the_answer() {
    let (mut met, mut unmet) = (0, 0);
    for &pattern in Pattern::all() {
        for (rows, cols) in [(1, 90), (90, 1), (5, 70), (70, 5), (16, 17), (17, 16), (60, 60)] {
            for seed in 0..30 {
                let grid = pattern.grid(rows, cols, seed).unwrap();
                let (bounds, expected) = (Bounds::of(&grid), answer(&grid));
                assert!(bounds.lower <= expected, "{grid}");
                let wanted = if bounds.are_met { expected } else { -1 };
                assert!(!bounds.are_met || bounds.lower == expected, "{grid}");
                let Crossing { min_health, route, .. } = Bracket::new(Marker).solve(&grid);
                assert_eq!(min_health, wanted, "{grid}");
                assert_eq!(route.min_health(&grid).ok(), bounds.are_met.then_some(expected));
                *(if bounds.are_met { &mut met } else { &mut unmet }) += 1;
            }
        }
    }
    assert!(met > 500 && unmet > 500, "{met} met, {unmet} did not");
}

#[test]
fn uniform_closes_on_few_rooms_and_mirage_falls_back() {
    for seed in 0..3 {
        for (pattern, closes) in [(Pattern::Uniform, true), (Pattern::Mirage, false)] {
            let grid = pattern.grid(1500, 1500, seed).unwrap();
            let bracket = Bracket::new(Rolling::new());
            let bounds = Bounds::of(&grid);
            assert_eq!(bounds.are_met, closes, "{pattern} {seed}");
            assert!(bounds.rooms_read < 1500 * 1500 / 100, "{bounds:?}");
            assert_eq!(bracket.min_health(&grid), Rolling::new().min_health(&grid));
        }
    }
}

#[test]
fn the_corner_grows_to_take_in_a_wall() {
    let wall = |room: usize| if room / 2100 + room % 2100 == 40 { -500 } else { 1 };
    let grid = Grid::from_vec(2100, 2100, (0..2100 * 2100).map(wall).collect()).unwrap();
    assert_eq!(Bracket::new(Marker).min_health(&grid), 461);
    assert_eq!(Bracket::new(Marker).solve(&grid).route.min_health(&grid), Ok(461));
}

#[test]
fn small_grids_and_unmet_bounds_go_to_the_fallback_alone_or_in_a_batch() {
    let uniform = |side| Pattern::Uniform.grid(side, side, 0).unwrap();
    let grids =
        [uniform(30), uniform(200), Pattern::Drain.grid(200, 200, 0).unwrap(), uniform(300)];
    assert_eq!(grids.each_ref().map(|grid| Bounds::of(grid).are_met), [true, true, false, true]);

    let marked = [-1, answer(&grids[1]), -1, answer(&grids[3])];
    assert_eq!(grids.each_ref().map(|grid| Bracket::new(Marker).min_health(grid)), marked);
    assert_eq!(Bracket::new(Marker).min_health_each(&grids), marked);
    assert_eq!(Bracket::new(Marker).min_health_each(&grids[..1]), [-1]);
    assert_eq!(Bracket::new(Rolling::new()).min_health_each(&grids), grids.each_ref().map(answer));
}
