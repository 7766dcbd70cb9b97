//! The speeds that the project holds itself to. A run prints them; the report leaves them out.

use dungeon_harness::Pattern::{Drain, Extremes, Mirage, Trap, Uniform};
use dungeon_harness::Samples;

use crate::suite::{self, BATCHES, LARGE, MEDIUM, UNEVEN, square};
use crate::{Case, Results};

/// A contender, a case, another contender, and how many times faster the first must be.
type Target = (&'static str, Case, &'static str, f64);

/// At most a tenth more time.
const LITTLE_SLOWER: f64 = 1.0 / 1.1;

fn listed(has_avx512: bool) -> Vec<Target> {
    let by_level = |avx2, avx512| if has_avx512 { avx512 } else { avx2 };
    let drain = |rows, cols| Case::new(Drain, rows, cols);
    let [of_10x10, of_7x13, a_million, mixed] = BATCHES;
    vec![
        ("wavefront", drain(10, 10), "baseline", 1.2),
        ("wavefront", drain(30, 30), "baseline", 2.0),
        ("wavefront", drain(50, 50), "baseline", 3.5),
        ("wavefront", MEDIUM, "baseline", by_level(5.5, 7.0)),
        ("wavefront-1t", UNEVEN[0], "baseline", by_level(4.5, 6.0)),
        ("wavefront-1t", LARGE, "baseline", by_level(8.0, 11.0)),
        ("wavefront", LARGE, "baseline", by_level(11.0, 16.0)),
        ("wavefront-1t", UNEVEN[1], "baseline", by_level(6.0, 8.0)),
        ("wavefront-1t", drain(4096, 4096), "baseline", 3.0),
        ("wavefront-1t", drain(10_000, 10_000), "limit-1t sum", 0.8),
        ("wavefront", drain(10_000, 10_000), "limit sum", 0.8),
        ("wavefront", drain(64, 1_000_000), "baseline", 3.0),
        ("wavefront", drain(1_000_000, 64), "baseline", 3.0),
        ("wavefront", drain(4, 500_000), "baseline", 1.0),
        ("wavefront", drain(500_000, 4), "baseline", 1.0),
        ("wavefront", square(Extremes, 2000), "rolling", 1.3),
        ("wavefront-1t min_health_each", of_10x10, "baseline", by_level(8.0, 12.0)),
        ("wavefront-1t min_health_each", of_7x13, "baseline", by_level(6.0, 9.0)),
        ("wavefront min_health_each", a_million, "baseline", 10.0),
        ("wavefront-1t min_health_each", mixed, "wavefront-1t", 0.9),
        ("wavefront solve", LARGE, "wavefront", 0.5),
        ("Route find", LARGE, "baseline", 0.5),
        ("table update", LARGE, "table", 50.0),
        ("rolling", LARGE, "baseline", 0.55),
        ("baseline", LARGE, "rolling", 1.0),
        ("bracket solve", square(Uniform, 4096), "baseline", 100.0),
        ("bracket", square(Mirage, 4096), "wavefront", LITTLE_SLOWER),
        ("bracket", square(Trap, 4096), "wavefront", LITTLE_SLOWER),
        ("bracket", square(Drain, 4096), "wavefront", LITTLE_SLOWER),
    ]
}

/// A line for each target that `results` bear on: met or not, the median ratio, and its range.
#[must_use]
pub fn table(results: &Results) -> String {
    let ratio = |(contender, case, other, _): Target| {
        Some(results.time(case, other)?.over(results.time(case, contender)?))
    };
    // Of one target on several cases, the case at this share of the way from worst to best.
    let pick = |targets: Vec<Target>, share: f64| {
        let mut ratios = Vec::from_iter(targets.into_iter().filter_map(|t| Some((ratio(t)?, t))));
        ratios.sort_by(|a, b| a.0.median().total_cmp(&b.0.median()));
        ratios.get((ratios.len() as f64 * share) as usize).map(|&(_, target)| target)
    };
    let worst = suite::survey().map(|case| ("wavefront", case, "rolling", 0.9));
    let median_seed = suite::seeded().map(|case| ("bracket", case, "baseline", 100.0));

    let mut targets = listed(results.machine.vectors == "AVX-512");
    targets.extend([pick(worst.collect(), 0.0), pick(median_seed.collect(), 0.5)].iter().flatten());
    let mut lines = Vec::from_iter(targets.into_iter().filter_map(|target| {
        let (contender, case, other, goal) = target;
        Some(line(&ratio(target)?, goal, &format!("{contender} against {other}, on {case}")))
    }));

    // "No slower", with a twentieth allowed for noise.
    let [on_drain, on_uniform] = [Drain, Uniform].map(|p| results.time(square(p, 2000), "rolling"));
    lines.extend(on_drain.zip(on_uniform).map(|(drain, uniform)| {
        line(&drain.over(uniform), 0.95, "rolling on uniform 2000x2000, against itself on drain")
    }));
    format!("Targets, as ratios of speed, with {}:\n{}", results.machine.vectors, lines.concat())
}

fn line(ratio: &Samples, goal: f64, what: &str) -> String {
    let (reached, (low, high)) = (ratio.median(), ratio.range());
    let verdict = if reached >= goal { "met" } else { "MISSED" };
    let range = format!("({low:.2} to {high:.2})");
    format!("{verdict:6} {reached:7.2} {range:20} of {goal:6.2}  {what}\n")
}
