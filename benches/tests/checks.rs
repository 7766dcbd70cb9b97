//! The checks on what is timed.

use std::panic::{AssertUnwindSafe, catch_unwind};

use dungeon_harness::Grid;
use dungeon_harness::Pattern::Drain;

use crate::cases::batch;
use crate::{Contender, Edits, Input, Work};

#[test]
fn every_contender_passes_its_check_and_fails_it_once_the_grid_is_another() {
    let contenders = Vec::from_iter(Work::all().map(Contender::new));
    let mut input = Input::new(batch(2, 50, 51).with_rooms(-100, 20), &contenders);
    let passes = |input: &Input, contender| {
        catch_unwind(AssertUnwindSafe(|| input.time(contender, 1))).is_ok()
    };
    for &contender in &contenders {
        assert!(passes(&input, contender), "{contender}");
    }

    input.grids[0].rooms_mut().iter_mut().for_each(|room| *room -= 1);
    for contender in contenders.into_iter().chain([Contender::named("wavefront-1t")]) {
        assert!(!passes(&input, contender), "{contender}");
    }
}

#[test]
fn edits_on_the_route_change_the_answer_far_more_often_than_edits_anywhere() {
    let grid: Grid<'_> = Drain.grid(200, 200, 0).unwrap();
    let [anywhere, on_the_route, worst] = Edits::ALL.map(|kind| kind.answers_changed(&grid));
    assert!(anywhere < 20 && on_the_route > 180 && worst == 1, "{anywhere} {on_the_route} {worst}");
}
