//! The types that an array's elements can have, and their values as rooms.

use half::f16;

use crate::number::out_of_range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Signed,
    Unsigned,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Element {
    kind: Kind,
    /// In bytes: 1, 2, 4 or 8.
    pub size: usize,
    is_big_endian: bool,
}

impl Element {
    /// This machine's `i32`.
    pub const ROOM: Self =
        Self { kind: Kind::Signed, size: 4, is_big_endian: cfg!(target_endian = "big") };

    /// Reads one of NumPy's type codes, such as `<i4`.
    pub fn parse(code: &str) -> Option<Self> {
        let &[order, kind, size @ (b'1' | b'2' | b'4' | b'8')] = code.as_bytes() else {
            return None;
        };
        let is_big_endian = match order {
            b'<' => false,
            b'>' => true,
            b'=' | b'|' => Self::ROOM.is_big_endian,
            _ => return None,
        };
        let kind = match kind {
            b'i' => Kind::Signed,
            b'u' => Kind::Unsigned,
            b'f' if size != b'1' => Kind::Float,
            _ => return None,
        };
        Some(Self { kind, size: usize::from(size - b'0'), is_big_endian })
    }

    /// The element at `index` of `data`. The error is a cause, for the caller to place.
    #[inline]
    pub fn room(self, data: &[u8], index: usize) -> Result<i32, String> {
        let spare_bits = 64 - 8 * self.size;
        let little_endian: u64 = match data[index * self.size..][..self.size] {
            [a] => a.into(),
            [a, b] => u16::from_le_bytes([a, b]).into(),
            [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
            ref eight => u64::from_le_bytes(eight.try_into().expect("sizes are 1, 2, 4 or 8")),
        };
        let bits = if self.is_big_endian {
            little_endian.swap_bytes() >> spare_bits
        } else {
            little_endian
        };
        match (self.kind, self.size) {
            (Kind::Signed, _) => integer(((bits << spare_bits).cast_signed() >> spare_bits).into()),
            (Kind::Unsigned, _) => integer(bits.into()),
            (Kind::Float, 2) => float(f16::from_bits(bits as u16).into()),
            (Kind::Float, 4) => float(f32::from_bits(bits as u32).into()),
            (Kind::Float, _) => float(f64::from_bits(bits)),
        }
    }
}

#[inline]
fn integer(value: i128) -> Result<i32, String> {
    value.try_into().map_err(|_| out_of_range(&format!("`{value}`")))
}

#[inline]
fn float(value: f64) -> Result<i32, String> {
    let room = value as i32;
    if f64::from(room) == value {
        Ok(room)
    } else if value.fract() == 0.0 {
        Err(out_of_range(&format!("`{value:?}`")))
    } else {
        Err(format!("`{value:?}` is not a whole number"))
    }
}
