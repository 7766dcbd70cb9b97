//! From a word to a room, exactly, or to the reason why not.

use crate::error::{ReadError, Result, quote};

/// The longest room, in bytes.
const MAX_LENGTH: usize = 1024;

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
#[inline(always)]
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

#[inline]
fn split_sign(bytes: &[u8]) -> (i64, &[u8]) {
    // The typographic minus, and the dash that word processors put for it.
    if let [0xE2, 0x88, 0x92, rest @ ..] | [0xE2, 0x80, 0x93, rest @ ..] = bytes {
        return (-1, rest);
    }
    // There is no branch on a sign, which is as good as random.
    let [is_minus, is_plus] = [b"-", b"+"].map(|sign| bytes.starts_with(sign));
    (1 - 2 * i64::from(is_minus), &bytes[usize::from(is_minus | is_plus)..])
}

fn split_digits(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(bytes.len()))
}

fn append(size: i64, digit: &u8) -> i64 {
    (size * 10 + i64::from(digit - b'0')).min(1 << 40)
}

/// The room that is the whole of `word`. The caller places the error.
pub fn parse(word: &str) -> Result<(i32, Spelling)> {
    match decimal(word.as_bytes()).filter(|&(.., length)| length == word.len()) {
        _ if word.len() > MAX_LENGTH => refuse!("too large: {} is over 1 KiB long", quote(word)),
        Some((Some(value), spelling, _)) => {
            Ok((value.try_into().map_err(|_| out_of_range(word))?, spelling))
        }
        Some((None, Spelling::PointAndThreeDigits, _)) => {
            refuse!("{}; if the point is a thousands mark, remove it", not_whole(word))
        }
        Some(_) => Err(not_whole(word)),
        None => Err(not_a_number(word)),
    }
}

pub fn not_whole(word: &str) -> ReadError {
    invalid!("{} is not a whole number", quote(word))
}

pub fn out_of_range(word: &str) -> ReadError {
    invalid!("{} is outside the range of a room, {} to {}", quote(word), i32::MIN, i32::MAX)
}

pub fn not_a_number(word: &str) -> ReadError {
    let is_digits = |part: &&str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let groups =
        Vec::from_iter(unsigned(word).split(|c: char| ",.'’_".contains(c) || c.is_whitespace()));
    let is_grouped = groups[1..].iter().any(|group| group.len() == 3) || word.contains(',');
    let numbers = word.split([' ', '\t', ',', ';']).filter_map(|part| decimal(part.as_bytes()));
    match (word, quote(word)) {
        ("", _) => invalid!("the cell is empty; write 0 for a room that does nothing"),
        ("..." | "…", dots) => invalid!("{dots} stands for rooms left out; use numpy.save"),
        (_, word) if is_grouped && groups.iter().all(is_digits) => invalid!(
            "ambiguous: {word} may have a thousands mark or a decimal comma; write each room as a \
             plain integer, with one kind of separator between rooms"
        ),
        (_, word) if word.matches('"').count() == 1 => invalid!("{word} has a quote left open"),
        (_, word) if numbers.count() > 1 => {
            invalid!("{word} is not one number; the first row sets a file's one kind of separator")
        }
        (_, word) => invalid!("{word} is not a number"),
    }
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

/// The hot path. Adds to `rooms` those that `ahead` begins with, for as long as each is written in
/// an ordinary way and ends in `separator`; the last may end in `closer` or a line ending. It goes
/// on past a line of exactly `width` rooms. Returns where the last one's digits end, how many lines
/// it went past, and how many rooms were not plain integers.
#[inline(never)]
pub fn read_run(
    ahead: &[u8],
    [separator, closer]: [u8; 2],
    width: usize,
    rooms: &mut Vec<i32>,
) -> [usize; 3] {
    let ends_room = |byte: &u8| [separator, closer, b'\n', b'\r'].contains(byte);
    let (mut rest, mut left, mut floats) = (ahead, ahead.len(), 0);
    let (mut row_end, mut lines) = (rooms.len() + width, 0);
    while let Some(bytes) = rest.first_chunk::<16>() {
        let (room, length) = match plain_prefix(bytes) {
            // The commonest case has an arm of its own, so that it takes one test.
            Some((room, length)) if bytes[length] == separator => {
                rooms.push(room);
                (left, rest) = (rest.len() - length, &rest[length + 1..]);
                continue;
            }
            Some((room, length)) if ends_room(&bytes[length]) => (room, length),
            _ if bytes[0] == b' ' => {
                rest = &rest[1..];
                continue;
            }
            _ => {
                let float = float_prefix(rest).filter(|it| rest.get(it.1).is_some_and(ends_room));
                let Some(float) = float else { break };
                floats += 1;
                float
            }
        };
        rooms.push(room);
        left = rest.len() - length;
        rest = match &rest[length..] {
            [next, after @ ..] if *next == separator => after,
            [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] if rooms.len() == row_end => {
                (row_end, lines) = (row_end + width, lines + 1);
                after
            }
            _ => break,
        };
    }
    // A line ending with no room after it is left to the caller.
    let is_bare = lines > 0 && rooms.len() + width == row_end;
    [ahead.len() - left, lines - usize::from(is_bare), floats]
}

/// The room that `bytes` begins with, and its length, if its spelling needs no second thought.
/// It declines a leading zero, for example, and leaves that to [`parse`].
#[inline(never)]
fn float_prefix(bytes: &[u8]) -> Option<(i32, usize)> {
    let (value, spelling, length) = decimal(bytes)?;
    let has_leading_zero = matches!(split_sign(bytes).1, [b'0', b'0'..=b'9', ..]);
    let is_ordinary = length <= MAX_LENGTH && bytes[..length].is_ascii() && !has_leading_zero;
    (spelling == Spelling::Float && is_ordinary).then_some((value?.try_into().ok()?, length))
}

/// Like [`float_prefix`], for a plain integer.
#[inline(always)]
fn plain_prefix(bytes: &[u8; 16]) -> Option<(i32, usize)> {
    const EACH_BYTE: u64 = u64::MAX / 0xFF;

    // Eight bytes at once, as a branch on each digit would be mispredicted for most numbers. The
    // next room waits only for the length, so that is found first: up to a byte not in `-./0-9`.
    let word = u64::from_le_bytes(*bytes.first_chunk()?);
    let outside = word.wrapping_sub(EACH_BYTE * 0x2D) | word.wrapping_add(EACH_BYTE * 0x46);
    let length = (outside & (EACH_BYTE * 0x80)).trailing_zeros() as usize / 8;

    // Turn a minus into a zero, and pad with more of them.
    let sign = usize::from(bytes[0] == b'-');
    let zeros = (EACH_BYTE * u64::from(b'0')) ^ (sign as u64 * u64::from(b'0' ^ b'-'));
    let digits = (word ^ zeros).wrapping_shl(64 - 8 * length as u32);
    let has_leading_zero = (bytes[sign] == b'0') & (length > sign + 1);
    if (length == sign) | has_leading_zero | (digits & (EACH_BYTE * 0x10) != 0) {
        return None;
    }

    // Join neighbours: digits to pairs, to fours, to all eight.
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    let size = (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i32;
    let factor = 1 - 2 * sign as i32;
    if length < 8 {
        return Some((size * factor, length));
    }
    let more = split_digits(&bytes[8..12]).0;
    let size = more.iter().fold(size.into(), append) * i64::from(factor);
    Some((size.try_into().ok()?, 8 + more.len()))
}
