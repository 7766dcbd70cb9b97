//! The cross-check: solvers against the oracles, on many grids, in parallel.

use dungeon_core::{Grid, Health, Solver};
use rayon::prelude::*;

use super::faults::{Fault, try_alone, try_packed, try_together};
use super::limits::{LEETCODE_SIDE, Limits};
use crate::{Failure, Pattern, enumerate_routes, is_answer};

/// Each entry is a set of room values (an *alphabet*) and a number of rooms. Every grid with up to
/// that many rooms, all from that set, is tried. So the first entry gives every grid of up to 9
/// rooms that holds only 0, -1 and 1.
const ALPHABETS: [(&[i32], usize); 3] = [
    // Ties, and off-by-one mistakes.
    (&[0, -1, 1], 9),
    // A loss, a larger gain and a larger loss, which together can defeat a forward DP.
    (&[0, -1, 2, -2], 9),
    // Overflows, and bounds that are too small.
    (&[0, -1, i32::MAX, i32::MIN], 6),
];

/// The most small grids in one batch.
const BATCH: usize = 100;

/// Every small side, then those on and around the multiples of 16 at which vectors fill up.
const SIDES: [usize; 22] =
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 16, 17, 31, 32, 33, 63, 64, 65, 95, 96, 97];

const WIDE_SHAPE: (usize, usize) = (17, 16_385);

/// Two million rooms: more than all the other shapes together, so only some patterns get it.
const HUGE_SHAPE: (usize, usize) = (1025, 2049);
const HUGE_PATTERNS: [Pattern; 7] = {
    use Pattern::*;
    [Uniform, Drain, Ties, Corridor, Mirage, Extremes, Detour]
};

/// Tries every grid of up to 9 rooms that is made of a few small values, and then every [`Pattern`] at
/// many shapes. Returns how many grids were tried.
///
/// Its largest grids are 1025x2049 and 17x16385, and rooms come from all of `i32`. It prints nothing, and
/// a slow solver can take minutes or never finish, so begin with [`cross_check_up_to`].
///
/// Every method is checked. `min_health` must give the answer. `solve` must give it too, with a
/// route that needs exactly that much. `min_health_each` and `min_health_packed` must give the same
/// answers as single calls.
///
/// # Errors
///
/// The first thing that a solver gets wrong, or panics on, shrunk to a small grid.
pub fn cross_check(solvers: &[&dyn Solver], seed: u64) -> Result<usize, Box<Failure>> {
    Ok(try_small_grids(solvers, Limits::None)? + try_patterns(solvers, seed, Limits::None)?)
}

/// [`cross_check`] within LeetCode's limits: sides of up to 200, and rooms from -1000 to 1000.
///
/// A solver that counts in 32 bits can pass this, though it is wrong on larger rooms.
///
/// ```no_run
/// use dungeon_harness::{baseline, cross_check, cross_check_leetcode};
///
/// assert!(cross_check_leetcode(&[baseline()], 0).is_ok());
/// assert!(cross_check(&[baseline()], 0).is_err());
/// ```
///
/// # Errors
///
/// As for [`cross_check`]. The failure's grid is within the limits too.
pub fn cross_check_leetcode(solvers: &[&dyn Solver], seed: u64) -> Result<usize, Box<Failure>> {
    cross_check_up_to(solvers, seed, LEETCODE_SIDE)
}

/// [`cross_check_leetcode`] with no side above `side`, for a quick check or a slow solver.
///
/// Its largest grid is `side` by `side`. A `side` of 0 counts as 1, and one above 200 as 200. A plain
/// recursion, which takes exponential time, passes with a side of 8 in seconds.
///
/// # Errors
///
/// As for [`cross_check`]. The failure's grid is within the limits too.
pub fn cross_check_up_to(
    solvers: &[&dyn Solver],
    seed: u64,
    side: usize,
) -> Result<usize, Box<Failure>> {
    let limits = Limits::LeetCode { side: side.clamp(1, LEETCODE_SIDE) };
    Ok(try_small_grids(solvers, limits)? + try_patterns(solvers, seed, limits)?)
}

/// Tries each of [`ALPHABETS`] against [`enumerate_routes`]. Returns how many grids that was.
fn try_small_grids(solvers: &[&dyn Solver], limits: Limits) -> Result<usize, Box<Failure>> {
    let mut count = 0;
    for (alphabet, most_rooms) in ALPHABETS {
        let alphabet = Vec::from_iter(alphabet.iter().map(|&room| limits.nearest_room(room)));
        for rooms in 1..=most_rooms {
            let is_allowed = |&rows: &usize| {
                rooms.is_multiple_of(rows) && limits.allow_shape((rows, rooms / rows))
            };
            for rows in (1..=rooms).filter(is_allowed) {
                let grids = alphabet.len().pow(rooms as u32);
                let fault = (0..grids).into_par_iter().chunks(BATCH).find_map_first(|indices| {
                    let nth = |index| nth_grid(&alphabet, rows, rooms / rows, index);
                    let batch: Vec<Grid<'_>> = indices.into_iter().map(nth).collect();
                    try_together(solvers, &batch, |grid, got| got == enumerate_routes(grid))
                        .and_then(|answers| try_packed(solvers, &batch, &answers))
                        .err()
                });
                report(fault, limits)?;
                count += grids;
            }
        }
    }
    Ok(count)
}

