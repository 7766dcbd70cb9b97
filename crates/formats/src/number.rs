//! From a token to a room, exactly, or to the reason why not.

use crate::error::quote;

/// How a whole number was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// Digits alone, with or without a sign.
    Plain,
    /// Like `1.000`, which is a thousand in much of the world.
    PointAndThreeDigits,
    /// Any other form with a point or an exponent.
    Float,
}

/// The typographic minus, and the dash that word processors put for it.
pub const MINUS_SIGNS: [char; 3] = ['-', '\u{2212}', '\u{2013}'];

/// Words that programs write for a missing or impossible number.
const NOT_NUMBERS: [&str; 12] =
    ["nan", "inf", "infinity", "na", "n/a", "#n/a", "<na>", "null", "none", "nil", "true", "false"];

/// The value of `token`. The error is a cause, which quotes it.
pub fn parse(token: &str) -> Result<(i32, Spelling), String> {
    let (negative, unsigned) = match token.strip_prefix(MINUS_SIGNS) {
        Some(rest) => (true, rest),
        None => (false, token.strip_prefix('+').unwrap_or(token)),
    };
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(exponent)),
        None => (unsigned, None),
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = || whole.bytes().chain(fraction.bytes());
    let is_decimal = digits().next().is_some() && digits().all(|byte| byte.is_ascii_digit());
    let (true, Ok(shift)) = (is_decimal, exponent.map_or(Ok(0), str::parse::<i32>)) else {
        return Err(why_not_a_number(token, unsigned));
    };

    let spelling = match exponent {
        None if whole.len() == unsigned.len() => Spelling::Plain,
        None if fraction.len() == 3
            && whole.len() <= 3
            && !whole.starts_with('0')
            && !whole.is_empty() =>
        {
            Spelling::PointAndThreeDigits
        }
        _ => Spelling::Float,
    };

    // Digits are counted off against the point, since a float would round a long fraction away.
    let mut before_point = whole.len() as i64 + i64::from(shift);
    let mut size: i64 = 0;
    for digit in digits().map(|byte| i64::from(byte - b'0')) {
        if before_point > 0 {
            size = size.saturating_mul(10).saturating_add(digit);
        } else if digit != 0 && spelling == Spelling::PointAndThreeDigits {
            return Err(format!(
                "{} is not a whole number; if the point is a thousands mark, remove it",
                quote(token)
            ));
        } else if digit != 0 {
            return Err(format!("{} is not a whole number", quote(token)));
        }
        before_point -= 1;
    }
    size = size.saturating_mul(10_i64.pow(before_point.clamp(0, 18) as u32));

    match i32::try_from(if negative { -size } else { size }) {
        Ok(value) => Ok((value, spelling)),
        Err(_) => Err(out_of_range(&quote(token))),
    }
}

pub fn out_of_range(value: &str) -> String {
    format!("{value} is outside the range of a room, {} to {}", i32::MIN, i32::MAX)
}

fn why_not_a_number(token: &str, unsigned: &str) -> String {
    let is_mark = |c: char| matches!(c, ',' | '.' | '\'' | '’' | '_') || c.is_whitespace();
    let groups: Vec<&str> = unsigned.split(is_mark).collect();
    let is_grouped =
        groups.iter().all(|group| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit()));
    let value = quote(token);
    if token.is_empty() {
        "the cell is empty; write 0 for a room that does nothing".to_owned()
    } else if token == "..." || token == "…" {
        format!(
            "{value} stands for rooms that were left out; save the whole array, as numpy.save does"
        )
    } else if is_grouped
        && (groups[1..].iter().any(|group| group.len() == 3) || unsigned.contains(','))
    {
        format!(
            "{value} may have a thousands mark or a decimal comma; write each room as a plain \
             integer, with one kind of separator between rooms"
        )
    } else if token
        .split([' ', '\t', ',', ';'])
        .filter(|part| part.ends_with(|c: char| c.is_ascii_digit()))
        .count()
        > 1
    {
        format!(
            "{value} is not one number; a file has one kind of separator, which its first row sets"
        )
    } else {
        format!("{value} is not a number")
    }
}

/// Whether `token` is a word, and so neither a number nor a failed attempt at one.
pub fn is_word(token: &str) -> bool {
    let bare = token.trim_start_matches(MINUS_SIGNS).trim_start_matches('+');
    let is_spreadsheet_error = token.starts_with('#') && token.ends_with(['!', '?']);
    if is_spreadsheet_error || NOT_NUMBERS.iter().any(|word| bare.eq_ignore_ascii_case(word)) {
        return false;
    }
    // `c0` and `(V1)` are words; `4th` and `(4)` are not.
    token.chars().find(|c| c.is_alphanumeric()).is_none_or(char::is_alphabetic)
}

/// A plain integer at the start of `bytes`, and its length: the hot path of every text reader.
///
/// It declines anything that needs thought, such as a leading zero, and leaves that to [`parse`].
#[inline(always)]
pub fn plain_prefix(bytes: &[u8; 16]) -> Option<(i32, usize)> {
    const EACH_BYTE: u64 = u64::MAX / 0xFF;

    // Eight bytes at once, as a branch on each digit would be mispredicted for most numbers.
    let sign = usize::from(bytes[0] == b'-');
    let word = u64::from_le_bytes(*bytes[sign..].first_chunk()?) ^ (EACH_BYTE * u64::from(b'0'));
    let not_digits = (word.wrapping_add(EACH_BYTE * 0x76) | word) & (EACH_BYTE * 0x80);
    let mut length = not_digits.trailing_zeros() as usize / 8;
    if (length == 0) | ((length > 1) & (word & 0xFF == 0)) {
        return None;
    }

    // Pad with leading zeros, then join neighbours: digits to pairs, to fours, to all eight.
    let digits = word << (64 - 8 * length);
    let pairs = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    let mut size = (fours.wrapping_mul(10_000).wrapping_add(fours >> 32) & 0xFFFF_FFFF) as i64;
    while (8..12).contains(&length) && bytes[sign + length].is_ascii_digit() {
        size = size * 10 + i64::from(bytes[sign + length] - b'0');
        length += 1;
    }
    let value = i32::try_from(size * (1 - 2 * sign as i64)).ok()?;
    Some((value, sign + length))
}
