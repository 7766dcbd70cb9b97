//! Tests the text and the page through the public API. The page's behaviour is tested by
//! `cargo xtask browser-test`.

use dungeon_explain::{Grid, Language, Lesson, Study};
use dungeon_harness::Pattern;

#[test]
fn the_overview_shows_the_route_the_needs_and_the_tightest_room() {
    let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]).unwrap();
    let expected = "\
The knight needs 7 health to cross this 3x3 dungeon.
Route: RRDD

The rooms, with the route in brackets:

        0     1     2
  0: [ -2] [ -3] [  3]
  1:   -5   -10  [  1]
  2:   10    30  [ -5]

Each room's need, the least health with which he can enter it and survive to the
end. This is the textbook's padded (m+1)x(n+1) dp table. Its last row and column
are sentinels: inf, so that no route leaves the grid, but 1 just past the last
room:

        0     1     2     3
  0: [  7] [  5] [  2]  inf
  1:    6    11  [  5]  inf
  2:    1     1  [  6]    1
  3:  inf   inf     1   inf

His health on leaving each room, from a start of 7, and what the room can lose
with that answer unchanged:

  room        value    health  can lose
  (0,0)          -2         5         0
  (0,1)          -3         2         0
  (0,2)          +3         5         0
  (1,2)          +1         6         0
  (2,2)          -5         1         0  <- the tightest room

With 6 he dies in room (2,2), where his health falls to 0. No other route lets
him live.

What each room must gain for the answer to fall, or - if no gain helps. Every
best route passes the rooms in [ ], and some pass those in ( ):

       0    1    2
  0: [ 1] [ 1] [ 1]
  1:   2   10  [ 1]
  2:   -    -  [ 1]

There is only one best route. Adding 1 to the first room, or to any of 4 others,
lowers the answer to 6. Off the best routes, the smallest change that does so is
adding 2 to (1,0).
";
    assert_eq!(Study::new(&grid).unwrap().overview(), expected);
}

#[test]
fn a_room_that_a_best_route_can_go_round_is_marked_and_can_lose_any_amount() {
    let overview = Study::new(&Grid::from_rows([[-1, 0], [0, 5]]).unwrap()).unwrap().overview();
    assert!(overview.contains("  0: [ 1] ( -)\n  1: ( -) [ -]\n"), "{overview}");
    assert!(overview.contains("(0,1)          +0         1       any\n"), "{overview}");
    assert!(overview.contains("use 4 rooms, and 2 of those are on every best route"), "{overview}");
}

#[test]
fn the_route_is_the_tables() {
    // The sweep's route, DRRD, leaves (1,0) for the larger need.
    let grid = Grid::from_rows([[-6, 2, -7], [10, -4, 8], [3, 0, 7]]).unwrap();
    assert!(Study::new(&grid).unwrap().overview().contains("Route: DDRR\n"));
}

#[test]
fn no_room_is_tightest_when_the_answer_is_1() {
    for grid in [Grid::from_rows([[5]]), Grid::from_rows([[5; 31]])].map(Result::unwrap) {
        let overview = Study::new(&grid).unwrap().overview();
        assert!(overview.contains("dead before the first room"), "{overview}");
        assert!(!overview.contains("tightest"), "{overview}");
    }
}

/// A lesson's steps on a grid of zeros, with its lines joined so that wrapping does not matter.
fn unwrapped_steps(lesson: Lesson, rows: usize, cols: usize) -> String {
    let grid = Pattern::Zeros.grid(rows, cols, 0).unwrap();
    Study::new(&grid).unwrap().steps(lesson).unwrap().replace('\n', " ")
}

#[test]
fn recursion_shows_its_repeated_calls_and_counts_them() {
    let steps = Study::new(&Lesson::Recursion.example()).unwrap().steps(Lesson::Recursion).unwrap();
    assert_eq!(steps.matches("call need").count(), 19);
    assert_eq!(steps.matches("call need(2,2) again").count(), 5);
    assert!(
        steps.contains("  0:   1    1    1\n  1:   1    2    3\n  2:   1    3    6\n"),
        "{steps}"
    );
    assert!(
        steps.contains("makes 19 calls for 9 rooms") && !steps.contains("not shown"),
        "{steps}"
    );

    assert!(unwrapped_steps(Lesson::Recursion, 1, 1).contains("makes 1 call for 1 room."));
}

