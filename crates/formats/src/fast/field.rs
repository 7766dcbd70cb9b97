//! Parses one number in an ordinary format, and gives its length.
//!
//! Digits are handled as the eight bytes of a `u64`. A branch on each would be mispredicted for
//! most numbers, since their signs and lengths are as good as random.

/// The text from a field's start on. NumPy's `savetxt` writes 25 bytes a number.
pub type Window = [u8; 48];

/// Multiplying a byte by this repeats it through a `u64`.
const EACH_BYTE: u64 = u64::MAX / 0xFF;

const ZEROS: u64 = EACH_BYTE * b'0' as u64;

/// The integer that `window` begins with, unless it has a leading zero.
#[inline(always)]
pub fn integer(window: &Window) -> Option<(i32, usize)> {
    // Turn characters into digit values, and a minus into a zero. Parsing the next field depends on
    // this one's length, so compute the length independently of the sign.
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

/// The length of the point and the zeros that follow an integer, as in `5.0`. It leaves `1.000` to
/// the parser, since that may mean a thousand.
#[inline(always)]
pub fn empty_fraction(window: &Window, point: usize) -> Option<usize> {
    let zeros = (load(window, point + 1) ^ ZEROS).trailing_zeros() as usize / 8;
    (zeros != 3).then_some(1 + zeros)
}

/// The whole number that `window` begins with, if it has the default format of NumPy's `savetxt`:
/// `-6.970000000000000000e+02`.
#[inline(always)]
pub fn scientific(window: &Window) -> Option<(i32, usize)> {
    let sign = usize::from(window[0] == b'-');
    let text = &window[sign..][..24];
    let [first @ b'0'..=b'9', b'.', .., shift @ b'0'..=b'7'] = *text else { return None };
    let (values, shift) = (load(window, sign + 2) ^ ZEROS, usize::from(shift - b'0'));
    if &text[10..23] != b"0000000000e+0" || count_digits(values) < 8 || values >> (8 * shift) != 0 {
        return None;
    }
    let size = i64::from(first - b'0') * POWERS[shift] + join(values, shift);
    Some((size as i32 * (1 - 2 * sign as i32), sign + text.len()))
}

const POWERS: [i64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

#[inline(always)]
fn load(window: &Window, start: usize) -> u64 {
    u64::from_le_bytes(*window[start..].first_chunk().expect("a window is longer than a field"))
}

/// How many of the bytes in `values` are digits, up to the first that is not.
#[inline(always)]
fn count_digits(values: u64) -> usize {
    let above_nine = (values | values.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xF0);
    above_nine.trailing_zeros() as usize / 8
}

/// The number whose digits are the first `count` bytes of `values`.
#[inline(always)]
fn join(values: u64, count: usize) -> i64 {
    // Move the last digit to the top. Then join neighbours: to pairs, to fours, and to all eight.
    let digits = values.unbounded_shl(64 - 8 * count as u32);
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i64
}
