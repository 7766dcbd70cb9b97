//! The harness's tests, and those that hold every strategy to it. `../memory.rs` is a program of its
//! own, because it counts the whole heap.

mod bracket;
mod calls;
mod compare;
mod margins;
mod mistakes;
mod packed;
mod patterns;
mod published;
mod slips;
mod strategies;
