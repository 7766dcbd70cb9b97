//! Which format an input is in, told from its start. It is decided here and nowhere else.

use crate::brackets::{self, Context, Find, Sight};
use crate::message::{Message, Result};
use crate::source::Source;
use crate::{Format, Setting};

const ZIP: &str = "this is a zip archive. From an .npz, save one array with \
    numpy.save(\"rooms.npy\", numpy.load(FILE)[NAME]); from a spreadsheet, save a sheet as CSV";

const BINARY: &str =
    "this is not text: it has NUL bytes. Text must be UTF-8, or UTF-16 with a byte-order mark";

/// What a text is.
pub enum Text {
    Brackets,
    /// Lines of numbers, perhaps below something in brackets that gives way to them.
    Lines {
        passed_over: Option<Find>,
    },
}

/// Whether the input is a `.npy` file, and not text. It must agree with the `format`, if one is set.
pub fn is_npy(source: &mut Source<'_>, format: Option<Format>) -> Result<bool> {
    if source.has(0, b"PK\x03\x04") {
        return Err(Message::new(ZIP));
    }
    match (source.has(0, b"\x93NUMPY"), format) {
        (true, None | Some(Format::Npy)) => Ok(true),
        (true, Some(_)) => {
            let setting = Setting::Format(Format::Npy);
            Err(Message::new("this is a .npy file").advise(": use ", setting, ""))
        }
        (false, Some(Format::Npy)) => Err(Message::new("this does not begin as a .npy file does")),
        (false, _) => Ok(false),
    }
}

/// Text is in brackets if a sure grid opens before the first line of bare numbers. With a doubtful
/// grid, it is in brackets only if no line looks like a row.
pub fn text(source: &mut Source<'_>, format: Option<Format>) -> Result<Text> {
    let (mut decisive, mut doubtful, mut has_rows) = (None, None, false);
    brackets::survey(source, &Context::default(), |sight| {
        match sight {
            Sight::Grid(grid) if !grid.is_sure => doubtful = doubtful.or(Some(grid)),
            Sight::LabelledRow => has_rows = true,
            _ => decisive = Some(sight),
        }
        decisive.is_none()
    });
    let is_bracketed = match (decisive, format) {
        (Some(Sight::Nul), _) => return Err(Message::new(BINARY)),
        (_, Some(format)) => format == Format::Json,
        (Some(Sight::BareRow), None) => false,
        (Some(_), None) => true,
        (None, None) => doubtful.is_some() && !has_rows,
    };
    Ok(if is_bracketed { Text::Brackets } else { Text::Lines { passed_over: doubtful } })
}
