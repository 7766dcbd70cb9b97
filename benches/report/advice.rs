//! The answer to each question, with the command that measures it again.

use dungeon_harness::{Pattern, TimedCall};

use super::standing::{Standing, distinct, rank};
use super::words::{amount, markdown_table, number};
use crate::questions::{Measure, Question};
use crate::{Results, Rooms, Row};

/// What one run says about one question.
struct Answer<'a> {
    question: Question,
    /// Those that tie for first. There is at least one.
    winners: Vec<Standing<'a>>,
    next_best: Option<Standing<'a>>,
    baseline: Option<&'a Row>,
}

impl<'a> Answer<'a> {
    /// `None` if the run did not measure it.
    fn new(question: Question, results: &'a Results) -> Option<Self> {
        let row = |contender| results.row(question.case, contender, question.unit());
        let standings = rank(question.candidates().into_iter().filter_map(row));
        let (winners, others): (Vec<_>, Vec<_>) =
            standings.into_iter().partition(|one| one.rank == 1);
        let (next_best, baseline) = (others.into_iter().next(), row(question.baseline()));
        (!winners.is_empty()).then_some(Self { question, winners, next_best, baseline })
    }

    fn cells(&self) -> Vec<String> {
        let next_best = self.next_best.as_ref();
        vec![
            self.question.work.to_owned(),
            self.choice(),
            amount(self.winners[0].median, self.question.unit()),
            next_best
                .map(|next| format!("{} {}", label(next.row), self.beside(next.row)))
                .unwrap_or_default(),
            self.baseline.map_or("overflows".to_owned(), |row| self.beside(row)),
            format!("`{}`", self.command()),
        ]
    }

    /// Such as "`wavefront` or `table`".
    fn choice(&self) -> String {
        Vec::from_iter(self.winners.iter().map(|one| label(one.row))).join(" or ")
    }

    /// A row's figure, as a multiple of the best. Beside a best of 0 bytes, it is the figure itself.
    fn beside(&self, row: &Row) -> String {
        let (own, best) = (row.samples().median(), self.winners[0].median);
        if best > 0.0 { format!("{}×", number(own / best)) } else { amount(own, row.unit) }
    }

    fn command(&self) -> String {
        let Question { case, measure, one_thread, .. } = self.question;
        if let Measure::Edit(_) = measure {
            return "cargo xtask bench --edits".to_owned();
        }
        let mut command = format!("dungeon compare --shape {}", case.label());
        match case.rooms {
            Rooms::Pattern(Pattern::Drain) => {}
            Rooms::Pattern(pattern) => command += &format!(" --pattern {pattern}"),
            Rooms::Range(range) => command += &format!(" --rooms={range}"),
        }
        match self.question.call() {
            TimedCall::Solve => command += " --call solve",
            TimedCall::Batch => command += " --call batch",
            _ => {}
        }
        if one_thread {
            command += " --threads 1";
        }
        let rows =
            self.winners.iter().chain(&self.next_best).map(|one| one.row).chain(self.baseline);
        format!("{command} --strategy {}", distinct(rows.map(strategy)).join(","))
    }
}

fn strategy(row: &Row) -> &str {
    row.name.trim_end_matches("-1t")
}

fn label(row: &Row) -> String {
    let update = if row.call.starts_with("update") { "'s `update`" } else { "" };
    format!("`{}`{update}", strategy(row))
}

/// A line for each of `questions`.
pub fn table(results: &Results, questions: &[Question]) -> String {
    let answers = questions.iter().filter_map(|&question| Answer::new(question, results));
    let headings = ["your work", "use", "it takes", "next best", "`baseline`", "measure it with"];
    markdown_table(&headings, headings.len(), answers.map(|answer| answer.cells()))
}

/// Where the runs on `other` kinds of CPU change a recommendation of the `reported` one.
pub fn elsewhere(reported: &Results, others: &[Results]) -> String {
    if others.is_empty() {
        return "No other kind of CPU is compared here.\n".to_owned();
    }
    let paragraph = |other: &Results| {
        let changes = Question::all().filter_map(|question| change(question, reported, other));
        match changes.collect::<String>() {
            changes if changes.is_empty() => format!("On {}, every line holds.\n", other.machine),
            changes => format!("On {}, these lines change:\n\n{changes}", other.machine),
        }
    };
    Vec::from_iter(others.iter().map(paragraph)).join("\n")
}

/// A line of a list, unless every strategy that `reported` recommends is among the best in `other`.
fn change(question: Question, reported: &Results, other: &Results) -> Option<String> {
    let here = Answer::new(question, reported)?;
    let Some(there) = Answer::new(question, other) else {
        return Some(format!("- {}: not measured.\n", question.work));
    };
    let wins_there =
        |one: &Standing<'_>| there.winners.iter().any(|winner| label(winner.row) == label(one.row));
    let holds = here.winners.iter().all(wins_there);
    (!holds).then(|| format!("- {}: use {}.\n", question.work, there.choice()))
}
