//! A grid scaled down to a picture.

use dungeon_core::ndarray::{Array2, indices};
use serde::Serialize;

use crate::Study;

/// The dots along the longer side. On a phone, each is then over three pixels wide.
const MOST_DOTS: usize = 80;

/// The page stretches a thin grid until it is a tenth as broad as it is long.
const FEWEST_DOTS: usize = MOST_DOTS / 10;

/// A dot for each block of rooms.
#[derive(Debug, Serialize)]
pub struct Heat {
    /// The rows and columns of rooms in a block. The last blocks may be smaller.
    block: (usize, usize),
    /// The worst room of each block, row by row. A mean would hide a wall, or one deadly room.
    worst: Vec<Vec<i32>>,
    /// The blocks that a best route passes through.
    best: Vec<(usize, usize)>,
}

impl Heat {
    pub fn of(study: &Study<'_>) -> Self {
        let (rows, cols) = study.grid.shape();
        let side = rows.max(cols).div_ceil(MOST_DOTS);
        let [down, across] = [rows, cols].map(|length| side.min(length.div_ceil(FEWEST_DOTS)));
        let shape = (rows.div_ceil(down), cols.div_ceil(across));

        let mut worst = Array2::from_elem(shape, i32::MAX);
        let mut is_best = Array2::from_elem(shape, false);
        for at @ (r, c) in indices((rows, cols)) {
            let dot = (r / down, c / across);
            worst[dot] = worst[dot].min(study.grid[at]);
            is_best[dot] |= study.margins.is_on_best_route(at);
        }
        Self {
            block: (down, across),
            worst: worst.rows().into_iter().map(|row| row.to_vec()).collect(),
            best: indices(shape).into_iter().filter(|&dot| is_best[dot]).collect(),
        }
    }
}
