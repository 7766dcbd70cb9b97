//! The verdicts on the targets.

use super::recorded;
use crate::cases::MEDIUM;
use crate::{Results, targets};

/// The line for `solve` on 200x200, and whether that target is met.
fn verdict_on_routes(results: &Results) -> (String, bool) {
    let mut verdicts =
        targets::judge(results).into_iter().map(|one| (one.to_string(), one.is_met()));
    verdicts.find(|(line, _)| line.contains("wavefront solve on drain 200x200")).unwrap()
}

#[test]
fn a_target_is_met_missed_or_without_data() {
    for (factor, word, is_met) in [(1.5, "met", true), (2.5, "MISSED", false)] {
        let mut results = recorded();
        let alone = results.time(MEDIUM, "wavefront").unwrap().values.clone();
        for row in results.rows.iter_mut().filter(|row| row.call == "solve") {
            row.values = alone.iter().map(|time| time * factor).collect();
        }
        let verdict = verdict_on_routes(&results);
        assert!(verdict.0.starts_with(word) && verdict.1 == is_met, "{verdict:?}");
    }

    let verdict = verdict_on_routes(&Results::default());
    assert!(verdict.0.starts_with("NO DATA") && !verdict.1, "{verdict:?}");
}

#[test]
fn the_recorded_results_bear_on_every_target() {
    for verdict in targets::judge(&recorded()) {
        assert!(!verdict.to_string().starts_with("NO DATA"), "{verdict}");
    }
}
