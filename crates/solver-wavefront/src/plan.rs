//! How a grid is cut into tiles, and whether threads share them.

use dungeon_core::Position;

use crate::prefetch::CACHED_ROOMS;
use crate::tile::WIDTH_UNIT;

/// Wide tiles read long runs of memory, but a tile's row of slacks should stay near the core.
pub const MAX_TILE_COLS: usize = 16_384;

/// Tall tiles spend less on ramps and edges, but an overflow wastes up to a tile of work.
pub const MAX_TILE_ROWS: usize = 2048;

/// Waking a thread costs about as much as solving this many rooms.
pub const MIN_ROOMS_A_THREAD: usize = 1 << 20;

/// The smallest tile that is worth handing to another thread. From main memory, strips must be
/// twice as wide: in narrower ones, two threads measure slower than one.
const MIN_SHARED_COLS: usize = 512;
const MIN_SHARED_ROWS: usize = 16;
const MIN_SHARED_ROOMS: usize = 1 << 16;

/// A tile's ramps, edges and hand-over cost about as much as this many of its rows.
const TILE_OVERHEAD_ROWS: usize = 32;

/// A tile's *band* of rows and *strip* of columns, both counted from the grid's last room.
pub type TileId = (usize, usize);

/// A grid, cut into tiles. Those along its top and left may be smaller than the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub rows: usize,
    pub cols: usize,
    pub tile_rows: usize,
    /// A multiple of [`WIDTH_UNIT`], so that only the leftmost strip has an overhang.
    pub tile_cols: usize,
    pub parallel: bool,
}

impl Plan {
    pub fn new((rows, cols): (usize, usize)) -> Self {
        match rows * cols / MIN_ROOMS_A_THREAD {
            // Asking rayon would start its threads.
            0 | 1 => Self::serial(rows, cols),
            useful => Self::for_threads(rows, cols, useful.min(rayon::current_num_threads())),
        }
    }

    fn serial(rows: usize, cols: usize) -> Self {
        let tile_cols = match cols.div_ceil(MAX_TILE_COLS) {
            1 => MAX_TILE_COLS,
            strips => strip_width(cols, strips),
        };
        Self { rows, cols, tile_rows: MAX_TILE_ROWS, tile_cols, parallel: false }
    }

    /// Gives every thread a strip or, in a very wide grid, a band.
    pub fn for_threads(rows: usize, cols: usize, threads: usize) -> Self {
        let min_cols = MIN_SHARED_COLS * if rows * cols <= CACHED_ROOMS { 1 } else { 2 };
        let threads = threads.min(cols / min_cols).min(rows / MIN_SHARED_ROWS);
        if threads < 2 {
            return Self::serial(rows, cols);
        }
        let strips = cols.div_ceil(MAX_TILE_COLS).next_multiple_of(threads);
        let tile_cols = strip_width(cols, strips);

        // Threads idle for about a tile each at the start, which favours low tiles. The overhead of
        // a tile favours tall ones. The sum of the two losses is least at this height.
        let balanced = (TILE_OVERHEAD_ROWS * rows / threads).saturating_mul(strips) / (threads - 1);
        let min_rows = MIN_SHARED_ROWS.max(MIN_SHARED_ROOMS / tile_cols);
        let tile_rows = balanced.isqrt().min(rows.div_ceil(threads)).clamp(min_rows, MAX_TILE_ROWS);
        Self { rows, cols, tile_rows, tile_cols, parallel: true }
    }

    pub fn is_one_tile(&self) -> bool {
        self.rows <= self.tile_rows && self.cols <= self.tile_cols
    }

    pub fn bands(&self) -> usize {
        self.rows.div_ceil(self.tile_rows)
    }

    pub fn tiles(&self) -> usize {
        self.bands() * self.cols.div_ceil(self.tile_cols)
    }

    /// Numbers the tiles from 0.
    pub fn number(&self, (band, strip): TileId) -> usize {
        strip * self.bands() + band
    }

    /// A tile's top left room.
    pub fn corner(&self, (band, strip): TileId) -> Position {
        let top = self.rows.saturating_sub((band + 1) * self.tile_rows);
        (top, self.cols.saturating_sub((strip + 1) * self.tile_cols))
    }

    /// The tile that holds a room.
    pub fn tile_of(&self, (r, c): Position) -> TileId {
        ((self.rows - 1 - r) / self.tile_rows, (self.cols - 1 - c) / self.tile_cols)
    }
}

/// A width that cuts `cols` into about equal `strips`.
fn strip_width(cols: usize, strips: usize) -> usize {
    cols.div_ceil(strips).next_multiple_of(WIDTH_UNIT)
}
