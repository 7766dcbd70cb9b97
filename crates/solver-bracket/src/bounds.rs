//! Growing the corner until the bounds meet, or cannot be expected to.

use dungeon_core::{Grid, Health, Position, Route};

use crate::corner::Corner;
use crate::walk::Walk;

const FIRST_SIDE: usize = 16;

/// A corner may hold one room in this many. It is swept twice, a room at a time, and a vector
/// fallback is ten times faster than that, so even this share costs a few percent.
const GRID_TO_CORNER: usize = 1024;

/// What can be learnt about a grid without a fallback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// The answer is at least this.
    pub lower: Health,
    /// Whether a route was found that needs no more, so that `lower` is the answer.
    pub are_met: bool,
    /// How many times a room was read.
    pub rooms_read: usize,
}

impl Bounds {
    /// Tries to make the bounds meet, from a corner of `grid` and one route across it.
    #[must_use]
    pub fn of(grid: &Grid<'_>) -> Self {
        search(grid).0
    }
}

/// The bounds, and the room by which the last walk left the corner.
pub fn search(grid: &Grid<'_>) -> (Bounds, Position) {
    grow(grid, FIRST_SIDE, grid.rooms().len() / GRID_TO_CORNER)
}

fn grow(grid: &Grid<'_>, first_side: usize, most_rooms: usize) -> (Bounds, Position) {
    let mut corner = Corner::new(grid, first_side);
    let mut rooms_read = 0;
    loop {
        let lower = corner.least_start();
        let (exit, mut health) = corner.healthiest_exit(lower);
        let mut walk = Walk::new(grid, exit);
        let are_met = walk.all(|(_, room)| {
            health = health.saturating_add(room.into());
            health >= 1
        });
        rooms_read += 2 * corner.rooms() + walk.rooms_read;

        // Go on only if a larger corner can take in the room where he died.
        corner = Corner::new(grid, 2 * corner.side());
        let up_to_death = Corner::new(grid, walk.at.0.max(walk.at.1));
        if are_met || corner.rooms().max(up_to_death.rooms()) > most_rooms {
            return (Bounds { lower, are_met, rooms_read }, exit);
        }
    }
}

/// The route that made the bounds meet: the healthiest way to `exit`, and the walk from there.
///
/// The search keeps no moves, so that the answer alone takes no memory for them. Its rooms are
/// still in the cache, which makes going over them again cheap.
pub fn retrace(grid: &Grid<'_>, start: Health, exit @ (r, c): Position) -> Route {
    let up_to_exit = Grid::from_fn(r + 1, c + 1, |at| grid[at]).expect("a corner fits in memory");
    let to_exit = Route::find(&up_to_exit, start).expect("he leaves the exit alive");
    to_exit.moves().iter().copied().chain(Walk::new(grid, exit).map(|(way, _)| way)).collect()
}

#[cfg(test)]
mod tests {
    use dungeon_core::survives;
    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::{Rng, SeedableRng};

    use super::*;

    /// A corner of the real size grows only in a grid of a million rooms, so these start from one.
    #[test]
    fn a_growing_corner_gives_true_bounds_and_a_best_route() {
        let mut rng = Pcg32::seed_from_u64(174);
        let (mut met_after_growing, mut unmet) = (0, 0);
        for _ in 0..3000 {
            let mut below = |count: u32| rng.next_u32() % count;
            let (rows, cols) = (1 + below(40) as usize, 1 + below(40) as usize);
            let rooms = (0..rows * cols).map(|_| below(19) as i32 - 10).collect();
            let grid = Grid::from_vec(rows, cols, rooms).unwrap();

            let (bounds, exit) = grow(&grid, 1, below(400) as usize);
            assert!(!survives(&grid, bounds.lower - 1), "{grid}");
            if bounds.are_met {
                let route = retrace(&grid, bounds.lower, exit);
                assert_eq!(route.min_health(&grid), Ok(bounds.lower), "{grid}");
            }
            met_after_growing += usize::from(bounds.are_met && exit.0.max(exit.1) >= 2);
            unmet += usize::from(!bounds.are_met);
        }
        assert!(met_after_growing > 200 && unmet > 200, "{met_after_growing} and {unmet}");
    }
}
