//! Finding what to judge. A `class` has a `hand_in` for each student, which is made of `files`.
//! Each solution in it becomes a `submission`. `downloads` reads the names from Moodle and Canvas.

pub mod class;
mod downloads;
pub mod files;
pub mod hand_in;
pub mod submission;
