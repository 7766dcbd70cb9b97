//! The judge's settings, and the progress that it reports.

use std::time::Duration;

use crate::protocol::Protocol;
use crate::rules::Rules;

/// How to judge. Start from `Judge::default()` and set the fields that you need.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Judge {
    /// The same seed gives the same grids.
    pub seed: u64,
    /// How many grids to try. `None` stands for [`Protocol::default_cases`].
    pub cases: Option<usize>,
    /// The time allowed for one grid. The time that the solution takes to start is not counted.
    pub timeout: Duration,
    /// Whether the last tenth of the grids take their rooms from all of `i32`.
    pub extreme: bool,
    /// With `None`, the judge calls a file's method if it can. It tries a command, or a file that
    /// reads standard input, in both other protocols, and keeps the one in which it answers.
    pub protocol: Option<Protocol>,
    /// The limits that the grids keep to.
    pub rules: Rules,
    /// The most rows, and the most columns, that a grid may have. With a small value, such as 8,
    /// a right solution that takes exponential time is accepted. A value outside
    /// [`Rules::sides`] counts as the nearest one inside.
    pub max_side: Option<usize>,
}

impl Judge {
    /// The longest side that both the rules and `max_side` allow.
    pub(crate) fn longest_side(&self) -> usize {
        self.rules.nearest_side(self.max_side.unwrap_or(usize::MAX))
    }
}

impl Default for Judge {
    fn default() -> Self {
        Self {
            seed: 0,
            cases: None,
            timeout: Duration::from_secs(2),
            extreme: false,
            protocol: None,
            rules: Rules::default(),
            max_side: None,
        }
    }
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Trying grids.
    Testing {
        /// How many have passed.
        done: usize,
        /// How many there are.
        total: usize,
    },
    /// Shrinking a failure, and looking for its cause.
    Investigating,
    /// Timing a solution that has passed.
    Timing,
}
