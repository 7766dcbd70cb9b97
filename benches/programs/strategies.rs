//! The suite under criterion, for work on one solver. Ids are `pattern/name call/shape`, so
//! `cargo bench -- 'drain/wavefront solve/'` runs one call on one pattern.
//!
//! A time is for one grid, or one edit. Criterion does not take turns, so rank nothing by it.

use std::cell::LazyCell;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use dungeon_benches::suite::Part;
use dungeon_benches::{Case, Contender, Input};

/// `cargo test --benches` runs each benchmark once, on the cases of up to this many rooms.
const MOST_ROOMS_IN_TESTS: usize = 1_000_000;

fn bench(criterion: &mut Criterion, case: Case, contenders: &[Contender]) {
    // A grid that the filter leaves out is never built.
    let input = LazyCell::new(|| Input::new(case, contenders));
    let mut group = criterion.benchmark_group(case.rooms.to_string());
    group.sampling_mode(SamplingMode::Flat);
    for &contender in contenders {
        group.bench_function(BenchmarkId::new(contender.to_string(), case.label()), |bencher| {
            let items = input.items(contender.work) as f64;
            let time = |runs: u64| input.time(contender, runs as u32).div_f64(items);
            bencher.iter_custom(time);
        });
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(80))
        .measurement_time(Duration::from_millis(200))
        .sample_size(10)
        .nresamples(2000)
        .configure_from_args();
    let is_test = !std::env::args().any(|argument| argument == "--bench");
    for (case, contenders) in Part::All.timed() {
        if case.size() <= MOST_ROOMS_IN_TESTS || !is_test {
            bench(&mut criterion, case, &contenders);
        }
    }
    criterion.final_summary();
}
