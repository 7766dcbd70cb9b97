//! From a word to a room, exactly, or to the reason why not.

use crate::message::{Message, Result, quote};
use crate::source::Source;

/// The longest room, in bytes.
pub const MAX_LENGTH: usize = 1024;

/// Words that programs write for a missing or impossible number.
const NOT_NUMBERS: [&str; 12] =
    ["nan", "inf", "infinity", "na", "n/a", "#n/a", "<na>", "null", "none", "nil", "true", "false"];

/// How a number was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// Digits alone, with or without a sign.
    Plain,
    /// Like `1.000`, which is a thousand in much of the world.
    PointAndThreeDigits,
    /// Like `1.2e5`, with fewer digits than its whole part has.
    Short,
    /// Any other form with a point or an exponent.
    Float,
}

/// The value, spelling and length of the decimal number that `bytes` begins with. The value is
/// `None` if it is not whole, and saturates far outside the range of a room.
fn decimal(bytes: &[u8]) -> Option<(Option<i64>, Spelling, usize)> {
    let (sign, unsigned) = split_sign(bytes);
    let (whole, after_whole) = split_digits(unsigned);
    let (fraction, after_fraction) =
        after_whole.strip_prefix(b".").map_or((&[][..], after_whole), split_digits);
    let (mut shift, mut rest) = (0, after_fraction);
    if let [b'e' | b'E', exponent @ ..] = rest
        && let (sign, exponent) = split_sign(exponent)
        && let (digits @ [_, ..], after) = split_digits(exponent)
    {
        (shift, rest) = (sign * digits.iter().fold(0, append), after);
    }

    // Digits are counted off against the point, since a float would round a long fraction away.
    let significant = fraction.iter().rposition(|&digit| digit != b'0').map_or(0, |last| last + 1);
    let (mut size, mut is_whole, mut before_point) = (0, true, whole.len() as i64 + shift);
    for digit in whole.iter().chain(&fraction[..significant]) {
        size = if before_point > 0 { append(size, digit) } else { size };
        is_whole &= before_point > 0 || *digit == b'0';
        before_point -= 1;
    }
    size = size.saturating_mul(10_i64.pow(before_point.clamp(0, 18) as u32));

    let spelling = match (whole, fraction.len()) {
        ([], 0) => return None,
        _ if rest.len() == after_whole.len() => Spelling::Plain,
        ([b'1'..=b'9', more @ ..], 3) if more.len() < 3 && rest.len() == after_fraction.len() => {
            Spelling::PointAndThreeDigits
        }
        (_, printed) if shift > printed as i64 && size != 0 => Spelling::Short,
        _ => Spelling::Float,
    };
    Some((is_whole.then_some(sign * size), spelling, bytes.len() - rest.len()))
}

fn split_sign(bytes: &[u8]) -> (i64, &[u8]) {
    match bytes {
        // The typographic minus, and the dash that word processors put for it.
        [b'-', rest @ ..] | [0xE2, 0x88, 0x92, rest @ ..] | [0xE2, 0x80, 0x93, rest @ ..] => {
            (-1, rest)
        }
        [b'+', rest @ ..] | rest => (1, rest),
    }
}

fn split_digits(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(bytes.len()))
}

fn append(size: i64, digit: &u8) -> i64 {
    (size * 10 + i64::from(digit - b'0')).min(1 << 40)
}

/// The room that is the whole of `word`. The caller places the error.
pub fn parse(word: &str) -> Result<(i32, Spelling)> {
    if word.len() > MAX_LENGTH {
        return Err(Message::too_large(format!("{} is over 1 KiB long", quote(word))));
    }
    match decimal(word.as_bytes()).filter(|&(.., length)| length == word.len()) {
        Some((Some(value), spelling, _)) => {
            Ok((value.try_into().map_err(|_| out_of_range(word))?, spelling))
        }
        Some((None, Spelling::PointAndThreeDigits, _)) => {
            let advice = Message::new("if the point is a thousands mark, remove it");
            Err(not_whole(word).and("; ", &advice))
        }
        Some(_) => Err(not_whole(word)),
        None => Err(not_a_number(word)),
    }
}

/// The value of `word`, if it is a room.
pub fn room(word: &str) -> Option<i32> {
    let (value, ..) = decimal(word.as_bytes()).filter(|&(.., length)| length == word.len())?;
    value?.try_into().ok()
}

/// Whether `word` is a decimal number, be it a room or not.
pub fn is_number(word: &[u8]) -> bool {
    decimal(word).is_some_and(|(.., length)| length == word.len())
}

/// Whether `word` is like the `050` of `12,050`.
pub fn is_padded_thousands(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9'] | [b'0', b'0'..=b'9', _, b'.', ..])
}

/// Whether the space at `offset` may be a thousands mark in the word at the cursor, as the no-break
/// space in `1 200` is. Such a space stays in the word, which is then refused.
pub fn is_thousands_space(source: &mut Source<'_>, offset: usize) -> bool {
    let Some((_, length @ 2..)) = source.peek_char(offset) else { return false };
    let is_integer = |word: &[u8]| matches!(decimal(word), Some((_, Spelling::Plain, _)));
    let group = offset + length;
    offset <= MAX_LENGTH
        && is_integer(source.ahead(offset))
        && source.run_end(group, |digit| digit.is_ascii_digit()) == group + 3
}

pub fn not_whole(word: &str) -> Message {
    Message::new(format!("{} is not a whole number", quote(word)))
}

pub fn out_of_range(word: &str) -> Message {
    let (word, least, most) = (quote(word), i32::MIN, i32::MAX);
    Message::new(format!("{word} is outside the range of a room, {least} to {most}"))
}

pub fn not_a_number(word: &str) -> Message {
    let is_digits = |part: &&str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let groups =
        Vec::from_iter(unsigned(word).split(|c: char| ",.'’_".contains(c) || c.is_whitespace()));
    let is_grouped = groups[1..].iter().any(|group| group.len() == 3) || word.contains(',');
    let numbers = word.split([' ', '\t', ',', ';']).filter_map(|part| decimal(part.as_bytes()));
    let cause = match word {
        "" => return Message::new("the cell is empty; write 0 for a room that does nothing"),
        "..." | "…" => "stands for rooms left out; use numpy.save",
        _ if is_grouped && groups.iter().all(is_digits) => {
            return Message::ambiguous(format!(
                "{} may have a thousands mark or a decimal comma; write each room as a plain \
                 integer, with one kind of separator between rooms",
                quote(word)
            ));
        }
        _ if word.matches('"').count() == 1 => "has a quote left open",
        _ if numbers.count() > 1 => {
            "is not one number; the first row sets a file's one kind of separator"
        }
        _ => "is not a number",
    };
    Message::new(format!("{} {cause}", quote(word)))
}

fn unsigned(word: &str) -> &str {
    &word[word.len() - split_sign(word.as_bytes()).1.len()..]
}

/// Whether `word` is neither a number nor a failed attempt at one. `c0` and `(V1)` are names;
/// `4th`, `(4)` and `#REF!` are not.
pub fn is_name(word: &str) -> bool {
    let is_spreadsheet_error = word.starts_with('#') && word.ends_with(['!', '?']);
    !is_spreadsheet_error
        && !NOT_NUMBERS.iter().any(|other| unsigned(word).eq_ignore_ascii_case(other))
        && word.chars().find(|c| c.is_alphanumeric()).is_none_or(char::is_alphabetic)
}
