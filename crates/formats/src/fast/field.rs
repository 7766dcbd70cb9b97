//! One number in an ordinary spelling, and its length.
//!
//! Digits are handled as the eight bytes of a `u64`. A branch on each would be mispredicted for
//! most numbers, since their signs and lengths are as good as random.

/// The text from a field's start on. NumPy's `savetxt` writes 25 bytes a number.
pub type Window = [u8; 48];

/// Times a byte, it repeats that byte through a `u64`.
const EACH_BYTE: u64 = u64::MAX / 0xFF;

const ZEROS: u64 = EACH_BYTE * b'0' as u64;

/// The integer that `window` begins with, unless it has a leading zero.
#[inline(always)]
pub fn integer(window: &Window) -> Option<(i32, usize)> {
    // Turn characters into values, and a minus into a zero. The next field waits for the length,
    // so that is found without waiting for the sign.
    let word = load(window, 0);
    let sign = usize::from(window[0] == b'-');
    let values = word ^ ZEROS ^ (sign as u64 * u64::from(b'0' ^ b'-'));
    let mut length = 1 + count_digits((word ^ ZEROS) >> 8 | 0xFF << 56);
    let has_leading_zero = (window[sign] == b'0') & (length > sign + 1);
    if (length == sign) | has_leading_zero | (values as u8 > 9) {
        return None;
    }
    let mut size = join(values, length);
    if length == 8 {
        let values = load(window, 8) ^ ZEROS;
        let more = count_digits(values);
        (size, length) = (size * POWERS[more] + join(values, more), 8 + more);
    }
    Some(((size * (1 - 2 * sign as i64)).try_into().ok()?, length))
}

/// The whole number such as `5.0` or `-1.20000e+01` that `window` begins with, given the integer
/// before its `point`. It declines each spelling that the parser has doubts about, such as `1.000`
/// and `1.2e+05`.
#[inline(always)]
pub fn float(window: &Window, whole: i32, point: usize) -> Option<(i32, usize)> {
    let fraction = point + 1;
    if window[fraction] == b'0' && matches!(window[fraction + 1], ..b'0' | b';' | b']') {
        return Some((whole, fraction + 1));
    }
    let digits = run_length(window, fraction, count_digits)?;
    let (shift, end) = match window[fraction + digits..] {
        [b'e', b'+', b'0', shift @ b'0'..=b'8', ..] => (usize::from(shift - b'0'), digits + 4),
        _ => (0, digits),
    };
    let zeros = run_length(window, fraction + shift, |it| it.trailing_zeros() as usize / 8)?;
    if digits == 3 || shift + zeros != digits {
        return None;
    }
    let size = i64::from(whole).abs() * POWERS[shift] + join(load(window, fraction) ^ ZEROS, shift);
    let sign = 1 - 2 * i64::from(window[0] == b'-');
    Some(((size * sign).try_into().ok()?, fraction + end))
}

const POWERS: [i64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

#[inline(always)]
fn load(window: &Window, start: usize) -> u64 {
    u64::from_le_bytes(*window[start..].first_chunk().expect("a window is longer than a field"))
}

/// How many of the `values` are digits before the first that is none.
#[inline(always)]
fn count_digits(values: u64) -> usize {
    let above_nine = (values | values.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xF0);
    above_nine.trailing_zeros() as usize / 8
}

/// The length of a run from `start`, if it is under 24. `count` tells how many of eight values
/// continue it.
#[inline(always)]
fn run_length(window: &Window, start: usize, count: impl Fn(u64) -> usize) -> Option<usize> {
    [0, 8, 16].into_iter().find_map(|done| {
        let eight = window.get(start + done..)?.first_chunk()?;
        let more = count(u64::from_le_bytes(*eight) ^ ZEROS);
        (more < 8).then_some(done + more)
    })
}

/// The number that the first `count` of the `values` spell.
#[inline(always)]
fn join(values: u64, count: usize) -> i64 {
    // Move the last digit to the top. Then join neighbours: to pairs, to fours, and to all eight.
    let digits = values.unbounded_shl(64 - 8 * count as u32);
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i64
}
