//! The notes that say how far the figures can be trusted.

use dungeon_core::{Grid, Solver};
use dungeon_harness::{Comparison, Strategy, baseline};

use super::grids::Origin;
use super::values::Call;
use crate::output;

/// On fewer rooms than this, a CPU can learn the branches of grids that it solves repeatedly.
const FEW_ROOMS: usize = 20_000;

/// The notes are printed after the table, each only once.
#[derive(Default)]
pub struct Notes(Vec<String>);

impl Notes {
    pub fn add_on_grids(&mut self, grids: &[Grid<'_>], origin: Origin<'_>, call: Call) {
        if let count @ 2.. = grids.len() {
            let what = if matches!(origin, Origin::Made(..)) { "seeds" } else { "grids" };
            self.add(format!(
                "{origin}: a time is the mean over {count} {what}; the answer is for the first"
            ));
        } else if call == Call::Batch {
            self.add(format!(
                "{origin}: this batch has only one grid, so it shows nothing that min-health does not"
            ));
        }
        if grids.iter().map(|grid| grid.rooms().len()).sum::<usize>() < FEW_ROOMS {
            let (rows, cols) = grids[0].shape();
            let these = if grids.len() == 1 { "one small grid" } else { "one small batch" };
            self.add(format!(
                "{these}, solved again and again, is faster than many different ones; \
                 --shape {rows}x{cols} times those"
            ));
        }
    }

    pub fn add_on_strategies(&mut self, strategies: &[&Strategy], origin: Origin<'_>) {
        if cfg!(debug_assertions) {
            self.add("this is a debug build, so the times mean little; use --release");
        }
        for strategy in strategies {
            if strategy.name() == "memo" {
                self.add("the heap leaves out the grid, and memo's call stack");
            } else if strategy.name() == baseline().name() {
                let build = strategy.summary();
                self.add(format!(
                    "{origin}: baseline is the loop {build}, which is the faster of its two versions here"
                ));
            }
        }
    }

    pub fn add_on_ties(&mut self, comparison: &Comparison, origin: Origin<'_>) {
        if let names @ [_, ..] = &comparison.too_noisy_to_tell()[..] {
            self.add(format!(
                "{origin}: the machine was too noisy to tell these apart: {}; try again when it is \
                 idle",
                names.join(", ")
            ));
        }
    }

    pub fn add_on_threads(&mut self) {
        self.add(
            "only wavefront and bracket use a second thread, and only from about 6 million rooms, \
             or 2 million in a batch",
        );
    }

    pub fn print(self) {
        self.0.iter().for_each(output::note);
    }

    fn add(&mut self, note: impl Into<String>) {
        let note = note.into();
        if !self.0.contains(&note) {
            self.0.push(note);
        }
    }
}
