//! The lines before the first row: a title, a header, or pandas' header over an index column.

use super::line::{Separator, is_counting, is_filler, is_number, is_words, tokens};
use crate::error::{Place, ReadError, Result, quote};
use crate::text::{MAX_STRETCH, MAX_TOKEN, Text, first_line, too_long};

/// How the rows begin.
pub struct Start {
    pub separator: Separator,
    /// Whether the first column is an index.
    pub has_index: bool,
    /// How many rooms a row must have, if a header settles that.
    pub width: Option<usize>,
    /// Whether the first row is 0, 1, 2, …
    pub is_counting: bool,
    /// What to suggest if the first row cannot be read.
    pub hint: Option<String>,
}

/// Consumes everything before the first line of data.
pub fn skip(text: &mut Text<'_>, notes: &mut Vec<String>) -> Result<Start> {
    let mut index = None;
    // The first and the latest line of words, each with its number.
    let mut words: Option<[(usize, String); 2]> = None;
    loop {
        let place = text.place();
        let ahead = text.peek(MAX_STRETCH)?;
        if ahead.is_empty() {
            let found = words.map(|[(_, line), _]| format!(", only words: {}", quote(&line)));
            let cause = format!("the input has no rooms{}", found.unwrap_or_default());
            return Err(ReadError::Invalid(cause));
        }
        if is_filler(ahead, true) {
            text.skip_line()?;
            continue;
        }

        let (bytes, after) = ahead.split_at(first_line(ahead).len());
        let line = String::from_utf8_lossy(bytes);
        if let Some(token) = tokens(&line).find(|token| token.len() > MAX_TOKEN) {
            let column = line.find(token).map_or(0, |at| line[..at].chars().count()) + 1;
            return Err(too_long(Place { column, ..place }, token));
        }
        let columns = index.is_none().then(|| columns_after_index(&line, after)).flatten();
        if columns.is_some() {
            index = columns;
        } else if index.is_none() && is_words(&line) {
            let latest = (place.line, line.into_owned());
            words = Some([words.map_or_else(|| latest.clone(), |[first, _]| first), latest]);
        } else {
            notes.extend(words.as_ref().map(|[(first, line), (last, _)]| {
                match quote(line.trim()) {
                    line if first == last => {
                        format!("skipped line {first}, which has only words: {line}")
                    }
                    line => format!(
                        "skipped lines {first} to {last}, which have only words: {line} and more"
                    ),
                }
            }));
            notes.extend(index.map(|_| "dropped the header and the index column".to_owned()));
            let header = words.as_ref().map_or("", |[_, (_, header)]| header);
            return Ok(start(place.line, &line, header, index, after.is_empty()));
        }
        text.skip_line()?;
    }
}

/// The lookahead may end within a very long `line`, and then its last cell `may_be_cut`.
fn start(number: usize, line: &str, header: &str, index: Option<usize>, may_be_cut: bool) -> Start {
    let separator = Separator::of(line);
    let cells = separator.split(line);
    let whole_cells = &cells[..cells.len().saturating_sub(may_be_cut.into())];

    // Under a header that names one more column, a trailing separator is an empty cell.
    let names = separator.split(header).len();
    let is_trailing = separator
        .byte()
        .is_some_and(|byte| line.trim_end_matches(' ').as_bytes().ends_with(&[byte]));
    Start {
        separator,
        has_index: index.is_some(),
        width: index.or((is_trailing && names == cells.len() + 1).then_some(names)),
        is_counting: index.is_none() && whole_cells.len() > 1 && is_counting(whole_cells),
        hint: index.map_or_else(|| hint(number, &cells), |_| None),
    }
}

/// If `line` is a header whose first cell is empty, how many columns it names.
fn columns_after_index(line: &str, after: &[u8]) -> Option<usize> {
    let separator = Separator::of(line);
    let cells = separator.split(line);
    let names = match cells.split_first()? {
        (&"", names) => names,
        // With spaces, the empty cell shows only as an indent, and as one more cell below.
        _ if separator == Separator::Spaces && line.starts_with([' ', '\t']) => {
            let next = String::from_utf8_lossy(first_line(after.trim_ascii_start()));
            let below = Separator::Spaces.split(&next);
            (below.len() == cells.len() + 1 && !is_words(&next)).then_some(&cells[..])?
        }
        _ => return None,
    };
    let counts = names.iter().enumerate().all(|(column, name)| is_number(name, column));
    let is_header = counts || names.iter().all(|name| is_words(name));
    (is_header && !names.is_empty()).then_some(names.len())
}

fn hint(line: usize, cells: &[&str]) -> Option<String> {
    if cells.first() == Some(&"") {
        // Skipping this line would turn the index into rooms.
        Some(
            "If this is a header over an index column, it is not one of words or of 0, 1, 2, … \
             within 1 MiB; save the table without its index"
                .to_owned(),
        )
    } else if cells.iter().flat_map(|cell| tokens(cell)).any(is_words) {
        Some(format!(
            "A line that mixes words and numbers is not skipped; if it is a title or a header, \
             use --skip-rows {line}"
        ))
    } else {
        None
    }
}
