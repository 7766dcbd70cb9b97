//! The speeds that the project aims for. The report shows them all, met or missed.

use dungeon_harness::Pattern::{Mirage, Uniform};

use crate::edits::Edits;
use crate::host::Host;
use crate::suite::{HUGE, LARGE, MANY, MEDIUM, SMALL, THIN};
use crate::{Race, Results, Work};

/// How many times as fast as its rival one contender should be.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// The race that both are in.
    pub race: Race,
    /// The one that should be fast.
    pub contender: &'static str,
    /// The one that it is held to.
    pub rival: &'static str,
    /// The least ratio of their speeds.
    pub goal: f64,
}

/// Every target.
pub const ALL: [Target; 17] = [
    target("wavefront", 2.0, "baseline", SMALL),
    target("wavefront", 8.0, "baseline", MEDIUM),
    target("wavefront", 8.0, "baseline", LARGE),
    target("wavefront", 1.0, "baseline", THIN),
    target("wavefront", 8.0, "baseline", MANY),
    target("with its route", 0.5, "the answer alone", MEDIUM.doing(Work::Route)),
    target("two threads", 1.3, "one thread", threads(HUGE, Host::Idle)),
    target("two threads", 0.95, "one thread", threads(HUGE, Host::Slept)),
    target("two threads", 0.9, "one thread", threads(Race::square(3000), Host::Busy)),
    target("packed", 0.7, "ready grids", MANY.with_rooms(-100, 20).doing(Work::Packed)),
    target("bracket", 100.0, "baseline", HUGE.of(Uniform)),
    target("bracket", 0.9, "wavefront", LARGE.of(Mirage)),
    target("rolling", 0.8, "baseline", Race::square(10)),
    target("rolling", 0.8, "baseline", SMALL),
    target("update", 50.0, "table", LARGE.doing(Work::Edit(Edits::Anywhere))),
    target("margins", 0.25, "table", Race::square(1000).doing(Work::Margins)),
    target("survives", 100.0, "baseline", Race::square(3000).doing(Work::EarlyDeath)),
];

const fn target(contender: &'static str, goal: f64, rival: &'static str, race: Race) -> Target {
    Target { race, contender, rival, goal }
}

const fn threads(race: Race, host: Host) -> Race {
    race.on_two_threads().doing(Work::Threads(host))
}

impl Target {
    /// The ratio of the two speeds, if both were measured.
    #[must_use]
    pub fn ratio(&self, results: &Results) -> Option<f64> {
        let seconds = |name| results.row(self.race, name).map(|row| row.seconds);
        Some(seconds(self.rival)? / seconds(self.contender)?)
    }

    /// Whether it was measured, and reached.
    #[must_use]
    pub fn is_met(&self, results: &Results) -> bool {
        self.ratio(results).is_some_and(|ratio| ratio >= self.goal)
    }
}
