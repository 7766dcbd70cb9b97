//! Parses a word as a room, exactly, or explains why it is not one.

use crate::error::{ReadError, Result, ambiguous, malformed, quote, too_large};

/// The longest room, in bytes.
const MAX_LENGTH: usize = 1024;

/// A plus, a hyphen, the typographic minus, and the dash that word processors put for that.
pub const SIGNS: [char; 4] = ['+', '-', '−', '–'];

/// Words that programs write for a missing or impossible number.
const NOT_NUMBERS: [&str; 12] =
    ["nan", "inf", "infinity", "na", "n/a", "#n/a", "<na>", "null", "none", "nil", "true", "false"];

/// The parts of a number such as `-1.20e+01`. The decimal mark may be a comma.
struct Decimal<'a> {
    is_negative: bool,
    whole: &'a str,
    fraction: &'a str,
    exponent: i32,
}

impl<'a> Decimal<'a> {
    fn parse(word: &'a str) -> Option<Self> {
        let (whole, rest) = split_digits(unsigned(word));
        let (fraction, rest) = match rest.as_bytes() {
            [b'.', ..] => split_digits(&rest[1..]),
            [b',', b'0'..=b'9', ..] if !whole.is_empty() => split_digits(&rest[1..]),
            _ => ("", rest),
        };
        let exponent = match rest {
            "" => 0,
            _ => rest.strip_prefix(['e', 'E'])?.parse().ok()?,
        };
        let is_negative = word.starts_with(&SIGNS[1..]);
        (whole.len() + fraction.len() > 0).then_some(Self {
            is_negative,
            whole,
            fraction,
            exponent,
        })
    }

    /// The value, or `None` if it is not whole. It saturates far outside the range of a room. The
    /// digits are read one by one, since a float would round away a long fraction.
    fn value(&self) -> Option<i64> {
        let (mut size, mut before_point) = (0, self.whole.len() as i64 + i64::from(self.exponent));
        for digit in self.whole.bytes().chain(self.fraction.bytes()) {
            if before_point > 0 {
                size = (size * 10 + i64::from(digit - b'0')).min(1 << 40);
            } else if digit != b'0' {
                return None;
            }
            before_point -= 1;
        }
        size = size.saturating_mul(10_i64.pow(before_point.clamp(0, 18) as u32));
        Some(if self.is_negative { -size } else { size })
    }

    /// Whether it is like `1.23457e+06`. Programs keep six digits or more unless told otherwise.
    fn may_be_rounded(&self) -> bool {
        self.exponent >= 6 && (1..self.exponent as usize).contains(&self.fraction.len())
    }
}

fn unsigned(word: &str) -> &str {
    word.strip_prefix(SIGNS).unwrap_or(word)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Parses all of `word` as a room. The caller adds the place to any error.
pub fn parse(word: &str) -> Result<i32> {
    let refusal = |cause: &str| Err(ambiguous(format!("{} {cause}", quote(word))));
    if word.len() > MAX_LENGTH {
        return Err(too_large(format!("{} is over 1 KiB long", quote(word))));
    }
    let decimal = Decimal::parse(word).ok_or_else(|| not_a_number(word))?;
    if decimal.whole.len() > 1 && decimal.whole.starts_with('0') {
        return refusal("has a leading zero, so it may be octal or follow a thousands mark");
    }
    match decimal.value().map(i32::try_from) {
        Some(Ok(room)) if room != 0 && decimal.may_be_rounded() => {
            refusal("has fewer digits than its whole part, so it may be rounded; save integers")
        }
        Some(room) => room.map_err(|_| out_of_range(word)),
        None if has_three_decimals(word) => refusal("is not whole, or has a thousands mark"),
        None if word.contains(',') => {
            refusal("is not whole, or is two rooms with a second kind of separator between them")
        }
        None => Err(not_whole(word)),
    }
}

/// Strips the quotes from `"5"`, or the call from NumPy's `np.int64(5)`. Any other word is returned
/// as it is.
pub fn unwrap(word: &str) -> &str {
    match word.as_bytes() {
        [b'"', .., b'"'] => word[1..word.len() - 1].trim(),
        [.., b')'] if is_numpy_scalar(word) => word.split(['(', ')']).nth(1).unwrap_or(word),
        _ => word,
    }
}

/// Whether `text` begins with the name of one of NumPy's types of number.
pub fn is_numpy_scalar(text: &str) -> bool {
    ["np.int", "np.uint", "np.float"].iter().any(|name| text.starts_with(name))
}

/// Whether `word` is a decimal number, even one that is not a valid room.
pub fn is_number(word: &str) -> bool {
    Decimal::parse(word).is_some()
}

/// Whether `word` begins with a sign and a digit, as a room may and a label does not.
pub fn is_signed(word: &str) -> bool {
    word.strip_prefix(SIGNS).is_some_and(|size| size.starts_with(char::is_numeric))
}

/// Whether `word` is a negative number as accountants write it: `(4)` or `4-`.
pub fn is_accounting_negative(word: &str) -> bool {
    let in_brackets = word.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    let size = in_brackets.or_else(|| word.strip_suffix(&SIGNS[1..]));
    size.is_some_and(|size| !size.starts_with(SIGNS) && is_number(size))
}

/// Whether `word` is neither a number nor a failed attempt at one. `c0` and `(V1)` are names;
/// `4th`, `(4)`, `NaN` and `#REF!` are not.
pub fn is_name(word: &str) -> bool {
    !is_spreadsheet_error(word)
        && !NOT_NUMBERS.iter().any(|other| unsigned(word).eq_ignore_ascii_case(other))
        && word.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_alphabetic)
}

/// Whether `text` begins with `#N/A`, `#REF!` or the like.
pub fn is_spreadsheet_error(text: &str) -> bool {
    let Some(name) = text.strip_prefix('#') else { return false };
    let after = name.trim_start_matches(|c: char| c.is_ascii_uppercase());
    after.len() < name.len() && after.starts_with(['/', '!', '?'])
}

pub fn has_three_decimals(word: &str) -> bool {
    matches!(word.as_bytes(), [.., b'.' | b',', b'0'..=b'9', b'0'..=b'9', _])
}

/// Whether `text` begins with a space between words. A no-break space before three digits may be a
/// thousands mark, as in `1 200`. So that one stays in its word, which is then refused.
pub fn begins_with_gap(text: &str) -> bool {
    let Some(after) = text.strip_prefix(char::is_whitespace) else { return false };
    text.as_bytes()[0].is_ascii() || split_digits(after).0.len() != 3
}

pub fn not_whole(word: &str) -> ReadError {
    malformed(format!("{} is not a whole number", quote(word)))
}

pub fn out_of_range(word: &str) -> ReadError {
    let (word, least, most) = (quote(word), i32::MIN, i32::MAX);
    malformed(format!("{word} is outside the range of a room, {least} to {most}"))
}

pub fn not_a_number(word: &str) -> ReadError {
    let is_mark = |c: char| ",;.'’_".contains(c) || c.is_whitespace();
    let cause = match word {
        "" => return malformed("the cell is empty; write 0 for a room that does nothing"),
        "..." | "…" => "stands for rooms left out; use numpy.save",
        _ if word.matches('"').count() == 1 => "has a quote left open",
        _ if is_accounting_negative(word) => {
            "looks like a negative number in an accounting format; write it with a minus in front"
        }
        _ if word.split(is_mark).filter(|part| is_number(part)).count() > 1 => {
            "is not one number; write rooms with no thousands mark, and with one kind of \
             separator between them"
        }
        _ => "is not a number",
    };
    malformed(format!("{} {cause}", quote(word)))
}
