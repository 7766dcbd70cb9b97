//! Runs a Rust solution on each grid that comes in. The protocol is in src/trying/program.rs.

/// Comes in through a glob, so the solution's own imports and definitions may shadow it.
mod dungeon_given {
    pub use std::cmp::{self, Ordering, Reverse, max, min};
    pub use std::collections::*;

    pub struct Solution;
}

#[path = "judged_solution.rs"]
mod dungeon_solution;

// For files that were kept in a crate, and say `use crate::Solution` or `use super::*`.
use dungeon_given::Solution;
use dungeon_solution::*;

mod dungeon_driver {
    fn serve() {
        let mut lines = std::io::stdin().lines().map(|line| -> Vec<i32> {
            line.unwrap().split(' ').map(|number| number.parse().unwrap()).collect()
        });
        eprint!("\n@dungeon ready\n");
        while let Some(sizes) = lines.next() {
            let grid = lines.by_ref().take(sizes[0] as usize).collect();
            let began = std::time::Instant::now();
            let answer = crate::dungeon_answer(grid);
            let message = format!("\n@dungeon {} {answer}\n", began.elapsed().as_nanos());
            eprint!("{message}");
        }
    }

    pub fn run() {
        let deep = std::thread::Builder::new().name("solution".into()).stack_size(256 << 20);
        if deep.spawn(serve).unwrap().join().is_err() {
            std::process::exit(101);
        }
    }
}

fn main() {
    dungeon_driver::run();
}
