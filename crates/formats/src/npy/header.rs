//! The header of a `.npy` file.

use std::io::{self, Read, Write};

use dungeon_core::Grid;
use ndarray_npy::npy::header::{Header, Layout};
use py_literal::Value;

use super::element::Element;
use crate::error::{ReadError, Result, count, quote};
use crate::rooms::limit;

pub const MAGIC: &[u8] = b"\x93NUMPY";

/// NumPy's own limit on a header.
const MAX_LENGTH: usize = 10_000;

/// A plain array's header has two opening brackets. The parser's time doubles with each.
const MAX_BRACKETS: usize = 6;

/// What a header says, once it is known to describe a grid within the limit.
pub struct Array {
    pub rows: usize,
    pub cols: usize,
    pub element: Element,
    pub is_fortran: bool,
    /// Where the data begins in the file, and its length.
    pub offset: usize,
    pub bytes: usize,
}

impl Array {
    /// Whether the data is laid out as a grid's rooms are.
    pub fn is_native(&self) -> bool {
        self.element == Element::ROOM && !self.is_fortran
    }
}

pub fn read(input: &mut dyn Read, max_cells: usize) -> Result<Array> {
    let bytes = header_bytes(input)?;
    if bytes[12..].iter().filter(|byte| b"([{".contains(byte)).count() > MAX_BRACKETS {
        return Err(invalid("does not describe a plain array of numbers"));
    }
    let header = Header::from_reader(&mut bytes.as_slice()).map_err(|error| {
        invalid(&format!("is damaged: {}", quote(error.to_string().lines().next().unwrap_or(""))))
    })?;

    let Some(element) = header.type_descriptor.as_string().and_then(|code| Element::parse(code))
    else {
        let code = quote(&header.type_descriptor.to_string());
        return Err(invalid(&format!(
            "gives the type {code}, but rooms are integers or whole floats"
        )));
    };
    let [rows, cols] = header.shape[..] else {
        let dimensions = count(header.shape.len(), "dimension");
        return Err(invalid(&format!("gives {dimensions}, but a grid has 2")));
    };
    let rooms = rows.checked_mul(cols).filter(|&rooms| rooms <= max_cells);
    let Some(length) = rooms.and_then(|rooms| rooms.checked_mul(element.size)) else {
        return Err(invalid(&format!(
            "claims {rows}x{cols} rooms, more than {}",
            limit(max_cells)
        )));
    };
    Grid::check_shape(rows, cols)
        .map_err(|error| invalid(&format!("gives the shape {rows}x{cols}: {error}")))?;
    let is_fortran = header.layout.is_fortran();
    Ok(Array { rows, cols, element, is_fortran, offset: bytes.len(), bytes: length })
}

/// The whole header. Its length is checked here, since the parser would allocate any it is told.
fn header_bytes(input: &mut dyn Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(12).read_to_end(&mut bytes)?;
    let length = match bytes[MAGIC.len()..] {
        [1, _, a, b, _, _] => 10 + u64::from(u16::from_le_bytes([a, b])),
        [_, _, a, b, c, d] => 12 + u64::from(u32::from_le_bytes([a, b, c, d])),
        _ => return Err(invalid("is cut off")),
    };
    if !(12..=MAX_LENGTH as u64).contains(&length) {
        return Err(invalid(&format!("is damaged: it claims to be {length} bytes long")));
    }
    input.take(length - 12).read_to_end(&mut bytes)?;
    if (bytes.len() as u64) < length { Err(invalid("is cut off")) } else { Ok(bytes) }
}

fn invalid(cause: &str) -> ReadError {
    ReadError::Invalid(format!("the .npy header {cause}"))
}

/// The header for little-endian `i32`s in C order.
pub fn write(out: impl Write, rows: usize, cols: usize) -> io::Result<()> {
    let type_descriptor = Value::String("<i4".to_owned());
    let header = Header { type_descriptor, layout: Layout::Standard, shape: vec![rows, cols] };
    header.write(out).map_err(io::Error::other)
}
