//! The tests of `dungeon-core`. Add `--all-features` to run those for serde and proptest too.

#[cfg(feature = "proptest")]
mod arbitrary;
mod grid;
mod route;
#[cfg(feature = "serde")]
mod serde;
