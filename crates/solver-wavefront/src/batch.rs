//! Many grids: sharing them among threads, and gathering those of one shape for the lanes.

use dungeon_core::{Grid, Health};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x8, i32x16};

use crate::lanes::{self, Lanes, MAX_LANES};
use crate::layout::BLOCK;
use crate::threads::{self, Limit};
use crate::{lockstep, plan, single};

/// Grids of one shape are looked for among this many neighbours.
pub const CHUNK: usize = 1024;

/// A larger grid fills the lanes well enough by itself.
pub const MAX_ROOMS: usize = 8192;

/// Each thread gets about this many chunks of a short batch, in case they differ in cost.
const CHUNKS_PER_THREAD: usize = 8;

/// A helper thread saves time only if it gets this many rooms.
pub const MIN_ROOMS_PER_THREAD: usize = 1 << 20;

/// The size of a batch is estimated from about this many of its grids.
const SAMPLE: usize = 256;

/// Marks a grid whose answer is still to come. No real answer is below 1.
const UNSOLVED: Health = 0;

pub fn solve(level: Level, limit: Limit, grids: &[Grid<'_>]) -> Vec<Health> {
    let mut answers = vec![UNSOLVED; grids.len()];
    let solve = |(grids, answers)| dispatch!(level, simd => solve_natively(simd, grids, answers));
    threads::with_up_to(limit, useful_threads(grids), |threads| {
        if threads == 1 {
            grids.chunks(CHUNK).zip(answers.chunks_mut(CHUNK)).for_each(solve);
        } else {
            let chunk = grids.len().div_ceil(CHUNKS_PER_THREAD * threads).min(CHUNK);
            threads::share(threads, grids.chunks(chunk).zip(answers.chunks_mut(chunk)), solve);
        }
    });

    if answers.contains(&UNSOLVED) {
        let pairs = grids.iter().zip(&mut answers);
        solve_large(limit, pairs.filter(|(_, answer)| **answer == UNSOLVED).collect());
    }
    answers
}

/// Whether a grid could use several threads by itself. Chunks leave such a grid [`UNSOLVED`].
fn is_large(grid: &Grid<'_>) -> bool {
    plan::useful_threads(grid.shape()) > 1
}

/// How many threads the chunks of a batch can keep busy.
fn useful_threads(grids: &[Grid<'_>]) -> usize {
    let step = (grids.len() / SAMPLE).max(1);
    let sample = grids.iter().step_by(step).filter(|grid| !is_large(grid));
    let rooms: u64 = sample.map(|grid| grid.rooms().len() as u64 * step as u64).sum();
    (rooms / MIN_ROOMS_PER_THREAD as u64).min(grids.len() as u64) as usize
}

/// Solves the grids that are large enough to use several threads each. It is usually faster to give
/// each thread whole grids of its own. The exception is when the largest grid has more rooms than
/// the total divided by the number of threads. Then the grids are solved one after another, each on
/// all the threads that it can use.
fn solve_large(limit: Limit, grids: Vec<(&Grid<'_>, &mut Health)>) {
    let sizes = || grids.iter().map(|(grid, _)| grid.rooms().len() as u64);
    let largest = sizes().max().unwrap_or(1);
    let even_shares = (sizes().sum::<u64>() / largest) as usize;
    let alone = grids.iter().map(|(grid, _)| plan::useful_threads(grid.shape())).max();

    threads::with_up_to(limit, even_shares.max(alone.unwrap_or(1)), |threads| {
        if threads <= even_shares {
            let solve = |(grid, answer): (_, &mut Health)| *answer = single::min_health(grid, 1);
            threads::share(threads, grids.into_iter(), solve);
        } else {
            for (grid, answer) in grids {
                *answer = single::min_health(grid, threads.min(plan::useful_threads(grid.shape())));
            }
        }
    });
}

#[inline(always)]
fn solve_natively<S: Simd>(simd: S, grids: &[Grid<'_>], answers: &mut [Health]) {
    if const { lanes::is_wide::<S>() } {
        solve_chunk::<S, i32x16<S>>(simd, grids, answers);
    } else {
        solve_chunk::<S, i32x8<S>>(simd, grids, answers);
    }
}

/// Solves up to [`CHUNK`] grids, a grid a lane wherever enough of them have one shape.
pub fn solve_chunk<S: Simd, V: Lanes<S>>(simd: S, grids: &[Grid<'_>], answers: &mut [Health]) {
    let mut tickets: Vec<Ticket> = grids.iter().enumerate().map(Ticket::new).collect();
    tickets.sort_unstable();

    for alike in tickets.chunk_by(|a, b| a.shape() == b.shape()) {
        let shape = grids[alike[0].index()].shape();
        let (stragglers, together) = alike.split_at(stragglers(shape, alike.len(), V::LEN));
        for ticket in stragglers {
            let grid = &grids[ticket.index()];
            if !is_large(grid) {
                answers[ticket.index()] = single::min_health(grid, 1);
            }
        }
        if !together.is_empty() {
            solve_together::<S, V>(simd, grids, together, answers);
        }
    }
}

/// Solves the grids that have these `tickets`, which are of one shape, a group at a time.
fn solve_together<S: Simd, V: Lanes<S>>(
    simd: S,
    grids: &[Grid<'_>],
    tickets: &[Ticket],
    answers: &mut [Health],
) {
    let first = &grids[tickets[0].index()];
    let mut row = vec![V::splat(simd, V::INFINITE); first.cols()];
    // The lanes that a short group leaves over solve the first grid again.
    let mut rooms = Vec::with_capacity(tickets.len() + 2 * MAX_LANES);
    rooms.extend(tickets.iter().map(|ticket| grids[ticket.index()].rooms()));
    rooms.resize(tickets.len() + 2 * MAX_LANES, first.rooms());
    let group_at = |start: usize| rooms[start..].first_chunk().expect("the list was padded");

    for (start, group) in (0..).step_by(V::LEN).zip(tickets.chunks(V::LEN)) {
        let (slacks, overflows) =
            lockstep::solve(simd, group_at(start), group_at(start + V::LEN), &mut row);
        for (lane, (ticket, &slack)) in group.iter().zip(slacks.as_slice()).enumerate() {
            answers[ticket.index()] = match overflows >> lane & 1 {
                0 => slack.into() + 1,
                _ => single::min_health(&grids[ticket.index()], 1),
            };
        }
    }
}

/// How many of `count` grids of one shape are better solved alone.
fn stragglers((rows, cols): (usize, usize), count: usize, lanes: usize) -> usize {
    match count % lanes {
        _ if cols < BLOCK || rows * cols > MAX_ROOMS => count,
        few if few < lanes / 2 => few,
        _ => 0,
    }
}

/// A grid's shape and then its place in the chunk, packed into one number, which sorts quickly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket(u64);

impl Ticket {
    /// A side over 65,535 is stored as 65,535, so two such grids of different shapes may get the
    /// same shape here. That is harmless: they have over [`MAX_ROOMS`] rooms, so each is solved
    /// alone.
    fn new((index, grid): (usize, &Grid<'_>)) -> Self {
        let field = |value: usize| value.min(u16::MAX.into()) as u64;
        Self(field(grid.rows()) << 32 | field(grid.cols()) << 16 | index as u64)
    }

    fn shape(self) -> u64 {
        self.0 >> 16
    }

    fn index(self) -> usize {
        usize::from(self.0 as u16)
    }
}
