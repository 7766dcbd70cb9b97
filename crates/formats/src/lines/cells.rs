//! How a line falls into cells. A separator of `b' '` stands for any run of spaces and tabs.

use crate::number::{self, is_name, is_thousands_space};
use crate::source::{Source, is_space};

/// How many bytes of a comment are looked at to tell that it is one.
const COMMENT_SAMPLE: usize = 80;

/// The separator of the line at the cursor. Where several marks appear, the one least likely to be
/// part of a cell wins: `4,0;5,0` has semicolons and decimal commas.
pub fn separator(source: &mut Source<'_>) -> u8 {
    // The line without its comment, and with a letter for each group that hides marks.
    let (mut line, mut offset) = (Vec::new(), 0);
    while let Some(byte) = source.peek(offset).filter(|byte| !matches!(byte, b'\r' | b'\n')) {
        if begins_comment(source, offset) && ends_in_number(&line) {
            break;
        }
        let group = group_end(source, offset);
        line.push(if group.is_some() { b'0' } else { byte });
        offset = group.unwrap_or(offset + 1);
    }
    // Tabs at the ends are padding, unless they are all that separates a number from nothing.
    let line = String::from_utf8_lossy(&line);
    let line = if number::room(line.trim()).is_some() { &line } else { line.trim() };
    let separates =
        |&mark: &u8| line.contains(char::from(mark)) && !(mark == b'\t' && line.contains(",\t"));
    b"|;\t,".iter().copied().find(separates).unwrap_or(b' ')
}

fn ends_in_number(line: &[u8]) -> bool {
    let last = line.iter().rfind(|byte| !b" \t,;|".contains(byte));
    matches!(last, Some(b'0'..=b'9' | b'.'))
}

/// The end of the group at `offset` in which no mark separates: text in quotes, or one of R's
/// labels, `[1,]` and `[,1]`.
fn group_end(source: &mut Source<'_>, offset: usize) -> Option<usize> {
    match source.peek(offset)? {
        b'"' => {
            let close = source.run_end(offset + 1, |found| !matches!(found, '"' | '\r' | '\n'));
            source.has(close, b"\"").then_some(close + 1)
        }
        b'[' => {
            let is_column = source.has(offset + 1, b",");
            let start = offset + 1 + usize::from(is_column);
            let end = source.run_end(start, |digit| digit.is_ascii_digit());
            let tail: &[u8] = if is_column { b"]" } else { b",]" };
            (end > start && source.has(end, tail)).then_some(end + tail.len())
        }
        _ => None,
    }
}

/// Whether a comment after a row begins at `offset`: a space, then `//`, or `#` or `%` and words.
/// So `5%`, `#N/A` and a maze's `1 # 3` are bad cells, and no comments.
fn begins_comment(source: &mut Source<'_>, offset: usize) -> bool {
    if !matches!(source.peek(offset), Some(b' ' | b'\t'))
        || !["#", "//", "% "].iter().any(|mark| source.has(offset + 1, mark.as_bytes()))
    {
        return false;
    }
    let mut end = offset + 1;
    while end < offset + COMMENT_SAMPLE && !source.ends_line(end) {
        end += 1;
    }
    let text = String::from_utf8_lossy(&source.ahead(end)[offset + 1..]);
    (text.starts_with('/') || text.contains(char::is_alphabetic))
        && text.split([' ', '\t', ',', ';', '|']).next().is_some_and(is_name)
}

/// Moves over spaces that are no separator, and over a comment if one `may_comment`.
#[inline]
fn skip_padding(source: &mut Source<'_>, separator: u8, may_comment: bool) {
    while let Some((found, length)) = source.peek_char(0).filter(|it| is_space(it.0)) {
        if may_comment && begins_comment(source, 0) {
            let length = source.line_end();
            source.advance(length);
        } else if found == '\t' && separator == b'\t' {
            break;
        } else {
            source.advance(length);
        }
    }
}

/// Moves from the start of a line to its first cell.
#[inline]
pub fn first(source: &mut Source<'_>, separator: u8) {
    skip_padding(source, separator, false);
    if separator == b'|' && source.eat(b'|') {
        skip_padding(source, separator, false);
    }
}

/// Moves from the end of a cell to the next one, and returns `true`. If the line has no more but
/// empty ones, it moves to the line's end. Only a cell that `is_room` may have a comment after it.
#[inline]
pub fn next(source: &mut Source<'_>, separator: u8, is_room: bool) -> bool {
    if source.ends_line(0) {
        return false;
    }
    skip_padding(source, separator, is_room);
    if source.eat(separator) {
        skip_padding(source, separator, is_room);
    }
    if source.peek(0) == Some(separator) && is_room {
        let end = source.run_end(0, |found| is_space(found) || found == char::from(separator));
        if source.ends_line(end) {
            source.advance(end);
        }
    }
    !source.ends_line(0)
}

/// The length of the cell at the cursor.
pub fn length(source: &mut Source<'_>, separator: u8) -> usize {
    let mut offset = 0;
    while let Some((found, length)) = source.peek_char(offset) {
        let ends_cell = match found {
            '\r' | '\n' => true,
            _ if found == char::from(separator) => true,
            _ if !is_space(found) => false,
            _ if separator == b' ' => !is_thousands_space(source, offset),
            _ => {
                offset <= number::MAX_LENGTH
                    && begins_comment(source, offset)
                    && number::room(unquote(&source.text(offset))).is_some()
            }
        };
        if ends_cell {
            break;
        }
        offset = group_end(source, offset).unwrap_or(offset + length);
    }
    offset
}

/// A cell without its padding and quotes.
pub fn unquote(cell: &str) -> &str {
    let unquoted = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.unwrap_or(cell).trim()
}
