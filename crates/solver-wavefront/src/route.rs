//! The table's route, from one bit a room.
//!
//! While a room's slack is worked out, one more comparison tells whether the slack below it is less
//! than the one to its right. That is the room's *turn*. The bits stay in the order in which they
//! were made, since the route reads only `rows + cols` of them.

use std::iter;
use std::sync::OnceLock;

use dungeon_core::{Crossing, Grid, Move, Position, Route};
use fearless_simd::Level;

use crate::plan::Plan;
use crate::tile::Solved;
use crate::{scalar, schedule};

pub fn room_by_room(grid: &Grid<'_>) -> Crossing {
    let cols = grid.cols();
    let mut turns = vec![0; grid.rooms().len().div_ceil(8)];
    let slack = scalar::solve(grid, |(r, c), down| {
        let room = r * cols + c;
        turns[room / 8] |= u8::from(down) << (room % 8);
    });
    let route = walk(grid, |(r, c)| {
        let room = r * cols + c;
        turns[room / 8] >> (room % 8) & 1 == 1
    });
    Crossing::new(slack + 1, route)
}

pub fn in_tiles(level: Level, grid: &Grid<'_>, plan: Plan) -> Crossing {
    let tiles: Vec<OnceLock<Solved>> =
        iter::repeat_with(OnceLock::new).take(plan.tiles()).collect();
    let slack = schedule::solve::<true>(level, grid, plan, |tile, solved| {
        tiles[plan.number(tile)].get_or_init(|| solved);
    });

    // The tile that the route is in, with its top left room. It is looked up only on the way in.
    let mut current: Option<(&Solved, Position)> = None;
    let route = walk(grid, |(r, c)| {
        let is_inside = |&(solved, (top, left)): &(&Solved, Position)| {
            r - top < solved.layout.height && c - left < solved.layout.width
        };
        let (solved, (top, left)) =
            *current.insert(current.filter(is_inside).unwrap_or_else(|| {
                let tile = plan.tile_of((r, c));
                (tiles[plan.number(tile)].get().expect("every tile was solved"), plan.corner(tile))
            }));
        solved.turns_down((r - top, c - left))
    });
    Crossing::new(slack + 1, route)
}

/// Follows the turns from the first room. Along the last row and column there is no choice, and a
/// turn there may have compared the wall with a real slack that equals it.
fn walk(grid: &Grid<'_>, mut turns_down: impl FnMut(Position) -> bool) -> Route {
    let (rows, cols) = grid.shape();
    let (mut r, mut c) = (0, 0);
    let next_move = || {
        let down = (c == cols - 1) | ((r < rows - 1) & turns_down((r, c)));
        (r, c) = (r + usize::from(down), c + usize::from(!down));
        if down { Move::Down } else { Move::Right }
    };
    iter::repeat_with(next_move).take(rows + cols - 2).collect()
}
