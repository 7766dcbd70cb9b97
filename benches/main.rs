//! The criterion benchmarks. Every result that they time is also checked.
//!
//! An id is `CALL/STRATEGY/SHAPE`, and any part of one is a filter:
//!
//! ```sh
//! cargo bench -- min_health/rolling/200x200
//! ```
//!
//! The report in `docs/benchmarks.md` is made by another program, in `report/`.

mod input;
mod other_calls;
mod readers;
mod strategies;
mod threads;

use std::time::Duration;

use criterion::{Criterion, PlottingBackend};

fn main() {
    // These are shorter than criterion's defaults, so that a whole run takes about five minutes.
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20)
        .nresamples(20_000)
        .plotting_backend(PlottingBackend::Plotters)
        .configure_from_args();

    strategies::min_health(&mut criterion);
    strategies::solve(&mut criterion);
    strategies::batch(&mut criterion);
    other_calls::margins(&mut criterion);
    other_calls::packed(&mut criterion);
    other_calls::survival(&mut criterion);
    threads::one_and_two(&mut criterion);
    readers::each_format(&mut criterion);
    criterion.final_summary();
}
