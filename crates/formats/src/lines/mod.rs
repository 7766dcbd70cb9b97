//! Lines of numbers, which make a table or a contest file.
//!
//! | module | its job |
//! | --- | --- |
//! | `cells`, `filler`, `line` | what one line is, and its cells |
//! | `labels` | which leading lines and columns hold no rooms, and advice where that is in doubt |
//! | `head` | gathers the first lines for that decision |
//! | `rows` | the rooms on each line after them |
//! | `table`, `contest` | the two ways in which lines make grids |

mod cells;
mod contest;
mod filler;
mod head;
mod labels;
mod line;
mod rows;
mod table;

pub use self::contest::Contest;
use self::head::Head;
pub use self::line::has_nested_list;
use self::rows::Rows;
use crate::message::{Message, Place, Result};
use crate::reading::Reading;
use crate::{Format, Reader, Setting};

/// Reads the first grid. For a contest file, it returns what reads the rest.
///
/// Which of the two a file is may not show until its last line. So it is read as a table for as
/// long as it is one, and only then as a contest file, which takes over the numbers so far.
pub fn read_first(reading: &mut Reading<'_>, reader: Reader) -> Result<Option<Contest>> {
    let mut rows = Rows::new(Head::read(reading)?, reader.skip_cols);
    if reader.format == Some(Format::Judge) {
        rows.separator = b' ';
        rows.read_some(reading, 0)?;
        return Contest::begin(rows, reading, None).map(Some);
    }

    let may_be_contest = reader.format.is_none()
        && matches!(rows.separator, b' ' | b'\t')
        && rows.dropped == 0
        && !rows.head.declarations.declares_rows;
    let Some(fault) = table::read(&mut rows, reading)? else {
        table::review(&rows, reading, reader)?;
        if may_be_contest {
            rule_out_contest(rows.first_line(), reading)?;
        }
        return Ok(None);
    };
    match (reading.builder.shape(), reading.builder.rooms()) {
        ((1, 1), [(1..), (1..), (1..)]) | ((_, 2), [(1..), (1..), ..]) if may_be_contest => {
            Contest::begin(rows, reading, Some(fault)).map(Some)
        }
        _ => Err(fault),
    }
}

/// Fails if a whole table, which begins on `line`, is a contest file as well.
fn rule_out_contest(line: usize, reading: &mut Reading<'_>) -> Result<()> {
    let (height, width) = reading.builder.shape();
    if let &[rows @ (1..), cols @ (1..), ref rooms @ ..] = reading.builder.rooms()
        && (width == 2 || height == 1)
        && rows as u64 * cols as u64 == rooms.len() as u64
    {
        let readings = format!("both {height}x{width} rooms and a contest file of {rows}x{cols}");
        return Err(Message::ambiguous(format!("this is {readings}"))
            .at(Place::Line(line))
            .advise("; say which: rows (", Setting::Format(Format::Rows), ")")
            .advise(" or a contest file (", Setting::Format(Format::Judge), ")"));
    } else if width == 2 {
        reading.note(format!(
            "line {line} does not count the rooms after it, so it was read as a row, and not as a \
             contest file's `R C`"
        ));
    }
    Ok(())
}
