//! Detects the format from the start of an input.

use std::io::{Cursor, Read};

use crate::error::{Result, malformed};
use crate::format::Format;
use crate::line::{self, Line};
use crate::npy;
use crate::settings::Setting;
use crate::source::Source;

const ZIP: &[u8] = b"PK\x03\x04";

/// Whether `input` is a `.npy` file. Fails if that contradicts `format`. Also returns the input,
/// with the bytes that were examined put back.
pub fn is_npy<'a>(
    mut input: Box<dyn Read + 'a>,
    format: Option<Format>,
) -> Result<(bool, impl Read + 'a)> {
    // Read a byte at a time, so as not to block on a pipe that has sent only a short text.
    let mut start = Vec::new();
    while [npy::SIGNATURE, ZIP].iter().any(|it| it.starts_with(&start) && *it != start)
        && input.by_ref().take(1).read_to_end(&mut start)? > 0
    {}
    let is_npy = start == npy::SIGNATURE;
    match format {
        _ if start == ZIP => Err(malformed(
            "this is a zip archive. From an .npz, save one array with numpy.save(\"rooms.npy\", \
             numpy.load(FILE)[NAME]); from a spreadsheet, save a sheet as CSV",
        )),
        Some(Format::Npy) if !is_npy => Err(malformed("this is not a .npy file")),
        Some(format) if is_npy && format != Format::Npy => {
            Err(malformed("this is a .npy file").advise(Setting::Format(Format::Npy), "reads it"))
        }
        _ => Ok((is_npy, Cursor::new(start).chain(input))),
    }
}

/// Whether the text has a row of numbers before any list in brackets. The cursor does not move.
pub fn has_rows_first(source: &mut Source<'_>, skip_cols: usize) -> Result<bool> {
    source.set_bookmark();
    let mut has_rows = false;
    loop {
        let text = source.rest();
        if text.contains('\0') {
            let cause = "this is not text: it has NUL bytes. Text must be UTF-8, or UTF-16 with a \
                         byte-order mark";
            return Err(malformed(cause).at(source.whole_line()));
        }
        let text = if line::is_comment(text) { "" } else { text };
        if line::opens_list(text) {
            has_rows = false;
            break;
        }
        // A line such as `31 / 45 testcases passed` counts as a row only if no list follows it.
        let line = Line::new(text);
        has_rows |= line.is_row(skip_cols) || line::may_hold_rooms(text);
        if line.is_mostly_numbers() || !source.next_line() {
            break;
        }
    }
    source.rewind();
    Ok(has_rows)
}
