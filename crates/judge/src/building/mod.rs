//! Building a solution. `layout` gathers its files, `build` runs the compiler, and `toolchain`
//! checks whether a failure is the machine's fault.

pub mod build;
mod layout;
pub mod toolchain;
