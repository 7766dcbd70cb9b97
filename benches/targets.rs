//! The speeds that the project aims for. Every run prints them, and `cargo xtask bench --check`
//! fails unless all are met. The report leaves them out.

use std::fmt;

use dungeon_harness::Pattern::{Drain, Extremes, Mirage, Trap, Uniform};
use dungeon_harness::Samples;

use crate::cases::{self, BATCHES, LARGE, MEDIUM, batch, square};
use crate::{Case, Contender, Results};

/// At most a tenth more time.
const LITTLE_SLOWER: f64 = 1.0 / 1.1;

/// With a twentieth allowed for noise.
const NO_SLOWER: f64 = 0.95;

/// Two things that are timed, each a contender's name and a case. The first should be the faster.
type Race = [(&'static str, Case); 2];

/// How many times as fast as another one contender should be.
struct Target {
    races: Vec<Race>,
    /// Which race decides, as a share of the way from the worst to the best.
    share: f64,
    goal: f64,
}

fn target(contender: &'static str, case: Case, other: &'static str, goal: f64) -> Target {
    Target { races: vec![[(contender, case), (other, case)]], share: 0.0, goal }
}

fn listed(has_avx512: bool) -> Vec<Target> {
    let by_level = |avx2, avx512| if has_avx512 { avx512 } else { avx2 };
    let drain = |rows, cols| Case::new(Drain, rows, cols);
    let [of_10x10, of_7x13, a_million, up_to_30x30] = BATCHES;
    let up_to_40x40 = Case { is_mixed: true, ..batch(10_000, 40, 40) };
    let seeds = (0..12).map(|seed| Case { seed, ..square(Uniform, 4096) });
    let levels = batch(100_000, 10, 10).with_rooms(-100, 20);
    vec![
        // One grid.
        target("wavefront", drain(10, 10), "baseline", 1.2),
        target("wavefront", drain(30, 30), "baseline", 2.0),
        target("wavefront", drain(50, 50), "baseline", 3.5),
        target("wavefront", MEDIUM, "baseline", 8.0),
        target("wavefront-1t", drain(173, 191), "baseline", by_level(4.5, 6.0)),
        target("wavefront-1t", LARGE, "limit-1t sum", 0.75),
        target("wavefront", LARGE, "limit sum", 0.75),
        target("wavefront-1t", drain(2048, 2048), "baseline", by_level(6.0, 8.0)),
        target("wavefront-1t", drain(4096, 4096), "baseline", 3.0),
        target("wavefront-1t", drain(10_000, 10_000), "limit-1t sum", 0.8),
        target("wavefront", drain(10_000, 10_000), "limit sum", 0.8),
        target("wavefront", square(Extremes, 2000), "rolling", 1.3),
        // Thin grids.
        target("wavefront", drain(64, 1_000_000), "baseline", 3.0),
        target("wavefront", drain(1_000_000, 64), "baseline", 3.0),
        target("wavefront", drain(4, 500_000), "baseline", 1.0),
        target("wavefront", drain(500_000, 4), "baseline", 1.0),
        target("wavefront", drain(2, 1_000_000), "plain-row", 1.0),
        // Threads.
        target("wavefront", drain(1500, 1500), "wavefront-1t", NO_SLOWER),
        target("wavefront", LARGE, "wavefront-1t", NO_SLOWER),
        target("wavefront", drain(4096, 4096), "wavefront-1t", 1.3),
        target("two-threads on a busy host", drain(3000, 3000), "one-thread on a busy host", 0.9),
        target("two-threads after sleep", drain(4096, 4096), "one-thread after sleep", NO_SLOWER),
        // Batches.
        target("wavefront-1t min_health_each", of_10x10, "baseline", by_level(8.0, 12.0)),
        target("wavefront-1t min_health_each", of_7x13, "baseline", by_level(6.0, 9.0)),
        target("wavefront min_health_each", a_million, "baseline", 10.0),
        target("wavefront-1t min_health_each", up_to_30x30, "wavefront-1t", 0.9),
        target("wavefront-1t min_health_each", up_to_40x40, "wavefront-1t", NO_SLOWER),
        target("wavefront min_health_each", up_to_40x40, "wavefront", NO_SLOWER),
        target("wavefront min_health_packed", levels, "wavefront min_health_each", 0.7),
        // Routes, edits, margins and windows.
        target("table margins", drain(1000, 1000), "table", 0.25),
        target("survives dying early", drain(3000, 3000), "baseline", 100.0),
        target("wavefront solve", MEDIUM, "wavefront", 0.5),
        target("wavefront solve", LARGE, "wavefront", 0.5),
        target("Route find", LARGE, "baseline", 0.5),
        target("table update anywhere", LARGE, "table", 50.0),
        target("Grid try_from", drain(2048, 2048), "rows copy", 0.9),
        // The baseline is a fair one, and `rolling` is near it.
        target("rolling", LARGE, "baseline", 0.55),
        target("baseline", LARGE, "rolling", 1.0),
        // `bracket` gains much where its bounds meet, and loses little elsewhere.
        target("bracket solve", square(Uniform, 4096), "baseline", 100.0),
        target("bracket", square(Mirage, 4096), "wavefront", LITTLE_SLOWER),
        target("bracket", square(Trap, 4096), "wavefront", LITTLE_SLOWER),
        target("bracket", square(Drain, 4096), "wavefront", LITTLE_SLOWER),
        target("bracket", drain(10, 10), "wavefront", 0.85),
        target("bracket", drain(30, 30), "wavefront", 0.85),
        target("bracket min_health_each", of_10x10, "wavefront min_health_each", 0.85),
        // On the median seed.
        Target {
            races: seeds.map(|case| [("bracket", case), ("baseline", case)]).collect(),
            share: 0.5,
            goal: 100.0,
        },
        // On the worst case of the whole survey.
        Target {
            races: cases::survey().map(|case| [("wavefront", case), ("rolling", case)]).collect(),
            share: 0.0,
            goal: 0.9,
        },
        // Unpredictable rooms do not slow `rolling`.
        Target {
            races: vec![[("rolling", square(Uniform, 2000)), ("rolling", LARGE)]],
            share: 0.0,
            goal: NO_SLOWER,
        },
    ]
}

/// All that must be timed to judge the targets.
pub(crate) fn suite() -> Vec<(Case, Vec<Contender>)> {
    let entries = listed(false).into_iter().flat_map(|target| target.races).flatten();
    entries.map(|(name, case)| (case, vec![Contender::named(name)])).collect()
}

/// What came of one target. It prints as a line: the verdict, the median ratio and its range.
#[derive(Debug)]
pub struct Verdict {
    race: Race,
    /// The ratio of speeds in each round, or `None` if something was not measured.
    ratio: Option<Samples>,
    goal: f64,
}

impl Verdict {
    /// Whether the target was measured, and reached.
    #[must_use]
    pub fn is_met(&self) -> bool {
        self.ratio.as_ref().is_some_and(|ratio| ratio.median() >= self.goal)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = self.ratio.as_ref().map_or("NO DATA".to_owned(), |ratio| {
            let (low, high) = ratio.range();
            let verdict = if self.is_met() { "met" } else { "MISSED" };
            format!("{verdict:7} {:7.2} ({low:.2} to {high:.2})", ratio.median())
        });
        let [(contender, case), (other, other_case)] = self.race;
        write!(f, "{outcome:36} of {:6.2}  {contender} on {case}, against {other}", self.goal)?;
        if other_case != case {
            write!(f, " on {other_case}")?;
        }
        Ok(())
    }
}

/// A verdict for every target, even one that `results` say nothing about.
#[must_use]
pub fn judge(results: &Results) -> Vec<Verdict> {
    let targets = listed(results.machine.vectors == "AVX-512");
    targets.into_iter().map(|target| verdict(target, results)).collect()
}

fn verdict(Target { races, share, goal }: Target, results: &Results) -> Verdict {
    let mut ratios = Vec::new();
    for race in races {
        let [Some(own), Some(other)] = race.map(|(name, case)| results.time(case, name)) else {
            return Verdict { race, ratio: None, goal };
        };
        ratios.push((race, other.over(own)));
    }
    ratios.sort_by(|(_, a), (_, b)| a.median().total_cmp(&b.median()));
    let (race, ratio) = ratios.swap_remove((ratios.len() as f64 * share) as usize);
    Verdict { race, ratio: Some(ratio), goal }
}
