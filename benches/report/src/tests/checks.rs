//! Running a benchmark, and choosing benchmarks by name.

use dungeon_harness::{Grid, RoomRange};

use crate::edits::{EditScript, Edits};
use crate::{Benchmark, Work, matches_filter, suite};

fn grid(lowest: i32, highest: i32) -> [Grid<'static>; 1] {
    [RoomRange::new(lowest, highest).unwrap().grid(20, 21, 0).unwrap()]
}

#[test]
fn an_edited_table_is_checked() {
    let (edited, other) = (grid(-100, 20), grid(-9, 9));
    for kind in [Edits::Anywhere, Edits::OnTheRoute, Edits::Worst] {
        let script = EditScript::new(kind, &edited);
        assert!(script.time(&edited, 2).1 && !script.time(&other, 1).1, "{kind:?}");
    }
}

#[test]
#[ignore = "slow: it times five solvers"]
fn an_edit_is_ranked_against_solving_again() {
    let comparison = Benchmark::new(300, 700).doing(Work::Edit(Edits::Anywhere)).run();
    let names = Vec::from_iter(comparison.rows.iter().map(crate::benchmark::solver_name));
    assert_eq!(names, ["update", "table", "wavefront", "bracket", "baseline"]);
    assert!(comparison.is_right());
}

#[test]
#[ignore = "slow: it times seven solvers"]
fn a_benchmark_finds_its_own_rows_and_no_other_does() {
    let benchmark = Benchmark::new(300, 700).with_rooms(0, 9);
    let rows = benchmark.run().rows;
    assert_eq!(rows.len(), 7);
    assert!(rows.iter().all(|row| row.is_right && row.min_health == 1 && benchmark.has(row)));
    for other in
        [benchmark.on_two_threads(), benchmark.doing(suite::SOLVE), Benchmark::new(300, 700)]
    {
        assert!(!other.has(&rows[0]), "{other}");
    }
}

#[test]
fn a_filter_is_words_in_any_order() {
    let label = "wavefront solve drain 200x200";
    assert!(
        ["", "drain/wavefront solve/", "200x200 wave"].iter().all(|it| matches_filter(label, it))
    );
    assert!(!matches_filter(label, "wavefront 2000x2000"));
}
