//! Checks the text around a block of rows: the titles above it, and the prose below it.

use super::gaps::Gap;
use crate::error::{Place, Result, malformed, quote};
use crate::line::{self, Line, Separator};
use crate::number::{is_name, is_signed};
use crate::scanner::Scanner;
use crate::settings::Setting;
use crate::source::Source;

/// A line, and where it is.
pub struct NumberedLine {
    pub number: usize,
    pub text: String,
    pub line: Line,
}

/// Joins the following lines to this one while a quoted cell is open, since a cell may hold a line
/// break.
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
pub fn peek_line(scanner: &mut Scanner<'_>) -> Result<Option<NumberedLine>> {
    Gap::skip(scanner)?;
    let source = &mut scanner.source;
    join_quoted_lines(source);
    let (text, number) = (source.rest(), source.line());
    Ok((!text.is_empty()).then(|| NumberedLine {
        number,
        text: text.into(),
        line: Line::new(text),
    }))
}

/// Fails if a title may be a damaged `row`. A title of words alone is safe. Any other is refused if
/// it has several numbers, begins with a signed number, or is as wide as the row.
pub fn check_title(title: &NumberedLine, row: &Line) -> Result<()> {
    let line = Line::split(&title.text, row.separator);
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
        "{} is neither a row of numbers nor clearly a title",
        quote(&title.text)
    ))
    .at(Place::Line(title.number))
    .advise(Setting::SkipRows(title.number), "drops it, if it is a title"))
}

/// Skips the text from the first line after the rows to the end. It must hold no rooms. A line may
/// hold one number, such as an answer, unless the table is a single column.
pub fn skip_prose(scanner: &mut Scanner<'_>, is_single_column: bool) -> Result<()> {
    let mut first = None;
    while let Some(NumberedLine { number, text, line }) = peek_line(scanner)? {
        let (excerpt, place) = (quote(&text), Place::Line(number));
        let start = *first.get_or_insert(number);
        if line::opens_list(&text) {
            let cause = format!("{excerpt} has a list in brackets, but rows come before it");
            return Err(malformed(cause)
                .at(place)
                .advise(Setting::SkipRows(number - 1), "drops them"));
        } else if line::may_hold_rooms(&text)
            || (line.is_row(0) && (line.width() > 1 || is_single_column))
        {
            let cause = format!("{excerpt} looks like a row, but the rows end before line {start}");
            return Err(malformed(cause).at(place));
        }
        scanner.source.next_line();
    }
    if let Some(line) = first {
        scanner.builder.note(format!("skipped the text after the rows, from line {line}"));
    }
    Ok(())
}
