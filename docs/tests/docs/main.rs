//! Tests that hold the docs to the code.

mod algorithms;
mod judge;
mod study;
