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
    let mut walk = Walk::new(grid);
    walk.cross((0, 0), grid.shape(), |(r, c)| {
        let room = r * cols + c;
        turns[room / 8] >> (room % 8) & 1 == 1
    });
    Crossing::new(slack + 1, walk.finish())
}

pub fn in_tiles(level: Level, grid: &Grid<'_>, plan: Plan) -> Crossing {
    let tiles: Vec<OnceLock<Solved>> =
        iter::repeat_with(OnceLock::new).take(plan.tiles()).collect();
    let slack = schedule::solve::<true>(level, grid, plan, |tile, solved| {
        tiles[plan.number(tile)].get_or_init(|| solved);
    });

    let mut walk = Walk::new(grid);
    while walk.has_choice() {
        let tile = plan.tile_of(walk.at);
        let solved = tiles[plan.number(tile)].get().expect("every tile was solved");
        let shape = (solved.layout.height, solved.layout.width);
        walk.cross(plan.corner(tile), shape, solved.turns_down());
    }
    Crossing::new(slack + 1, walk.finish())
}

/// The route so far, which follows the turns from the first room.
struct Walk {
    at: Position,
    last_room: Position,
    moves: Vec<Move>,
}

impl Walk {
    fn new(grid: &Grid<'_>) -> Self {
        let (rows, cols) = grid.shape();
        let moves = Vec::with_capacity(rows + cols - 2);
        Self { at: (0, 0), last_room: (rows - 1, cols - 1), moves }
    }

    /// Whether the route is still above the last row and left of the last column.
    ///
    /// The turn bits of the last row and the last column may be wrong, so they are never read.
    /// There, one neighbour is outside the grid, and a 32-bit lane stands for its infinite slack
    /// with `i32::MAX`. A real slack can be `i32::MAX` too, and then the comparison cannot tell
    /// which way is open.
    fn has_choice(&self) -> bool {
        self.at.0 < self.last_room.0 && self.at.1 < self.last_room.1
    }

    /// Goes on until the route has no choice, or leaves the rectangle that it is in.
    /// `turns_down` is given places within that rectangle.
    fn cross(
        &mut self,
        (top, left): Position,
        (height, width): (usize, usize),
        turns_down: impl Fn(Position) -> bool,
    ) {
        let height = height.min(self.last_room.0 - top);
        let width = width.min(self.last_room.1 - left);
        let (mut r, mut c) = (self.at.0 - top, self.at.1 - left);
        while r < height && c < width {
            let down = turns_down((r, c));
            self.moves.push(if down { Move::Down } else { Move::Right });
            (r, c) = (r + usize::from(down), c + usize::from(!down));
        }
        self.at = (top + r, left + c);
    }

    /// Goes straight on to the last room.
    fn finish(mut self) -> Route {
        self.moves.extend(iter::repeat_n(Move::Down, self.last_room.0 - self.at.0));
        self.moves.extend(iter::repeat_n(Move::Right, self.last_room.1 - self.at.1));
        self.moves.into_iter().collect()
    }
}
