//! What may stand around a block of rows: titles above it, and prose below it.

use super::gaps::Gap;
use crate::error::{Place, Result, malformed, quote};
use crate::line::{self, Line, Separator};
use crate::number::{is_name, is_signed};
use crate::reading::Reading;
use crate::settings::Setting;
use crate::source::Source;

/// A line, and where it is.
pub struct NumberedLine {
    pub number: usize,
    pub text: String,
    pub line: Line,
}

/// Takes in further lines while a quoted cell is open, since it may hold a line break.
pub fn join_quoted_lines(source: &mut Source<'_>) {
    let (mut seen, mut is_quoted, mut previous) = (0, false, ',');
    loop {
        for character in source.rest()[seen..].chars() {
            // A quote within a bare cell, as in `5" wide`, opens nothing.
            is_quoted ^= character == '"' && (is_quoted || ",;\t \"".contains(previous));
            previous = character;
        }
        seen = source.rest().len();
        if !is_quoted || !source.join_next_line() {
            return;
        }
    }
}

/// The next line after any [`Gap`]. The cursor stays at its start.
pub fn peek_line(reading: &mut Reading<'_>) -> Result<Option<NumberedLine>> {
    Gap::skip(reading)?;
    let source = &mut reading.source;
    join_quoted_lines(source);
    let (text, number) = (source.rest(), source.line());
    Ok((!text.is_empty()).then(|| NumberedLine {
        number,
        text: text.into(),
        line: Line::new(text),
    }))
}

/// Fails if a title may be a damaged `row`. Unless it is only words, that is so if it has several
/// numbers, begins as a negative room does, or is as wide as the row.
pub fn check_title(title: &NumberedLine, row: &Line) -> Result<()> {
    let line = Line::cut(&title.text, row.separator);
    let Some(first) = line.cells.get(line.margin()) else { return Ok(()) };
    // Between spaces, `Level 1` is two cells by chance. `K 1` and `Start -1` are more likely rows.
    let is_phrase = row.separator == Separator::Space
        && is_name(&first.text)
        && first.text.matches(char::is_alphabetic).count() > 1
        && !line.cells.iter().any(|cell| is_signed(&cell.text));
    let is_as_wide = line.width() == row.width() && !is_phrase;
    if line.is_words() || !(line.numbers() > 1 || is_signed(&first.text) || is_as_wide) {
        return Ok(());
    }
    Err(malformed(format!(
        "{} is neither a row of numbers nor plainly a title",
        quote(&title.text)
    ))
    .at(Place::Line(title.number))
    .advise(Setting::SkipRows(title.number), "drops it, if it is a title"))
}

/// Reads to the end, from the first line after the rows. What is there must hold no rooms, though a
/// line may hold one number, such as an answer. In a single column that would be a room.
pub fn skip_prose(reading: &mut Reading<'_>, is_single_column: bool) -> Result<()> {
    let mut first = None;
    while let Some(NumberedLine { number, text, line }) = peek_line(reading)? {
        let (excerpt, place) = (quote(&text), Place::Line(number));
        let start = *first.get_or_insert(number);
        if line::opens_list(&text) {
            let cause = format!("{excerpt} has a list in brackets, but rows come before it");
            return Err(malformed(cause)
                .at(place)
                .advise(Setting::SkipRows(number - 1), "drops them"));
        } else if line::holds_rooms(&text)
            || (line.is_row(0) && (line.width() > 1 || is_single_column))
        {
            let cause = format!("{excerpt} looks like a row, but the rows end before line {start}");
            return Err(malformed(cause).at(place));
        }
        reading.source.next_line();
    }
    if let Some(line) = first {
        reading.builder.note(format!("skipped the text after the rows, from line {line}"));
    }
    Ok(())
}
