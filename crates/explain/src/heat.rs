//! Scales a large grid down to blocks, for the page's two heat maps.

use dungeon_core::ndarray::{Array2, indices};
use serde::Serialize;

use crate::Study;

/// The most blocks along the longer side. On a phone, each is then over three pixels wide.
const MAX_BLOCKS: usize = 80;

/// The page stretches a thin grid until it is a tenth as broad as it is long.
const MIN_BLOCKS: usize = MAX_BLOCKS / 10;

/// What the maps show for each block of rooms.
#[derive(Debug, Serialize)]
pub struct Heat {
    /// The rows and columns of rooms in a block. The last blocks may be smaller.
    block: (usize, usize),
    /// The average room of each block, row by row, to two decimal places. It shows broad regions.
    average: Vec<Vec<f64>>,
    /// The worst room of each block. It shows a thin wall or one deadly room, which an average hides.
    worst: Vec<Vec<i32>>,
    /// The blocks that a best route passes through.
    best: Vec<(usize, usize)>,
}

impl Heat {
    pub fn of(study: &Study<'_>) -> Self {
        let (rows, cols) = study.grid.shape();
        let side = rows.max(cols).div_ceil(MAX_BLOCKS);
        let [down, across] = [rows, cols].map(|length| side.min(length.div_ceil(MIN_BLOCKS)));
        let shape = (rows.div_ceil(down), cols.div_ceil(across));

        let mut sums = Array2::from_elem(shape, 0_i64);
        let mut worst = Array2::from_elem(shape, i32::MAX);
        let mut is_best = Array2::from_elem(shape, false);
        for at @ (r, c) in indices((rows, cols)) {
            let block = (r / down, c / across);
            sums[block] += i64::from(study.grid[at]);
            worst[block] = worst[block].min(study.grid[at]);
            is_best[block] |= study.margins.is_on_best_route(at);
        }
        let average = Array2::from_shape_fn(shape, |block @ (r, c)| {
            let rooms = down.min(rows - r * down) * across.min(cols - c * across);
            (100.0 * sums[block] as f64 / rooms as f64).round() / 100.0
        });
        Self {
            block: (down, across),
            average: nested(&average),
            worst: nested(&worst),
            best: indices(shape).into_iter().filter(|&block| is_best[block]).collect(),
        }
    }
}

fn nested<T: Clone>(blocks: &Array2<T>) -> Vec<Vec<T>> {
    blocks.rows().into_iter().map(|row| row.to_vec()).collect()
}

#[cfg(test)]
mod tests {
    use dungeon_core::Grid;

    use super::*;

    #[test]
    fn a_smaller_last_block_is_averaged_over_its_own_rooms() {
        // 161 columns make 53 blocks of three rooms, and one of two.
        let mut row = [i32::MIN; 161];
        row[156..].copy_from_slice(&[1, 0, 0, -3, 8]);
        let grid = Grid::from_rows([row]).unwrap();
        let heat = Heat::of(&Study::new(&grid).unwrap());
        assert_eq!(heat.block, (1, 3));
        assert_eq!(heat.average[0][51..], [f64::from(i32::MIN), 0.33, 2.5]);
        assert_eq!(heat.worst[0][51..], [i32::MIN, 0, -3]);
    }
}
