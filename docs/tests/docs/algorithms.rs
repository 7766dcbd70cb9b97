//! Checks the worked examples in `docs/algorithms.md` against the code.

use dungeon_core::{Grid, Health, Move, Route, Solver};
use dungeon_explain::{Lesson, Study};
use dungeon_harness::{answer, mistakes};
use dungeon_solver_table::Table;

const PAGE: &str = include_str!("../../algorithms.md");

/// The page's blocks of numbers, in order.
fn grids() -> Vec<Grid<'static>> {
    let row = |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect();
    let grid = |block: &str| block.lines().skip(1).map(row).collect::<Option<Vec<Vec<i32>>>>();
    PAGE.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(grid)
        .map(|rows| Grid::from_rows(rows).unwrap())
        .collect()
}

#[track_caller]
fn assert_says(text: String) {
    assert!(PAGE.contains(&text), "the page does not say {text:?}");
}

#[test]
fn the_first_example_its_needs_and_its_step() {
    let grid = &grids()[0];
    let start = answer(grid);
    let route = Route::find(grid, start).unwrap();
    let healths = Vec::from_iter(route.replay(grid, start).unwrap().iter().map(Health::to_string));
    assert_says(format!(
        "he needs {start}. On the route {route} his health goes {start}, {}.",
        healths.join(", ")
    ));
    for row in Table::new().needs(grid).view().rows() {
        assert_says(format!("\n{:3} {:3} {:3} | ", row[0], row[1], row[2]));
    }

    let steps = Study::new(grid).unwrap().steps(Lesson::Table).unwrap();
    for room in ["need(2,2)", "need(0,1)"] {
        assert_says(format!(
            "`{}`",
            steps.lines().find(|line| line.contains(room)).unwrap().trim()
        ));
    }
}

#[test]
fn the_counterexample_to_working_forwards() {
    use Move::{Down, Right};
    let grid = &grids()[1];
    let top = Grid::from_rows(grid.iter_rows().take(2)).unwrap();
    for way in [[Down, Right, Right], [Right, Right, Down]] {
        let route = Route::from_iter(way);
        let (so_far, gained) = (route.min_health(&top).unwrap(), route.replay(&top, 0).unwrap()[3]);
        let in_all = Route::from_iter(way.into_iter().chain([Down])).min_health(grid).unwrap();
        assert_says(format!("| {route} | {so_far} | {gained} | {in_all} |"));
    }
    let forward = mistakes().iter().find(|mistake| mistake.name() == "forward-dp").unwrap();
    assert_says(format!("answers {}. The answer is {}.", forward.min_health(grid), answer(grid)));
}

#[test]
fn each_way_down_the_ladder_is_the_only_best_for_some_last_room() {
    let ladder = &grids()[2];
    let way = |column| {
        Route::from_iter((0..8).map(|at| if at == column { Move::Down } else { Move::Right }))
    };
    let ending_in = |last| {
        let mut grid = ladder.clone();
        grid[(1, 7)] = last;
        grid
    };
    for column in [0, 2, 4, 6] {
        let (route, harmless) = (way(column), ending_in(0));
        let (so_far, gained) =
            (route.min_health(&harmless).unwrap(), route.replay(&harmless, 0).unwrap()[8]);
        assert_says(format!(
            "| {column} | {so_far} | {gained} | {} |",
            route.min_health(ladder).unwrap()
        ));

        let grid = ending_in(-column);
        let best = [0, 2, 4, 6]
            .into_iter()
            .filter(|&other| way(other).min_health(&grid) == Ok(answer(&grid)));
        assert_eq!(Vec::from_iter(best), [column]);
    }
}

#[test]
fn the_calls_of_plain_recursion() {
    let counts = |grid: &Grid| Study::new(grid).unwrap().call_counts(Lesson::Recursion).unwrap();
    assert!(counts(&grids()[0]).contains("19 calls for 9 rooms"));
    assert!(
        counts(&Grid::from_rows([[0; 30]; 30]).unwrap()).contains("(over 10^17) for 900 rooms")
    );
    assert_says("19 calls\nfor the first grid's 9 rooms, and over 10¹⁷ for the 900".to_owned());
}

#[test]
fn the_need_past_32_bits() {
    let grid = Grid::from_rows([[-2_000_000_000; 2]]).unwrap();
    assert_says(format!("`{grid}` needs {}.", answer(&grid)));
}

#[test]
fn the_margins_of_the_first_example() {
    let margins = Table::new().margins(&grids()[0]);
    let [Some(left), Some(middle), None] = [(1, 0), (1, 1), (2, 0)].map(|at| margins.must_gain(at))
    else {
        panic!("only the third room is out of reach");
    };
    assert_says(format!("raise (1,0) by {left} or (1,1) by {middle}. Raising (2,0) never helps"));
}

#[test]
fn the_line_between_open_and_blocked_levels() {
    assert_says("a room of -1,000,000".to_owned());
    assert_says("an answer\nabove 500,000 means".to_owned());
    let hardest_open = Grid::from_rows([[-499_999, 0], [-1_000_000, 0]]).unwrap();
    let easiest_blocked = Grid::from_rows([[499_999, -1_000_000]]).unwrap();
    assert!(answer(&hardest_open) <= 500_000 && answer(&easiest_blocked) > 500_000);
}
