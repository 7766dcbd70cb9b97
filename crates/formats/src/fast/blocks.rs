//! Parses integers of up to seven digits, with or without `.0`, 64 bytes at a time.
//!
//! If each number were found by the length of the one before it, the processor could work on only
//! one at a time. Here there are three steps, and none has a branch on any one number:
//!
//! 1. Compare a block with each kind of byte. The masks show where fields end, and any unusual
//!    byte.
//! 2. Load the eight bytes before each end.
//! 3. Convert sixteen of those words at once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16, u8x64, u16x32, u32x16, u64x8};

use super::run::{Layout, Run};

const BLOCK: usize = 64;

/// The most fields that end in a block.
const FIELDS: usize = BLOCK / 2;

/// A block, with eight bytes before it and eight after it.
type Window = [u8; 8 + BLOCK + 8];

/// How many words are gathered before they are converted.
const WORDS_PER_BATCH: usize = 256;

/// Continues a `run` whose next field begins at `start`, which is 8 or more. It reads a field only
/// if the run continues after it. Returns the longer run, and where its next field begins.
pub fn read(
    level: Level,
    bytes: &[u8],
    start: usize,
    layout: Layout,
    run: Run,
    rooms: &mut [i32],
) -> (Run, usize) {
    dispatch!(level, simd => read_with(simd, bytes, start, layout, run, rooms))
}

#[inline(always)]
fn read_with<S: Simd>(
    simd: S,
    bytes: &[u8],
    mut start: usize,
    layout: Layout,
    mut run: Run,
    rooms: &mut [i32],
) -> (Run, usize) {
    // Leave spare slots, since a block's words and the last group of sixteen are written in full
    // even if only partly used.
    let mut words = [0; WORDS_PER_BATCH + FIELDS];
    let mut is_plain = true;
    while is_plain {
        let first = run.rooms;
        while is_plain && run.rooms - first < WORDS_PER_BATCH {
            let window = bytes.get(start - 8..).and_then(<[u8]>::first_chunk);
            let Some(window) = window.filter(|_| run.rooms + FIELDS + 16 <= rooms.len()) else {
                is_plain = false;
                break;
            };
            let Ends { all, of_lines } = find_ends(simd, window, layout.separator);
            let ends = keep_full_lines(all, of_lines, layout, &mut run);
            gather(window, ends, &mut words[run.rooms - first..][..FIELDS]);
            is_plain = ends != 0;
            if let Some(last) = ends.checked_ilog2() {
                run.rooms += ends.count_ones() as usize;
                run.bytes = start + last as usize;
                let fraction = if window[8 + last as usize] == b'.' { ".0".len() } else { 0 };
                run.bytes += fraction;
                start = run.bytes + 1 + usize::from(bytes[run.bytes] == b'\r');
            }
        }
        let count = (run.rooms - first).next_multiple_of(16);
        let slots = rooms[first..][..count].as_chunks_mut::<16>().0;
        for (slots, words) in slots.iter_mut().zip(words.as_chunks::<16>().0) {
            convert(simd, words).store_slice(slots);
        }
    }
    (run, start)
}

/// A bit for each byte of a block that ends a field, and for those of them that end a line.
struct Ends {
    all: u64,
    of_lines: u64,
}

/// The ends of the fields before the first unusual byte. The block begins with a field, or with
/// spaces before one.
#[inline(always)]
fn find_ends<S: Simd>(simd: S, window: &Window, separator: u8) -> Ends {
    let block = u8x64::from_slice(simd, &window[8..][..BLOCK]);
    let zeros = block.simd_eq(b'0').to_bitmask();
    let minuses = block.simd_eq(b'-').to_bitmask();
    let spaces = block.simd_eq(b' ').to_bitmask();
    let separators = block.simd_eq(separator).to_bitmask();
    let feeds = block.simd_eq(b'\n').to_bitmask();
    let returns = block.simd_eq(b'\r').to_bitmask() & (feeds >> 1);
    let points = block.simd_eq(b'.').to_bitmask() & (zeros >> 1);
    let digits = (block - b'0').simd_le(9).to_bitmask() & !(points << 1);

    // A mask shifted left tells what comes before each byte.
    let after_digit = digits << 1;
    let ends = after_digit & !digits;
    let fractions = ends & points;
    let ends_before = |marks: u64| (ends & marks) | (fractions & marks >> 2);
    let of_lines = ends_before(feeds | returns);
    let marks = ends | fractions << 2;
    let may_be_padding = spaces | fractions << 1 | (marks & returns) << 1;
    let two = digits & after_digit;
    let four = two & two << 2;
    let odd = (ends & !(ends_before(separators) | of_lines))
        | !(digits | marks | minuses | may_be_padding)
        | (minuses << 1 & !digits)
        | (digits & (zeros & !after_digit) << 1)
        | (four & four << 4);
    let before_odd = odd.wrapping_sub(1) & !odd;
    Ends { all: ends & before_odd, of_lines: of_lines & before_odd }
}

/// The `ends` before the first line that has the wrong length. Counts the lines before that.
#[inline(always)]
fn keep_full_lines(ends: u64, mut of_lines: u64, layout: Layout, run: &mut Run) -> u64 {
    while of_lines != 0 {
        let before = ends & (of_lines - 1) & !of_lines;
        if run.rooms + before.count_ones() as usize + 1 != run.full || !layout.is_row_a_line() {
            return before;
        }
        run.pass_row(layout);
        of_lines &= of_lines - 1;
    }
    ends
}

