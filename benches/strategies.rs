//! Every contender on every grid. Ids are `pattern/contender/shape`, so
//! `cargo bench -- 'drain/wavefront/'` runs one strategy on one pattern.

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use dungeon_benches::{Case, Contender, Work, reference};
use dungeon_harness::{Grid, Health, Solver, Strategy, is_answer};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// `cargo test --benches` runs each benchmark once, on grids up to this size.
const MOST_ROOMS_IN_TESTS: usize = 200 * 200;

/// A grid with what must come out, all made outside the timer.
struct Input {
    grid: Grid<'static>,
    answer: Health,
    sum: i32,
}

impl Input {
    fn new(Case { pattern, shape: (rows, cols), seed }: Case) -> Self {
        let grid = pattern.grid(rows, cols, seed).expect("no side is 0");
        let answer = Strategy::named("wavefront").expect("it is listed").min_health(&grid);
        assert!(is_answer(&grid, answer), "the forward sweep rejects {answer}");
        let sum = grid.rooms().iter().map(|&room| i64::from(room)).sum::<i64>() as i32;
        Self { grid, answer, sum }
    }

    fn time(&self, work: Work, runs: u64) -> Duration {
        let began = Instant::now();
        for _ in 0..runs {
            let grid = black_box(&self.grid);
            match work {
                Work::Strategy(strategy) => assert_eq!(strategy.min_health(grid), self.answer),
                Work::Baseline => {
                    assert_eq!(
                        Health::from(reference::baseline(grid.rooms(), grid.cols())),
                        self.answer
                    );
                }
                Work::Limit => assert_eq!(reference::limit(grid.rooms()), self.sum),
            }
        }
        began.elapsed()
    }
}

fn bench(criterion: &mut Criterion, case: Case, one_thread: &ThreadPool) {
    // A grid that the filter leaves out is never built.
    let input = LazyCell::new(|| Input::new(case));
    let mut group = criterion.benchmark_group(case.pattern.name());
    group.throughput(Throughput::Elements(case.rooms() as u64)).sampling_mode(SamplingMode::Flat);
    for contender in Contender::all().into_iter().filter(|contender| contender.runs(case)) {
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
    for case in Case::all() {
        if !is_test || case.rooms() <= MOST_ROOMS_IN_TESTS {
            bench(&mut criterion, case, &one_thread);
        }
    }
    criterion.final_summary();
}
