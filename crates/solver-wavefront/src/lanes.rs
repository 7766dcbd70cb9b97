//! The two vector types that the kernel runs on, and how rooms get into them.

use dungeon_core::INFINITE;
use fearless_simd::prelude::*;
use fearless_simd::{i32x4, i32x8, i64x8};

use crate::Slack;

/// Lanes in a vector.
pub const LANES: usize = 8;

/// Rooms that a lane loads at once.
pub const BLOCK: usize = 4;

/// A slack does not fit a lane.
#[derive(Debug)]
pub struct Overflow;

/// Eight slacks, of 32 or 64 bits each.
pub trait Lanes<S: Simd>: SimdInt<S, Element: TryFrom<Slack> + Into<Slack>> {
    /// Stands for [`INFINITE`]. It may equal a real slack: every room has a finite neighbour, and
    /// their minimum is right either way.
    const INFINITE: Self::Element;

    fn from_rooms(rooms: i32x8<S>) -> Self;

    #[inline(always)]
    fn element(slack: Slack) -> Result<Self::Element, Overflow> {
        if slack == INFINITE { Ok(Self::INFINITE) } else { slack.try_into().or(Err(Overflow)) }
    }
}

impl<S: Simd> Lanes<S> for i32x8<S> {
    const INFINITE: i32 = i32::MAX;

    #[inline(always)]
    fn from_rooms(rooms: i32x8<S>) -> Self {
        rooms
    }
}

impl<S: Simd> Lanes<S> for i64x8<S> {
    const INFINITE: i64 = i64::MAX;

    #[inline(always)]
    fn from_rooms(rooms: i32x8<S>) -> Self {
        let (low, high) = rooms.widen();
        low.combine(high)
    }
}

/// From a block for each lane to a vector for each place in a block: `out[k][lane] = blocks[lane][k]`.
#[inline(always)]
pub fn transpose<S: Simd>(blocks: [i32x4<S>; LANES]) -> [i32x8<S>; BLOCK] {
    let [a, b, c, d, e, f, g, h] = blocks;
    let (even_low, even_high) = zip_halves(a.combine(e), c.combine(g));
    let (odd_low, odd_high) = zip_halves(b.combine(f), d.combine(h));
    let (first, second) = zip_halves(even_low, odd_low);
    let (third, fourth) = zip_halves(even_high, odd_high);
    [first, second, third, fourth]
}

/// Interleaves `a` and `b` within each half of the vector.
///
/// Regrouping the halves cancels the costly part of `interleave`, which leaves two plain unpack
/// instructions on AVX2. Zipping the halves one by one compiles to twice as many.
#[inline(always)]
fn zip_halves<S: Simd>(a: i32x8<S>, b: i32x8<S>) -> (i32x8<S>, i32x8<S>) {
    let (low, high) = a.interleave(b);
    let (low, high) = (low.split(), high.split());
    (low.0.combine(high.0), low.1.combine(high.1))
}
