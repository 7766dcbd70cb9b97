//! The tables of advice: the best strategy for each use case, and the command that measures it.

use dungeon_harness::internal::format_duration;
use dungeon_harness::{Pattern, Row, TimedCall};

use super::text::{bytes, label, markdown_table, number};
use crate::benchmark::solver_name;
use crate::suite::{HUGE, UseCase};
use crate::{Benchmark, Results, Work};

/// The solutions that anyone might write. Each line compares its winner with the best of them.
const SIMPLE: [&str; 3] = ["baseline", "rolling", "table"];

/// A line for each of `cases` that was measured.
pub fn table(results: &Results, cases: &[UseCase]) -> String {
    let headings =
        ["your work", "use", "it takes", "the best simple solution takes", "measure it with"];
    let lines = cases.iter().filter_map(|&case| line(case, results));
    markdown_table(&headings, headings.len(), lines)
}

fn line(case: UseCase, results: &Results) -> Option<Vec<String>> {
    let cost = |row: &Row| if case.by_memory { row.peak_bytes as f64 } else { row.seconds };
    let rank = |row: &Row| if case.by_memory { row.peak_bytes } else { row.rank };
    let format_cost =
        |row: &Row| if case.by_memory { bytes(row) } else { format_duration(row.seconds) };

    let mut rows = results.of(case.benchmark);
    rows.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    let candidates = rows.iter().filter(|row| match solver_name(row) {
        "baseline" => false,
        "bracket" => case.with_bracket,
        _ => true,
    });
    let best = candidates.clone().next()?;
    let winners = candidates.filter(|row| rank(row) == rank(best));

    let simple = rows.iter().find(|row| SIMPLE.contains(&solver_name(row)))?;
    let beside_best = match case.by_memory {
        true => bytes(simple),
        false => format!("{}× as long", number(simple.seconds / best.seconds)),
    };
    Some(vec![
        case.description.to_owned(),
        Vec::from_iter(winners.map(label)).join(" or "),
        format_cost(best),
        format!("{beside_best} ({})", label(simple)),
        format!("`{}`", command(case.benchmark)),
    ])
}

fn command(benchmark: Benchmark) -> String {
    let Work::Call(call) = benchmark.work else { return format!("cargo xtask bench {benchmark}") };
    let (rows, cols) = benchmark.shape;
    let mut command = format!("dungeon compare --shape {rows}x{cols}");
    if let Some(range) = benchmark.range {
        command += &format!(" --rooms={range}");
    } else if benchmark.pattern != Pattern::Drain {
        command += &format!(" --pattern {}", benchmark.pattern);
    }
    if call != TimedCall::MinHealth {
        command += &format!(" --call {}", call.name());
    }
    // No smaller grid of the suite gets a second thread.
    if benchmark.shape == HUGE.shape {
        command += &format!(" --threads {}", benchmark.threads);
    }
    command
}
