//! What was measured: criterion's times, and the figures that are counted instead of timed.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dungeon_benches::{Case, Contender, seeded, suite};
use dungeon_harness::{Pattern, Solver, is_answer, measure, strategies};
use dungeon_solver_bracket::Bounds;

/// The grid on which memory is measured, and which the README's table is about.
pub const TYPICAL: Case = Case::new(Pattern::Drain, 2000, 2000);

/// One figure, as each round gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure(pub Vec<f64>);

impl Figure {
    pub fn median(&self) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
    }

    pub fn range(&self) -> (f64, f64) {
        self.0.iter().fold((f64::INFINITY, 0.0), |(low, high), &x| (x.min(low), x.max(high)))
    }

    /// Divides round by round, so that both sides of a ratio met the same machine.
    pub fn over(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a / b).collect())
    }
}

pub struct Results {
    pub rounds: usize,
    /// Billions of rooms a second, by contender and grid.
    pub speeds: HashMap<(String, Case), Figure>,
    /// Each strategy's peak heap on [`TYPICAL`], in bytes.
    pub memory: Vec<(&'static str, usize)>,
    /// For each of [`seeded`], the share of its rooms that `bracket` reads.
    pub shares_read: Figure,
    /// On how many of those its bounds meet.
    pub bounds_met: usize,
}

impl Results {
    /// Reads criterion's results from one folder a round, and counts the rest.
    pub fn gather(folders: &[PathBuf]) -> Result<Self> {
        let mut speeds = HashMap::new();
        for (case, contenders) in suite() {
            for contender in contenders {
                let rounds = folders.iter().map(|folder| speed(folder, contender, case));
                speeds
                    .insert((contender.to_string(), case), Figure(rounds.collect::<Result<_>>()?));
            }
        }

        let typical = TYPICAL.build().remove(0);
        let mut memory = Vec::new();
        for strategy in strategies() {
            let measured = measure(strategy, &typical);
            ensure!(is_answer(&typical, measured.min_health), "{strategy:?} is wrong");
            memory.push((strategy.name(), measured.peak_bytes));
        }

        let (mut shares_read, mut bounds_met) = (Vec::new(), 0);
        for case in seeded() {
            let bounds = Bounds::of(&case.build()[0]);
            let by_fallback = if bounds.are_met { 0 } else { case.rooms() };
            shares_read.push((bounds.rooms_read + by_fallback) as f64 / case.rooms() as f64);
            bounds_met += usize::from(bounds.are_met);
        }
        Ok(Self {
            rounds: folders.len(),
            speeds,
            memory,
            shares_read: Figure(shares_read),
            bounds_met,
        })
    }

    /// `None` where the contender sits out.
    pub fn speed(&self, contender: &str, case: Case) -> Option<&Figure> {
        self.speeds.get(&(contender.to_owned(), case))
    }

    /// How many times faster `contender` is than `other`. Both must run on `case`.
    pub fn ratio(&self, contender: &str, other: &str, case: Case) -> Figure {
        let speed =
            |name| self.speed(name, case).unwrap_or_else(|| panic!("{name} sits out {case:?}"));
        speed(contender).over(speed(other))
    }
}

fn speed(folder: &Path, contender: Contender, case: Case) -> Result<f64> {
    let id = format!("{}/{contender}/{}", case.pattern, case.label());
    let path = folder.join(id).join("new/estimates.json");
    let text =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let estimates: serde_json::Value = serde_json::from_str(&text)?;
    let nanoseconds = estimates["median"]["point_estimate"].as_f64();
    Ok(contender.rooms(case) as f64
        / nanoseconds.with_context(|| format!("no median in {}", path.display()))?)
}

#[cfg(test)]
mod tests {
    use super::Figure;

    #[test]
    fn a_ratio_is_taken_within_each_round() {
        let ratio = Figure(vec![2.0, 9.0, 8.0, 30.0]).over(&Figure(vec![1.0, 3.0, 2.0, 5.0]));
        assert_eq!((ratio.median(), ratio.range()), (3.5, (2.0, 6.0)));
    }
}
