//! A level designer's whole job: generate levels, keep those within a band of difficulty, and move one
//! to an exact target. A level's difficulty is the health that it needs.
//!
//! Run it with `cargo run --example level_editor`. It depends on `dungeon-solver-wavefront`, to solve
//! many levels, and on `dungeon-solver-table`, to learn which rooms of one level matter.

use std::cmp::Ordering;
use std::error::Error;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::RangeInclusive;

use dungeon_solver_table::{Grid, Health, Position, Solver, Table};
use dungeon_solver_wavefront::Wavefront;

const LEVELS: usize = 10_000;
const SIDE: usize = 8;
const BAND: RangeInclusive<Health> = 20..=30;
const TARGET: Health = 25;

/// A wall is a room that does far more damage than all the others of a route could do or heal.
const WALL: i32 = -1_000_000;

/// So a level needs more than this exactly when no route avoids a wall.
const BLOCKED: Health = -WALL as Health / 2;

#[derive(Clone, Copy)]
enum Tile {
    Floor,
    Potion,
    Rat,
    Ogre,
    Wall,
}

impl Tile {
    fn room(self) -> i32 {
        match self {
            Self::Floor => 0,
            Self::Potion => 4,
            Self::Rat => -3,
            Self::Ogre => -11,
            Self::Wall => WALL,
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    // All the levels lie end to end, at one byte a tile.
    let tiles: Vec<Tile> = (0..LEVELS * SIDE * SIDE).map(random_tile).collect();
    let difficulties = Wavefront::new().min_health_packed((SIDE, SIDE), &tiles, Tile::room)?;

    let blocked = difficulties.iter().filter(|&&difficulty| difficulty > BLOCKED).count();
    let kept: Vec<&[Tile]> = tiles
        .chunks(SIDE * SIDE)
        .zip(&difficulties)
        .filter_map(|(level, difficulty)| BAND.contains(difficulty).then_some(level))
        .collect();
    println!(
        "Of {LEVELS} levels, {blocked} are blocked by walls, and {} need {BAND:?}.",
        kept.len()
    );

    let first = kept.first().ok_or("no level is within the band")?;
    let mut level = Grid::from_fn(SIDE, SIDE, |(r, c)| first[r * SIDE + c].room())?;
    println!("The first of those needs {}.", Table::new().min_health(&level));
    while let Some((at, change)) = next_edit(&level, TARGET) {
        level[at] += i32::try_from(change)?;
        println!("With {change:+} in room {at:?}, it needs {}.", Table::new().min_health(&level));
    }
    println!("Its best route is now {}.", Table::new().solve(&level).route);
    Ok(())
}

/// A change to one room that moves the level's difficulty towards `target`, and never past it.
/// `None` once it is there. The room is the one with the least margin, and the last such on a tie.
fn next_edit(level: &Grid<'_>, target: Health) -> Option<(Position, Health)> {
    let margins = Table::new().margins(level);
    let difficulty = Table::new().min_health(level);
    let gap = (target - difficulty).abs();
    let rooms = (0..level.rows()).flat_map(|r| (0..level.cols()).map(move |c| (r, c))).rev();

    match difficulty.cmp(&target) {
        Ordering::Equal => None,
        Ordering::Less => rooms
            .filter_map(|at| Some((at, margins.can_lose(at)?)))
            .min_by_key(|&(_, loss)| loss)
            .map(|(at, loss)| (at, -loss - gap)),
        // The margin itself already lowers the difficulty by 1.
        Ordering::Greater => rooms
            .filter_map(|at| Some((at, margins.must_gain(at)?)))
            .min_by_key(|&(_, gain)| gain)
            .map(|(at, gain)| (at, gain + gap - 1)),
    }
}

/// Stands in for your own generator.
fn random_tile(place: usize) -> Tile {
    match BuildHasherDefault::<DefaultHasher>::new().hash_one(place) % 10 {
        0 => Tile::Wall,
        1 => Tile::Potion,
        2..=3 => Tile::Floor,
        4..=6 => Tile::Rat,
        _ => Tile::Ogre,
    }
}

#[test]
fn the_job_runs() {
    main().unwrap();
}

#[test]
fn every_edit_comes_closer_until_the_target_is_met() {
    let open = |place| Some(random_tile(place).room()).filter(|&room| room != WALL).unwrap_or(9);
    for (seed, target) in (0..300).zip([1, 2, 10, 25, 80].into_iter().cycle()) {
        let mut level = Grid::from_fn(5, 6, |(r, c)| open(seed * 30 + r * 6 + c)).unwrap();
        let mut gap = Table::new().min_health(&level) - target;
        while let Some((at, change)) = next_edit(&level, target) {
            level[at] += change as i32;
            let new_gap = Table::new().min_health(&level) - target;
            assert!(new_gap.abs() < gap.abs() && new_gap * gap >= 0, "{level} {target}");
            gap = new_gap;
        }
        assert_eq!(gap, 0, "{level} {target}");
    }
}
