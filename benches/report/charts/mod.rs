//! The SVG charts. They have no background, and colours that show on both white and black.

mod advice;
mod bracket;
mod canvas;
mod sizes;

pub use self::advice::advice;
pub use self::bracket::bracket;
pub use self::sizes::sizes;
