//! Finding what to judge: a `class` is made of `hand_in`s, and a `source` file has a `method`.

pub mod class;
pub mod files;
pub mod hand_in;
pub mod method;
pub mod source;
