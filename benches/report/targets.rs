//! The speeds that the project holds itself to.

use dungeon_benches::{Case, SEEDED_SIDE, SEEDS};
use dungeon_harness::Pattern::{Drain, Extremes, Mirage, Trap, Uniform};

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

    let worst = Case::all()
        .into_iter()
        .filter(|case| case.seed == 0)
        .map(|case| target("wavefront", case, "rolling", 0.9))
        .min_by(|a, b| a.reached.median().total_cmp(&b.reached.median()))
        .expect("the suite has grids");

    let rolling = |case| results.speed("rolling", case).expect("rolling runs everywhere");
    let on_uniform = rolling(square(Uniform, 2000)).over(rolling(TYPICAL));

    let seeded: Vec<Figure> =
        Case::seeded().map(|case| results.ratio("bracket", "baseline", case)).collect();
    let median_seed =
        |round: usize| Figure(seeded.iter().map(|seed| seed.0[round]).collect()).median();

    vec![
        target("wavefront", square(Drain, 200), "baseline", 3.0),
        target("wavefront-1t", TYPICAL, "baseline", 4.5),
        target("wavefront", TYPICAL, "baseline", 6.5),
        target("wavefront-1t", square(Drain, 4096), "baseline", 3.0),
        target("wavefront-1t", square(Drain, 10_000), "limit-1t", 0.8),
        target("wavefront", square(Drain, 10_000), "limit", 0.8),
        target("wavefront", Case::new(Drain, 64, 1_000_000), "baseline", 3.0),
        target("wavefront", Case::new(Drain, 1_000_000, 64), "baseline", 1.5),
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
