//! A grid scaled down to a picture.

use dungeon_core::Grid;
use dungeon_core::ndarray::Axis;
use serde::Serialize;

/// The most pixels a side. At four bytes each in JSON, the picture takes half of the page's 2 MB.
const MAX_SIDE: usize = 500;

/// Each pixel is the mean of a block of rooms.
#[derive(Debug, Serialize)]
pub struct Heat {
    /// The rows and columns of rooms in a block. The last blocks may be smaller.
    block: (usize, usize),
    /// The lowest and the highest mean, rounded.
    low: i64,
    high: i64,
    /// Rows of pixels, from 0 for the lowest mean to 255 for the highest.
    levels: Vec<Vec<u8>>,
}

impl Heat {
    pub fn of(grid: &Grid<'_>) -> Self {
        let block = (grid.rows().div_ceil(MAX_SIDE), grid.cols().div_ceil(MAX_SIDE));
        let rooms = grid.view();
        let bands = rooms.axis_chunks_iter(Axis(0), block.0).map(|band| {
            let blocks = band.axis_chunks_iter(Axis(1), block.1);
            blocks
                .map(|rooms| {
                    rooms.fold(0.0, |sum, &room| sum + f64::from(room)) / rooms.len() as f64
                })
                .collect()
        });
        let means: Vec<Vec<f64>> = bands.collect();

        let low = means.iter().flatten().copied().fold(f64::INFINITY, f64::min);
        let high = means.iter().flatten().copied().fold(f64::NEG_INFINITY, f64::max);
        let level = |&mean: &f64| {
            if high > low { (255.0 * (mean - low) / (high - low)).round() as u8 } else { 128 }
        };
        let levels = means.iter().map(|row| row.iter().map(level).collect()).collect();
        Self { block, low: low.round() as i64, high: high.round() as i64, levels }
    }
}
