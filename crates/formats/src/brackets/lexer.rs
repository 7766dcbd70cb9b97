//! From text to tokens, for all that is in or around brackets.
//!
//! Each function tells what stands at the cursor. None moves it.

use crate::number::is_thousands_space;
use crate::source::{Source, is_space};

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
pub fn mark(source: &mut Source<'_>, offset: usize) -> Option<(Token, usize)> {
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

pub fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn is_sign(character: char) -> bool {
    matches!(character, '+' | '-' | '−' | '–')
}

#[inline(always)]
pub fn begins_number(source: &mut Source<'_>, offset: usize) -> bool {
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
