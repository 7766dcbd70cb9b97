//! A grid scaled down to a picture.

use dungeon_core::Grid;
use dungeon_core::ndarray::Axis;
use serde::Serialize;

/// The most pixels a side. At two bytes each in JSON, the picture takes half a megabyte.
const MAX_SIDE: usize = 500;

/// As many as `page/figures.js` has colours.
const SHADES: usize = 7;

/// Each pixel is the mean of a block of rooms. Shades go by rank, with about as many pixels in
/// each, so that an extreme room cannot press all the others into one.
#[derive(Debug, Serialize)]
pub struct Heat {
    /// The rows and columns of rooms in a block. The last blocks may be smaller.
    block: (usize, usize),
    /// The shades in use, darkest first.
    key: Vec<Shade>,
    /// Rows of pixels, each an index into `key`.
    pixels: Vec<Vec<usize>>,
}

#[derive(Debug, PartialEq, Serialize)]
struct Shade {
    colour: usize,
    /// The lowest and the highest mean that have this shade.
    low: f64,
    high: f64,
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

        let key = key(means.concat());
        let shade = |&mean: &f64| key.partition_point(|shade| shade.high < mean);
        let pixels = means.iter().map(|row| row.iter().map(shade).collect()).collect();
        Self { block, key, pixels }
    }
}

fn key(mut means: Vec<f64>) -> Vec<Shade> {
    means.sort_unstable_by(f64::total_cmp);
    let mut key: Vec<Shade> = Vec::new();
    let mut lower = 0;
    for equal in means.chunk_by(|a, b| a == b) {
        // Equal means share the shade of their middle rank.
        let colour = (lower + equal.len() / 2) * SHADES / means.len();
        lower += equal.len();
        match key.last_mut() {
            Some(shade) if shade.colour == colour => shade.high = equal[0],
            _ => key.push(Shade { colour, low: equal[0], high: equal[0] }),
        }
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extreme_room_leaves_the_other_shades_alone() {
        let heat = |last| Heat::of(&Grid::from_rows([[1, 2, 3, 4, 5, 6, last]]).unwrap());
        assert_eq!(heat(i32::MAX).pixels, [[0, 1, 2, 3, 4, 5, 6]]);
        assert_eq!(heat(i32::MIN).pixels, [[1, 2, 3, 4, 5, 6, 0]]);
    }

    #[test]
    fn equal_rooms_have_one_shade_and_an_odd_one_out_has_its_own() {
        let zeros = Shade { colour: 3, low: 0.0, high: 0.0 };
        let mut means = vec![0.0; 999];
        assert_eq!(key(means.clone()).iter().collect::<Vec<_>>(), [&zeros]);
        means.push(-5.0);
        assert_eq!(key(means), [Shade { colour: 0, low: -5.0, high: -5.0 }, zeros]);
    }
}
