//! [`Route`] and [`Move`]: finding, parsing and replaying a route.

use std::fmt::{self, Write};
use std::iter;
use std::str::FromStr;

use crate::error::BadRoute;
use crate::{Grid, Health, Position, RouteError, sweep};

/// A move to a neighbouring room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// To the next column. Prints as `R`.
    #[cfg_attr(feature = "serde", serde(rename = "R"))]
    Right,
    /// To the next row. Prints as `D`.
    #[cfg_attr(feature = "serde", serde(rename = "D"))]
    Down,
}

/// The moves from the first room to the last. Prints as `RRDD`, and is parsed from the same.
///
/// ```
/// use dungeon_core::{Grid, Move, Route};
///
/// let grid = Grid::from_rows([[-2, -3], [-5, 10]])?;
/// let route: Route = "DR".parse()?;
/// assert_eq!(route.moves(), [Move::Down, Move::Right]);
/// assert_eq!(route.min_health(&grid)?, 8);
/// assert_eq!(route.replay(&grid, 8)?, [6, 1, 11]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Route {
    moves: Vec<Move>,
}

impl Route {
    /// A route on which a knight who starts with `start` lives, or `None` if there is none.
    ///
    /// Given any solver's answer, this is a best route. It takes one forward sweep, with one row
    /// of healths and one bit a room. The route leaves each of its rooms with the most health
    /// that any route can. Where coming from above and from the left are equally good, it comes
    /// from above, so on a grid of zeros it runs right first and then down.
    #[must_use]
    pub fn find(grid: &Grid<'_>, start: Health) -> Option<Self> {
        sweep::trace(grid, start)
    }

    /// About how many bytes [`find`](Self::find) takes for a grid of this shape.
    #[must_use]
    pub fn working_memory(rows: usize, cols: usize) -> u64 {
        let (rows, cols) = (rows as u64, cols as u64);
        let row_of_healths = cols.saturating_mul(size_of::<Health>() as u64);
        let bit_a_room = rows.saturating_mul(cols) / 8;
        let byte_a_move = rows.saturating_add(cols);
        row_of_healths.saturating_add(bit_a_room).saturating_add(byte_a_move)
    }

    /// The moves, in order.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The rooms visited, from `(0, 0)` on: one more than there are moves.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let entered = self.moves.iter().scan((0, 0), |(r, c), way| {
            match way {
                Move::Right => *c += 1,
                Move::Down => *r += 1,
            }
            Some((*r, *c))
        });
        iter::once((0, 0)).chain(entered)
    }

    /// The health on leaving each room of the route, from a start of `start`.
    ///
    /// The list runs to the last room even if he dies: the first value below 1 shows where.
    /// A value past the range of `Health` stops at its end.
    ///
    /// # Errors
    ///
    /// If the route does not end in the last room of `grid`.
    pub fn replay(&self, grid: &Grid<'_>, start: Health) -> Result<Vec<Health>, RouteError> {
        Ok(self.gains(grid)?.map(|gain| start.saturating_add(gain)).collect())
    }

    /// The least start with which the knight survives this route.
    ///
    /// # Errors
    ///
    /// If the route does not end in the last room of `grid`.
    pub fn min_health(&self, grid: &Grid<'_>) -> Result<Health, RouteError> {
        Ok(1 - self.gains(grid)?.fold(0, Health::min))
    }

    /// The sum of the rooms so far, after each room.
    fn gains(&self, grid: &Grid<'_>) -> Result<impl Iterator<Item = Health>, RouteError> {
        let downs = self.moves.iter().filter(|&&way| way == Move::Down).count();
        let shape = (downs + 1, self.moves.len() - downs + 1);
        if shape != grid.shape() {
            return Err(RouteError(BadRoute::Shape { route: shape, grid: grid.shape() }));
        }
        Ok(self.positions().scan(0, |gain, position| {
            *gain += Health::from(grid[position]);
            Some(*gain)
        }))
    }
}

impl FromIterator<Move> for Route {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self { moves: moves.into_iter().collect() }
    }
}

/// Reads `R` and `D` in either case, and passes over white space.
///
/// # Errors
///
/// At any other character.
impl FromStr for Route {
    type Err = RouteError;

    fn from_str(text: &str) -> Result<Self, RouteError> {
        let characters = (1..).zip(text.chars()).filter(|(_, found)| !found.is_whitespace());
        characters
            .map(|(place, found)| match found {
                'R' | 'r' => Ok(Move::Right),
                'D' | 'd' => Ok(Move::Down),
                _ => Err(RouteError(BadRoute::Character { place, found })),
            })
            .collect()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(match self {
            Self::Right => 'R',
            Self::Down => 'D',
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|way| way.fmt(f))
    }
}
