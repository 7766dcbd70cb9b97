//! The fast path, which converts runs of ordinary numbers straight from bytes to rooms. It stops at
//! anything unusual, and the parser then reads one room by its own rules. So where a run stops
//! affects the speed, but never the result.
//!
//! `field` reads one number at a time, which suits long numbers and short rows. Once a run has
//! proved long, `blocks` reads its integers 64 bytes at a time. That needs the feature `vectors`.

#[cfg(feature = "vectors")]
mod blocks;
mod field;
mod run;

pub use self::run::{Layout, Run};

/// How many rooms are read one at a time before `blocks` is tried, and again each time it stops.
#[cfg(feature = "vectors")]
const ROOMS_BEFORE_BLOCKS: usize = 24;

/// Fills `rooms` from the start of `bytes`. The current row already has `row_length` rooms.
#[inline(never)]
pub fn read(bytes: &[u8], layout: Layout, row_length: usize, rooms: &mut [i32]) -> Run {
    let Layout { separator, closer, width } = layout;
    // This wraps if the row is too long already, and then the row is never full.
    let mut run = Run { full: width.wrapping_sub(row_length), ..Run::default() };
    let mut start = 0;
    let is_scientific = bytes.first_chunk().and_then(field::scientific).is_some();
    #[cfg(feature = "vectors")]
    let mut next_try = if is_scientific { 0 } else { ROOMS_BEFORE_BLOCKS };
    while let Some(window) = bytes[start..].first_chunk()
        && let Some(slot) = rooms.get_mut(run.rooms)
    {
        let field = if is_scientific { field::scientific(window) } else { field::integer(window) };
        let Some((room, mut end)) = field else {
            if window[0] != b' ' {
                break;
            }
            start += 1;
            continue;
        };
        if window[end] == b'.' && !is_scientific {
            let Some(fraction) = field::empty_fraction(window, end) else { break };
            end += fraction;
        }
        let mark = window[end];
        if mark != separator && !(mark == closer || matches!(mark, b'\r' | b'\n')) {
            break;
        }
        *slot = room;
        (run.rooms, run.bytes) = (run.rooms + 1, start + end);

        if mark == separator {
            start += end + 1;
        } else {
            let Some(gap) = layout.gap_between_rows(&window[end..]) else { break };
            if run.rooms != run.full {
                break;
            }
            start += end + gap;
            run.pass_row(layout);
        }
        #[cfg(feature = "vectors")]
        if run.rooms == next_try {
            let level = fearless_simd::Level::new();
            (run, start) = blocks::read(level, bytes, start, layout, run, rooms);
            next_try = run.rooms + ROOMS_BEFORE_BLOCKS;
        }
    }
    // The end of a row with no room after it is left to the parser.
    run.rows -= usize::from(run.rows > 0 && run.rooms + width == run.full);
    run
}
