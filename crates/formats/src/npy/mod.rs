//! NumPy's `.npy`: a header, then the array's bytes.

mod element;
pub mod header;

use std::cmp::Ordering;
use std::fs::File;
use std::io;

use dungeon_core::Grid;
use memmap2::{Mmap, MmapOptions};

use self::element::Element;
use self::header::Header;
use crate::builder::BATCH;
use crate::message::{Message, Place, Result, count, quote};
use crate::reading::Reading;
use crate::rooms::{Rooms, reserve};
use crate::source::Source;

/// How many columns of an array in Fortran order are turned at once. A row's share of them fills
/// whole cache lines.
const STRIP: usize = 64;

/// The most rooms in such a strip.
const MAX_STRIP_ROOMS: usize = 1 << 20;

/// Reads the array, or maps its `file` if that is allowed and the file holds rooms as they are.
pub fn read(reading: &mut Reading<'_>, file: Option<File>, may_map: bool) -> Result<()> {
    let Reading { source, builder, .. } = reading;
    let header = Header::read(source)?;
    let array = Array::new(&header)?;
    builder.declare(array.rows, array.cols)?;
    Grid::check_shape(array.rows, array.cols).map_err(Message::new)?;

    let metadata = file.as_ref().and_then(|file| file.metadata().ok());
    builder.done.rooms = if let (Some(file), Some(metadata)) = (file, metadata) {
        let offset = header.length as u64;
        array.check_length(metadata.len().saturating_sub(offset))?;
        let holds_rooms = array.element.is_room && !array.is_fortran && offset.is_multiple_of(4);
        if may_map
            && holds_rooms
            && let Ok(mapped) = map(&file, offset, array.bytes())
        {
            builder.done.rooms = Rooms::File(mapped);
            return Ok(());
        }
        // The file holds all of the array, so each room can go straight to its place.
        Rooms::filled(array.rooms(), |rooms| match array.is_fortran {
            true => array.read_columns(source, rooms),
            false => array.read_part(source, 0, rooms),
        })?
    } else {
        Rooms::Heap(array.read_stream(source)?)
    };
    array.check_length((array.bytes() + source.binary(1).len()) as u64)
}

struct Array {
    element: Element,
    rows: usize,
    cols: usize,
    /// Whether the rooms come column by column, and that differs from row by row.
    is_fortran: bool,
}

impl Array {
    fn new(header: &Header) -> Result<Self> {
        let Some(element) = Element::parse(&header.code) else {
            let code = quote(&header.code);
            return Err(Message::new(format!(
                "the array's type is {code}, but rooms are whole numbers"
            )));
        };
        let [rows, cols] = header.shape[..] else {
            let dimensions = count(header.shape.len(), "dimension");
            return Err(Message::new(format!("the array has {dimensions}, but a grid has 2")));
        };
        Ok(Self { element, rows, cols, is_fortran: header.is_fortran && rows.min(cols) > 1 })
    }

    fn rooms(&self) -> usize {
        self.rows * self.cols
    }

    fn bytes(&self) -> usize {
        self.rooms().saturating_mul(self.element.size)
    }

    fn check_length(&self, found: u64) -> Result<()> {
        let bytes = self.bytes();
        Err(Message::new(match found.cmp(&(bytes as u64)) {
            Ordering::Equal => return Ok(()),
            Ordering::Less => format!("the array is cut off: it has {found} bytes of {bytes}"),
            Ordering::Greater => "the file goes on after its array; save one array a file".into(),
        }))
    }

    /// Fills `rooms` from the elements that follow the first `done`, in the order of the file.
    fn read_part(&self, source: &mut Source<'_>, mut done: usize, rooms: &mut [i32]) -> Result<()> {
        let size = self.element.size;
        for rooms in rooms.chunks_mut(BATCH) {
            let bytes = source.binary(rooms.len() * size);
            if bytes.len() < rooms.len() * size {
                return self.check_length((done * size + bytes.len()) as u64);
            }
            self.element.convert(bytes, rooms).map_err(|(at, it)| it.at(self.place(done + at)))?;
            done += rooms.len();
        }
        Ok(())
    }

    fn place(&self, index: usize) -> Place {
        let (r, c) = match self.is_fortran {
            true => (index % self.rows, index / self.rows),
            false => (index / self.cols, index % self.cols),
        };
        Place::Element { row: r + 1, column: c + 1 }
    }

    /// The rooms grow as data comes, so a header's claim alone allocates nothing.
    fn read_stream(&self, source: &mut Source<'_>) -> Result<Vec<i32>> {
        let mut rooms = Vec::new();
        for done in (0..self.rooms()).step_by(BATCH) {
            reserve(&mut rooms, BATCH)?;
            rooms.resize(self.rooms().min(done + BATCH), 0);
            self.read_part(source, done, &mut rooms[done..])?;
        }
        if self.is_fortran {
            let mut scratch = Vec::new();
            reserve(&mut scratch, self.rows.max(self.cols))?;
            scratch.resize(self.rows.max(self.cols), 0);
            transpose::transpose_inplace(&mut rooms, &mut scratch, self.rows, self.cols);
        }
        Ok(rooms)
    }

    /// Reads a strip of columns at a time, or a part of one very long column, and turns it.
    fn read_columns(&self, source: &mut Source<'_>, rooms: &mut [i32]) -> Result<()> {
        let Self { rows, cols, .. } = *self;
        let height = rows.min(MAX_STRIP_ROOMS);
        let width = (MAX_STRIP_ROOMS / height).min(STRIP);
        let mut buffer = vec![0; height * width];
        for left in (0..cols).step_by(width) {
            for top in (0..rows).step_by(height) {
                let (height, width) = (height.min(rows - top), width.min(cols - left));
                let strip = &mut buffer[..height * width];
                self.read_part(source, left * rows + top, strip)?;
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
