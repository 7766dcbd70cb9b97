//! The `ladder` pattern: many ways lead into one room, none of them both safer and healthier than another,
//! and only one is part of a best route.
//!
//! ```text
//! 0  -1   2  -3   4  -5   6  -1000  -1000
//! 0   0   0   0   0   0   0     -4      0
//! ```
//!
//! Each pair of rooms in the top row is a *rung*: a dip, and then a gain. A knight who steps down
//! after a later rung has dipped lower, but arrives with more health, so no way into the bottom row beats
//! another. The *toll*, a harmful room near its end, decides which is best. Here that is the second rung, whose dip of 2
//! and gain of 2 together just pay the toll of 4.

use dungeon_core::Position;

use super::random::Random;

const WALL: i32 = -1000;

/// No dip or gain then passes 400. So every room is within LeetCode's limits, and a way through a
/// wall, which needs over 600, is never best.
const MOST_RUNGS: usize = 100;
const LARGEST_STEP: i32 = 4;

/// 2^64 over the golden ratio. Its multiples spread evenly, however few of them are taken.
const GOLDEN_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// A ladder that runs along a grid's longer side. It is described here as running across.
pub struct Ladder {
    runs_down: bool,
    length: usize,
    /// The top row, as far as its first wall.
    top: Vec<i32>,
    toll: i32,
}

impl Ladder {
    pub fn new(rows: usize, cols: usize, seed: u64) -> Self {
        let length = rows.max(cols);
        let rungs = (length.saturating_sub(3) / 2).min(MOST_RUNGS);
        // So a few ladders with consecutive seeds have early, middle and late winners among them.
        let winner = (u128::from(seed.wrapping_mul(GOLDEN_STRIDE)) * (rungs as u128 + 1)) >> 64;

        let mut random = Random::new(seed);
        let (mut top, mut dip, mut gain, mut toll) = (vec![0], 0, 0, 0);
        for rung in 1..=rungs {
            // With uneven steps, no formula in the dip and the gain tells which way will win.
            dip += random.draw(1..=LARGEST_STEP);
            top.push(-gain - dip);
            gain += random.draw(1..=LARGEST_STEP);
            top.push(dip + gain);
            if rung == winner as usize {
                toll = dip + gain;
            }
        }
        Self { runs_down: rows > cols || (rows == cols && seed % 2 == 1), length, top, toll }
    }

    pub fn room(&self, (r, c): Position) -> i32 {
        let (r, c) = if self.runs_down { (c, r) } else { (r, c) };
        match (r, self.length - 1 - c) {
            (0, _) => self.top.get(c).copied().unwrap_or(WALL),
            // The toll is not in the last room, which SPOJ's rules want empty.
            (1, 1) => -self.toll,
            (1, _) | (_, 0) => 0,
            _ => WALL,
        }
    }
}
