//! Tests that check the docs against the code.

mod algorithms;
mod follow_ups;
mod input;
mod judge;
mod study;
