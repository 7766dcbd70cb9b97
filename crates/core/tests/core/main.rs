//! The tests of `dungeon-core`. Add `--features serde` to run those of saving and loading too.

mod grid;
mod route;
#[cfg(feature = "serde")]
mod serde;
