//! The fast path: bytes in, rooms out. It declines anything odd, and the parser then takes one room
//! by its own rules. So where a run stops changes the speed, and never the result.
//!
//! `field` takes one number at a time, which suits floats and short rows. Once a run has proved
//! long, `blocks` takes its integers 64 bytes at a time. That needs the feature `vectors`.

#[cfg(feature = "vectors")]
mod blocks;
mod field;
mod run;

pub use self::run::{Layout, Run};

/// How many rooms are taken one at a time before `blocks` is tried, and again after it declines.
#[cfg(feature = "vectors")]
const PATIENCE: usize = 24;

/// Fills `rooms` with those that `bytes` begins with. The first line has `length` rooms before them.
#[inline(never)]
pub fn read(bytes: &[u8], layout: Layout, length: usize, rooms: &mut [i32]) -> Run {
    let Layout { separator, closer, width } = layout;
    // This wraps if the line is too long already, and then the line is never full.
    let mut run = Run { full: width.wrapping_sub(length), ..Run::default() };
    let mut start = 0;
    #[cfg(feature = "vectors")]
    let mut next_try = PATIENCE;
    while let Some(window) = bytes[start..].first_chunk()
        && let Some(slot) = rooms.get_mut(run.rooms)
    {
        let Some((mut room, mut end)) = field::integer(window) else {
            if window[0] != b' ' {
                break;
            }
            start += 1;
            continue;
        };
        let is_float = window[end] == b'.';
        if is_float {
            let Some(float) = field::float(window, room, end) else { break };
            (room, end) = float;
        }
        let mark = window[end];
        if mark != separator && !(mark == closer || matches!(mark, b'\r' | b'\n')) {
            break;
        }
        run.floats += usize::from(is_float);
        *slot = room;
        (run.rooms, run.bytes) = (run.rooms + 1, start + end);

        start += end + 1;
        if mark != separator {
            match window[end..] {
                [b'\n', ..] if run.rooms == run.full => {}
                [b'\r', b'\n', ..] if run.rooms == run.full => start += 1,
                _ => break,
            }
            run.pass_line(layout);
        }
        #[cfg(feature = "vectors")]
        if run.rooms == next_try && run.floats == 0 {
            let level = fearless_simd::Level::new();
            (run, start) = blocks::read(level, bytes, start, layout, run, rooms);
            next_try = run.rooms + PATIENCE;
        }
    }
    // A line ending with no room after it is left to the parser.
    run.lines -= usize::from(run.lines > 0 && run.rooms + width == run.full);
    run
}
