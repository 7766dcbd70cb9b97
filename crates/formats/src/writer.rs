//! Writes a grid in any format, one room at a time.

use std::io::{self, BufWriter, Write};

use dungeon_core::Grid;

use crate::format::Format;
use crate::npy;

/// Writes a grid of `(rows, cols)` from its `rooms`, row by row, in constant memory.
///
/// Reading the result gives the same grid. To ensure that, a room in a table that could be mistaken
/// for a label or a size is written with a `+`. `out` needs no buffering.
///
/// # Errors
///
/// If the shape is not valid for a grid, `rooms` does not fill it exactly, or `out` fails.
pub fn write(
    out: impl Write,
    format: Format,
    (rows, cols): (usize, usize),
    rooms: impl IntoIterator<Item = i32>,
) -> io::Result<()> {
    Grid::check_shape(rows, cols).map_err(io::Error::other)?;
    let mut out = BufWriter::with_capacity(64 * 1024, out);
    let mut rooms = rooms.into_iter();
    let mismatch = || io::Error::other(format!("the rooms do not make a {rows}x{cols} grid"));

    let [between_rooms, between_rows, end] = format.descriptor().marks.map(str::as_bytes);
    let first_two: Vec<i32> = rooms.by_ref().take(cols.min(2)).collect();
    let is_table = matches!(format, Format::Rows | Format::Csv);
    match format {
        Format::Json => out.write_all(b"[[")?,
        Format::Judge => writeln!(out, "{rows} {cols}")?,
        Format::Npy => npy::write_header(&mut out, rows, cols)?,
        _ if may_look_like_labels(&first_two, (rows, cols)) => out.write_all(b"+")?,
        _ => {}
    }
    // Under a 0 or a 1, this room could make the first column look like an index.
    let next_in_index = match first_two[..] {
        [first @ (0 | 1), _] if is_table => Some(first + 1),
        _ => None,
    };

    let mut rooms = first_two.into_iter().chain(rooms);
    let mut digits = itoa::Buffer::new();
    for r in 1..=rows {
        let after_row = if r < rows { between_rows } else { end };
        for c in 1..=cols {
            let room = rooms.next().ok_or_else(mismatch)?;
            if format == Format::Npy {
                out.write_all(&room.to_le_bytes())?;
                continue;
            } else if (r, c, Some(room)) == (2, 1, next_in_index) {
                out.write_all(b"+")?;
            }
            out.write_all(digits.format(room).as_bytes())?;
            out.write_all(if c < cols { between_rooms } else { after_row })?;
        }
    }
    rooms.next().map_or_else(|| out.flush(), |_| Err(mismatch()))
}

/// Whether a table that begins with these rooms could be mistaken for one that begins with a
/// header, or with its own size.
fn may_look_like_labels(first_two: &[i32], (rows, cols): (usize, usize)) -> bool {
    match *first_two {
        [0, 1] | [1, 2] => true,
        [(1..), 2] if cols == 2 => true,
        [height @ (1..), width @ (1..)] => {
            (rows == 1 || cols == 2) && height as u64 * width as u64 + 2 == (rows * cols) as u64
        }
        _ => false,
    }
}
