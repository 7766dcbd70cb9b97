//! Tiles on several threads. Any thread takes any tile whose two edges are ready.
//!
//! No thread owns a strip. So one that is slow to start, or has lost its core, holds back only the
//! tile that it has in hand.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use dungeon_core::INFINITE;

use crate::plan::{Plan, TileId};
use crate::tile::Edges;
use crate::{Slack, pool};

pub type SolveTile<'a> = dyn Fn(TileId, Edges<'_>) + Sync + 'a;

/// Solves every tile, which turns `bottom` into the slacks of the grid's top row.
pub fn run(plan: Plan, bottom: &mut [Slack], solve_tile: &SolveTile<'_>) {
    let mut wall = vec![INFINITE; plan.rows];
    let unused = |slacks| Edge { tiles_done: 0, slacks: Some(slacks) };
    let bottoms = Vec::from_iter(bottom.rchunks_mut(plan.tile_cols).map(unused));
    let rights = Vec::from_iter(wall.rchunks_mut(plan.tile_rows).map(unused));
    let board = Board { open_strips: bottoms.len(), bottoms, rights };
    let relay = Relay { board: Mutex::new(board), has_changed: Condvar::new() };
    pool::run(plan.threads, |number| relay.work(number, solve_tile));
}

/// The slacks that are passed up a strip, or leftwards along a band.
struct Edge<'a> {
    tiles_done: usize,
    /// `None` while a thread has them in hand.
    slacks: Option<&'a mut [Slack]>,
}

/// How far the work has come.
struct Board<'a> {
    /// One for each strip.
    bottoms: Vec<Edge<'a>>,
    /// One for each band.
    rights: Vec<Edge<'a>>,
    /// How many strips have a tile left to solve.
    open_strips: usize,
}

impl<'a> Board<'a> {
    /// The ready tile that is furthest to the right, since the most tiles wait for that one.
    fn take(&mut self) -> Option<(TileId, Edges<'a>)> {
        self.bottoms.iter_mut().enumerate().find_map(|(strip, bottom)| {
            let band = bottom.tiles_done;
            let right = self.rights.get_mut(band).filter(|right| right.tiles_done == strip)?;
            Some((
                (band, strip),
                Edges { bottom: bottom.slacks.take()?, right: right.slacks.take()? },
            ))
        })
    }

    /// Takes back the edges of a tile that has been solved.
    fn give_back(&mut self, (band, strip): TileId, Edges { bottom, right }: Edges<'a>) {
        self.bottoms[strip] = Edge { tiles_done: band + 1, slacks: Some(bottom) };
        self.rights[band] = Edge { tiles_done: strip + 1, slacks: Some(right) };
        if band + 1 == self.rights.len() {
            self.open_strips = self.open_strips.saturating_sub(1);
        }
    }
}

struct Relay<'a> {
    board: Mutex<Board<'a>>,
    has_changed: Condvar,
}

impl<'a> Relay<'a> {
    /// Solves tiles for as long as the thread with this `number` can be of use. A strip keeps only
    /// one thread busy, so the helpers leave as the strips close, and the caller does the last alone.
    fn work(&self, number: usize, solve_tile: &SolveTile<'_>) {
        let _alarm = StopOnPanic(self);
        let mut board = self.lock();
        while number < board.open_strips {
            let Some((tile, Edges { bottom, right })) = board.take() else {
                board = self.has_changed.wait(board).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            drop(board);
            solve_tile(tile, Edges { bottom, right });
            board = self.lock();
            board.give_back(tile, Edges { bottom, right });
            self.has_changed.notify_all();
        }
    }

    fn lock(&self) -> MutexGuard<'_, Board<'a>> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// If a thread panics, the others must not wait for its tile for ever.
struct StopOnPanic<'r, 'a>(&'r Relay<'a>);

impl Drop for StopOnPanic<'_, '_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.lock().open_strips = 0;
            self.0.has_changed.notify_all();
        }
    }
}
