//! Writes a lesson's steps as text for the terminal.

use std::collections::HashSet;

use dungeon_core::ndarray::Array2;
use dungeon_core::{Grid, Health, Position};
use textwrap::{Options, fill};

use crate::recording::{BracketStep, LessonStep, Need, Recording, Way};
use crate::text::{WIDTH, count, matrix, place};
use crate::{Lesson, Study, calls};

/// Calls deeper than this are indented no further.
const MAX_INDENT: usize = 12;

pub fn write(study: &Study<'_>, lesson: Lesson) -> String {
    let about = lesson.describe();
    let recording = (about.record)(study.grid);
    let mut parts = vec![
        fill(&format!("The steps of {}. {}", about.name, about.idea), WIDTH),
        lines(study, lesson, &recording.steps),
    ];
    parts.extend(outcome(study, lesson, &recording));
    parts.extend(study.call_counts(lesson));
    parts.extend(about.afterword.map(|afterword| {
        let name = about.name;
        fill(
            &format!("{afterword} The optimised code is in the crate dungeon-solver-{name}."),
            WIDTH,
        )
    }));
    parts.extend(about.offers.iter().filter_map(|offer| {
        let grid = Grid::from_rows(offer.rooms).expect("an offer is a rectangle");
        (grid != *study.grid).then(|| {
            format!(
                "For a grid on which {}:\n  dungeon explain --strategy {} --grid \\\n  '{grid}'",
                offer.ending, about.name
            )
        })
    }));
    parts.push(format!("The answer is {}.\n", study.answer));
    parts.join("\n\n")
}

