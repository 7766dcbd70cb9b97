//! The lines that are skipped between rows, and whether they separate two grids.
//!
//! People put blank lines, rules and comments between the rows of one grid, and also between two
//! grids. A gap between grids stands out: the rows on each side of it are closer together.

use crate::error::{Place, Result, ambiguous, malformed};
use crate::format::Format;
use crate::line;
use crate::scanner::Scanner;
use crate::settings::Setting;

/// A run of blank lines, rules, code fences and comments. It may be empty.
#[derive(Default)]
pub struct Gap {
    pub first_line: usize,
    /// How strongly it separates the lines around it: 1 for each rule or fence, 2 for each comment
    /// and 3 for each blank line.
    pub weight: usize,
    pub has_blank_line: bool,
    pub has_rule: bool,
    has_fence: bool,
    pub last_comment: String,
}

impl Gap {
    /// Moves over the gap at the cursor, which is at the start of a line.
    pub fn skip(scanner: &mut Scanner<'_>) -> Result<Self> {
        let Scanner { source, builder, .. } = scanner;
        let mut gap = Self { first_line: source.line(), ..Self::default() };
        loop {
            let text = source.rest();
            if line::is_comment(text) {
                refuse_other_layouts(text, builder.length > 0)
                    .map_err(|it| it.at(source.whole_line()))?;
                text.clone_into(&mut gap.last_comment);
                gap.weight += 2;
            } else if line::is_blank(text) {
                gap.has_blank_line = true;
                gap.weight += 3;
            } else if line::is_rule(text) {
                gap.has_rule = true;
                gap.weight += 1;
            } else if text.trim_start().starts_with("```") {
                gap.has_fence = true;
                gap.weight += 1;
            } else {
                return Ok(gap);
            }
            if !source.next_line() {
                return Ok(gap);
            }
        }
    }
}

/// The gaps between the rows of a table so far.
pub struct Gaps {
    /// Whether a comment stands above the first row. Then a later one may head a second grid.
    has_heading: bool,
    least_weight: Option<usize>,
    /// The weight and first line of a gap that separates two grids if a lighter gap follows it.
    pub divider: Option<(usize, usize)>,
}

impl Gaps {
    pub fn new(has_heading: bool) -> Self {
        Self { has_heading, least_weight: None, divider: None }
    }

    /// Records the gap above the next row, and fails if the table now looks like two grids.
    pub fn add(&mut self, gap: &Gap) -> Result<()> {
        let least_weight = self.least_weight.unwrap_or(gap.weight);
        self.least_weight = Some(least_weight.min(gap.weight));
        let is_heading = self.has_heading && !gap.last_comment.is_empty();
        let stands_out = gap.weight > least_weight;
        let line = match self.divider {
            Some((weight, line)) if gap.weight < weight => line,
            // These separate even a single row, such as a total, from the rows above.
            _ if gap.has_fence || (stands_out && (gap.has_rule || is_heading)) => gap.first_line,
            divider => {
                if (stands_out || is_heading)
                    && divider.is_none_or(|(weight, _)| gap.weight > weight)
                {
                    self.divider = Some((gap.weight, gap.first_line));
                }
                return Ok(());
            }
        };
        Err(ambiguous("this line may separate two grids; give each its own file")
            .at(Place::Line(line))
            .advise(Setting::Format(Format::Rows), "reads them as one"))
    }
}

/// Octave and MatrixMarket say in a comment how the numbers below it are laid out.
fn refuse_other_layouts(comment: &str, follows_rooms: bool) -> Result<()> {
    const OTHER_TYPE: &str = "this Octave type is not supported; export rows with csvwrite";
    let cause = match comment.trim().strip_prefix("# type: ") {
        Some(_) if follows_rooms => {
            "this Octave file has a second variable; export just one with csvwrite"
        }
        Some(kind) if kind.ends_with(" matrix") || kind.ends_with("range") => OTHER_TYPE,
        None if comment.starts_with("# ndims: ") => OTHER_TYPE,
        None if comment.starts_with("%%MatrixMarket") => {
            "MatrixMarket is not read; export rows with numpy.savetxt"
        }
        _ => return Ok(()),
    };
    Err(malformed(cause))
}
