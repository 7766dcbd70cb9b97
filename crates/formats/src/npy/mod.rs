//! NumPy's `.npy`: a header, then the array's bytes.

mod element;
mod header;

use std::fs::File;
use std::io::{ErrorKind, Read};

use memmap2::Mmap;

use self::header::Array;
pub use self::header::{MAGIC, write as write_header};
use crate::document::{Document, Span, Storage};
use crate::error::{ReadError, Result, count};
use crate::rooms::out_of_memory;

/// Reads the array in `input`. If that is a regular `file`, its data is mapped instead.
pub fn read(input: &mut dyn Read, file: Option<&File>, max_cells: usize) -> Result<Document> {
    let array = header::read(input, max_cells)?;
    let (storage, start) = match file {
        Some(file) => {
            let map = map(file)?;
            let data = map.get(array.offset..).unwrap_or_default();
            check_length(&array, data)?;
            if array.is_native() && array.offset.is_multiple_of(size_of::<i32>()) {
                (Storage::Mapped(map), array.offset / size_of::<i32>())
            } else {
                (Storage::Owned(convert(&array, data)?), 0)
            }
        }
        None => {
            // The buffer grows as data comes, so a header's claim alone allocates nothing.
            let mut data = Vec::new();
            input.take(array.bytes as u64 + 1).read_to_end(&mut data).map_err(
                |error| match error.kind() {
                    ErrorKind::OutOfMemory => out_of_memory(array.rows * array.cols),
                    _ => error.into(),
                },
            )?;
            check_length(&array, &data)?;
            (Storage::Owned(convert(&array, &data)?), 0)
        }
    };
    let spans = vec![Span { start, rows: array.rows, cols: array.cols }];
    Ok(Document { storage, spans, notes: Vec::new() })
}

#[expect(unsafe_code, reason = "there is no safe way to map a file")]
fn map(file: &File) -> Result<Mmap> {
    // SAFETY: the map is read-only, and any bytes are valid rooms. What no program can rule out is
    // another one changing the file meanwhile; `Reader::open` makes that the caller's promise.
    Ok(unsafe { Mmap::map(file) }?)
}

fn check_length(array: &Array, data: &[u8]) -> Result<()> {
    let Array { rows, cols, bytes, .. } = *array;
    let cause = if data.len() < bytes {
        format!(
            "is cut off: its {rows}x{cols} array takes {bytes} bytes, but it holds {}",
            count(data.len(), "byte")
        )
    } else if data.len() > bytes {
        format!("goes on after its {rows}x{cols} array; save one array a file")
    } else {
        return Ok(());
    };
    Err(ReadError::Invalid(format!("the .npy file {cause}")))
}

/// The rooms, row by row, from `data` of the right length.
fn convert(array: &Array, data: &[u8]) -> Result<Vec<i32>> {
    /// Columns copied together from Fortran order, so that both sides stay in the cache.
    const STRIP: usize = 64;

    let Array { rows, cols, element, is_fortran, .. } = *array;
    let mut rooms = Vec::new();
    rooms.try_reserve_exact(rows * cols).map_err(|_| out_of_memory(rows * cols))?;
    rooms.resize(rows * cols, 0);

    let strip = if is_fortran { STRIP } else { cols };
    for left in (0..cols).step_by(strip) {
        for r in 0..rows {
            for c in left..cols.min(left + strip) {
                let index = if is_fortran { c * rows + r } else { r * cols + c };
                rooms[r * cols + c] = element.room(data, index).map_err(|cause| {
                    ReadError::Invalid(format!("row {}, column {}: {cause}", r + 1, c + 1))
                })?;
            }
        }
    }
    Ok(rooms)
}
