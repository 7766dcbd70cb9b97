//! Every timed result is checked, and each check can fail.

use dungeon_harness::{Grid, RoomRange, answer};

use crate::jobs::Input;
use crate::{Race, Work, is_chosen, suite};

fn grid(lowest: i32, highest: i32) -> [Grid<'static>; 1] {
    [RoomRange::new(lowest, highest).unwrap().grid(50, 51, 0).unwrap()]
}

#[test]
fn every_job_passes_its_check_and_those_that_give_an_answer_fail_it_against_another() {
    let grids = grid(-100, 20);
    let right = Input { grids: &grids, answers: vec![answer(&grids[0])] };
    let wrong = Input { grids: &grids, answers: vec![200 * answer(&grids[0])] };
    let works = suite::distinct(suite::all().into_iter().map(|race| race.work));
    for work in works.into_iter().filter(|work| !matches!(work, Work::Call(_))) {
        for (job, misled) in right.jobs(work).iter().zip(wrong.jobs(work)) {
            assert!((job.run)(2).1, "{} {}", work.name(), job.name);
            // These are checked against a grid or a table, in the next test.
            let gives_no_answer =
                job.name == "update" || work == Work::Read && job.name != "wavefront";
            assert_eq!((misled.run)(1).1, gives_no_answer, "{} {}", work.name(), job.name);
        }
    }
}

#[test]
fn an_edited_table_is_checked() {
    let ([edited], [other]) = (grid(-100, 20), grid(-9, 9));
    let script = crate::edits::Script::new(crate::edits::Edits::Anywhere, &edited);
    assert!(script.time(&edited).1 && !script.time(&other).1);
}

#[test]
fn a_race_finds_its_own_rows_and_no_other_race_does() {
    let race = Race::new(300, 700).with_rooms(0, 9);
    let rows = race.run().rows;
    assert_eq!(rows.len(), 7);
    assert!(rows.iter().all(|row| row.is_right && row.min_health == 1 && race.has(row)));
    for other in [race.on_two_threads(), race.doing(suite::SOLVE), Race::new(300, 700)] {
        assert!(!other.has(&rows[0]), "{other}");
    }
}

#[test]
fn a_filter_is_words_in_any_order() {
    let label = "wavefront solve drain 200x200";
    assert!(["", "drain/wavefront solve/", "200x200 wave"].iter().all(|it| is_chosen(label, it)));
    assert!(!is_chosen(label, "wavefront 2000x2000"));
}
