//! The committed report must match the committed results, and its advice must follow from them.

use std::fs;

use super::{recorded, workspace};
use crate::benchmark::solver_name;
use crate::suite::{self, LARGE};
use crate::{Benchmark, Results, pages};

#[test]
fn the_report_its_chart_and_the_readme_are_fresh() {
    let read = |name: &str| fs::read_to_string(workspace().join(name));
    let readme = pages::readme(&recorded(), &read("README.md").unwrap()).unwrap();
    let files =
        pages::files(&recorded()).unwrap().map(|(name, text)| (format!("docs/{name}"), text));
    for (name, text) in files.into_iter().chain([("README.md".to_owned(), readme)]) {
        assert!(
            read(&name).is_ok_and(|committed| committed == text),
            "{name} is out of date. Rewrite it with:\n  cargo xtask bench --reuse"
        );
    }
}

#[test]
fn every_benchmark_is_recorded() {
    let results = recorded();
    for benchmark in suite::all() {
        assert!(
            results.of(benchmark).len() >= 2,
            "{benchmark} is missing. Run:\n  cargo xtask bench"
        );
    }
}

/// The recorded results, with these times and ranks for some solvers of `benchmark`. The rest take a second.
fn with_times(benchmark: Benchmark, changes: &[(&str, f64, usize)]) -> Results {
    let mut results = recorded();
    for row in results.rows.iter_mut().filter(|row| benchmark.has(row)) {
        let change = changes.iter().find(|(name, ..)| *name == solver_name(row));
        (row.seconds, row.rank) = change.map_or((1.0, 7), |&(_, seconds, rank)| (seconds, rank));
    }
    results
}

fn page(results: &Results) -> String {
    let [(_, page), ..] = pages::files(results).unwrap();
    page
}

#[test]
fn the_advice_names_every_winner_and_the_best_simple_solution() {
    let tie = page(&with_times(LARGE, &[("wavefront", 417e-6, 1), ("memo", 420e-6, 1)]));
    assert!(tie.contains("| A large grid | `wavefront` or `memo` | 417µs |"), "{tie}");

    let times = [("wavefront", 400e-6, 1), ("rolling", 800e-6, 2), ("baseline", 900e-6, 3)];
    let win = page(&with_times(LARGE, &times));
    let line = "| A large grid | `wavefront` | 400µs | 2.0× as long (`rolling`) | `dungeon compare --shape 2000x2000` |";
    assert!(win.contains(line), "{win}");
}

#[test]
fn a_quick_run_gives_the_whole_first_page() {
    let (full, mut quick) = (recorded(), recorded());
    let benchmarks = suite::quick();
    quick.rows.retain(|row| benchmarks.iter().any(|benchmark| benchmark.has(row)));
    assert!(quick.rows.len() < full.rows.len());
    assert_eq!(page(&quick), page(&full));
}