/// Tries every [`Pattern`] at many shapes, against [`is_answer`]. Returns how many grids that was.
fn try_patterns(solvers: &[&dyn Solver], seed: u64, limits: Limits) -> Result<usize, Box<Failure>> {
    let patterns = || Pattern::all().iter().filter(|&&pattern| limits.allow_pattern(pattern));
    let with_each_pattern = |shape| patterns().map(move |&pattern| (pattern, shape));
    // There is a batch for each of `SIDES`, with every shape whose longer side that is. The batch goes
    // through those shapes once for each pattern, so grids of one shape are not next to each other.
    let batches = SIDES.into_iter().filter(|&side| limits.allow_shape((side, side))).map(|side| {
        let shorter = SIDES.into_iter().filter(move |&other| other < side);
        let shapes =
            shorter.flat_map(move |other| [(other, side), (side, other)]).chain([(side, side)]);
        let with_each_shape = |&pattern| shapes.clone().map(move |shape| (pattern, shape));
        patterns().flat_map(with_each_shape).collect::<Vec<_>>()
    });
    let side = limits.leetcode_side();
    let large_shapes = [(side, side), (1, side), (side, 1), WIDE_SHAPE];
    let large = long_shapes().chain(large_shapes).flat_map(with_each_pattern);
    let huge = HUGE_PATTERNS.map(|pattern| (pattern, HUGE_SHAPE));
    let singles = large.chain(huge).filter(|&(_, shape)| limits.allow_shape(shape));
    let jobs: Vec<_> = batches.chain(singles.map(|single| vec![single])).collect();

    let fault = jobs.par_iter().enumerate().with_max_len(1).find_map_first(|(job, kinds)| {
        let grids = (0..).zip(kinds).map(|(place, &(pattern, (rows, cols))): (u64, _)| {
            let seed = seed.rotate_left(32) ^ ((job as u64) << 16 | place);
            pattern.grid(rows, cols, seed).expect("no side is 0")
        });
        let grids = Vec::from_iter(grids);
        let answers = match &grids[..] {
            [single] => try_alone(solvers, single, is_answer).map(|answer| vec![answer]),
            batch => try_together(solvers, batch, is_answer),
        };
        answers.and_then(|answers| try_packed(solvers, &grids, &answers)).err()
    });
    report(fault, limits)?;
    Ok(jobs.iter().map(Vec::len).sum())
}

/// Tries `min_health` and `solve` on one grid of any size, against [`is_answer`]. Returns the answer.
///
/// # Errors
///
/// As for [`cross_check`].
pub fn check_grid(solvers: &[&dyn Solver], grid: &Grid<'_>) -> Result<Health, Box<Failure>> {
    try_alone(solvers, grid, is_answer).map_err(|fault| fault.into_failure(Limits::None))
}

/// [`check_grid`] for each of `grids`, then `min_health_each` on them all. Returns the answers.
///
/// # Errors
///
/// As for [`cross_check`].
pub fn check_batch(
    solvers: &[&dyn Solver],
    grids: &[Grid<'_>],
) -> Result<Vec<Health>, Box<Failure>> {
    try_together(solvers, grids, is_answer).map_err(|fault| fault.into_failure(Limits::None))
}

/// Tall and wide shapes, just past each power of two from 128 to 8192. Solvers tend to cut grids
/// into pieces of such sizes, and the last piece is then a single row or column.
fn long_shapes() -> impl Iterator<Item = (usize, usize)> {
    (7..=13).map(|power| (1 << power) + 1).flat_map(|long| [(long, 17), (17, long)])
}

/// The grid whose rooms are the digits of `index`, written in `alphabet`.
fn nth_grid(alphabet: &[i32], rows: usize, cols: usize, index: usize) -> Grid<'static> {
    let digit = |place: usize| alphabet[index / alphabet.len().pow(place as u32) % alphabet.len()];
    Grid::from_vec(rows, cols, (0..rows * cols).map(digit).collect()).expect("no side is 0")
}

fn report(fault: Option<Fault<'_>>, limits: Limits) -> Result<(), Box<Failure>> {
    fault.map_or(Ok(()), |fault| Err(fault.into_failure(limits)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mistakes;

    #[test]
    #[ignore = "slow: up to a million grids for each mistake"]
    fn small_grids_alone_catch_every_mistake_that_nine_rooms_can_show() {
        for mistake in mistakes().iter().filter(|mistake| mistake.name() != "few-ways-kept") {
            let failure = try_small_grids(&[mistake], Limits::None).expect_err(mistake.name());
            assert_eq!(failure.expected, enumerate_routes(&failure.grid));
            assert_eq!(failure.got, Some(mistake.min_health(&failure.grid)));
            assert_ne!(failure.got, Some(failure.expected));
            let of_range = ["low-upper-bound", "small-infinity", "32-bit-overflow"];
            let is_mild = failure.grid.rooms().iter().all(|room| (-2..=2).contains(room));
            assert_eq!(is_mild, !of_range.contains(&mistake.name()), "{failure}");
        }
    }

    #[test]
    fn patterns_alone_catch_every_mistake_and_shrink_it() {
        for mistake in mistakes() {
            let failure = try_patterns(&[mistake], 0, Limits::None).expect_err(mistake.name());
            assert!(failure.grid.rooms().len() <= 12, "{failure}");
        }
    }
}
