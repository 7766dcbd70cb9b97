//! Which leading lines and columns of a table hold no rooms. It is one decision, made by a pure
//! function of the first lines. Advice comes from the same function, so advice that is given works.

use super::line::{Line, is_words, label_number, pieces};
use crate::message::Advice;
use crate::number;
use crate::setting::Setting;

pub struct Labels {
    /// How many of the lines come before the first row.
    pub lines: usize,
    /// Whether the last of those is a header over an index column.
    pub has_header: bool,
    /// How many empty columns come first, and whether an index column follows them.
    pub margin: usize,
    pub has_index: bool,
    /// How many cells a row must have, labels included, if a header settles that.
    pub width: Option<usize>,
}

impl Labels {
    pub fn columns(&self) -> usize {
        self.margin + usize::from(self.has_index)
    }
}

/// The labels of a table that begins with `lines`, or `None` if they are all words.
pub fn decide(lines: &[Line]) -> Option<Labels> {
    for (at, line) in lines.iter().enumerate() {
        let below = lines.get(at + 1);
        if let Some((margin, width)) = below.and_then(|below| header_over_index(line, below)) {
            let width = Some(width).filter(|_| !line.is_cut);
            return Some(Labels {
                lines: at + 1,
                has_header: true,
                margin,
                has_index: true,
                width,
            });
        } else if line.is_words() {
            continue;
        }
        let margin = below.map_or(line.margin(), |below| below.margin().min(line.margin()));
        let is_named = |line: &Line, row| line.has_row_name() && label_number(line.cell(0)) == row;
        let has_index = is_named(line, Some(1)) && below.is_some_and(|it| is_named(it, Some(2)));
        // Under a header that names more columns, a separator at the end stands for empty cells.
        let header = lines[..at].last().filter(|header| {
            line.is_open_ended() && header.separator == line.separator && header.width > line.width
        });
        let width = header.map(|header| header.width);
        return Some(Labels { lines: at, has_header: false, margin, has_index, width });
    }
    None
}

/// If `line` names all columns of the row `below` but an index, the table's margin and width.
fn header_over_index(line: &Line, below: &Line) -> Option<(usize, usize)> {
    let corner = line.margin();
    let (margin, width) = if corner > 0 {
        (below.margin() == corner - 1).then_some((corner - 1, line.width))?
    } else {
        // With no empty cell, only the way in which the lines are written tells it from a title.
        let is_alike = below.separator == line.separator
            || (line.is_indented() && below.separator == b'\t')
            || line.width == 1;
        let is_marked = line.is_indented() && !matches!(below.separator, b',' | b';' | b'|');
        let fits = is_alike && below.width == line.width + 1 && !below.is_words();
        (fits && (is_marked || below.has_row_name())).then_some((0, below.width))?
    };

    let names = line.cells(corner);
    let counts_from =
        |start| names.clone().zip(start..).all(|(it, at)| label_number(it) == Some(at));
    // Rooms count from 1 more often than from 0, so that takes an index that begins as one does.
    let index = below.cell(margin);
    let is_numbered = counts_from(1)
        && (label_number(index) == Some(1)
            || is_words(index)
            || line.cell(corner).starts_with('['))
        && (corner > 0 || names.len() > 1 || below.has_row_name() || is_words(index));
    let are_names = names.clone().all(is_words) || counts_from(0) || is_numbered;
    (names.len() > 0 && are_names).then_some((margin, width))
}

/// The settings that make all of `lines` readable, unless they might drop rooms. It is for when
/// the first row cannot be read.
pub fn advice(lines: &[Line]) -> Vec<Advice> {
    for skipped in 0..lines.len() {
        let (titles, rest) = lines.split_at(skipped);
        let Some(labels) = decide(rest) else { break };
        let rows = &rest[labels.lines..];
        let is_table = |columns| {
            rows.iter().all(|row| row.has_rooms_from(columns))
                && rows.iter().all(|row| row.width == rows[0].width || row.is_cut)
        };
        let is_title = |line: &Line| {
            is_title(line, titles.len() > 2 || line.width != rows[0].width)
                || names_columns(line, rows)
        };
        if !titles.iter().all(is_title) {
            continue;
        }

        let has_names =
            rows.len() > 1 && rows.iter().all(|row| is_row_name(row.cell(labels.margin)));
        let has_index = !labels.has_index
            && (has_names || titles.last().is_some_and(|header| names_columns(header, rows)));
        if !is_table(labels.columns() + usize::from(has_index)) {
            continue;
        }
        let skip_rows = titles.last().map(|last| {
            let before = match titles.iter().filter(|line| !line.is_words()).count() {
                1 => ". If this line is a title or a header, use ",
                _ => ". If the first lines are titles or a header, use ",
            };
            Advice(before, Setting::SkipRows(last.number), "")
        });
        let before =
            if skip_rows.is_some() { " and " } else { ". If the first column holds names, use " };
        let skip_cols =
            has_index.then_some(Advice(before, Setting::SkipCols(labels.margin + 1), ""));
        return skip_rows.into_iter().chain(skip_cols).collect();
    }
    Vec::new()
}

/// Whether a line begins with a word and is at least half words. If it has a negative number, it
/// is more likely a damaged row, unless it `stands_apart` from the rows.
fn is_title(line: &Line, stands_apart: bool) -> bool {
    let room = |piece: &str| number::room(piece.trim_matches(['[', ']']));
    let rooms = Vec::from_iter(pieces(&line.text).filter_map(room));
    pieces(&line.text).any(is_words)
        && pieces(&line.text).next().and_then(room).is_none()
        && 2 * rooms.len() <= pieces(&line.text).count()
        && (stands_apart || rooms.iter().all(|&room| room >= 0))
}

/// Whether `line` has a corner with no room in it, over `rows` whose first column is an index.
fn names_columns(line: &Line, rows: &[Line]) -> bool {
    let first = label_number(rows[0].cell(0)).filter(|first| matches!(first, 0 | 1));
    let counts = first.is_some_and(|first| {
        rows.iter().zip(first..).all(|(row, at)| label_number(row.cell(0)) == Some(at))
    });
    let has_names = rows.iter().all(|row| is_row_name(row.cell(0)));
    let is_numbered = line.width > 2 && (line.counts_plainly(1, 0) || line.counts_plainly(1, 1));
    line.width == rows[0].width
        && (counts || has_names)
        && (line.cell(0).is_empty() || is_words(line.cell(0)) && is_numbered)
}

/// Whether a cell is words, such as `top` or `Row 1`, or a date or a time.
fn is_row_name(cell: &str) -> bool {
    let is_date =
        cell.len() >= 5 && cell.split(['-', '/', ':']).filter(|it| !it.is_empty()).count() > 1;
    pieces(cell).next().is_some_and(is_words) || is_date
}
