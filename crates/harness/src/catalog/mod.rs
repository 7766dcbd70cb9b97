//! The solvers that can be run, and the grids that they can be given.

pub mod baseline;
mod ladder;
pub mod pattern;
mod random;
pub mod room_range;
pub mod strategy;
