//! Splits text with brackets into tokens: opening brackets, items, strings, keys and comments.

use crate::error::{Result, malformed};
use crate::number;
use crate::source::Source;

/// Calls that just make a list of their arguments. So does any whose name ends in `rrayOf` or
/// `istOf`, such as Kotlin's `intArrayOf`.
const LISTING_CALLS: [&str; 11] = [
    "Array",
    "Arrays.asList",
    "List",
    "List.of",
    "Seq",
    "Vector",
    "array",
    "c",
    "list",
    "rbind",
    "@",
];

pub const QUOTES: [char; 2] = ['"', '\''];

/// An opening bracket, with the name or type before it.
#[derive(Clone, Copy)]
pub struct Opener {
    pub length: usize,
    pub closer: u8,
    /// False for an index, as in `a[1]`, and for a call that may compute, such as `range(1, 4)`.
    pub is_list: bool,
}

impl Opener {
    /// The opener that `text` begins with.
    #[inline]
    pub fn of(text: &str) -> Option<Self> {
        let name = match text.as_bytes() {
            [b'{', ..] | [b'[', b'[' | b'-', ..] => "",
            _ => type_before_brace(text).unwrap_or_else(|| name(text)),
        };
        let (closer, is_list) = match text.as_bytes().get(name.len())? {
            b'{' => (b'}', true),
            b'[' => (b']', matches!(name, "" | "&" | "vec!")),
            b'(' => (b')', name.is_empty() || is_listing_call(name)),
            _ => return None,
        };
        Some(Self { length: name.len() + 1, closer, is_list })
    }

    pub fn is_bare(self, closer: u8) -> bool {
        (self.length, self.closer) == (1, closer)
    }
}

fn is_listing_call(name: &str) -> bool {
    LISTING_CALLS.contains(&name) || name.ends_with("rrayOf") || name.ends_with("istOf")
}

/// The name that `text` begins with, such as `np.array`, `vec!` or Rust's `&`. It may be empty.
pub fn name(text: &str) -> &str {
    match text.as_bytes() {
        [b'&', b'[', ..] | [b'@', b'(', ..] => &text[..1],
        [b'.' | b'!', ..] => "",
        _ => prefix(text, |byte| byte.is_ascii_alphanumeric() || b"_.!".contains(&byte)),
    }
}

/// A type such as `new int[]`, `std::vector<int>` or Go's `[3]int`, if `{` follows it.
fn type_before_brace(text: &str) -> Option<&str> {
    const LONGEST: usize = 64;
    let is_part = |byte: &u8| {
        byte.is_ascii_alphanumeric()
            || matches!(byte, b'_' | b'.' | b':' | b'<' | b'>' | b'[' | b']' | b' ')
    };
    let (found, after) = text.split_at(text.bytes().take(LONGEST).take_while(is_part).count());
    let is_type = after.starts_with('{')
        && found.matches('[').count() == found.matches(']').count()
        && (found.starts_with("new") || !found.trim_end().contains(' '))
        && !found.starts_with(|c: char| c.is_ascii_digit());
    is_type.then_some(found)
}

pub fn prefix(text: &str, is_part: impl Fn(u8) -> bool) -> &str {
    &text[..text.bytes().take_while(|&byte| is_part(byte)).count()]
}

/// The item of a list that `text` begins with. It is empty before a bracket or a separator.
pub fn item(text: &str) -> &str {
    if number::is_numpy_scalar(text) {
        let call = prefix(text, |byte| !b" ,)".contains(&byte));
        return text.get(..=call.len()).unwrap_or(call);
    }
    let end = text.char_indices().find(|&(at, character)| match character {
        '-' | '0'..='9' => false,
        ',' | ';' | '[' | ']' | '{' | '}' | '(' | ')' | '#' | '%' | '\\' => true,
        '/' => text[at + 1..].starts_with(['/', '*']),
        _ => character.is_whitespace() && number::begins_with_gap(&text[at..]),
    });
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// The string that `text` begins with, including its quotes. One that is left open takes all of
/// `text`.
pub fn string(text: &str) -> Option<&str> {
    let quote = text.bytes().next().filter(|byte| b"\"'".contains(byte))?;
    let mut is_escaped = false;
    let end = text.bytes().skip(1).position(|byte| {
        let is_end = byte == quote && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    });
    Some(&text[..end.map_or(text.len(), |inside| inside + 2)])
}

/// The object's key that `text` begins with, including any quotes. A colon follows it.
pub fn key(text: &str) -> Option<&str> {
    let key = string(text).or_else(|| text.starts_with(char::is_alphabetic).then(|| name(text)))?;
    let value = text[key.len()..].trim_start().strip_prefix(':')?;
    // These begin blocks of code, as do `std::cout` and Go's `a := 1`.
    let is_code = matches!(key, "public" | "protected" | "private" | "default");
    (!is_code && !value.starts_with([':', '='])).then_some(key)
}

/// Moves over spaces, and returns whether there were any.
#[inline]
pub fn skip_spaces(source: &mut Source<'_>) -> bool {
    let rest = source.rest();
    let length = rest.len() - rest.trim_start().len();
    if length > 0 {
        source.advance(length);
    }
    length > 0
}

/// Moves over the spaces, comments and line endings inside a bracket. Returns whether it passed a
/// line ending with no continuation mark. In a matrix, MATLAB's `%` and `...` are recognised too.
#[inline]
pub fn skip_gap(source: &mut Source<'_>, is_matrix: bool) -> Result<bool> {
    match source.rest().as_bytes() {
        [b'[' | b']' | b',' | b'-' | b'0'..=b'9', ..] => Ok(false),
        _ => skip_any_gap(source, is_matrix),
    }
}

fn skip_any_gap(source: &mut Source<'_>, is_matrix: bool) -> Result<bool> {
    let mut has_line_ended = false;
    loop {
        skip_spaces(source);
        match source.rest().as_bytes() {
            [b'/', b'*', ..] => {
                skip_comment(source, |_, _| {})?;
                continue;
            }
            [] | [b'#', ..] | [b'/', b'/', ..] => has_line_ended = true,
            [b'%', ..] if is_matrix => has_line_ended = true,
            [b'.', b'.', b'.', after @ ..] if is_matrix && after.trim_ascii().is_empty() => {}
            [b'\\', after @ ..] if after.trim_ascii().is_empty() => {}
            _ => return Ok(has_line_ended),
        }
        if !source.next_line() {
            return Ok(has_line_ended);
        }
    }
}

/// Moves over the comment at the cursor. It calls `keep` with each line, without the comment marks.
pub fn skip_comment(
    source: &mut Source<'_>,
    mut keep: impl FnMut(&Source<'_>, &str),
) -> Result<()> {
    let (is_block, place) = (source.rest().starts_with("/*"), source.place());
    source.advance(if is_block { 2 } else { 0 });
    loop {
        let rest = source.rest();
        let end = if is_block { rest.find("*/") } else { None };
        let line = &rest[..end.unwrap_or(rest.len())];
        let marks = prefix(line, |byte| b" \t/*#%".contains(&byte)).len();
        let length = line.len() - marks;
        source.advance(marks);
        keep(source, &source.rest()[..length]);
        source.advance(length + end.map_or(0, |_| 2));
        if !is_block || end.is_some() {
            return Ok(());
        } else if !source.next_line() {
            return Err(malformed("this comment is never closed").at(place));
        }
    }
}
