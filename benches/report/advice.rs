//! The answer to each question, with the command that measures it again.

use dungeon_harness::{Pattern, Row, TimedCall, spell_seconds};

use super::words::{bytes, label, markdown_table, number};
use crate::questions::Question;
use crate::results::name;
use crate::suite::HUGE;
use crate::{Race, Results, Work};

/// The solutions that anyone might write. A line's yardstick is the best of them.
const PLAIN: [&str; 3] = ["baseline", "rolling", "table"];

/// A line for each of `questions` that was measured.
pub fn table(results: &Results, questions: &[Question]) -> String {
    let headings = ["your work", "use", "it takes", "best plain solution", "measure it with"];
    let lines = questions.iter().filter_map(|&question| line(question, results));
    markdown_table(&headings, headings.len(), lines)
}

fn line(question: Question, results: &Results) -> Option<Vec<String>> {
    let cost = |row: &Row| if question.by_memory { row.peak_bytes as f64 } else { row.seconds };
    let standing = |row: &Row| if question.by_memory { row.peak_bytes } else { row.rank };
    let spell =
        |row: &Row| if question.by_memory { bytes(row) } else { spell_seconds(row.seconds) };

    let mut rows = results.of(question.race);
    rows.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    let candidates = rows.iter().filter(|row| match name(row) {
        "baseline" => false,
        "bracket" => question.with_bracket,
        _ => true,
    });
    let best = candidates.clone().next()?;
    let winners = candidates.filter(|row| standing(row) == standing(best));

    let plain = rows.iter().find(|row| PLAIN.contains(&name(row)))?;
    let beside_best = match question.by_memory {
        true => bytes(plain),
        false => format!("{}×", number(plain.seconds / best.seconds)),
    };
    Some(vec![
        question.work.to_owned(),
        Vec::from_iter(winners.map(label)).join(" or "),
        spell(best),
        format!("{beside_best}, {}", label(plain)),
        format!("`{}`", command(question.race)),
    ])
}

fn command(race: Race) -> String {
    let Work::Call(call) = race.work else { return format!("cargo bench -- {race}") };
    let (rows, cols) = race.shape;
    let mut command = format!("dungeon compare --shape {rows}x{cols}");
    if let Some(range) = race.range {
        command += &format!(" --rooms={range}");
    } else if race.pattern != Pattern::Drain {
        command += &format!(" --pattern {}", race.pattern);
    }
    if call != TimedCall::MinHealth {
        command += &format!(" --call {}", call.name());
    }
    // No smaller grid of the suite gets a second thread.
    if race.shape == HUGE.shape {
        command += &format!(" --threads {}", race.threads);
    }
    command
}
