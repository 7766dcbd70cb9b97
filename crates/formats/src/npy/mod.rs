//! NumPy's `.npy`: a header, then the array's bytes.

mod element;

use std::cmp::Ordering;
use std::fs::File;
use std::io::{self, Write};

use memmap2::{Mmap, MmapOptions};
use ndarray_npy::npy::header::{Header, Layout};
use py_literal::Value;

use self::element::Element;
use crate::draft::{BATCH, Draft, reserve};
use crate::error::{Result, count, quote};
use crate::text::Text;

/// NumPy's own limit on a header.
const MAX_HEADER: u64 = 10_000;

/// A plain array's header has two opening brackets. The parser's time doubles with each.
const MAX_BRACKETS: usize = 6;

/// Reads the array, or maps its `file`.
pub fn read(draft: &mut Draft<'_>, file: Option<File>) -> Result<()> {
    let (header, offset) =
        read_header(&mut draft.text).map_err(|it| invalid!("the .npy header {it}"))?;
    let code = &header.type_descriptor;
    let Some(element) = code.as_string().and_then(|code| Element::parse(code)) else {
        refuse!("the array's type is {}, but rooms are whole numbers", quote(&code.to_string()));
    };
    let [rows, cols] = header.shape[..] else {
        refuse!("the array has {}, but a grid has 2", count(header.shape.len(), "dimension"));
    };
    draft.admit(rows, cols)?;
    draft.shape = (rows, cols);

    let (bytes, is_fortran) =
        ((rows * cols).saturating_mul(element.size), header.layout.is_fortran());
    let check_length = |found: u64| match found.cmp(&(bytes as u64)) {
        Ordering::Less => refuse!("the array is cut off: it has {found} bytes of {bytes}"),
        Ordering::Equal => Ok(()),
        Ordering::Greater => refuse!("the file goes on after its array; save one array a file"),
    };
    if let Some(file) = file {
        check_length(file.metadata()?.len().saturating_sub(offset))?;
        if draft.reader.map_files && element == Element::ROOM && !is_fortran && offset % 4 == 0 {
            draft.done.file = map(&file, offset, bytes).ok();
        }
    }
    if draft.done.file.is_some() {
        return Ok(());
    }

    // The rooms grow as data comes, so a header's claim alone allocates nothing.
    let (text, rooms) = (&mut draft.text, &mut draft.done.rooms);
    for done in (0..bytes).step_by(BATCH * element.size) {
        let wanted = (bytes - done).min(BATCH * element.size);
        let data = text.binary(wanted);
        if data.len() < wanted {
            return check_length((done + data.len()) as u64);
        }
        reserve(rooms, BATCH)?;
        for (bytes, at) in data.chunks_exact(element.size).zip(rooms.len()..) {
            rooms.push(element.room(bytes).map_err(|error| {
                let (r, c) =
                    if is_fortran { (at % rows, at / rows) } else { (at / cols, at % cols) };
                invalid!("row {}, column {}: {error}", r + 1, c + 1)
            })?);
        }
    }
    if is_fortran && rows.min(cols) > 1 {
        transpose::transpose_inplace(rooms, &mut vec![0; rows.max(cols)], rows, cols);
    }
    check_length((bytes + text.binary(1).len()) as u64)
}

#[expect(unsafe_code, reason = "there is no safe way to map a file")]
fn map(file: &File, offset: u64, length: usize) -> io::Result<Mmap> {
    // SAFETY: the map is read-only, and any bytes are valid rooms. What no program can rule out is
    // another one changing the file meanwhile; `Reader::map_files` makes that the caller's promise.
    unsafe { MmapOptions::new().offset(offset).len(length).map(file) }
}

/// The header and its length, which is checked here since the parser would allocate any it is told.
fn read_header(text: &mut Text<'_>) -> Result<(Header, u64)> {
    let mut bytes = text.binary(12).to_vec();
    let length = match bytes[6..] {
        [1, _, a, b, _, _] => 10 + u64::from(u16::from_le_bytes([a, b])),
        [_, _, a, b, c, d] => 12 + u64::from(u32::from_le_bytes([a, b, c, d])),
        _ => refuse!("is cut off"),
    };
    if !(12..=MAX_HEADER).contains(&length) {
        refuse!("is damaged: it claims to be {length} bytes long");
    }
    // Python 2 wrote a shape as `(3L, 4L)`, and no other part of a plain array's header has an `L`.
    bytes.extend(
        text.binary(length as usize - 12).iter().map(|&it| if it == b'L' { b' ' } else { it }),
    );
    if bytes.len() < length as usize {
        refuse!("is cut off");
    } else if bytes[12..].iter().filter(|byte| b"([{".contains(byte)).count() > MAX_BRACKETS {
        refuse!("does not describe a plain array of numbers");
    }
    match Header::from_reader(&mut &bytes[..]) {
        Ok(header) => Ok((header, length)),
        Err(error) => refuse!("is damaged: {}", quote(&error.to_string())),
    }
}

/// The header for little-endian `i32`s in C order.
pub fn write_header(out: impl Write, rows: usize, cols: usize) -> io::Result<()> {
    let type_descriptor = Value::String("<i4".to_owned());
    let header = Header { type_descriptor, layout: Layout::Standard, shape: vec![rows, cols] };
    header.write(out).map_err(io::Error::other)
}
