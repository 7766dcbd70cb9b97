//! From text to tokens, for all that is in or around brackets.
//!
//! Each function tells what stands at the cursor. Only those named `skip_…` move it.

use crate::message::{Message, Result};
use crate::number::is_thousands_space;
use crate::source::{Source, is_space};

/// The longest name or type before a bracket, in bytes.
const MAX_DECORATION: usize = 100;

/// Calls that compute their items, or list columns. What they hold is no row and no grid.
const NOT_LISTS: [&str; 8] = ["arange", "cbind", "max", "min", "range", "rep", "seq", "zip"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Square,
    Curly,
    Round,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Token {
    /// A word that begins as a number does, with any sign.
    Number,
    /// Any other word. It may hold dots, as `np.array` does.
    Name,
    Open(Bracket),
    Close(Bracket),
    Comma,
    Semicolon,
    Quote(u8),
    /// `#`, `//` or `%`. Whether it begins a comment depends on where it stands.
    LineComment,
    /// `/*`.
    BlockComment,
    /// `*/`.
    BlockEnd,
    /// A run of any other punctuation, such as `=`, `*` or `->`.
    Operator,
    Space,
    #[default]
    Newline,
    End,
}

/// The token at the cursor, and its length.
#[inline]
pub fn token(source: &mut Source<'_>) -> (Token, usize) {
    let token = kind(source);
    let first = source.peek_char(0).map_or(0, |(_, length)| length);
    let length = match token {
        Token::Space => source.run_end(0, is_space),
        Token::Number => number_end(source, first),
        Token::Name => source.run_end(0, |found| is_letter(found) || found == '.'),
        Token::Operator => operator_end(source, first),
        _ => mark(source, 0).map_or(0, |(_, length)| length),
    };
    (token, length)
}

/// The token at the cursor. It looks no further than it must to tell.
#[inline(always)]
pub fn kind(source: &mut Source<'_>) -> Token {
    let Some((first, _)) = source.peek_char(0) else { return Token::End };
    if let Some((mark, _)) = mark(source, 0) {
        mark
    } else if is_space(first) {
        Token::Space
    } else if begins_number(source, 0) {
        Token::Number
    } else if is_letter(first) || first == '.' && source.run_end(1, char::is_alphabetic) > 1 {
        Token::Name
    } else {
        Token::Operator
    }
}

/// The token at `offset`, if it is one with a fixed spelling.
#[inline(always)]
fn mark(source: &mut Source<'_>, offset: usize) -> Option<(Token, usize)> {
    let token = match source.peek(offset)? {
        b'[' => Token::Open(Bracket::Square),
        b'{' => Token::Open(Bracket::Curly),
        b'(' => Token::Open(Bracket::Round),
        b']' => Token::Close(Bracket::Square),
        b'}' => Token::Close(Bracket::Curly),
        b')' => Token::Close(Bracket::Round),
        b',' => Token::Comma,
        b';' => Token::Semicolon,
        b'\r' | b'\n' => Token::Newline,
        quote @ (b'"' | b'\'') => Token::Quote(quote),
        // A notebook's prompt, `Out[#]`, holds no comment.
        b'#' if !source.has(offset, b"#]") => Token::LineComment,
        b'%' => Token::LineComment,
        b'/' if source.has(offset, b"//") => return Some((Token::LineComment, 2)),
        b'/' if source.has(offset, b"/*") => return Some((Token::BlockComment, 2)),
        b'*' if source.has(offset, b"*/") => return Some((Token::BlockEnd, 2)),
        _ => return None,
    };
    Some((token, 1))
}

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn is_sign(character: char) -> bool {
    matches!(character, '+' | '-' | '−' | '–')
}

#[inline(always)]
fn begins_number(source: &mut Source<'_>, offset: usize) -> bool {
    // The commonest case has no branch on the sign, which is as good as random.
    let minus = usize::from(source.peek(offset) == Some(b'-'));
    matches!(source.peek(offset + minus), Some(b'0'..=b'9')) || begins_other_number(source, offset)
}

fn begins_other_number(source: &mut Source<'_>, mut offset: usize) -> bool {
    offset += source.peek_char(offset).filter(|&(found, _)| is_sign(found)).map_or(0, |it| it.1);
    offset += usize::from(source.has(offset, b"."));
    source.peek(offset).is_some_and(|byte| byte.is_ascii_digit())
}

fn number_end(source: &mut Source<'_>, offset: usize) -> usize {
    let is_part = |found| is_letter(found) || found == '.';
    let end = source.run_end(offset, is_part);
    let has_exponent = matches!(source.ahead(end), [.., b'e' | b'E'])
        && matches!(source.peek(end), Some(b'+' | b'-'));
    if has_exponent { source.run_end(end + 1, is_part) } else { end }
}

fn operator_end(source: &mut Source<'_>, mut offset: usize) -> usize {
    while let Some((found, length)) = source.peek_char(offset)
        && !(is_letter(found) || is_space(found))
        && mark(source, offset).is_none()
        && !begins_number(source, offset)
    {
        offset += length;
    }
    offset
}

/// The length of the string in quotes at the cursor, if it closes on its line.
pub fn string(source: &mut Source<'_>) -> Option<usize> {
    let quote = source.peek(0).filter(|quote| matches!(quote, b'"' | b'\''))?;
    let mut offset = 1;
    while !source.ends_line(offset) {
        match source.peek(offset)? {
            byte if byte == quote => return Some(offset + 1),
            b'\\' if !source.ends_line(offset + 1) => offset += 2,
            _ => offset += 1,
        }
    }
    None
}

/// What stands where a room should: its length, and the part of that which is the number.
pub struct Cell {
    pub length: usize,
    pub number: std::ops::Range<usize>,
}

/// The cell at the cursor. It runs to the next space or mark, so that `1/2` is refused as a whole.
/// `np.int64(5)` is a way to spell a number.
pub fn cell(source: &mut Source<'_>) -> Cell {
    let end = word_end(source, 0);
    if source.has(end, b"(") && is_number_type(source.ahead(end)) {
        let close = word_end(source, end + 1);
        if source.has(close, b")") {
            return Cell { length: close + 1, number: end + 1..close };
        }
    }
    Cell { length: end, number: 0..end }
}

fn word_end(source: &mut Source<'_>, mut offset: usize) -> usize {
    while let Some((found, length)) = source.peek_char(offset)
        && matches!(mark(source, offset), None | Some((Token::Quote(_), _)))
        && found != '\\'
        && (!is_space(found) || is_thousands_space(source, offset))
    {
        offset += length;
    }
    offset
}

/// The last part of a name such as `np.array`.
pub fn last_part(name: &[u8]) -> &[u8] {
    name.rsplit(|byte| matches!(byte, b'.' | b':')).next().unwrap_or(name)
}

/// Whether `name` is like `np.int64`, `uint8` or `Float32`.
pub fn is_number_type(name: &[u8]) -> bool {
    let name = last_part(name);
    let stem = &name[..name.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()];
    name[stem.len()..].iter().all(u8::is_ascii_digit)
        && ["int", "uint", "float"].iter().any(|kind| stem.eq_ignore_ascii_case(kind.as_bytes()))
}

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
    match mark(source, 0) {
        // Go's `[3]int{` begins as a row does.
        Some((Token::Open(bracket), length)) => (bracket == Bracket::Square
            && sizes_end(source, 0).is_some())
        .then(|| decorated(source))
        .flatten()
        .or(Some(Opening { bracket, decoration: Decoration::None, length })),
        None if !begins_number(source, 0) => decorated(source),
        _ => None,
    }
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

/// The end of sizes such as `[]` or `[2][3]` at `offset`, if they touch a name on either side.
#[inline]
fn sizes_end(source: &mut Source<'_>, offset: usize) -> Option<usize> {
    let mut end = offset;
    while end < MAX_DECORATION && source.has(end, b"[") {
        let close = source.run_end(end + 1, |digit| digit.is_ascii_digit());
        end = source.has(close, b"]").then_some(close + 1)?;
    }
    let follows_name = source.ahead(offset).trim_ascii_end().last();
    let touches_name = follows_name.is_some_and(u8::is_ascii_alphanumeric)
        || source.peek(end).is_some_and(|byte| byte.is_ascii_alphabetic());
    (end > offset && touches_name).then_some(end)
}

/// What may stand between the items of a list, besides spaces, comments and `\` at a line's end.
#[derive(Clone, Copy)]
pub struct Gaps {
    /// MATLAB's `%` and `...`.
    pub of_matrix: bool,
    /// The mark at the start of each line, since the whole list is in a comment.
    pub in_comment: bool,
}

impl Gaps {
    /// Moves over gaps to the next token on the line, and returns that token.
    #[inline(always)]
    pub fn skip_in_line(self, source: &mut Source<'_>) -> Result<Token> {
        loop {
            match kind(source) {
                Token::Space => source.skip(is_space),
                Token::LineComment if self.of_matrix || !source.has(0, b"%") => {
                    let length = source.line_end();
                    source.advance(length);
                }
                Token::BlockComment => skip_block_comment(source)?,
                Token::Operator if self.continues_line(source) => self.skip_line(source),
                token => return Ok(token),
            }
        }
    }

    /// The same, and over line endings.
    #[inline]
    pub fn skip(self, source: &mut Source<'_>) -> Result<Token> {
        loop {
            match self.skip_in_line(source)? {
                Token::Newline => self.skip_line(source),
                token => return Ok(token),
            }
        }
    }

    pub fn skip_line(self, source: &mut Source<'_>) {
        source.skip_line();
        if self.in_comment {
            source.skip(is_space);
            if let Some(mark @ (b'#' | b'/' | b'%' | b'*')) = source.peek(0) {
                source.skip(|found| found == char::from(mark));
            }
        }
    }

    fn continues_line(self, source: &mut Source<'_>) -> bool {
        let length = token(source).1;
        let is_mark = matches!((source.ahead(length), self.of_matrix), (b"\\", _) | (b"...", true));
        is_mark && {
            let end = source.run_end(length, is_space);
            source.ends_line(end)
        }
    }
}

fn skip_block_comment(source: &mut Source<'_>) -> Result<()> {
    let place = source.place();
    source.advance(2);
    while !source.has(0, b"*/") {
        if source.peek(0).is_none() {
            return Err(Message::new("the comment that this `/` begins is never closed").at(place));
        }
        source.advance(1);
    }
    source.advance(2);
    Ok(())
}
