//! Lines that hold no rooms by their very form: blank ones, rules and comments.

use crate::message::{Message, Place, Result, quote};
use crate::source::{Source, is_space};

/// How the names of Octave's types end, as in `# type: int32 matrix`.
const OCTAVE_TYPES: [&str; 7] = ["matrix", "scalar", "range", "struct", "cell", "string", "bool"];

/// The types that Octave saves a row a line.
const OCTAVE_ROWS: [&str; 4] = ["matrix", "float matrix", "scalar", "float scalar"];

const EXPORT_FROM_OCTAVE: &str = "write one matrix with csvwrite(\"rooms.csv\", A)";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filler {
    /// Nothing, bare separators or a code fence.
    Blank,
    /// Such as `+---+`.
    Rule,
    /// Such as `|---|:-:|`.
    MarkdownRule,
    Comment,
}

/// What the line at the cursor is, if it is a filler.
pub fn filler(source: &mut Source<'_>) -> Option<Filler> {
    let end = source.run_end(0, |found| is_space(found) || ",;|\"-+=:".contains(found));
    if source.ends_line(end) {
        return of_marks(&source.text(end));
    }
    let start = source.run_end(0, is_space);
    let mark = source.peek(start).filter(|mark| b"`#%/".contains(mark))?;
    let end = source.run_end(start, |found| found == char::from(mark));
    match (mark, end - start) {
        (b'`', 3) => {
            let end = source.run_end(end, |found| is_space(found) || found.is_ascii_alphabetic());
            source.ends_line(end).then_some(Filler::Blank)
        }
        (b'/', 2..) => Some(Filler::Comment),
        (b'#' | b'%', _) => {
            source.peek_char(end).is_none_or(|it| it.0.is_whitespace()).then_some(Filler::Comment)
        }
        _ => None,
    }
}

/// What a line of punctuation alone is.
fn of_marks(line: &str) -> Option<Filler> {
    let consists_of =
        |text: &str, marks: &str| text.chars().all(|it| is_space(it) || marks.contains(it));
    // Alone, `""` is pandas' missing value.
    let has_separator = line.contains([',', ';', '|', '\t']);
    if consists_of(line, ",;|") || has_separator && consists_of(&line.replace("\"\"", ""), ",;|") {
        Some(Filler::Blank)
    } else if consists_of(line, "-+=|:") && (line.contains("-+") || line.contains("=+")) {
        Some(Filler::Rule)
    } else {
        (consists_of(line, "-|:") && line.contains('|')).then_some(Filler::MarkdownRule)
    }
}

/// Watches for comments that declare how the numbers are laid out. Such a comment is obeyed or
/// refused, and never merely skipped.
#[derive(Default)]
pub struct Declarations {
    /// Whether Octave has declared a matrix, whose lines are rows and no contest file.
    pub declares_rows: bool,
}

impl Declarations {
    /// Checks the line at the cursor.
    pub fn check(&mut self, source: &mut Source<'_>) -> Result<()> {
        let (place, start) = (Place::Line(source.line()), source.run_end(0, is_space));
        if !matches!(source.peek(start), Some(b'#' | b'%')) {
            return Ok(());
        }
        let length = source.line_end();
        let line = source.text(length);
        let text = line.trim().trim_start_matches(['#', '%']).trim_start();
        let kind = text.strip_prefix("type: ");
        let kind = kind.filter(|kind| OCTAVE_TYPES.iter().any(|end| kind.ends_with(end)));
        let cause = match kind.map(|kind| kind.trim_start_matches("global ")) {
            _ if line.trim().to_ascii_lowercase().starts_with("%%matrixmarket") => {
                "this is a MatrixMarket file, whose lines are not rows; load it with \
                 scipy.io.mmread, make it dense, and write it with numpy.savetxt"
                    .to_owned()
            }
            Some(_) if self.declares_rows => {
                format!("this is a second variable of Octave's `save`; {EXPORT_FROM_OCTAVE}")
            }
            Some(kind) if OCTAVE_ROWS.contains(&kind) => {
                self.declares_rows = true;
                return Ok(());
            }
            Some(kind) => {
                format!(
                    "Octave's `save` does not write {} as rows; {EXPORT_FROM_OCTAVE}",
                    quote(kind)
                )
            }
            None if self.declares_rows && text.starts_with("ndims:") => {
                format!("Octave's `save` wrote this array by columns; {EXPORT_FROM_OCTAVE}")
            }
            None => return Ok(()),
        };
        Err(Message::new(cause).at(place))
    }
}
