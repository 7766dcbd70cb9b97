//! The element types of a `.npy` array, and their conversion to rooms.

use std::ffi::c_long;

use crate::error::ReadError;
use crate::number::{not_whole, out_of_range};

/// An element that is not a valid room: its index among those given, and the reason.
pub type BadElement = (usize, ReadError);

/// Fills the rooms from as many elements, which are big-endian if the flag says so.
type Convert = fn(&[u8], bool, &mut [i32]) -> Result<(), BadElement>;

/// The names of each type. The size of C's `long` depends on the system, as it does for NumPy.
const NAMES: [&str; 13] = [
    "i1 b int8 byte",
    "u1 B uint8 ubyte",
    "i2 h int16 short",
    "u2 H uint16 ushort",
    "i4 i int32 intc",
    "u4 I uint32 uintc",
    "i8 q p n int64 longlong int int_ intp",
    "u8 Q P N uint64 ulonglong uint uintp",
    "l long",
    "L ulong",
    "f2 e float16 half",
    "f4 f float32 single",
    "f8 d float64 double float",
];

#[derive(Clone, Copy)]
pub struct Element {
    /// In bytes: 1, 2, 4 or 8.
    pub size: usize,
    /// Whether it is this machine's `i32`.
    pub is_room: bool,
    is_big_endian: bool,
    convert: Convert,
}

impl Element {
    /// Reads a type as `numpy.dtype` does, such as `<i4`, `i` or `int32`.
    pub fn parse(code: &str) -> Option<Self> {
        let name = code.strip_prefix(['<', '>', '=', '|']).unwrap_or(code);
        let is_big_endian =
            code.starts_with('>') || (cfg!(target_endian = "big") && !code.starts_with('<'));
        let kind = NAMES.iter().find(|names| names.split(' ').any(|it| it == name))?;
        let kind = match &kind[..2] {
            "l " => format!("i{}", size_of::<c_long>()),
            "L " => format!("u{}", size_of::<c_long>()),
            code => code.to_owned(),
        };
        let (size, convert): (usize, Convert) = match kind.as_str() {
            "i1" => (1, |from, big, to| convert(from, big, to, i8::from_le_bytes)),
            "u1" => (1, |from, big, to| convert(from, big, to, u8::from_le_bytes)),
            "i2" => (2, |from, big, to| convert(from, big, to, i16::from_le_bytes)),
            "u2" => (2, |from, big, to| convert(from, big, to, u16::from_le_bytes)),
            "i4" => (4, |from, big, to| convert(from, big, to, i32::from_le_bytes)),
            "u4" => (4, |from, big, to| convert(from, big, to, u32::from_le_bytes)),
            "i8" => (8, |from, big, to| convert(from, big, to, i64::from_le_bytes)),
            "u8" => (8, |from, big, to| convert(from, big, to, u64::from_le_bytes)),
            "f2" => (2, |from, big, to| convert(from, big, to, half_float)),
            "f4" => (4, |from, big, to| convert(from, big, to, single_float)),
            "f8" => (8, |from, big, to| convert(from, big, to, f64::from_le_bytes)),
            _ => return None,
        };
        let is_room = kind == "i4" && is_big_endian == cfg!(target_endian = "big");
        Some(Self { size, is_room, is_big_endian, convert })
    }

    /// Fills `rooms` from the `bytes` of as many elements.
    pub fn convert(self, bytes: &[u8], rooms: &mut [i32]) -> Result<(), BadElement> {
        (self.convert)(bytes, self.is_big_endian, rooms)
    }
}

trait Value: Copy {
    /// The value cast to a room, and whether the cast is exact. It has no branch, so that it can be
    /// vectorised.
    fn to_room(self) -> (i32, bool);
    /// Why the value is not a valid room.
    fn fault(self) -> ReadError;
}

/// Implements [`Value`] for integer types.
macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Value for $integer {
            fn to_room(self) -> (i32, bool) {
                (self as i32, i32::try_from(self).is_ok())
            }

            fn fault(self) -> ReadError {
                out_of_range(&self.to_string())
            }
        }
    )*};
}

integers!(i8, u8, i16, u16, i32, u32, i64, u64);

impl Value for f64 {
    fn to_room(self) -> (i32, bool) {
        // In a sum with 1.5 * 2^52, the last bit is worth 1, so the low bits are the nearest
        // integer. Unlike `as i32`, this needs no test of the range.
        let room = (self + 6_755_399_441_055_744.0).to_bits() as i32;
        (room, Self::from(room) == self)
    }

    fn fault(self) -> ReadError {
        let text = format!("{self:?}");
        if self.fract() == 0.0 { out_of_range(&text) } else { not_whole(&text) }
    }
}

fn single_float(bytes: [u8; 4]) -> f64 {
    f32::from_le_bytes(bytes).into()
}

/// IEEE 754's binary16: a sign, 5 bits of exponent and 10 of fraction.
fn half_float(bytes: [u8; 2]) -> f64 {
    let bits = u16::from_le_bytes(bytes);
    let (exponent, fraction) = (bits >> 10 & 0x1F, u64::from(bits & 0x3FF));
    let size = match (exponent, fraction) {
        (31, 0) => f64::INFINITY,
        (31, _) => f64::NAN,
        (0, _) => fraction as f64 / f64::from(1 << 24),
        _ => ((1024 + fraction) << exponent) as f64 / f64::from(1 << 25),
    };
    if bits >> 15 == 1 { -size } else { size }
}

/// Converts all elements before it looks for a bad one, so that the loop has no branch.
fn convert<const SIZE: usize, V: Value>(
    bytes: &[u8],
    is_big_endian: bool,
    rooms: &mut [i32],
    from_little_endian: impl Fn([u8; SIZE]) -> V,
) -> Result<(), BadElement> {
    let values = bytes.as_chunks().0.iter().map(|&element| {
        let mut element: [u8; SIZE] = element;
        if is_big_endian {
            element.reverse();
        }
        from_little_endian(element)
    });
    let mut are_rooms = true;
    for (room, value) in rooms.iter_mut().zip(values.clone()) {
        let is_room;
        (*room, is_room) = value.to_room();
        are_rooms &= is_room;
    }
    match values.enumerate().take_while(|_| !are_rooms).find(|(_, value)| !value.to_room().1) {
        Some((index, value)) => Err((index, value.fault())),
        None => Ok(()),
    }
}