fn lines(study: &Study<'_>, lesson: Lesson, steps: &[LessonStep]) -> String {
    let grid = study.grid;
    let mut lines = Vec::new();
    let mut line = |depth: usize, text: String| {
        let indent = "  ".repeat(1 + depth.min(MAX_INDENT));
        let hanging = format!("{indent}    ");
        lines.push(fill(
            &text,
            Options::new(WIDTH).initial_indent(&indent).subsequent_indent(&hanging),
        ));
    };

    let mut depth: usize = 0;
    let mut row = Vec::new();
    let mut called = HashSet::new();
    for (index, step) in steps.iter().enumerate() {
        match *step {
            LessonStep::Need(step @ Need { at, need, .. }) => {
                // Only a need that a call is waiting for has a depth.
                let verb = if depth > 0 { "return " } else { "" };
                depth = depth.saturating_sub(1);
                line(depth, format!("{verb}{}", recurrence(grid, step)));
                if lesson == Lesson::Rolling {
                    row.insert(0, need.to_string());
                    if row.len() == grid.cols() {
                        line(1, format!("the row now holds only row {}: {}", at.0, row.join(" ")));
                        row.clear();
                    }
                }
            }
            LessonStep::Call { at } => {
                let again = if called.insert(at) { "" } else { " again" };
                line(depth, format!("call need{}{again}", place(at)));
                depth += 1;
            }
            LessonStep::Hit { at, need } => {
                line(depth, format!("need{} = {need}, from the memo", place(at)))
            }
            LessonStep::Skip { ref calls } => {
                line(0, format!("... and {} not shown", count(calls, "more call")))
            }
            LessonStep::Guess { low, high, start } => {
                line(0, format!("the answer is from {low} to {high}: try {start}"));
            }
            LessonStep::Level { ref visits } => {
                let visits = visits.iter().map(|&(r, c, health)| {
                    format!("{}={health}{}", place((r, c)), if health < 1 { " dies" } else { "" })
                });
                line(1, format!("health {}", visits.collect::<Vec<_>>().join(", ")));
            }
            LessonStep::Verdict { survives: true } => {
                line(1, "he reaches the end: that is enough".to_owned())
            }
            LessonStep::Verdict { survives: false } => {
                line(1, "no route is left: that is too little".to_owned())
            }
            LessonStep::Keep { at, ref kept, ref thrown } => {
                line(0, keep(at, kept, thrown.as_ref()))
            }
            LessonStep::Claim { ref way } => line(0, format!("so it answers {}", way.start)),
            LessonStep::Regret { at, ref kept, ref thrown } => {
                let (at, start) = (place(at), study.answer);
                line(0, format!("but the better way into {at} was thrown away"));
                line(
                    0,
                    format!("start with {start} on each way, and continue along the best route:"),
                );
                let [kept, thrown] = [kept, thrown].map(|way| start + way.gain);
                line(1, format!("{at} the kept way has {kept}, the way thrown away has {thrown}"));
            }
            LessonStep::Race { at, kept, thrown } => {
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
            LessonStep::Front { ref needs } => {
                line(
                    0,
                    format!("step {} fills a front of {}", index + 1, count(needs.len(), "room")),
                );
                for &need in needs {
                    line(1, recurrence(grid, need));
                }
            }
            LessonStep::Bracket(ref step) => {
                let begins =
                    matches!(step, BracketStep::Corner { .. } | BracketStep::Fallback { .. });
                line(usize::from(!begins), bracket_step(step));
            }
        }
    }
    if steps.is_empty() {
        line(0, "one route has no harmful room, so the answer is 1 with no search".to_owned());
    }
    lines.join("\n")
}

/// What the steps have shown, where that is more than the answer.
fn outcome(study: &Study<'_>, lesson: Lesson, recording: &Recording) -> Option<String> {
    let (name, (rows, cols)) = (lesson.name(), study.grid.shape());
    match recording.steps.last()? {
        _ if recording.answer != study.answer => {
            Some(format!("{name} is wrong: it answers {}.", recording.answer))
        }
        _ if lesson == Lesson::Recursion => Some(format!(
            "How many times each room is worked out, which is once for each way to reach it:\n\n{}",
            matrix(calls::per_room((rows, cols)).view(), |_| [' ', ' '])
        )),
        LessonStep::Claim { .. } => Some(format!(
            "{name} happens to be right on this grid. See it fail with:\n  \
             dungeon explain --strategy {name} --grid '{}'",
            lesson.example()
        )),
        LessonStep::Front { .. } => Some(format!(
            "The table takes {rows} x {cols} = {}. The fronts took {rows} + {cols} - 1 = {}.",
            count(rows * cols, "step"),
            recording.steps.len()
        )),
        LessonStep::Bracket(BracketStep::Met { unread }) if !unread.is_empty() => {
            Some(never_read(study.grid, unread))
        }
        _ => None,
    }
}

fn recurrence(grid: &Grid<'_>, Need { at, below, right, need }: Need) -> String {
    let [below, right] =
        [below, right].map(|need| need.map_or("inf".to_owned(), |n| n.to_string()));
    let room = operand(grid[at].into());
    format!("need{} = max(1, min({below}, {right}) - {room}) = {need}", place(at))
}

fn bracket_step(step: &BracketStep) -> String {
    match *step {
        BracketStep::Corner { rows, cols } => format!("take the {rows}x{cols} corner"),
        BracketStep::Lower { ref needs } => {
            format!("leaving it alive takes {0}, so the answer is at least {0}", needs[0][0])
        }
        BracketStep::Exit { ref way } => {
            let way = way.iter().map(|&(r, c, health)| format!("{}={health}", place((r, c))));
            format!(
                "with that start, his health on the best way out is {}",
                Vec::from_iter(way).join(", ")
            )
        }
        BracketStep::Walk { below, right, at, health } => {
            let choice = match (below, right) {
                (Some(below), Some(right)) => format!("{below:+} below, {right:+} to the right"),
                _ => "only one possible move".to_owned(),
            };
            format!("{choice}: he goes to {}, and has {health}", place(at))
        }
        BracketStep::Met { .. } => {
            "he reaches the end, so that start is enough: the bounds meet".to_owned()
        }
        BracketStep::Died { at } => format!("he dies in {}, which proves nothing", place(at)),
        BracketStep::Fallback { ref needs } => format!(
            "a larger corner would cover over half of the grid, so the fallback reads every room, \
             and finds {}",
            needs[0][0]
        ),
    }
}

fn never_read(grid: &Grid<'_>, unread: &[Position]) -> String {
    let shown = |at| if unread.contains(&at) { ".".to_owned() } else { grid[at].to_string() };
    let why = format!(
        "It never read {} of {}, shown as dots. Better rooms there could not help him out of the \
         corner, and worse ones would not be on his walk.",
        count(unread.len(), "room"),
        grid.rooms().len()
    );
    let rooms = Array2::from_shape_fn(grid.shape(), shown);
    format!("{}\n\n{}", fill(&why, WIDTH), matrix(rooms.view(), |_| [' ', ' ']))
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

/// Formats a number that follows a minus sign, in brackets if it is negative.
fn operand(number: Health) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}
