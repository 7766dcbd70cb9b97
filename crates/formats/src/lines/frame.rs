//! What may stand around a block of rows: titles above it, prose below it, and lines of filler.

use crate::error::{Place, Result, malformed, quote};
use crate::line::{self, Line};
use crate::reading::Reading;
use crate::settings::Setting;
use crate::source::Source;

/// A line, and where it is.
pub struct NumberedLine {
    pub number: usize,
    pub text: String,
    pub line: Line,
}

/// What a stretch of filler had in it, besides rules.
#[derive(Default)]
pub struct Filler {
    pub blank_line: Option<usize>,
    pub comment_line: Option<usize>,
}

/// Moves from the start of a line to the next that is no blank line, rule or comment, or to the end.
pub fn skip_filler(reading: &mut Reading<'_>) -> Result<Filler> {
    let Reading { source, builder, .. } = reading;
    let mut filler = Filler::default();
    loop {
        let text = source.rest();
        if line::is_comment(text) {
            refuse_other_layouts(text, builder.length > 0)
                .map_err(|it| it.at(source.whole_line()))?;
            filler.comment_line.get_or_insert(source.line());
        } else if line::is_blank(text) {
            filler.blank_line.get_or_insert(source.line());
        } else if !line::is_rule(text) {
            return Ok(filler);
        }
        if !source.next_line() {
            return Ok(filler);
        }
    }
}

/// Octave and MatrixMarket say in a comment how the numbers below it are laid out.
fn refuse_other_layouts(comment: &str, follows_rooms: bool) -> Result<()> {
    const OTHER_TYPE: &str = "this type of Octave's is not read; export rows with csvwrite";
    let cause = match comment.trim().strip_prefix("# type: ") {
        Some(_) if follows_rooms => {
            "Octave's second variable is not read; export one with csvwrite"
        }
        Some(kind) if kind.ends_with(" matrix") || kind.ends_with("range") => OTHER_TYPE,
        None if comment.starts_with("# ndims: ") => OTHER_TYPE,
        None if comment.starts_with("%%MatrixMarket") => {
            "MatrixMarket is not read; export rows with numpy.savetxt"
        }
        _ => return Ok(()),
    };
    Err(malformed(cause))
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

/// The next line that is not filler. The cursor stays at its start.
pub fn peek_line(reading: &mut Reading<'_>) -> Result<Option<NumberedLine>> {
    skip_filler(reading)?;
    let source = &mut reading.source;
    join_quoted_lines(source);
    let (text, number) = (source.rest(), source.line());
    Ok((!text.is_empty()).then(|| NumberedLine {
        number,
        text: text.into(),
        line: Line::new(text),
    }))
}

/// Fails if a title may be a damaged `row`: it has several numbers, or is as wide and not just words.
pub fn check_title(title: &NumberedLine, row: &Line) -> Result<()> {
    let line = Line::cut(&title.text, row.separator);
    let is_as_wide = line.width() == row.width();
    if line.is_words() || !(line.numbers() > 1 || is_as_wide) {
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
