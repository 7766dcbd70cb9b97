//! How large the tiles are, and whether threads share them.

use crate::kernel::WIDTH_UNIT;
use crate::prefetch::CACHED_ROOMS;

/// Wide tiles read long runs of memory, but a tile's row of slacks should stay near the core.
const MAX_TILE_COLS: usize = 8192;

/// Tall tiles spend less on ramps and edges, but an overflow wastes up to a tile of work.
const MAX_TILE_ROWS: usize = 1024;

/// Waking a thread costs about as much as solving this many rooms.
const MIN_ROOMS_A_THREAD: usize = 1 << 19;

/// The smallest tile that is worth handing to another thread. From main memory, strips must be
/// twice as wide: in narrower ones, two threads measure slower than one.
const MIN_SHARED_COLS: usize = 512;
const MIN_SHARED_ROWS: usize = 16;
const MIN_SHARED_ROOMS: usize = 1 << 16;

/// A tile's ramps, edges and hand-over cost about as much as this many of its rows.
const TILE_OVERHEAD_ROWS: usize = 16;

/// The shape of a full tile. Those along the top and left of the grid may be smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub tile_rows: usize,
    pub tile_cols: usize,
    pub parallel: bool,
}

impl Plan {
    pub fn new(rows: usize, cols: usize) -> Self {
        match rows * cols / MIN_ROOMS_A_THREAD {
            // Asking rayon would start its threads.
            0 | 1 => Self::serial(cols),
            useful => Self::for_threads(rows, cols, useful.min(rayon::current_num_threads())),
        }
    }

    fn serial(cols: usize) -> Self {
        let tile_cols = strip_width(cols, cols.div_ceil(MAX_TILE_COLS));
        Self { tile_rows: MAX_TILE_ROWS, tile_cols, parallel: false }
    }

    /// Gives every thread a strip or, in a very wide grid, a band.
    pub fn for_threads(rows: usize, cols: usize, threads: usize) -> Self {
        let min_cols = MIN_SHARED_COLS * if rows * cols <= CACHED_ROOMS { 1 } else { 2 };
        let threads = threads.min(cols / min_cols).min(rows / MIN_SHARED_ROWS);
        if threads < 2 {
            return Self::serial(cols);
        }
        let strips = cols.div_ceil(MAX_TILE_COLS).next_multiple_of(threads);
        let tile_cols = strip_width(cols, strips);

        // Threads idle for about a tile each at the start, which favours low tiles. The overhead of
        // a tile favours tall ones. The sum of the two losses is least at this height.
        let balanced = (TILE_OVERHEAD_ROWS * rows / threads).saturating_mul(strips) / (threads - 1);
        let min_rows = MIN_SHARED_ROWS.max(MIN_SHARED_ROOMS / tile_cols);
        let tile_rows = balanced.isqrt().min(rows.div_ceil(threads)).clamp(min_rows, MAX_TILE_ROWS);
        Self { tile_rows, tile_cols, parallel: true }
    }
}

/// A width that cuts `cols` into about equal `strips`, with overhang in the leftmost alone.
fn strip_width(cols: usize, strips: usize) -> usize {
    cols.div_ceil(strips).next_multiple_of(WIDTH_UNIT)
}
