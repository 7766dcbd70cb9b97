//! Runs solution.rs on each grid that comes in. The protocol is in src/program.rs.

#![allow(warnings)]

/// Comes in through a glob, so the solution's own imports and definitions may shadow it.
mod given {
    pub use std::cmp::{self, Ordering, Reverse, max, min};
    pub use std::collections::*;

    pub struct Solution;
}

mod solution {
    use super::given::*;

    include!("solution.rs");

    pub fn dungeon_answer(grid: Vec<Vec<i32>>) -> String {
        Solution::calculate_minimum_hp(grid).to_string()
    }
}

fn serve() {
    let mut lines = std::io::stdin().lines().map(|line| -> Vec<i32> {
        line.unwrap().split(' ').map(|number| number.parse().unwrap()).collect()
    });
    eprint!("\n@dungeon ready\n");
    while let Some(sizes) = lines.next() {
        let answer = solution::dungeon_answer(lines.by_ref().take(sizes[0] as usize).collect());
        eprint!("\n@dungeon {answer}\n");
    }
}

fn main() {
    let deep = std::thread::Builder::new().name("solution".into()).stack_size(256 << 20);
    if deep.spawn(serve).unwrap().join().is_err() {
        std::process::exit(101);
    }
}
