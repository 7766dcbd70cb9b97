//! How large the tiles are, and whether threads share them.

use crate::kernel::WIDTH_UNIT;

/// Wide tiles read long runs of memory, but a tile's row of slacks should stay near the core.
const MAX_TILE_COLS: usize = 8192;

/// Tall tiles spend less on ramps and edges, but an overflow wastes up to a tile of work.
const MAX_TILE_ROWS: usize = 1024;

/// Waking a thread costs about as much as solving this many rooms.
const MIN_ROOMS_A_THREAD: usize = 1 << 19;

/// The smallest tile that is worth handing to another thread.
const MIN_SHARED_COLS: usize = 256;
const MIN_SHARED_ROWS: usize = 16;
const MIN_SHARED_ROOMS: usize = 1 << 16;

/// Threads idle on the first and last anti-diagonals. This many for each thread make that brief.
const DIAGONALS_A_THREAD: usize = 6;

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

    /// Aims at a whole number of tiles for each thread on most anti-diagonals.
    pub fn for_threads(rows: usize, cols: usize, threads: usize) -> Self {
        let strips = cols.div_ceil(MAX_TILE_COLS).next_multiple_of(threads);
        let tile_cols = strip_width(cols, strips).max(MIN_SHARED_COLS);

        let diagonals = DIAGONALS_A_THREAD * threads;
        let bands = if strips >= diagonals { threads } else { diagonals };
        let min_rows = MIN_SHARED_ROWS.max(MIN_SHARED_ROOMS / tile_cols);
        let tile_rows = rows.div_ceil(bands).clamp(min_rows, MAX_TILE_ROWS);

        if threads > 1 && rows > tile_rows && cols > tile_cols {
            Self { tile_rows, tile_cols, parallel: true }
        } else {
            Self::serial(cols)
        }
    }
}

/// A width that cuts `cols` into about equal `strips`, with overhang in the leftmost alone.
fn strip_width(cols: usize, strips: usize) -> usize {
    cols.div_ceil(strips).next_multiple_of(WIDTH_UNIT)
}
