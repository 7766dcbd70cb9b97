//! Where each lane finds its rooms, step after step.

use fearless_simd::Simd;
use smallvec::SmallVec;

use crate::lanes::{Lanes, MAX_LANES};
use crate::layout::{BLOCK, Layout, SHORT_SEGMENT};
use crate::prefetch;
use crate::region::Region;

/// The rooms that each chain of each lane crosses in one step.
pub type Segments<'a, const CHAINS: usize> = [[&'a [[i32; BLOCK]]; MAX_LANES]; CHAINS];

/// A segment for lanes to read where the grid has no rooms.
///
/// A lane reads this segment when its own would lie outside the grid's memory. Usually that lane
/// has no row in this step, so its results are discarded and any values will do.
///
/// One case needs real rooms. The segment of an overhanging lane starts left of column 0, which in
/// memory is the end of the row above. On the grid's first row there is no row above, so the lane
/// reads the spare although its results count. The spare therefore holds zeros for the overhang,
/// and then the first rooms of the region's top row.
pub fn spare_segment(region: Region<'_>, layout: Layout) -> SmallVec<[i32; SHORT_SEGMENT]> {
    let mut spare = SmallVec::from_elem(0, layout.segment);
    let top_left = &mut spare[layout.overhang()..];
    top_left.copy_from_slice(&region.rooms[region.origin..][..top_left.len()]);
    spare
}

/// The lanes' places among the grid's rooms, before a step.
pub struct Feed<'a, const CHAINS: usize> {
    rooms: &'a [i32],
    pub stride: usize,
    spare: &'a [i32],
    /// Where lane 0's segment starts. It wraps around once that lane is above the grid.
    start: usize,
    /// From one lane's segment to the next lane's, which is lower down and to the left.
    pitch: usize,
    /// The distance in `rooms` from the start of lane 0's segment to the end of the segment of the
    /// vector's highest lane. That lane may be beyond [`Layout::last_lane`].
    reach: usize,
    /// From lane 0's row up to the one that is prefetched.
    early: usize,
    /// Near the top of the grid, the row to prefetch would be above it. Adding this wraps that row
    /// around to the bottom of the grid, and moves it one tile to the left, where the next tile starts.
    restart: usize,
}

impl<'a, const CHAINS: usize> Feed<'a, CHAINS> {
    #[inline(always)]
    pub fn new(
        region: Region<'a>,
        Layout { lanes, segment, .. }: Layout,
        spare: &'a [i32],
    ) -> Self {
        let Region { rooms, stride, origin, height, width } = region;
        let pitch = CHAINS * stride - segment;
        Self {
            rooms,
            stride,
            spare: &spare[..segment],
            start: (origin + (height - 1) * stride + width).wrapping_sub(segment),
            pitch,
            reach: (lanes - 1) * pitch + segment,
            early: prefetch::rows_ahead(width, CHAINS).wrapping_mul(stride),
            restart: rooms.len() - width,
        }
    }

    #[inline(always)]
    pub fn advance(&mut self) {
        self.start = self.start.wrapping_sub(CHAINS * self.stride);
    }

    /// In a full step, whether every lane has rooms to read, even one that is wholly an overhang.
    #[inline(always)]
    pub fn is_within_grid(&self) -> bool {
        self.start + self.reach <= self.rooms.len()
    }

    /// The segments of a full step that [is within the grid](Self::is_within_grid). Cutting them
    /// from a window of fixed length lets the compiler check their bounds once for all such steps.
    #[inline(always)]
    pub fn full_step<S: Simd, V: Lanes<S>>(&self) -> Segments<'a, CHAINS> {
        let mut chains: Segments<'_, CHAINS> = [[&[]; MAX_LANES]; CHAINS];
        for (chain, segments) in chains.iter_mut().enumerate() {
            let window = &self.rooms[self.start - chain * self.stride..][..self.reach];
            for (lane, blocks) in segments[..V::LEN].iter_mut().enumerate() {
                *blocks = window[lane * self.pitch..][..self.spare.len()].as_chunks().0;
            }
        }
        chains
    }

    /// The segments of any step. A lane that would read outside the grid gets the spare one.
    #[inline(always)]
    pub fn any_step<S: Simd, V: Lanes<S>>(&self) -> Segments<'a, CHAINS> {
        let Self { rooms, spare, .. } = *self;
        let last_start = rooms.len().checked_sub(spare.len()).expect("a grid holds a segment");
        let mut chains: Segments<'_, CHAINS> = [[&[]; MAX_LANES]; CHAINS];
        for (chain, segments) in chains.iter_mut().enumerate() {
            let mut start = self.start.wrapping_sub(chain * self.stride);
            for blocks in &mut segments[..V::LEN] {
                let read = if start <= last_start { &rooms[start..][..spare.len()] } else { spare };
                *blocks = read.as_chunks().0;
                start = start.wrapping_add(self.pitch);
            }
        }
        chains
    }

    /// The end of the row that is to be prefetched during this step. In a ramp that row may be above
    /// the grid, and then the first rows of the next tile are prefetched instead.
    #[inline(always)]
    pub fn upcoming(&self, is_ramp: bool) -> *const i32 {
        let end = self.start.wrapping_add(self.spare.len()).wrapping_sub(self.early);
        let end =
            if is_ramp && end > self.rooms.len() { end.wrapping_add(self.restart) } else { end };
        self.rooms.as_ptr().wrapping_add(end)
    }
}
