//! The vector types that slacks are computed in, and how rooms get into them.

use dungeon_core::INFINITE;
use fearless_simd::prelude::*;
use fearless_simd::{i32x4, i32x8, i32x16, i64x8};

use crate::Slack;
use crate::layout::BLOCK;

/// The lanes in the widest vector.
pub const MAX_LANES: usize = 16;

/// Whether the CPU's own vectors have 16 lanes. Any other gets 8, in two registers if need be.
pub const fn is_wide<S: Simd>() -> bool {
    S::i32s::LEN == MAX_LANES
}

/// A slack does not fit a lane.
#[derive(Debug)]
pub struct Overflow;

/// A vector of slacks.
pub trait Lanes<S: Simd>: SimdInt<S, Element: TryFrom<Slack> + Into<Slack> + From<i32>> {
    /// The lane's largest value, which stands for [`INFINITE`]. A real slack may have the same
    /// value, and that does no harm. The recurrence takes the minimum of two neighbours, at least
    /// one of which is real, so the minimum is a real slack's value even if the two are equal.
    const INFINITE: Self::Element;

    /// From a block for each lane to a vector for each place in a block:
    /// `out[place][lane] = block(lane)[place]`.
    fn transpose<'a>(simd: S, block: impl Fn(usize) -> &'a [i32; BLOCK]) -> [Self; BLOCK];

    #[inline(always)]
    fn element(slack: Slack) -> Result<Self::Element, Overflow> {
        if slack == INFINITE { Ok(Self::INFINITE) } else { slack.try_into().or(Err(Overflow)) }
    }

    /// The recurrence, in every lane.
    #[inline(always)]
    fn slack(below: Self, right: Self, room: Self) -> Self {
        below.min(right).max(room) - room
    }

    /// A bit for each lane that has overflowed, given the bitwise or of all its slacks.
    #[inline(always)]
    fn overflows(self) -> u64 {
        self.simd_lt(Self::Element::from(0)).to_bitmask()
    }
}

impl<S: Simd> Lanes<S> for i32x8<S> {
    const INFINITE: i32 = i32::MAX;

    #[inline(always)]
    fn transpose<'a>(simd: S, block: impl Fn(usize) -> &'a [i32; BLOCK]) -> [Self; BLOCK] {
        let (even_low, even_high) =
            zip_halves(join(simd, block(0), block(4)), join(simd, block(2), block(6)));
        let (odd_low, odd_high) =
            zip_halves(join(simd, block(1), block(5)), join(simd, block(3), block(7)));
        let (first, second) = zip_halves(even_low, odd_low);
        let (third, fourth) = zip_halves(even_high, odd_high);
        [first, second, third, fourth]
    }
}

impl<S: Simd> Lanes<S> for i32x16<S> {
    const INFINITE: i32 = i32::MAX;

    #[inline(always)]
    fn transpose<'a>(simd: S, block: impl Fn(usize) -> &'a [i32; BLOCK]) -> [Self; BLOCK] {
        let a = join(simd, block(0), block(1)).combine(join(simd, block(2), block(3)));
        let b = join(simd, block(4), block(5)).combine(join(simd, block(6), block(7)));
        let c = join(simd, block(8), block(9)).combine(join(simd, block(10), block(11)));
        let d = join(simd, block(12), block(13)).combine(join(simd, block(14), block(15)));
        let ((even_low, odd_low), (even_high, odd_high)) = (a.deinterleave(b), c.deinterleave(d));
        let (first, third) = even_low.deinterleave(even_high);
        let (second, fourth) = odd_low.deinterleave(odd_high);
        [first, second, third, fourth]
    }
}

impl<S: Simd> Lanes<S> for i64x8<S> {
    const INFINITE: i64 = i64::MAX;

    #[inline(always)]
    fn transpose<'a>(simd: S, block: impl Fn(usize) -> &'a [i32; BLOCK]) -> [Self; BLOCK] {
        let [a, b, c, d] = i32x8::transpose(simd, block);
        [widen(a), widen(b), widen(c), widen(d)]
    }

    /// Every real slack fits. Only an overhang can wrap, and nothing depends on it.
    #[inline(always)]
    fn overflows(self) -> u64 {
        0
    }
}

#[inline(always)]
fn widen<S: Simd>(rooms: i32x8<S>) -> i64x8<S> {
    let (low, high) = rooms.widen();
    low.combine(high)
}

#[inline(always)]
fn join<S: Simd>(simd: S, low: &[i32; BLOCK], high: &[i32; BLOCK]) -> i32x8<S> {
    i32x4::load_array_ref(simd, low).combine(i32x4::load_array_ref(simd, high))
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
