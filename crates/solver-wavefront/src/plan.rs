//! How a grid is cut into tiles, and whether threads share them.

use dungeon_core::Position;

use crate::tile::WIDTH_UNIT;

/// Wide tiles read long runs of memory, but a tile's row of slacks should stay near the core.
pub const MAX_TILE_COLS: usize = 16_384;

/// Tall tiles spend less on ramps and edges, but an overflow wastes up to a tile of work.
pub const MAX_TILE_ROWS: usize = 2048;

/// A helper thread saves time only if it gets this many rooms.
pub const MIN_ROOMS_PER_THREAD: usize = 3 << 20;

/// The smallest tile that is worth handing to another thread. In narrower strips, two threads
/// measure slower than one.
const MIN_SHARED_COLS: usize = 1024;
const MIN_SHARED_ROWS: usize = 16;
const MIN_SHARED_ROOMS: usize = 1 << 16;

/// Each thread should get this many tiles times the number of threads: with 8 threads, 32 tiles
/// each. The last thread cannot begin until each of the others has solved one tile, in turn. So its
/// wait grows with the number of threads, and its work must grow too, to keep the wait a small
/// share.
const TILES_PER_THREAD: usize = 4;

/// In a tile this tall, the overhead hardly counts.
const TALL_TILE_ROWS: usize = 256;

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
    pub threads: usize,
}

/// How many threads a grid of this shape can keep busy. It is at least 1.
#[inline]
pub fn useful_threads((rows, cols): (usize, usize)) -> usize {
    match rows * cols / MIN_ROOMS_PER_THREAD {
        0 | 1 => 1,
        by_size => by_size.min(cols / MIN_SHARED_COLS).min(rows / MIN_SHARED_ROWS).max(1),
    }
}

impl Plan {
    #[inline]
    pub fn new((rows, cols): (usize, usize), threads: usize) -> Self {
        if threads == 1 { Self::serial(rows, cols) } else { Self::shared(rows, cols, threads) }
    }

    fn serial(rows: usize, cols: usize) -> Self {
        let tile_cols = match cols.div_ceil(MAX_TILE_COLS) {
            1 => MAX_TILE_COLS,
            strips => strip_width(cols, strips),
        };
        Self { rows, cols, tile_rows: MAX_TILE_ROWS, tile_cols, threads: 1 }
    }

    /// Gives every thread the same number of strips.
    fn shared(rows: usize, cols: usize, threads: usize) -> Self {
        // A low grid has few bands, so it needs more strips to make enough tiles.
        let bands = (rows / TALL_TILE_ROWS).max(threads);
        let enough = (TILES_PER_THREAD * threads * threads / bands).min(cols / MIN_SHARED_COLS);
        let strips = cols.div_ceil(MAX_TILE_COLS).max(enough).next_multiple_of(threads);
        let tile_cols = strip_width(cols, strips);

        // Threads idle for about a tile each at the start, which favours low tiles. The overhead of
        // a tile favours tall ones. The sum of the two losses is least at this height.
        let balanced = (TILE_OVERHEAD_ROWS * rows / threads).saturating_mul(strips) / (threads - 1);
        let min_rows = MIN_SHARED_ROWS.max(MIN_SHARED_ROOMS / tile_cols);
        let tile_rows = balanced.isqrt().min(rows.div_ceil(threads)).clamp(min_rows, MAX_TILE_ROWS);
        Self { rows, cols, tile_rows, tile_cols, threads }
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