#[test]
fn recursion_shows_only_its_first_calls_and_counts_exactly_past_53_bits() {
    let steps = unwrapped_steps(Lesson::Recursion, 30, 30);
    assert_eq!(steps.matches("call need").count(), 100);
    for part in [
        "and 118264581564861323 more calls not shown",
        "makes 118264581564861423 calls (over 10^17) for 900 rooms",
        " 30067266499541040 ",
    ] {
        assert!(steps.contains(part), "{steps}");
    }
}

#[test]
fn memo_ends_with_the_calls_that_it_saved() {
    let steps = unwrapped_steps(Lesson::Memo, 3, 3);
    assert_eq!(steps.matches("from the memo").count(), 4);
    assert!(steps.contains("saved 10 calls: 4 answered by a lookup, and 6 never made."), "{steps}");
    assert!(unwrapped_steps(Lesson::Memo, 30, 30).contains("saved 118264581564860523 calls: 841 "));
    assert!(unwrapped_steps(Lesson::Memo, 5, 1).contains("saved no calls"));
}

#[test]
fn a_grid_too_large_for_steps_still_gets_exact_counts() {
    let grid = Pattern::Zeros.grid(100, 100, 0).unwrap();
    let study = Study::new(&grid).unwrap();
    let total = "90548514656103281165404177077484163874504589675413336841319";
    for lesson in [Lesson::Recursion, Lesson::Memo] {
        assert!(study.call_counts(lesson).unwrap().contains(total));
        assert!(study.page("", lesson).contains(total));
    }
    assert_eq!(study.call_counts(Lesson::Table), None);
}

#[test]
fn forward_dp_shows_its_mistake_or_offers_a_grid_that_does() {
    let steps = |grid: Grid| Study::new(&grid).unwrap().steps(Lesson::ForwardDp).unwrap();
    let failing = steps(Lesson::ForwardDp.example());
    let ending = "
  so it answers 5
  but the better way into (1,2) was thrown away
  start with 3 on each way, and continue along the best route:
    (1,2) the kept way has 2, the way thrown away has 4
    (2,2) the kept way dies with -1, the way thrown away has 1

forward-dp is wrong: it answers 5.

The answer is 3.
";
    assert!(failing.ends_with(ending), "{failing}");

    let lucky = steps(Lesson::Table.example());
    assert!(lucky.contains("happens to be right"), "{lucky}");
    assert!(lucky.contains(&format!("--grid '{}'", Lesson::ForwardDp.example())), "{lucky}");
}

#[test]
fn wavefront_counts_its_steps_against_the_tables() {
    let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1]]).unwrap();
    let steps = Study::new(&grid).unwrap().steps(Lesson::Wavefront).unwrap();
    let front = "
  step 3 fills a front of 2 rooms
    need(0,1) = max(1, min(11, 1) - (-3)) = 4
    need(1,0) = max(1, min(inf, 11) - (-5)) = 16
";
    assert!(steps.contains(front), "{steps}");
    assert!(steps.contains("takes 2 x 3 = 6 steps. The fronts took 2 + 3 - 1 = 4."), "{steps}");
}

#[test]
fn bracket_shows_the_unread_rooms_and_offers_a_grid_for_its_other_ending() {
    let steps = |grid: Grid| Study::new(&grid).unwrap().steps(Lesson::Bracket).unwrap();
    let meeting = steps(Lesson::Bracket.example());
    let unread = "
  0:  -2   -3    .    .    .
  1:  -5    2    1    3   -8
  2:   .   -1   -4    2   -6
  3:   .    .    .    1   -3
  4:   .    .    .   -2   -4
";
    assert!(meeting.contains("It never read 10 rooms of 25") && meeting.contains(unread));

    let (_, offer) = meeting.split_once("on which the fallback decides").unwrap();
    let rows: Vec<Vec<i32>> = serde_json::from_str(offer.split('\'').nth(1).unwrap()).unwrap();
    let dying = steps(Grid::from_rows(rows).unwrap());
    assert!(dying.contains("he dies in (4,4)") && dying.contains("finds 12\n"), "{dying}");
    assert!(dying.contains("on which the bounds meet") && !dying.contains("It never read"));
}

