//! Tests that hold the docs to the code.

mod algorithms;
mod follow_ups;
mod input;
mod judge;
mod study;
