//! Counts the calls of plain recursion without running it, and compares them with the memo's.
//!
//! Only calls for rooms are counted, not those for the border. The total passes 2⁵³ at 30x30 and
//! has 1203 digits at 2000x2000, so counts are big integers. `page/lessons/calls.js` does the same
//! for the page.

use dungeon_core::Position;
use dungeon_core::ndarray::Array2;
use num_bigint::BigUint;

use crate::text::count;

/// Rows and columns.
pub type Shape = (usize, usize);

/// A room is worked out once for each way to reach it: binomial(r + c, r) times.
fn ways_to((r, c): Position) -> BigUint {
    (1..=r).fold(BigUint::from(1_u8), |ways, k| ways * (c + k) / k)
}

/// How many times each room is worked out.
pub fn per_room(shape: Shape) -> Array2<BigUint> {
    Array2::from_shape_fn(shape, ways_to)
}

/// The sum of [`per_room`], which is binomial(rows + cols, rows) - 1.
pub fn total(shape: Shape) -> BigUint {
    ways_to(shape) - 1_u8
}

/// The conclusion of the `recursion` lesson.
pub fn describe_recursion(shape @ (rows, cols): Shape) -> String {
    let (calls, rooms) = (total_in_words(shape), count(rows * cols, "room"));
    let comparison = match rows.min(cols) {
        1 => "This grid has only one route, so no room is worked out twice.",
        _ => "A memo works out each room only once.",
    };
    format!("Plain recursion makes {calls} for {rooms}. {comparison}")
}

/// The conclusion of the `memo` lesson.
pub fn describe_saving(shape @ (rows, cols): Shape) -> String {
    // Every room outside the first row and column is asked for twice.
    let lookups = (rows - 1) * (cols - 1);
    if lookups == 0 {
        return "This grid has only one route, so the memo saved no calls.".to_owned();
    }
    let saved = total(shape) - rows * cols;
    format!(
        "Plain recursion makes {}. The memo worked out {} rooms, so it saved {}: {lookups} \
         answered by a lookup, and {} never made.",
        total_in_words(shape),
        rows * cols,
        count(&saved, "call"),
        &saved - lookups
    )
}

/// Such as `19 calls`. A number too long to take in at a glance also gets its power of ten.
fn total_in_words(shape: Shape) -> String {
    let total = total(shape);
    match total.to_string().len() - 1 {
        ..6 => count(total, "call"),
        power => format!("{total} calls (over 10^{power})"),
    }
}
