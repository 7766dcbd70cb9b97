//! Reading a solution's code: its `source` text, and the `method` to call in it.

pub mod method;
pub mod source;
