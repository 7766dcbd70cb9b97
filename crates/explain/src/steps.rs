//! A strategy's steps as text, with the numbers filled in.

use dungeon_core::{Grid, Health};
use textwrap::{Options, fill};

use crate::lesson::Shown;
use crate::{Lesson, WIDTH, place};

/// Calls deeper than this are indented no further.
const DEEPEST_INDENT: usize = 12;

pub fn write(grid: &Grid<'_>, lesson: Lesson) -> String {
    let recording = lesson.record(grid);
    let mut lines = vec![
        fill(&format!("The steps of {}. {}", recording.name, recording.idea), WIDTH),
        String::new(),
    ];
    let mut line = |depth: usize, text: String| {
        let indent = "  ".repeat(1 + depth.min(DEEPEST_INDENT));
        let hanging = format!("{indent}    ");
        lines.push(fill(
            &text,
            Options::new(WIDTH).initial_indent(&indent).subsequent_indent(&hanging),
        ));
    };

    let mut depth: usize = 0;
    let mut row = Vec::new();
    for step in &recording.steps {
        match *step {
            Shown::Need { at, below, right, need } => {
                depth = depth.saturating_sub(1);
                let [below, right] =
                    [below, right].map(|need| need.map_or("inf".to_owned(), |n| n.to_string()));
                let room = operand(grid[at].into());
                line(
                    depth,
                    format!("need{} = max(1, min({below}, {right}) - {room}) = {need}", place(at)),
                );
                if lesson == Lesson::Rolling {
                    row.insert(0, need.to_string());
                    if row.len() == grid.cols() {
                        line(1, format!("the row now holds only row {}: {}", at.0, row.join(" ")));
                        row.clear();
                    }
                }
            }
            Shown::Call { at } => {
                line(depth, format!("call need{}", place(at)));
                depth += 1;
            }
            Shown::Hit { at, need } => {
                line(depth, format!("need{} = {need}, from the memo", place(at)))
            }
            Shown::Guess { low, high, start } => {
                line(0, format!("the answer is from {low} to {high}: try {start}"));
            }
            Shown::Level { ref visits } => {
                let visits = visits.iter().map(|&(r, c, health)| {
                    format!("{}={health}{}", place((r, c)), if health < 1 { " dies" } else { "" })
                });
                line(1, format!("health {}", visits.collect::<Vec<_>>().join(", ")));
            }
            Shown::Verdict { survives: true } => line(1, "he gets out: that is enough".to_owned()),
            Shown::Verdict { survives: false } => {
                line(1, "no route is left: that is too little".to_owned())
            }
        }
    }
    if recording.steps.is_empty() {
        line(0, "one route does no damage, so there is nothing to guess".to_owned());
    }
    format!("{}\n\nThe answer is {}.\n", lines.join("\n"), recording.answer)
}

/// A number that follows a minus sign.
fn operand(number: Health) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}
