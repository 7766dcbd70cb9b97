//! Writing a grid, one room at a time.

use std::io::{self, BufWriter, Write};

use dungeon_core::Grid;

use crate::{Format, npy};

/// Writes a grid of `(rows, cols)` from its `rooms`, row by row, in constant memory.
///
/// Reading the result in the same `format` gives the grid back. `out` needs no buffering.
///
/// # Errors
///
/// If no grid has the shape, `rooms` does not fill it exactly, or `out` fails.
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
    match format {
        Format::Json => out.write_all(b"[[")?,
        Format::Judge => writeln!(out, "{rows} {cols}")?,
        Format::Npy => npy::header::write(&mut out, rows, cols)?,
        // A first row of 0, 1, 2, … would look like pandas' header. `+0` does not.
        Format::Rows | Format::Csv if first_two == [0, 1] => out.write_all(b"+")?,
        Format::Rows | Format::Csv => {}
    }

    let mut rooms = first_two.into_iter().chain(rooms);
    let mut digits = itoa::Buffer::new();
    for r in 1..=rows {
        let after_row = if r < rows { between_rows } else { end };
        for c in 1..=cols {
            let room = rooms.next().ok_or_else(mismatch)?;
            if format == Format::Npy {
                out.write_all(&room.to_le_bytes())?;
            } else {
                out.write_all(digits.format(room).as_bytes())?;
                out.write_all(if c < cols { between_rooms } else { after_row })?;
            }
        }
    }
    rooms.next().map_or_else(|| out.flush(), |_| Err(mismatch()))
}
