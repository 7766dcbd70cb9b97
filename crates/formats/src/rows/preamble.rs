//! The lines before the first row: a title, a header, or pandas' header over an index column.

use super::line::{Separator, is_counting, is_filler, is_words, tokens};
use crate::error::{ReadError, Result, quote};
use crate::text::{MAX_STRETCH, MAX_TOKEN, Text, first_line, too_long};

/// How the rows begin.
pub struct Start {
    pub separator: Separator,
    /// If the first column is an index: how many columns the header names after it.
    pub index: Option<usize>,
    /// Whether the first row is 0, 1, 2, …
    pub is_counting: bool,
    /// Whether the first row has a word in it.
    pub has_words: bool,
}

/// Consumes everything before the first line of data.
pub fn skip(text: &mut Text<'_>, notes: &mut Vec<String>) -> Result<Start> {
    let mut index = None;
    // The first line of words with its number, and the number of the last.
    let mut words: Option<(usize, String, usize)> = None;
    loop {
        let place = text.place();
        let ahead = text.peek(MAX_STRETCH)?;
        if ahead.is_empty() {
            let found =
                words.map_or_else(String::new, |(_, line, _)| format!(", only words: {line}"));
            return Err(ReadError::Invalid(format!("the input has no rooms{found}")));
        }
        if is_filler(ahead, true) {
            text.skip_line()?;
            continue;
        }

        let (bytes, after) = ahead.split_at(first_line(ahead).len());
        let line = String::from_utf8_lossy(bytes);
        if let Some(token) = tokens(&line).find(|token| token.len() > MAX_TOKEN) {
            let column = line.find(token).map_or(0, |at| line[..at].chars().count()) + 1;
            return Err(too_long(crate::error::Place { column, ..place }, token));
        }
        let columns = index.is_none().then(|| columns_after_index(&line, after)).flatten();
        if columns.is_some() {
            index = columns;
        } else if index.is_none() && is_words(&line) {
            words.get_or_insert_with(|| (place.line, quote(line.trim()), 0)).2 = place.line;
        } else {
            notes.extend(words.map(|(first, line, last)| match last - first {
                0 => format!("skipped line {first}, which has only words: {line}"),
                _ => format!(
                    "skipped lines {first} to {last}, which have only words: {line} and more"
                ),
            }));
            notes.extend(index.map(|_| "dropped the header and the index column".to_owned()));
            // The lookahead may end within a very long line, and so within its last cell.
            return Ok(start(&line, index, after.is_empty()));
        }
        text.skip_line()?;
    }
}

fn start(line: &str, index: Option<usize>, is_partial: bool) -> Start {
    let separator = Separator::of(line);
    let cells = separator.split(line);
    let cells = &cells[..cells.len().saturating_sub(is_partial.into())];
    Start {
        separator,
        index,
        is_counting: index.is_none() && cells.len() > 1 && is_counting(cells),
        has_words: index.is_none() && tokens(line).any(is_words),
    }
}

/// If `line` is a header whose first cell is empty, how many columns it names.
fn columns_after_index(line: &str, after: &[u8]) -> Option<usize> {
    let separator = Separator::of(line);
    let cells = separator.split(line);
    let names = match cells.split_first()? {
        (&"", names) => names,
        // With tabs, `Separator::of` sees none in a header of one name.
        // With spaces, the empty cell shows only as an indent, and as one more cell below.
        _ if separator == Separator::Spaces && line.starts_with([' ', '\t']) => {
            let next = String::from_utf8_lossy(first_line(after.trim_ascii_start()));
            let below = Separator::Spaces.split(&next);
            let is_indexed = below.first().is_some_and(|&label| label == "0" || is_words(label));
            (below.len() == cells.len() + 1 && is_indexed && !is_words(&next))
                .then_some(&cells[..])?
        }
        _ => return None,
    };
    let is_header = is_counting(names) || names.iter().all(|name| is_words(name));
    (is_header && !names.is_empty()).then_some(names.len())
}

/// Adds the way out to an error in the first line of data, if that `has_words` as a title does.
pub fn with_hint(error: ReadError, line: usize, has_words: bool) -> ReadError {
    match error {
        ReadError::Invalid(cause) if has_words => ReadError::Invalid(format!(
            "{cause}. A line that mixes words and numbers is not skipped; if it is a title or a \
             header, use --skip-rows {line}"
        )),
        error => error,
    }
}
