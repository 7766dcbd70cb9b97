//! The committed report against the committed results, and how the report treats ties and other CPUs.

use std::fs;

use super::{recorded, workspace};
use crate::cases::LARGE;
use crate::suite::Part;
use crate::{Results, Unit, report};

#[test]
fn the_report_its_charts_and_the_readme_are_fresh() {
    let read = |name: &str| fs::read_to_string(workspace().join(name));
    let (results, others) = report::current_results(&workspace()).unwrap();
    let readme = report::readme(&results, &read("README.md").unwrap()).unwrap();
    let files = report::files(&results, &others).unwrap().into_iter();
    let files = files.map(|(name, text)| (format!("docs/{name}"), text));
    for (name, text) in files.chain([("README.md".to_owned(), readme)]) {
        assert!(
            read(&name).is_ok_and(|committed| committed == text),
            "{name} is out of date. Rewrite it with:\n  cargo xtask bench --reuse"
        );
    }
}

/// The recorded results, had `table` taken this multiple of `wavefront`'s time on the large grid, and
/// `rolling`, `memo` and `bisect` far longer.
fn if_table_took(factor: f64) -> Results {
    let mut results = recorded();
    let times = [417e-6, 402e-6, 440e-6, 395e-6, 471e-6, 408e-6, 423e-6];
    for row in &mut results.rows {
        if row.grids == LARGE.to_string() && row.unit == Unit::Seconds && row.call == "min_health" {
            let factor = match &*row.name {
                "wavefront" => 1.0,
                "table" => factor,
                _ => 10.0,
            };
            row.values = times.map(|time| time * factor).into();
        }
    }
    results
}

fn page(results: &Results, others: &[Results]) -> String {
    report::files(results, others).unwrap().remove(0).1
}

#[test]
fn a_lead_within_the_noise_is_a_tie_and_twice_the_work_is_not() {
    let tie = page(&if_table_took(1.1), &[]);
    assert!(tie.contains("| A large grid | `wavefront` or `table` |"), "{tie}");

    let win = page(&if_table_took(2.0), &[]);
    let line = "| A large grid | `wavefront` | 417µs | `table` 2.0× | 10× | \
                `dungeon compare --shape 2000x2000 --strategy wavefront,table,baseline` |";
    assert!(win.contains(line), "{win}");
}

#[test]
fn the_report_says_where_another_cpu_changes_a_recommendation() {
    let here = if_table_took(2.0);
    assert!(page(&here, &[if_table_took(1.1)]).contains("every line holds"));
    assert!(page(&here, &[if_table_took(0.5)]).contains("- A large grid: use `table`.\n"));
    assert!(page(&here, &[Results::default()]).contains("- A large grid: not measured.\n"));
}

#[test]
fn a_quick_run_answers_every_question() {
    let (full, mut quick) = (recorded(), recorded());
    let mut kept = Vec::new();
    for (case, contenders) in Part::Quick.timed() {
        kept.extend(contenders.iter().map(|one| (case.to_string(), one.to_string())));
    }
    quick.rows.retain(|row| {
        let contender = format!("{} {}", row.name, row.call);
        row.unit == Unit::Bytes || kept.contains(&(row.grids.clone(), contender))
    });
    assert!(quick.rows.len() < full.rows.len());

    let advice = |results| page(results, &[]).split("## Method").next().unwrap().to_owned();
    assert_eq!(advice(&quick), advice(&full));
}
