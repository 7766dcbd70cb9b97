//! The `dungeon` command, run as its users run it.

mod command;
mod common;
mod compare;
mod exercise;
mod explain;
mod judge;
#[cfg(target_os = "linux")]
mod linux;
