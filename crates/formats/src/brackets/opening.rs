//! An opening bracket, with the name or the type that belongs to it.

use super::lexer::{Bracket, Token, begins_number, is_letter, is_number_type, last_part, mark};
use crate::source::{Source, is_space};

/// The longest name or type before a bracket, in bytes.
const MAX_DECORATION: usize = 100;

/// Calls that compute their items, or list columns. What they hold is no row and no grid.
const NOT_LISTS: [&str; 8] = ["arange", "cbind", "max", "min", "range", "rep", "seq", "zip"];

/// Whether a call of this `name` may be a way to write a list.
pub fn may_name_list(name: &[u8]) -> bool {
    !is_number_type(name) && !NOT_LISTS.iter().any(|other| last_part(name) == other.as_bytes())
}

/// What stands before a bracket, and belongs to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Decoration {
    None,
    /// A name alone, as in `listOf(`. Much code that is no list looks the same.
    Name,
    /// Such as `vec!`, `&`, `new int[]`, `[]int` or `vector<int>`.
    Type,
}

/// An opening bracket with its decoration.
#[derive(Clone, Copy)]
pub struct Opening {
    pub bracket: Bracket,
    pub decoration: Decoration,
    pub length: usize,
}

/// The opening of a list at the cursor.
#[inline]
pub fn opening(source: &mut Source<'_>) -> Option<Opening> {
    let Some((token, length)) = mark(source, 0) else {
        return if begins_number(source, 0) { None } else { decorated(source) };
    };
    let Token::Open(bracket) = token else { return None };
    // Go's `[3]int{` begins as a row does.
    if bracket == Bracket::Square
        && sizes_end(source, 0).is_some()
        && let Some(typed) = decorated(source).filter(|typed| typed.bracket == Bracket::Curly)
    {
        return Some(typed);
    }
    Some(Opening { bracket, decoration: Decoration::None, length })
}

fn decorated(source: &mut Source<'_>) -> Option<Opening> {
    let is_new = source.has(0, b"new ");
    let mut end = if is_new { source.run_end(3, is_space) } else { 0 };
    let mut is_name = !is_new;
    while end < MAX_DECORATION {
        end = match source.peek_char(end)? {
            (found, length) if is_letter(found) || found == '.' => end + length,
            (' ', _) if is_new && source.has(end + 1, b"[") => end + 1,
            (':', _) if source.has(end, b"::") => end + 2,
            (found, _) => {
                let Some(next) = type_part_end(source, end, found) else { break };
                is_name = false;
                next
            }
        };
    }
    let ends_in_letter = source.ahead(end).last().is_some_and(u8::is_ascii_alphanumeric);
    // In `return [0, 1]`, the word is no decoration.
    let may_stand_apart = is_new || !(is_name || ends_in_letter);
    let at = if may_stand_apart { source.run_end(end, char::is_whitespace) } else { end };
    let Some((Token::Open(bracket), _)) = mark(source, at) else { return None };
    let is_list = match bracket {
        // After a name, it is an index.
        Bracket::Square => !ends_in_letter && !is_name,
        Bracket::Curly => true,
        Bracket::Round => may_name_list(source.ahead(end)),
    };
    let decoration = if is_name { Decoration::Name } else { Decoration::Type };
    (is_list && end > 0).then_some(Opening { bracket, decoration, length: at + 1 })
}

/// The end of a part of a type that is no name, and begins with `first` at `offset`.
fn type_part_end(source: &mut Source<'_>, offset: usize, first: char) -> Option<usize> {
    match first {
        '&' | '!' | '@' => Some(offset + 1),
        '<' => {
            let is_inside = |found| is_letter(found) || " ,:<".contains(found);
            let close = source.run_end(offset, is_inside);
            Some(source.run_end(close, |found| found == '>')).filter(|&end| end > close)
        }
        '[' => sizes_end(source, offset),
        _ => None,
    }
}

/// The end of sizes such as `[]` or `[2][3]` at `offset`, if they follow a name or lead up to one.
#[inline]
fn sizes_end(source: &mut Source<'_>, offset: usize) -> Option<usize> {
    let mut end = offset;
    while end < MAX_DECORATION && source.has(end, b"[") {
        let close = source.run_end(end + 1, |digit| digit.is_ascii_digit());
        end = source.has(close, b"]").then_some(close + 1)?;
    }
    let follows_name = source.ahead(offset).trim_ascii_end().last();
    let touches_name = follows_name.is_some_and(u8::is_ascii_alphanumeric)
        || (offset == 0 && source.peek(end).is_some_and(|byte| byte.is_ascii_alphabetic()));
    (end > offset && touches_name).then_some(end)
}
