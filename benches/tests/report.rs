//! The committed report against the committed results, and what it says of ties and targets.

use std::fs;

use super::{recorded, workspace};
use crate::suite::{self, LARGE, MEDIUM};
use crate::{Race, Results, report, results, targets};

#[test]
fn the_report_its_chart_and_the_readme_are_fresh() {
    let read = |name: &str| fs::read_to_string(workspace().join(name));
    let readme = report::readme(&recorded(), &read("README.md").unwrap()).unwrap();
    let files =
        report::files(&recorded()).unwrap().map(|(name, text)| (format!("docs/{name}"), text));
    for (name, text) in files.into_iter().chain([("README.md".to_owned(), readme)]) {
        assert!(
            read(&name).is_ok_and(|committed| committed == text),
            "{name} is out of date. Rewrite it with:\n  cargo xtask bench --reuse"
        );
    }
}

#[test]
fn every_race_is_recorded() {
    let results = recorded();
    for race in suite::all() {
        assert!(results.of(race).len() >= 2, "{race} is missing. Run:\n  cargo xtask bench");
    }
}

/// The recorded results, had some contenders of `race` got these times and ranks, and the rest a second.
fn with_times(race: Race, changes: &[(&str, f64, usize)]) -> Results {
    let mut results = recorded();
    for row in results.rows.iter_mut().filter(|row| race.has(row)) {
        let change = changes.iter().find(|(name, ..)| *name == results::name(row));
        (row.seconds, row.rank) = change.map_or((1.0, 7), |&(_, seconds, rank)| (seconds, rank));
    }
    results
}

fn page(results: &Results) -> String {
    let [(_, page), ..] = report::files(results).unwrap();
    page
}

#[test]
fn the_advice_names_every_winner_and_the_best_plain_solution() {
    let tie = page(&with_times(LARGE, &[("wavefront", 417e-6, 1), ("memo", 420e-6, 1)]));
    assert!(tie.contains("| A large grid | `wavefront` or `memo` | 417µs |"), "{tie}");

    let times = [("wavefront", 400e-6, 1), ("rolling", 800e-6, 2), ("baseline", 900e-6, 3)];
    let win = page(&with_times(LARGE, &times));
    let line = "| A large grid | `wavefront` | 400µs | 2.0×, `rolling` | `dungeon compare --shape 2000x2000` |";
    assert!(win.contains(line), "{win}");
}

#[test]
fn a_target_is_shown_as_met_or_missed() {
    let target = targets::ALL.iter().find(|target| target.race == MEDIUM).unwrap();
    for (baseline, verdict) in [(8.5, "| met | 8 | 8.5 |"), (7.5, "| **missed** | 8 | 7.5 |")] {
        let results = with_times(MEDIUM, &[("wavefront", 1.0, 1), ("baseline", baseline, 2)]);
        assert_eq!(target.is_met(&results), baseline > 8.0);
        assert!(page(&results).contains(&format!("| {MEDIUM} {verdict}")), "{}", page(&results));
    }
    assert!(!target.is_met(&Results { rows: Vec::new(), ..recorded() }));
}

#[test]
fn a_quick_run_gives_the_whole_first_page() {
    let (full, mut quick) = (recorded(), recorded());
    let races = suite::quick();
    quick.rows.retain(|row| races.iter().any(|race| race.has(row)));
    assert!(quick.rows.len() < full.rows.len());
    assert_eq!(page(&quick), page(&full));
}
