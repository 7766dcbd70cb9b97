//! Reads NumPy's `.npy` format: a header, then the array's bytes.

mod element;
mod header;

use std::cmp::Ordering;
use std::fs::File;
use std::io::{self, Read};

use memmap2::{Mmap, MmapOptions};

use self::element::Element;
use self::header::Header;
pub use self::header::{SIGNATURE, write as write_header};
use crate::builder::Builder;
use crate::error::{Place, Result, count, malformed, quote};
use crate::rooms::Rooms;

/// How many elements are read and converted at once. They stay in the cache.
const CHUNK_ELEMENTS: usize = 1 << 14;

/// How many columns of an array in Fortran order are transposed at once. In each row, that many
/// rooms fill whole cache lines.
const STRIP: usize = 64;

/// The most rooms in such a strip.
const MAX_STRIP_ROOMS: usize = 1 << 20;

/// Reads the array, or maps its `file` if that is allowed and the elements are native `i32`s in C
/// order.
pub fn read(
    mut input: impl Read,
    builder: &mut Builder<'_>,
    file: Option<&File>,
    may_map: bool,
) -> Result<()> {
    let header = Header::read(&mut input)?;
    let Some(element) = Element::parse(&header.code) else {
        let code = quote(&header.code);
        return Err(malformed(format!("the array's type is {code}, but rooms are whole numbers")));
    };
    let [rows, cols] = header.shape[..] else {
        let dimensions = count(header.shape.len(), "dimension");
        return Err(malformed(format!("the array has {dimensions}, but a grid has 2")));
    };
    builder.check_limits(rows, cols)?;
    (builder.rows, builder.cols, builder.length) = (rows, cols, rows * cols);
    let is_fortran = header.is_fortran && rows.min(cols) > 1;
    let mut array = Array { input, element, rows, cols, is_fortran, piece: Vec::new() };

    let rooms = &mut builder.done.rooms;
    if let Some(file) = file {
        let offset = header.length as u64;
        array.check_length(file.metadata()?.len().saturating_sub(offset))?;
        let holds_rooms = element.is_room && !is_fortran && offset.is_multiple_of(4);
        if may_map
            && holds_rooms
            && let Ok(mapped) = map(file, offset, array.bytes())
        {
            *rooms = Rooms::File(mapped);
            return Ok(());
        }
    }
    rooms.grow(rows * cols, Some(rows * cols))?;
    match is_fortran {
        true => array.read_columns(rooms.slots_mut())?,
        false => array.read_part(0, rooms.slots_mut())?,
    }
    let extra = io::copy(&mut array.input.by_ref().take(1), &mut io::sink())?;
    array.check_length(array.bytes() as u64 + extra)
}

struct Array<R> {
    input: R,
    element: Element,
    rows: usize,
    cols: usize,
    /// Whether the rooms come column by column, and that differs from row by row.
    is_fortran: bool,
    piece: Vec<u8>,
}

impl<R: Read> Array<R> {
    fn bytes(&self) -> usize {
        (self.rows * self.cols).saturating_mul(self.element.size)
    }

    fn check_length(&self, found: u64) -> Result<()> {
        match found.cmp(&(self.bytes() as u64)) {
            Ordering::Equal => Ok(()),
            Ordering::Less => Err(malformed(format!(
                "the array is cut off: it should have {} bytes",
                self.bytes()
            ))),
            Ordering::Greater => {
                Err(malformed("the file goes on after its array; save one array per file"))
            }
        }
    }

    /// Fills `rooms` from the elements that follow the first `done`, in the order of the file.
    fn read_part(&mut self, mut done: usize, rooms: &mut [i32]) -> Result<()> {
        for rooms in rooms.chunks_mut(CHUNK_ELEMENTS) {
            self.piece.resize(rooms.len() * self.element.size, 0);
            match self.input.read_exact(&mut self.piece) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    self.check_length(0)?
                }
                outcome => outcome?,
            }
            self.element
                .convert(&self.piece, rooms)
                .map_err(|(at, it)| it.at(self.place(done + at)))?;
            done += rooms.len();
        }
        Ok(())
    }

    fn place(&self, index: usize) -> Place {
        let (r, c) = match self.is_fortran {
            true => (index % self.rows, index / self.rows),
            false => (index / self.cols, index % self.cols),
        };
        Place::ArrayElement { row: r + 1, column: c + 1 }
    }

    /// Reads a strip of columns at a time, or a part of one very long column, and transposes it.
    fn read_columns(&mut self, rooms: &mut [i32]) -> Result<()> {
        let Self { rows, cols, .. } = *self;
        let height = rows.min(MAX_STRIP_ROOMS);
        let width = (MAX_STRIP_ROOMS / height).min(STRIP);
        let mut buffer = vec![0; height * width];
        for left in (0..cols).step_by(width) {
            for top in (0..rows).step_by(height) {
                let (height, width) = (height.min(rows - top), width.min(cols - left));
                let strip = &mut buffer[..height * width];
                self.read_part(left * rows + top, strip)?;
                for r in 0..height {
                    let row = &mut rooms[(top + r) * cols + left..][..width];
                    for (room, column) in row.iter_mut().zip(strip.chunks_exact(height)) {
                        *room = column[r];
                    }
                }
            }
        }
        Ok(())
    }
}

#[expect(unsafe_code, reason = "there is no safe way to map a file")]
fn map(file: &File, offset: u64, length: usize) -> io::Result<Mmap> {
    // SAFETY: the map is read-only, and any bytes are valid rooms. What no program can rule out is
    // another one changing the file meanwhile; `Reader::map_files` makes that the caller's promise.
    unsafe { MmapOptions::new().offset(offset).len(length).map(file) }
}
