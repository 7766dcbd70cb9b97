//! `min_health_packed`, as the trait provides it and as `wavefront` and `bracket` override it.

use dungeon_harness::{Grid, GridError, Health, RoomRange, Solver, answer};
use dungeon_solver_bracket::Bracket;
use dungeon_solver_rolling::Rolling;
use dungeon_solver_wavefront::Wavefront;

/// What each of the three versions of the method makes of the tiles.
fn results<T: Copy + Sync>(
    shape: (usize, usize),
    tiles: &[T],
    room: fn(T) -> i32,
) -> [Result<Vec<Health>, GridError>; 3] {
    [
        Rolling::new().min_health_packed(shape, tiles, room),
        Wavefront::with_threads(2).min_health_packed(shape, tiles, room),
        Bracket::new(Wavefront::new()).min_health_packed(shape, tiles, room),
    ]
}

#[test]
fn answers_keep_their_order_across_chunks_and_threads() {
    // The longer lists are enough for two threads, and end partway through a chunk.
    for ((rows, cols), count) in [((10, 10), 0), ((1, 1), 7), ((7, 13), 25_001), ((300, 300), 25)] {
        let rooms = RoomRange::new(-128, 100).unwrap().grid(1, 1 + rows * cols * count, 0).unwrap();
        let rooms = &rooms.rooms()[1..];
        let grids = rooms.chunks(rows * cols).map(|rooms| Grid::from_slice(rows, cols, rooms));
        let expected = Vec::from_iter(grids.map(|grid| answer(&grid.unwrap())));

        let tiles = Vec::from_iter(rooms.iter().map(|&room| room as i8));
        for result in results((rows, cols), &tiles, i32::from) {
            assert!(result.unwrap() == expected, "{count} of {rows}x{cols}");
        }
    }
}

#[test]
fn a_tile_can_be_an_i16_or_an_enum() {
    #[derive(Clone, Copy)]
    enum Tile {
        Floor,
        Pit,
    }
    let damage = |tile| [0, i32::MIN][tile as usize];
    for result in results((1, 2), &[Tile::Floor, Tile::Floor, Tile::Pit, Tile::Pit], damage) {
        assert_eq!(result, Ok(vec![1, 1 + (1 << 32)]));
    }
    for result in results((2, 1), &[i16::MIN, i16::MAX], i32::from) {
        assert_eq!(result, Ok(vec![1 + (1 << 15)]));
    }
}

#[test]
fn a_partial_grid_or_an_impossible_shape_is_an_error() {
    let tiles = vec![0_i8; 3_000_001];
    for result in results((10, 10), &tiles, i32::from) {
        assert_eq!(result, Err(GridError::PartialGrid { rows: 10, cols: 10, found: 3_000_001 }));
    }
    for (rows, cols) in [(0, 10), (10, 0), (usize::MAX, 2)] {
        for result in results((rows, cols), &tiles, i32::from) {
            assert_eq!(result, Err(Grid::check_shape(rows, cols).unwrap_err()));
        }
    }
}
