//! The fast path: bytes in, rooms out. It declines anything odd, and the parser then takes one room
//! by its own rules. So where a run stops changes the speed, and never the result.
//!
//! If a number were found by the length of the one before it, the processor could work on only one
//! at a time. Here the ends of all fields in 64 bytes are found first, so that several numbers are
//! converted at once. Both steps work on the eight bytes of a `u64`, which needs no special
//! instructions.

const BLOCK: usize = 64;

/// Times a byte, it repeats that byte through a `u64`.
const EACH_BYTE: u64 = u64::MAX / 0xFF;

/// The longest field that is taken. NumPy's `savetxt` writes 25 bytes.
const MAX_FIELD: usize = 32;

/// How the rooms of a run are laid out.
#[derive(Clone, Copy)]
pub struct Layout {
    /// What stands between two rooms. Spaces may follow it.
    pub separator: u8,
    /// What may end the run's last room, besides a line ending.
    pub closer: u8,
    /// The run goes on after a line of exactly this many rooms. With 0, it stays on its line.
    pub width: usize,
}

/// What a run took.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub rooms: usize,
    /// How many of the rooms were not plain integers.
    pub floats: usize,
    /// The offset at which the last room's digits end.
    pub bytes: usize,
    /// How many line endings come before that.
    pub lines: usize,
}

/// Adds to `rooms` those that `bytes` begins with, up to `most`. The first line has `length` rooms
/// before `bytes`.
#[inline(never)]
pub fn read(bytes: &[u8], layout: Layout, length: usize, most: usize, rooms: &mut Vec<i32>) -> Run {
    let Layout { separator, closer, width } = layout;
    let mut run = Run::default();
    // The value of `run.rooms` at which this line is full. It wraps if the line is too long already.
    let mut full = width.wrapping_sub(length);
    let mut start = 0;

    // A field is loaded as eight bytes, so a block needs that many after it.
    'blocks: for (index, window) in bytes.windows(BLOCK + 8).step_by(BLOCK).enumerate() {
        let mut ends = field_ends(&window[..BLOCK], separator, closer);
        while ends != 0 {
            let end = index * BLOCK + ends.trailing_zeros() as usize;
            ends &= ends - 1;
            let (field, mark) = (start, bytes[end]);
            start = end + 1;

            let room = if let Some(room) = short_integer(&bytes[field..], end - field) {
                room
            } else if field == end {
                let is_half_of_crlf = mark == b'\n' && bytes[..end].ends_with(b"\r");
                if mark == b' ' || is_half_of_crlf { continue } else { break 'blocks }
            } else if let Some((room, is_float)) = other_number(&bytes[field..end])
                && ends_room(mark, layout)
            {
                run.floats += usize::from(is_float);
                room
            } else {
                break 'blocks;
            };

            if mark != separator && !ends_room(mark, layout) {
                break 'blocks;
            }
            rooms.push(room);
            (run.rooms, run.bytes) = (run.rooms + 1, end);
            if run.rooms == most {
                break 'blocks;
            } else if mark != separator {
                let ends_line = mark == b'\n' || bytes[end..].starts_with(b"\r\n");
                if !ends_line || run.rooms != full {
                    break 'blocks;
                }
                (full, run.lines) = (full + width, run.lines + 1);
            }
        }
    }
    // A line ending with no room after it is left to the parser.
    run.lines -= usize::from(run.lines > 0 && run.rooms + width == full);
    run
}

#[inline(always)]
fn ends_room(mark: u8, layout: Layout) -> bool {
    [layout.separator, layout.closer, b'\r', b'\n'].contains(&mark)
}

/// A bit for each byte of `block` that ends a field: a separator, a closer, a space or a control
/// character.
#[inline(always)]
fn field_ends(block: &[u8], separator: u8, closer: u8) -> u64 {
    // The compiler does this with vectors.
    let flags: [u8; BLOCK] = std::array::from_fn(|at| {
        u8::from((block[at] == separator) | (block[at] == closer) | (block[at] <= b' '))
    });
    // The product has the lowest bit of each of eight bytes side by side in its top byte.
    let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080);
    flags.as_chunks().0.iter().fold(0, |ends, eight| (ends >> 8) | (gather(eight) & (0xFF << 56)))
}

/// The integer in the first `length` of `bytes`, if it takes at most eight and has no leading zero.
/// There is no branch on a sign or on a number of digits, since those are as good as random.
#[inline(always)]
fn short_integer(bytes: &[u8], length: usize) -> Option<i32> {
    let word = u64::from_le_bytes(*bytes.first_chunk()?);
    let sign = usize::from(word as u8 == b'-');
    let count = length.wrapping_sub(sign);
    if count.wrapping_sub(1) >= 8 - sign {
        return None;
    }
    // Turn characters into values, and move the last digit to the top, with zeros below the first.
    let values = (word ^ (EACH_BYTE * u64::from(b'0'))) >> (8 * sign);
    let digits = values << (64 - 8 * count);
    let above_nine = (digits | digits.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xF0);
    let has_leading_zero = (values as u8 == 0) & (count > 1);
    if above_nine | u64::from(has_leading_zero) != 0 {
        return None;
    }
    // Join neighbours: digits to pairs, pairs to fours, and fours to all eight.
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    let size = (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i32;
    Some(size * (1 - 2 * sign as i32))
}

/// The room in a `field` such as `1234567890`, `5.0` or `-1.20000e+01`, and whether it has a point.
/// It declines each spelling that the parser has doubts about.
#[inline(never)]
fn other_number(field: &[u8]) -> Option<(i32, bool)> {
    let sign = usize::from(field[0] == b'-');
    let (mantissa, shift) = match &field[sign..] {
        _ if field.len() > MAX_FIELD => return None,
        [mantissa @ .., b'e', b'+', b'0', digit @ b'0'..=b'9'] => (mantissa, digit - b'0'),
        mantissa => (mantissa, 0),
    };
    let point = mantissa.iter().position(|&byte| byte == b'.');
    let (whole, fraction) = match point {
        Some(point) => (&mantissa[..point], &mantissa[point + 1..]),
        None => (mantissa, &[][..]),
    };
    let (shifted, zeros) = fraction.split_at_checked(shift.into())?;
    let is_doubtful = fraction.len() == 3 || matches!(whole, [] | [b'0', _, ..]);
    if is_doubtful || whole.len() + shifted.len() > 10 || zeros != &[b'0'; MAX_FIELD][..zeros.len()]
    {
        return None;
    }
    let append =
        |size: i64, byte: &u8| byte.is_ascii_digit().then(|| size * 10 + i64::from(byte - b'0'));
    let size = whole.iter().chain(shifted).try_fold(0, append)?;
    let room = (size * (1 - 2 * sign as i64)).try_into().ok()?;
    Some((room, sign + whole.len() < field.len()))
}
