//! Every contender on every grid. Ids are `pattern/contender/shape`, so
//! `cargo bench -- 'drain/wavefront/'` runs one strategy on one pattern.

mod input;

use std::cell::LazyCell;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use dungeon_benches::{Case, Contender, suite};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::input::Input;

/// `cargo test --benches` runs each benchmark once, on up to this many grids of up to this size.
const MOST_IN_TESTS: (usize, usize) = (10_000, 200 * 200);

fn bench(criterion: &mut Criterion, case: Case, contenders: &[Contender], one_thread: &ThreadPool) {
    // A grid that the filter leaves out is never built.
    let input = LazyCell::new(|| Input::new(case));
    let mut group = criterion.benchmark_group(case.pattern.name());
    group.sampling_mode(SamplingMode::Flat);
    for contender in contenders {
        group.throughput(Throughput::Elements(contender.rooms(case) as u64));
        group.bench_function(BenchmarkId::new(contender.to_string(), case.label()), |bencher| {
            let input: &Input = &input;
            bencher.iter_custom(|runs| {
                let time = || input.time(contender.work, runs);
                if contender.one_thread { one_thread.install(time) } else { time() }
            });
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
    let one_thread = ThreadPoolBuilder::new().num_threads(1).build().expect("one thread starts");
    let is_test = !std::env::args().any(|argument| argument == "--bench");
    for (case, contenders) in suite() {
        let is_small =
            case.grids <= MOST_IN_TESTS.0 && case.shape.0 * case.shape.1 <= MOST_IN_TESTS.1;
        if is_small || !is_test {
            bench(&mut criterion, case, &contenders, &one_thread);
        }
    }
    criterion.final_summary();
}
