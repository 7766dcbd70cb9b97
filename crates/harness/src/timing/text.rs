//! Times and ranks as text.

use crate::Row;

/// A time to three digits, in a unit that suits its size.
///
/// ```
/// use dungeon_harness::internal::format_duration;
///
/// let times = [4.444e-9, 9.997e-6, 431.2e-6, 999.7e-6, 1260.0];
/// assert_eq!(times.map(format_duration), ["4.44ns", "10.0µs", "431µs", "1.00ms", "1260s"]);
/// ```
#[must_use]
pub fn format_duration(seconds: f64) -> String {
    // A time that rounds up to a power of ten gets the unit and decimals of that power.
    let reaches = |power: f64| seconds >= 0.9995 * power;
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (unit, name) = units.into_iter().find(|&(unit, _)| reaches(unit)).unwrap_or((1e-9, "ns"));
    let decimals = [100.0 * unit, 10.0 * unit].into_iter().filter(|&power| !reaches(power)).count();
    format!("{:.decimals$}{name}", seconds / unit)
}

/// The rank of `row`, marked with `=` if another of the `rows` of its comparison shares it.
#[must_use]
pub fn format_rank(row: &Row, rows: &[Row]) -> String {
    let is_shared = rows.iter().filter(|other| other.rank == row.rank).count() > 1;
    format!("{}{}", row.rank, if is_shared { "=" } else { "" })
}
