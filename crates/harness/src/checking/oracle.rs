//! Right answers, found without the recurrence that the strategies share.

use dungeon_core::{Crossing, Grid, Health, Position};

/// The answer, by walking every route. Only for small grids: 10x10 has 48,620 routes.
#[must_use]
pub fn enumerate_routes(grid: &Grid<'_>) -> Health {
    1 - best_low_point(grid, (0, 0), 0, 0)
}

/// Over all ways to finish a route, the highest that the lowest running sum can be.
fn best_low_point(grid: &Grid<'_>, (r, c): Position, sum: Health, lowest: Health) -> Health {
    let sum = sum + Health::from(grid[(r, c)]);
    let lowest = lowest.min(sum);
    [(r, c + 1), (r + 1, c)]
        .into_iter()
        .filter(|&(r, c)| r < grid.rows() && c < grid.cols())
        .map(|next| best_low_point(grid, next, sum, lowest))
        .max()
        .unwrap_or(lowest)
}

/// Whether a knight who begins with `start` can leave the last room alive.
///
/// This *forward sweep* visits every room, and keeps the most health that he can have on leaving it. As
/// the reference, it takes none of the shortcuts of [`dungeon_core::survives`].
fn survives(grid: &Grid<'_>, start: Health) -> bool {
    // The health on leaving each room of the latest row. Below 1, he is dead.
    let mut healths = vec![0; grid.cols()];
    healths[0] = start;
    for rooms in grid.iter_rows() {
        let mut left = 0;
        for (above, &room) in healths.iter_mut().zip(rooms) {
            let entering = left.max(*above);
            left = if entering >= 1 { entering.saturating_add(room.into()) } else { 0 };
            *above = left;
        }
    }
    healths[grid.cols() - 1] >= 1
}

/// Whether the knight lives with `claim` and dies with one less. Two forward sweeps, at any size.
#[must_use]
pub fn is_answer(grid: &Grid<'_>, claim: Health) -> bool {
    survives(grid, claim) && !survives(grid, claim - 1)
}

/// Whether the route crosses `grid`, and needs exactly the health that comes with it.
pub(crate) fn route_fits(crossing: &Crossing, grid: &Grid<'_>) -> bool {
    crossing.route.min_health(grid) == Ok(crossing.min_health)
}

/// The answer at any size, by binary search with the forward sweep. It uses no strategy's code.
#[must_use]
pub fn answer(grid: &Grid<'_>) -> Health {
    let mut enough: Health = 1;
    while !survives(grid, enough) {
        enough = enough.saturating_mul(2);
    }
    least(enough / 2 + 1, enough, |start| survives(grid, start))
}

/// The least value in `low..=high` that `passes`, given that `high` does.
pub(crate) fn least(mut low: Health, mut high: Health, passes: impl Fn(Health) -> bool) -> Health {
    while low < high {
        let middle = low.midpoint(high);
        if passes(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
