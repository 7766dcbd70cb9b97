//! The types that an array's elements can have, and their values as rooms.

use half::f16;

use crate::error::Result;
use crate::number::{not_whole, out_of_range};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Element {
    /// NumPy's `i`, `u` or `f`.
    kind: u8,
    /// In bytes: 1, 2, 4 or 8.
    pub size: usize,
    is_big_endian: bool,
}

impl Element {
    /// This machine's `i32`.
    pub const ROOM: Self = Self { kind: b'i', size: 4, is_big_endian: cfg!(target_endian = "big") };

    /// Reads one of NumPy's type codes, such as `<i4`.
    pub fn parse(code: &str) -> Option<Self> {
        let &[order, kind, size] = code.as_bytes() else { return None };
        let is_big_endian = order == b'>' || (order != b'<' && Self::ROOM.is_big_endian);
        let is_number =
            matches!((kind, size), (b'i' | b'u', b'1') | (b'i' | b'u' | b'f', b'2' | b'4' | b'8'));
        (b"<>=|".contains(&order) && is_number).then(|| Self {
            kind,
            size: usize::from(size - b'0'),
            is_big_endian,
        })
    }

    /// The room in one element's `bytes`.
    #[inline]
    pub fn room(self, bytes: &[u8]) -> Result<i32> {
        let spare_bits = 64 - 8 * self.size;
        let bits: u64 = match *bytes {
            [a] => a.into(),
            [a, b] => u16::from_le_bytes([a, b]).into(),
            [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
            _ => u64::from_le_bytes(bytes.try_into().expect("sizes are 1, 2, 4 or 8")),
        };
        let bits = if self.is_big_endian { bits.swap_bytes() >> spare_bits } else { bits };
        let integer = |value: i128| value.try_into().map_err(|_| out_of_range(&value.to_string()));
        let float = match (self.kind, self.size) {
            (b'i', _) => return integer(((bits << spare_bits).cast_signed() >> spare_bits).into()),
            (b'u', _) => return integer(bits.into()),
            (_, 2) => f16::from_bits(bits as u16).into(),
            (_, 4) => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        };
        match float as i32 {
            room if f64::from(room) == float => Ok(room),
            _ if float.fract() == 0.0 => Err(out_of_range(&format!("{float:?}"))),
            _ => Err(not_whole(&format!("{float:?}"))),
        }
    }
}
