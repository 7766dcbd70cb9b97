//! Tests that hold the docs to the code.

mod algorithms;
mod input;
mod judge;
mod study;