/// Fills `words` with the eight bytes before each of the `ends`.
#[inline(always)]
fn gather(window: &Window, mut ends: u64, words: &mut [u64]) {
    // Filling a few words too many is quicker than a branch after each.
    for eight in words.as_chunks_mut::<8>().0 {
        for word in eight {
            let bytes = window[ends.trailing_zeros() as usize..].first_chunk();
            *word = u64::from_le_bytes(*bytes.expect("a window goes on after its block"));
            ends &= ends.wrapping_sub(1);
        }
        if ends == 0 {
            break;
        }
    }
}

/// The integer that each of the `words` ends in.
#[inline(always)]
fn convert<S: Simd>(simd: S, words: &[u64; 16]) -> i32x16<S> {
    let (first_fours, first_signs) = fours_and_signs(u64x8::from_slice(simd, &words[..8]));
    let (last_fours, last_signs) = fours_and_signs(u64x8::from_slice(simd, &words[8..]));
    let fours: i16x32<S> = first_fours.narrow(last_fours).bitcast();
    let sizes = fours.pairwise_dot_product(weights(simd, 10_000));
    let signs: u32x16<S> = first_signs.narrow(last_signs).bitcast();
    signs.simd_eq(0).select(sizes, -sizes)
}

/// For each word, the values of its last four digits and of those before them. Also two lanes that
/// are both 0 unless a minus stands before the digits.
#[inline(always)]
fn fours_and_signs<S: Simd>(words: u64x8<S>) -> (i32x16<S>, u32x16<S>) {
    let simd = words.simd;
    // Now the last digit is the lowest byte, and the digits are what lies below any other byte.
    let bytes: u8x64<S> = words.swap_bytes().bitcast();
    let values = bytes - b'0';
    let (ones, zeros) = (u8x64::splat(simd, 1), u8x64::splat(simd, 0));
    let others: u64x8<S> = values.simd_gt(9).select(ones, zeros).bitcast();
    let minuses: u64x8<S> = bytes.simd_eq(b'-').select(ones, zeros).bitcast();
    let below = (others - 1) & !others;
    let digits: u16x32<S> = (values.bitcast::<u64x8<S>>() & below).bitcast();

    let pairs: i16x32<S> = ((digits & 0xFF) + (digits >> 8) * 10).bitcast();
    let signs: u32x16<S> = (minuses & (below + 1)).bitcast();
    (pairs.pairwise_dot_product(weights(simd, 100)), signs | signs >> 16)
}

/// Lanes of 1 and `high` in turn, for joining each pair of lanes.
#[inline(always)]
fn weights<S: Simd>(simd: S, high: i32) -> i16x32<S> {
    i32x16::splat(simd, high << 16 | 1).bitcast()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each vector level that this CPU offers.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let lesser = [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let lesser: [Option<Level>; 0] = [];
        lesser.into_iter().flatten().chain([best]).collect()
    }

    /// The rooms that are taken from `text`, in which lines have five, and how many lines end.
    fn taken(level: Level, text: &str) -> (Vec<i32>, usize) {
        let bytes = format!("       \n{text}{}", "x".repeat(100));
        let layout = Layout { separator: b',', closer: b'\n', width: 5 };
        let mut rooms = vec![0; 2000];
        let run = Run { bytes: 7, full: 5, ..Run::default() };
        let (run, _) = read(level, bytes.as_bytes(), 8, layout, run, &mut rooms);
        rooms.truncate(run.rooms);
        (rooms, run.rows)
    }

    #[test]
    fn each_level_takes_integers_of_every_length_and_sign() {
        let rooms = Vec::from_iter(
            (0..1000).map(|at| (at * 987_651 - 400_000_000) % 10_i32.pow(1 + at as u32 % 7)),
        );
        for (separator, ending) in
            [(",", "\n"), (", ", "\r\n"), (".0,", ".0\n"), (".0, ", ".0\r\n")]
        {
            let line = |row: &[i32]| Vec::from_iter(row.iter().map(i32::to_string)).join(separator);
            let text = String::from_iter(rooms.chunks(5).map(|row| line(row) + ending));
            for level in levels() {
                assert_eq!(taken(level, &text), (rooms.clone(), 200), "{level:?}");
            }
        }
    }

    #[test]
    fn each_level_stops_before_an_odd_field_at_any_offset() {
        let fields = ["", "-", "--1", "1-", "1 2", "1 ", "- 1", "01", "-01", "+1", "12345678"];
        for odd in fields.into_iter().chain([
            "1.", ".0", "-.0", "1.00", "1.01", "1.0.0", "1.0 ", "1.0\n", "1\n", "\n1", "1\r",
            "\t1", "1:",
        ]) {
            for (padding, level) in
                (0..56).flat_map(|it| levels().into_iter().map(move |l| (it, l)))
            {
                let text = format!("{:padding$}7,-8,{odd},1,1\n", "");
                assert_eq!(taken(level, &text), (vec![7, -8], 0), "{text:?} at {level:?}");
            }
        }
    }
}
