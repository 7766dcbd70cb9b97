//! Building a solution: the `project` that goes in, the `build` itself, and whether a failure is
//! the `toolchain`'s.

pub mod build;
pub mod project;
pub mod toolchain;
