//! The speeds that the project holds itself to.

use dungeon_benches::{Case, SEEDED_SIDE, SEEDS, batches, seeded, survey};
use dungeon_harness::Pattern::{Drain, Extremes, Mirage, Trap, Uniform};

use crate::machine;
use crate::results::{Figure, Results, TYPICAL};

pub struct Target {
    pub contender: &'static str,
    pub grid: String,
    pub against: &'static str,
    /// The least ratio of speeds that meets it.
    pub goal: f64,
    pub reached: Figure,
}

pub fn all(results: &Results) -> Vec<Target> {
    let target = |contender, case: Case, against, goal| Target {
        contender,
        grid: format!("{} {}", case.pattern, case.label()),
        against,
        goal,
        reached: results.ratio(contender, against, case),
    };
    let square = |pattern, side| Case::new(pattern, side, side);

    let worst = survey()
        .into_iter()
        .map(|case| target("wavefront", case, "rolling", 0.9))
        .min_by(|a, b| a.reached.median().total_cmp(&b.reached.median()))
        .expect("the suite has grids");

    let rolling = |case| results.speed("rolling", case).expect("rolling runs everywhere");
    let on_uniform = rolling(square(Uniform, 2000)).over(rolling(TYPICAL));

    let by_seed: Vec<Figure> =
        seeded().map(|case| results.ratio("bracket", "baseline", case)).collect();
    let median_seed =
        |round: usize| Figure(by_seed.iter().map(|seed| seed.0[round]).collect()).median();

    let by_level = |avx2, avx512| if machine::vector_level() == "AVX-512" { avx512 } else { avx2 };
    let [of_10x10, of_7x13, a_million, mixed] = batches();

    vec![
        target("wavefront", square(Drain, 10), "baseline", 1.2),
        target("wavefront", square(Drain, 30), "baseline", 2.0),
        target("wavefront", square(Drain, 50), "baseline", 3.5),
        target("wavefront", square(Drain, 200), "baseline", by_level(5.5, 7.0)),
        target("wavefront-1t", Case::new(Drain, 173, 191), "baseline", by_level(4.5, 6.0)),
        target("wavefront-1t", TYPICAL, "baseline", by_level(8.0, 11.0)),
        target("wavefront", TYPICAL, "baseline", by_level(11.0, 16.0)),
        target("wavefront-1t", square(Drain, 2048), "baseline", by_level(6.0, 8.0)),
        target("wavefront-1t", square(Drain, 4096), "baseline", 3.0),
        target("wavefront-1t", square(Drain, 10_000), "limit-1t", 0.8),
        target("wavefront", square(Drain, 10_000), "limit", 0.8),
        target("wavefront", Case::new(Drain, 64, 1_000_000), "baseline", 3.0),
        target("wavefront", Case::new(Drain, 1_000_000, 64), "baseline", 3.0),
        target("wavefront", Case::new(Drain, 4, 500_000), "baseline", 1.0),
        target("wavefront", Case::new(Drain, 500_000, 4), "baseline", 1.0),
        target("wavefront-each-1t", of_10x10, "baseline", by_level(8.0, 12.0)),
        target("wavefront-each-1t", of_7x13, "baseline", by_level(6.0, 9.0)),
        target("wavefront-each", a_million, "baseline", 10.0),
        target("wavefront-each-1t", mixed, "wavefront-1t", 0.9),
        target("wavefront-solve", TYPICAL, "wavefront", 0.5),
        target("route-find", TYPICAL, "baseline", 0.5),
        target("bracket-solve", square(Uniform, SEEDED_SIDE), "baseline", 100.0),
        target("table-update", TYPICAL, "table", 50.0),
        Target { grid: format!("its worst: {}", worst.grid), ..worst },
        target("wavefront", square(Extremes, 2000), "rolling", 1.3),
        target("rolling", TYPICAL, "baseline", 0.55),
        // "No slower", with a twentieth allowed for noise.
        Target {
            against: "itself on drain",
            reached: on_uniform,
            ..target("rolling", square(Uniform, 2000), "baseline", 0.95)
        },
        target("baseline", TYPICAL, "rolling", 1.0),
        Target {
            grid: format!("uniform {SEEDED_SIDE}x{SEEDED_SIDE}, median of {SEEDS} seeds"),
            reached: Figure((0..results.rounds).map(median_seed).collect()),
            ..target("bracket", square(Uniform, SEEDED_SIDE), "baseline", 100.0)
        },
        // At most a tenth more time than the fallback.
        target("bracket", square(Mirage, SEEDED_SIDE), "wavefront", 1.0 / 1.1),
        target("bracket", square(Trap, SEEDED_SIDE), "wavefront", 1.0 / 1.1),
        target("bracket", square(Drain, SEEDED_SIDE), "wavefront", 1.0 / 1.1),
    ]
}
