//! The header of a `.npy` file: a signature, a length, and one Python dictionary such as
//! `{'descr': '<i4', 'fortran_order': False, 'shape': (3, 4), }`.

use std::io::{self, Read, Write};

use crate::error::{Result, malformed, quote};

pub const SIGNATURE: &[u8] = b"\x93NUMPY";

/// NumPy's own limit on a header.
const MAX_LENGTH: usize = 10_000;

/// The data begins at a multiple of this.
const ALIGNMENT: usize = 64;

pub struct Header {
    /// The type of the elements, such as `<i4`.
    pub code: String,
    pub is_fortran: bool,
    pub shape: Vec<usize>,
    /// In bytes, from the start of the file.
    pub length: usize,
}

impl Header {
    pub fn read(mut input: impl Read) -> Result<Self> {
        let fault = |cause: &str| malformed(format!("the .npy header {cause}"));
        let mut take = |length: usize| {
            let mut bytes = Vec::new();
            input.by_ref().take(length as u64).read_to_end(&mut bytes)?;
            if bytes.len() < length { Err(fault("is cut off")) } else { Ok(bytes) }
        };
        let size = match take(8)?[6..] {
            [1, 0] => 2,
            [2 | 3, 0] => 4,
            _ => return Err(fault("is damaged, or of an unknown version")),
        };
        let rest = take(size)?.iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte));
        if rest > MAX_LENGTH {
            return Err(fault(&format!("is damaged: it claims to be {rest} bytes long")));
        }
        let text = String::from_utf8_lossy(&take(rest)?).into_owned();
        // Records have a list of fields for a type.
        if text.contains('[') {
            return Err(fault("does not describe a plain array of numbers"));
        }
        parse(&text, 8 + size + rest)
            .ok_or_else(|| fault(&format!("is damaged: {}", quote(text.trim()))))
    }
}

/// The dictionary has three keys, in any order, and none of its strings has a space in it.
fn parse(text: &str, length: usize) -> Option<Header> {
    let mut rest = text.trim().strip_prefix('{')?.strip_suffix('}')?.trim();
    let (mut code, mut is_fortran, mut shape) = (None, None, None);
    while !rest.is_empty() {
        let (key, after) = rest.split_once(':')?;
        let after = after.trim_start();
        let end = if after.starts_with('(') { after.find(')')? + 1 } else { 0 };
        let (value, after) =
            after.split_at(after[end..].find(',').map_or(after.len(), |it| end + it));
        match (string(key)?, value.trim()) {
            ("descr", value) => code = Some(string(value)?.to_owned()),
            ("fortran_order", value @ ("True" | "False")) => is_fortran = Some(value == "True"),
            ("shape", value) => shape = Some(tuple(value)?),
            _ => return None,
        }
        rest = after.strip_prefix(',').unwrap_or(after).trim_start();
    }
    Some(Header { code: code?, is_fortran: is_fortran?, shape: shape?, length })
}

fn string(text: &str) -> Option<&str> {
    ['\'', '"'].iter().find_map(|&quote| text.trim().strip_prefix(quote)?.strip_suffix(quote))
}

fn tuple(text: &str) -> Option<Vec<usize>> {
    let sides = text.strip_prefix('(')?.strip_suffix(')')?.trim().split_terminator(',');
    // Python 2 wrote a shape as `(3L, 4L)`.
    sides.map(|side| side.trim().trim_end_matches('L').parse().ok()).collect()
}

/// Writes the header for little-endian `i32`s in C order.
pub fn write(mut out: impl Write, rows: usize, cols: usize) -> io::Result<()> {
    const VERSION: &[u8] = &[1, 0];
    let text = format!("{{'descr': '<i4', 'fortran_order': False, 'shape': ({rows}, {cols})}}");
    let before = SIGNATURE.len() + VERSION.len() + size_of::<u16>();
    let length = (before + text.len() + 1).next_multiple_of(ALIGNMENT) - before;
    out.write_all(&[SIGNATURE, VERSION, &(length as u16).to_le_bytes()].concat())?;
    writeln!(out, "{text:<0$}", length - 1)
}
