//! A strategy's steps as text, with the numbers filled in.

use dungeon_core::{Health, Position};
use textwrap::{Options, fill};

use crate::forward::Way;
use crate::recording::Shown;
use crate::{Lesson, Study, WIDTH, place};

/// Calls deeper than this are indented no further.
const DEEPEST_INDENT: usize = 12;

pub fn write(study: &Study<'_>, lesson: Lesson) -> String {
    let (grid, about) = (study.grid, lesson.describe());
    let recording = (about.record)(grid);
    let mut lines =
        vec![fill(&format!("The steps of {}. {}", about.name, about.idea), WIDTH), String::new()];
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
                // Only a need that a call is waiting for has a depth.
                let verb = if depth > 0 { "return " } else { "" };
                depth = depth.saturating_sub(1);
                let [below, right] =
                    [below, right].map(|need| need.map_or("inf".to_owned(), |n| n.to_string()));
                let room = operand(grid[at].into());
                let sum = format!("max(1, min({below}, {right}) - {room})");
                line(depth, format!("{verb}need{} = {sum} = {need}", place(at)));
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
            Shown::Keep { at, ref kept, ref thrown } => line(0, keep(at, kept, thrown.as_ref())),
            Shown::Claim { ref way } => line(0, format!("so it answers {}", way.start)),
            Shown::Regret { at, ref kept, ref thrown } => {
                let (at, start) = (place(at), study.answer);
                line(0, format!("but the better way into {at} was thrown away"));
                line(0, format!("start with {start} on each way, and go on by the best route:"));
                let [kept, thrown] = [kept, thrown].map(|way| start + way.gain);
                line(1, format!("{at} the kept way has {kept}, the way thrown away has {thrown}"));
            }
            Shown::Race { at, kept, thrown } => {
                let kept = match kept {
                    Some(health @ 1..) => format!("has {health}"),
                    Some(health) => format!("dies with {health}"),
                    None => "is dead".to_owned(),
                };
                line(
                    1,
                    format!("{} the kept way {kept}, the way thrown away has {thrown}", place(at)),
                );
            }
        }
    }
    if recording.steps.is_empty() {
        line(0, "one route does no damage, so there is nothing to guess".to_owned());
    }

    if recording.answer != study.answer {
        lines.push(format!("\n{} is wrong: it answers {}.", about.name, recording.answer));
    } else if about.is_wrong {
        lines.push(format!(
            "\n{0} happens to be right on this grid. See it fail with:\n  \
             dungeon explain --strategy {0} --grid '{1}'",
            about.name,
            lesson.example()
        ));
    }
    format!("{}\n\nThe answer is {}.\n", lines.join("\n"), study.answer)
}

fn keep(at: Position, kept: &Way, thrown: Option<&Way>) -> String {
    let describe = |way: &Way| {
        let side = match way.moves.chars().last() {
            Some('D') => "above",
            Some(_) => "left",
            None => "entrance",
        };
        format!("{side} (start {}, gain {})", way.start, way.gain)
    };
    let thrown = thrown.map(|way| format!(", throw away {}", describe(way)));
    format!("{} keep {}{}", place(at), describe(kept), thrown.unwrap_or_default())
}

/// A number that follows a minus sign.
fn operand(number: Health) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}
