//! The first lines of a table or a contest file, and what they say of how to read the rest.

use super::filler::{Declarations, Filler, filler};
use super::labels::{self, Labels};
use super::line::Line;
use crate::message::{Advice, Message, Result, count, quote};
use crate::reading::Reading;
use crate::source::Source;

/// The most lines that are looked at, besides the lines of words at the top.
const MAX_LINES: usize = 24;

pub struct Head {
    /// The first line of rooms.
    pub first: Line,
    pub labels: Labels,
    /// What to suggest if that line cannot be read.
    pub advice: Vec<Advice>,
    /// Whether a header that has the same separator stands right above it.
    pub has_header: bool,
    pub declarations: Declarations,
}

impl Head {
    /// Moves to the first line of rooms, and notes what it passes over.
    pub fn read(reading: &mut Reading<'_>) -> Result<Self> {
        let source = &mut reading.source;
        let mut lines = source.look(first_lines);
        let labels = labels::decide(&lines);
        let first_row = labels.as_ref().map_or(usize::MAX, |labels| lines[labels.lines].number);
        let mut declarations = Declarations::default();
        while source.line() < first_row && source.peek(0).is_some() {
            declarations.check(source)?;
            source.skip_line();
        }
        let Some(labels) = labels else {
            let words =
                lines.first().map(|line| format!(", only words: {}", quote(line.text.trim())));
            return Err(Message::new(format!(
                "the input has no rooms{}",
                words.unwrap_or_default()
            )));
        };
        declarations.check(source)?;

        let advice = labels::advice(&lines);
        let first = lines.remove(labels.lines);
        let above = &lines[..labels.lines];
        note_titles(reading, &above[..above.len() - usize::from(labels.has_header)]);
        if labels.margin > 0 {
            reading.note(format!("dropped {} on the left", count(labels.margin, "empty column")));
        }
        match (labels.has_header, labels.has_index) {
            (true, _) => reading.note("dropped the header and the index column"),
            (false, true) => reading.note("dropped the index column"),
            (false, false) => {}
        }
        let has_header = above.last().is_some_and(|line| line.separator == first.separator);
        Ok(Self { first, labels, advice, has_header, declarations })
    }
}

/// The lines up to the first that is plainly a row. Of the lines of words at the top, only the
/// first and the last are kept. Fillers are left out, except for comments among those.
fn first_lines(source: &mut Source<'_>) -> Vec<Line> {
    let (mut lines, mut is_at_top) = (Vec::<Line>::new(), true);
    while lines.len() < MAX_LINES && source.peek(0).is_some() {
        let kind = filler(source);
        let line = matches!(kind, None | Some(Filler::Comment)).then(|| Line::at(source));
        // A header over an index stays next to its row.
        let follows_header = lines.last().is_some_and(|it| it.margin() > 0 || it.is_indented());
        if let Some(line) =
            line.filter(|it| kind.is_none() || is_at_top && !follows_header && it.is_words())
        {
            is_at_top &= line.is_words();
            if is_at_top && lines.len() == 3 {
                lines.remove(1);
            }
            let is_last = line.is_cut || is_plain_row(&line);
            lines.push(line);
            if is_last {
                break;
            }
        }
        source.skip_line();
    }
    lines
}

/// Whether no later line could show that `line` has labels.
fn is_plain_row(line: &Line) -> bool {
    let may_be_header = line.is_indented() && matches!(line.cell(0), "0" | "0.0" | "1");
    line.has_rooms_from(0) && !line.has_row_name() && !may_be_header
}

fn note_titles(reading: &mut Reading<'_>, titles: &[Line]) {
    let Some(Line { number, text, .. }) = titles.first() else { return };
    let text = quote(text.trim());
    reading.note(match titles[1..].last().map(|last| last.number) {
        None => format!("skipped line {number}, which has only words: {text}"),
        Some(last) => {
            format!("skipped lines {number} to {last}, which have only words: {text} and more")
        }
    });
}
