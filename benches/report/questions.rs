//! The reader's questions. Each gives a line of the opening table, and a section with a chart.

use anyhow::Result;
use dungeon_harness::Pattern::{Drain, Uniform};

use super::charts;
use super::standing::{Standing, rank, strategy_names};
use super::words::{amount, markdown_table, number};
use crate::suite::{BATCHES, LARGE, square};
use crate::{Case, Results, Unit};

#[derive(Clone, Copy)]
pub struct Question {
    /// Names its chart's file.
    slug: &'static str,
    /// The reader's kind of work.
    work: &'static str,
    /// What the chart shows.
    caption: &'static str,
    case: Case,
    unit: Unit,
    /// The calls that compete.
    calls: &'static [&'static str],
}

pub const QUESTIONS: [Question; 7] = [
    Question {
        slug: "small",
        work: "One small grid",
        caption: "The time of one call of `min_health`.",
        case: square(Drain, 30),
        unit: Unit::Seconds,
        calls: &["min_health"],
    },
    Question {
        slug: "many",
        work: "Many small grids",
        caption: "The time for each grid, when `min_health_each` is given them all.",
        case: BATCHES[0],
        unit: Unit::Seconds,
        calls: &["min_health_each"],
    },
    Question {
        slug: "large",
        work: "A large grid",
        caption: "The time of `min_health`, where every route loses health, so every room matters.",
        case: LARGE,
        unit: Unit::Seconds,
        calls: &["min_health"],
    },
    Question {
        slug: "gaining",
        work: "A large grid whose routes gain health",
        caption: "The time of `min_health`, where the answer is settled near the entrance.",
        case: square(Uniform, 2000),
        unit: Unit::Seconds,
        calls: &["min_health"],
    },
    Question {
        slug: "route",
        work: "With the route",
        caption: "The time of `solve`, which gives the answer and a best route.",
        case: LARGE,
        unit: Unit::Seconds,
        calls: &["solve"],
    },
    Question {
        slug: "edit",
        work: "After an edit",
        caption: "The time to a new answer when one random room has changed. `table` can `update` \
                  the table\nthat it has. The others start again.",
        case: LARGE,
        unit: Unit::Seconds,
        calls: &["min_health", "update"],
    },
    Question {
        slug: "memory",
        work: "Short of memory",
        caption: "The peak memory of `min_health` beside the grid, with `memo`'s stack. On a small or a very\n\
                  wide grid, `wavefront` takes less than `rolling`: see the tables [below](#the-four-classic-strategies).",
        case: LARGE,
        unit: Unit::Bytes,
        calls: &["min_health"],
    },
];

impl Question {
    pub fn image(&self) -> String {
        format!("images/{}.svg", self.slug)
    }

    pub fn chart(&self, results: &Results) -> Result<String> {
        let standings = self.standings(results);
        let labels: Vec<String> = standings.iter().map(|standing| self.label(standing)).collect();
        let title = format!("{}: {}", self.work, self.case);
        charts::ranking(&title, &standings, &labels, &strategy_names(results))
    }

    pub fn section(&self, results: &Results) -> String {
        let said =
            |one: &Standing<'_>| format!("{} {}", self.label(one), amount(one.median, self.unit));
        let chart = Vec::from_iter(self.standings(results).iter().map(said)).join(", ");
        format!("### {}\n\n{}\n\n![{chart}]({})\n", self.work, self.caption, self.image())
    }

    fn standings<'a>(&self, results: &'a Results) -> Vec<Standing<'a>> {
        rank(results.on(self.case, self.unit).filter(|row| self.calls.contains(&&*row.call)))
    }

    /// The strategy's name, with its call if that is not the usual one.
    fn label(&self, Standing { row, .. }: &Standing<'_>) -> String {
        if row.call == self.calls[0] {
            row.name.clone()
        } else {
            format!("{} {}", row.name, row.call)
        }
    }

    /// Its line of the opening table.
    fn answer(&self, results: &Results) -> Option<Vec<String>> {
        let standings = self.standings(results);
        let (winners, others) = standings.split_at(standings.partition_point(|one| one.rank == 1));
        let best = winners.first()?;
        let name = |one: &Standing<'_>| format!("`{}`", self.label(one).replace(' ', "` with `"));
        let tie = if best.is_tied { " (a tie)" } else { "" };
        let next = |next: &Standing<'_>| {
            format!("{}, {}× as much", name(next), number(next.median / best.median))
        };
        Some(vec![
            format!("[{}](#{})", self.work, self.work.to_lowercase().replace(' ', "-")),
            Vec::from_iter(winners.iter().map(name)).join(" or ") + tie,
            amount(best.median, self.unit) + if self.case.batch.is_some() { " a grid" } else { "" },
            others.first().map(next).unwrap_or_default(),
            self.case.to_string(),
        ])
    }
}

/// The opening table.
pub fn answers(results: &Results) -> String {
    let rows = QUESTIONS.iter().filter_map(|question| question.answer(results));
    markdown_table(&["your work", "use", "it takes", "the next best takes", "measured on"], 5, rows)
}