#[test]
fn a_listing_fits_beside_the_board_and_shows_no_tag() {
    for lesson in Lesson::all() {
        for &language in Language::all() {
            for line in lesson.listing(language).lines() {
                assert!(line.len() <= 70 && !line.contains('@'), "{lesson:?}: {line}");
            }
        }
    }
}

#[test]
fn each_lesson_shows_what_is_its_own() {
    let grid = Grid::from_rows([[-2, -3], [-5, 10]]).unwrap();
    let study = Study::new(&grid).unwrap();
    for (lesson, line) in [
        (Lesson::Table, "  need(0,1) = max(1, min(1, inf) - (-3)) = 4\n"),
        (Lesson::Rolling, "the row now holds only row 1: 6 1\n"),
        (Lesson::Memo, "    return need(0,1) = max(1, min(1, inf) - (-3)) = 4\n"),
        (
            Lesson::ForwardDp,
            "(1,1) keep above (start 6, gain 5), throw away left (start 8, gain 3)",
        ),
        (Lesson::Memo, "    call need(0,1)\n      need(1,1) = 1, from the memo\n"),
        (
            Lesson::Bisect,
            "from 1 to 6: try 3\n    health (0,0)=1\n    health (0,1)=-2 dies, (1,0)=-4 dies\n",
        ),
    ] {
        let steps = study.steps(lesson).unwrap();
        assert!(steps.contains(line) && steps.ends_with("The answer is 6.\n"), "{steps}");
    }
}

#[test]
fn text_fits_80_columns_and_the_page_2_mb() {
    for (rows, cols) in [(1, 1), (12, 12), (31, 2)] {
        assert_within_limits(&Pattern::Extremes.grid(rows, cols, 0).unwrap());
    }
}

#[test]
#[ignore = "takes about 15 seconds"]
fn text_fits_80_columns_and_the_page_2_mb_at_the_largest_sizes() {
    for pattern in [Pattern::Extremes, Pattern::Zeros, Pattern::Abyss] {
        for (rows, cols) in [(1, 1), (30, 30), (31, 2), (500, 500), (2000, 2000)] {
            let grid = pattern.grid(rows, cols, 0).unwrap();
            assert_within_limits(&grid);
        }
    }
    // The widest numbers, in the most guesses that reach every room.
    assert_within_limits(&Grid::from_rows([[i32::MIN; 30]; 30]).unwrap());
}

fn assert_within_limits(grid: &Grid) {
    let study = Study::new(grid).unwrap();
    let steps = Lesson::all().iter().filter_map(|&lesson| study.steps(lesson));
    let texts = Vec::from_iter(steps.chain([study.overview()]));
    assert_eq!(texts.len(), if grid.rows() <= 30 { 1 + Lesson::all().len() } else { 1 });
    let counts = Lesson::all().iter().filter_map(|&lesson| study.call_counts(lesson));
    for line in [texts, counts.collect()].concat().iter().flat_map(|text| text.lines()) {
        assert!(line.len() <= 80, "{line}");
    }
    assert!(study.page("rooms", Lesson::Table).len() < 2_000_000);
}

#[test]
fn a_title_cannot_break_out_of_the_data() {
    let grid = Grid::from_rows([[0]]).unwrap();
    let page = |title| Study::new(&grid).unwrap().page(title, Lesson::Table);
    let tags = |page: String| page.matches('<').count();
    assert_eq!(tags(page("</script><!--<img src=x> /* SCRIPTS */ \"DATA\"")), tags(page("plain")));
}

#[test]
fn a_larger_grid_is_refused() {
    let grid = Pattern::Zeros.grid(2, 2001, 0).unwrap();
    let message = Study::new(&grid).unwrap_err().to_string();
    assert_eq!(message, "a 2x2001 grid is too large to explain: the limit is 2000x2000");
}
