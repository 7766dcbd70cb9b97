//! The committed report against the committed results, and how the report treats a tie.

use std::fs;
use std::path::{Path, PathBuf};

use dungeon_benches::{Results, Unit, report, suite};

fn path(from_root: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(from_root)
}

fn recorded() -> Results {
    Results::open(&path("benches/results.csv")).unwrap()
}

#[test]
fn the_report_its_charts_and_the_readme_are_fresh() {
    let results = recorded();
    let readme = report::readme(&results, &fs::read_to_string(path("README.md")).unwrap()).unwrap();
    let files = report::files(&results).unwrap().into_iter();
    let files = files.map(|(name, text)| (format!("docs/{name}"), text));
    for (name, text) in files.chain([("README.md".to_owned(), readme)]) {
        assert!(
            fs::read_to_string(path(&name)).is_ok_and(|committed| committed == text),
            "{name} is out of date. Rewrite it with:\n  cargo xtask bench --reuse"
        );
    }
}

/// The opening table's line for a large grid, had `table` taken these multiples of `wavefront`'s
/// times there, and had the others not run.
fn answer_if_table_took(factor: f64) -> String {
    let mut results = recorded();
    let large = suite::LARGE.to_string();
    let times = [417e-6, 402e-6, 440e-6, 395e-6, 471e-6, 408e-6, 423e-6];
    results.rows.retain_mut(|row| {
        if row.grids != large || row.unit != Unit::Seconds || row.call != "min_health" {
            return true;
        }
        row.values =
            times.map(|time| if row.name == "table" { time * factor } else { time }).into();
        row.name == "table" || row.name == "wavefront"
    });
    let (_, page) = &report::files(&results).unwrap()[0];
    page.lines().find(|line| line.starts_with("| [A large grid]")).unwrap().to_owned()
}

#[test]
fn a_lead_within_the_noise_is_a_tie_and_twice_the_work_is_not() {
    let tie = answer_if_table_took(1.1);
    assert!(tie.contains("| `wavefront` or `table` (a tie) |"), "{tie}");
    let win = answer_if_table_took(2.0);
    assert!(win.contains("| `wavefront` | 417\u{a0}µs | `table`, 2.0× as much |"), "{win}");
}

#[test]
fn a_quick_run_answers_every_question() {
    let (full, mut quick) = (recorded(), recorded());
    let cases = suite::all().into_iter().map(|(case, _)| case);
    let kept = Vec::from_iter(cases.filter(|&case| suite::is_quick(case)).map(|c| c.to_string()));
    quick.rows.retain(|row| kept.contains(&row.grids) || row.unit == Unit::Bytes);

    let [full, quick] = [full, quick].map(|results| report::files(&results).unwrap().remove(0).1);
    let opening = |page: &str| page.split("## A chart").next().unwrap().to_owned();
    assert_eq!(opening(&quick), opening(&full));
    assert!(full.contains("10000x10000") && !quick.contains("10000x10000"));
}
