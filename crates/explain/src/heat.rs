//! A grid scaled down to a picture.

use std::cmp::Reverse;
use std::iter::{repeat_n, zip};

use dungeon_core::Grid;
use dungeon_core::ndarray::{ArrayView2, Axis};
use serde::Serialize;

/// The most pixels a side. At two bytes each in JSON, the picture takes half a megabyte.
const MAX_SIDE: usize = 500;

/// As many as `page/heat.js` has.
const COLOURS: usize = 7;

/// Each pixel is the room of a block that stands out most: the furthest from the grid's median.
///
/// That keeps a deadly wall among safe rooms, and a safe corridor among deadly ones. A mean would
/// water both down.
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
    /// The lowest and the highest room that have this shade.
    low: i32,
    high: i32,
    /// How far its middle room is from the grid's median. Where the page has to shrink the picture
    /// further, the shade with the most of this is kept.
    contrast: u32,
}

impl Heat {
    pub fn of(grid: &Grid<'_>) -> Self {
        let block = (grid.rows().div_ceil(MAX_SIDE), grid.cols().div_ceil(MAX_SIDE));
        let median = median(grid);
        // Of two rooms that are equally far, the worse one is kept.
        let standing_out = |rooms: ArrayView2<'_, i32>| {
            let rooms = rooms.iter().copied();
            rooms.max_by_key(|&room| (room.abs_diff(median), Reverse(room))).unwrap_or(median)
        };
        let rooms = grid.view();
        let bands = rooms.axis_chunks_iter(Axis(0), block.0);
        let rooms: Vec<Vec<i32>> = bands
            .map(|band| band.axis_chunks_iter(Axis(1), block.1).map(standing_out).collect())
            .collect();

        let key = key(rooms.concat(), median);
        let shade = |&room: &i32| key.partition_point(|shade| shade.high < room);
        let pixels = rooms.iter().map(|row| row.iter().map(shade).collect()).collect();
        Self { block, key, pixels }
    }
}

fn median(grid: &Grid<'_>) -> i32 {
    let mut rooms = grid.rooms().to_vec();
    *rooms.select_nth_unstable(grid.rooms().len() / 2).1
}

fn key(mut rooms: Vec<i32>, median: i32) -> Vec<Shade> {
    rooms.sort_unstable();
    let coloured = Vec::from_iter(zip(&rooms, colours(&rooms)));
    let shades = coloured.chunk_by(|(_, one), (_, other)| one == other).map(|alike| Shade {
        colour: alike[0].1,
        low: *alike[0].0,
        high: *alike[alike.len() - 1].0,
        contrast: alike[alike.len() / 2].0.abs_diff(median),
    });
    shades.collect()
}

/// Each room's colour, which goes half by its rank and half by its damage.
///
/// By rank alone, a few deadly rooms would share a colour with thousands of mild ones. By damage
/// alone, one extreme room would press all the others into one colour.
fn colours(sorted: &[i32]) -> Vec<usize> {
    // Damage counts from 0, or from the best room if all do harm, and by its order of magnitude.
    let harmless = sorted[sorted.len() - 1].min(0);
    let damage = |room: i32| f64::from(room.min(harmless).abs_diff(harmless)).ln_1p();
    let most_damage = damage(sorted[0]);

    let mut colours = Vec::new();
    for equal in sorted.chunk_by(|a, b| a == b) {
        // Both run from 0, the darkest, up to 1. Equal rooms share their middle rank.
        let by_rank = (colours.len() + equal.len() / 2) as f64 / sorted.len() as f64;
        let by_damage =
            if most_damage > 0.0 { 1.0 - damage(equal[0]) / most_damage } else { by_rank };
        let colour = ((by_rank + by_damage) / 2.0 * COLOURS as f64) as usize;
        colours.extend(repeat_n(colour, equal.len()));
    }
    colours
}

#[cfg(test)]
mod tests {
    use dungeon_harness::Pattern;

    use super::*;

    #[test]
    fn deadly_rooms_share_no_shade_with_mild_ones_whatever_else_there_is() {
        for other in [0, i32::MIN, i32::MAX] {
            let key = key(Pattern::Trap.rooms(200, 200, 0).chain([other]).collect(), 0);
            assert!(key.iter().all(|shade| shade.high <= -500 || shade.low >= -5), "{key:?}");
            let mild = key.iter().filter(|shade| shade.low >= -5);
            assert!(mild.count() >= 4, "{key:?}");
        }
    }

    #[test]
    fn a_room_that_stands_out_keeps_its_value_in_a_block() {
        for (odd, usual) in [(-1000, 0), (0, -1000), (1000, -1)] {
            let room = |at| if at == (700, 1) { odd } else { usual };
            let heat = Heat::of(&Grid::from_fn(1500, 2, room).unwrap());
            let shown = Vec::from_iter(heat.pixels[700 / 3].iter().map(|&shade| &heat.key[shade]));
            assert_eq!((shown[0].low, shown[0].high), (usual, usual));
            assert_eq!((shown[1].low, shown[1].high), (odd, odd));
            assert!(shown[1].contrast > shown[0].contrast);
        }
    }

    #[test]
    fn equal_rooms_have_one_shade_and_harmless_ones_go_by_rank() {
        assert_eq!(key(vec![0; 999], 0), [Shade { colour: 3, low: 0, high: 0, contrast: 0 }]);
        assert_eq!(key(Vec::from_iter(1..=70), 35).len(), COLOURS);
    }
}
