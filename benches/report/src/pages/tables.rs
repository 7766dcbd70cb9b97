//! The tables that cover many benchmarks.

use dungeon_harness::Row;
use dungeon_harness::internal::format_rank;

use super::text::{bytes, markdown_table, time};
use crate::benchmark::solver_name;
use crate::suite::distinct;
use crate::{Benchmark, Results};

/// Each solver's time and rank, in each of `benchmarks` that was run.
pub fn times(results: &Results, benchmarks: &[Benchmark]) -> String {
    by_solver(results, benchmarks, |row, rows| {
        format!("{}\u{a0}({})", time(row), format_rank(row, rows))
    })
}

/// Each solver's heap.
pub fn heap(results: &Results, benchmarks: &[Benchmark]) -> String {
    by_solver(results, benchmarks, |row, _| bytes(row))
}

fn by_solver(
    results: &Results,
    benchmarks: &[Benchmark],
    cell: fn(&Row, &[Row]) -> String,
) -> String {
    let all = Vec::from_iter(benchmarks.iter().flat_map(|&benchmark| results.of(benchmark)));
    let names = distinct(all.iter().map(solver_name));
    let is_one_work = benchmarks.iter().all(|benchmark| benchmark.work == benchmarks[0].work);

    let line = |&benchmark: &Benchmark| {
        let rows = results.of(benchmark);
        let title = if is_one_work { benchmark.setting() } else { benchmark.to_string() };
        let cells =
            names.iter().map(|name| results.row(benchmark, name).map(|row| cell(row, &rows)));
        let line = [title].into_iter().chain(cells.map(Option::unwrap_or_default)).collect();
        (!rows.is_empty()).then_some(line)
    };
    let headings =
        ["grids".to_owned()].into_iter().chain(names.iter().map(|name| format!("`{name}`")));
    markdown_table(&Vec::from_iter(headings), 1, benchmarks.iter().filter_map(line))
}
