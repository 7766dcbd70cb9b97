//! What a bracket holds. The grammar is tried on it, and it is classified by what that finds.

use super::context::Context;
use super::gaps::Gaps;
use super::lexer::{self, Bracket, Token};
use super::nest::Syntax;
use super::object;
use super::opening::{Decoration, Opening, may_name_list, opening};
use super::trial::Trial;
use crate::message::Place;
use crate::number::is_name;
use crate::source::Source;

/// How surely some text is a grid, from least to most. Only an input's highest rank is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// `A = [1 2 3]`, or `listOf(listOf(1, 2))`.
    OneRow,
    /// `[(0, 1), (1, 0)]`, or `rbind(c(1, 2), c(3, 4))`.
    Round,
    /// A matrix, or rows with no outer bracket.
    Flat,
    /// `[[1, 2], [3, 4]]`, or the same in curly brackets.
    Nested,
}

/// A grid, whole or damaged, that opens at the cursor.
#[derive(Clone, Copy)]
pub struct Find {
    pub place: Place,
    pub syntax: Syntax,
    pub rank: Rank,
    /// Whether it can be nothing but a grid. Then it is read at once, whatever else the input has.
    pub is_sure: bool,
    pub in_comment: bool,
}

impl Find {
    /// Moves over a grid that is not to be read, and returns `true`. A damaged one is left as text.
    pub fn skip(self, source: &mut Source<'_>) -> bool {
        let trial = |source: &mut Source<'_>| Trial::run(source, self.syntax, self.in_comment);
        let is_whole = source.look(trial).is_whole;
        if is_whole {
            trial(source);
        }
        is_whole
    }
}

/// The grid that the `bracket` at the cursor opens, if it opens one. The input `has_grid` if one
/// has been read.
pub fn find(
    source: &mut Source<'_>,
    context: &Context,
    bracket: Bracket,
    has_grid: bool,
) -> Option<Find> {
    let (place, in_comment) = (source.place(), context.in_comment());
    let mut finder = Finder { source, context, bracket, has_grid };
    let (syntax, rank, is_sure) = finder.classify()?;
    let counts = !in_comment || syntax != Syntax::LooseRows;
    counts.then_some(Find { place, syntax, rank, is_sure: is_sure && !in_comment, in_comment })
}

/// A find's syntax and rank, and whether it is sure.
type Class = (Syntax, Rank, bool);

struct Finder<'f, 'a> {
    source: &'f mut Source<'a>,
    context: &'f Context,
    bracket: Bracket,
    has_grid: bool,
}

impl Finder<'_, '_> {
    fn gaps(&self) -> Gaps {
        Gaps { of_matrix: false, in_comment: self.context.in_comment() }
    }

    fn try_as(&mut self, syntax: Syntax) -> Trial {
        let in_comment = self.context.in_comment();
        self.source.look(|source| Trial::run(source, syntax, in_comment))
    }

    fn classify(&mut self) -> Option<Class> {
        if holds_unit(self.source) {
            return None;
        }
        let gaps = self.gaps();
        let inner = self.source.look(|source| {
            source.advance(1);
            gaps.skip(source).ok().and_then(|_| opening(source))
        });
        match inner {
            None if self.bracket == Bracket::Round => None,
            None => self.classify_flat(),
            Some(inner) if [self.bracket, inner.bracket].contains(&Bracket::Round) => {
                self.classify_round(inner)
            }
            Some(inner) => {
                let starts_line = !self.context.line.has_text;
                let is_grid = self.source.look(|source| {
                    source.advance(1);
                    gaps.skip(source).is_ok() && opens_row(source, inner, gaps, starts_line)
                });
                is_grid.then_some((Syntax::Nested, Rank::Nested, true))
            }
        }
    }

    /// A list of lists, where some are in round brackets.
    fn classify_round(&mut self, inner: Opening) -> Option<Class> {
        let name = &self.context.line.name;
        let is_index = self.bracket == Bracket::Square && self.context.expects_index();
        if is_index || !may_name_list(name) || self.holds_grid(inner) {
            return None;
        }
        let trial = self.try_as(Syntax::Nested);
        let rank = match (!name.is_empty(), inner.decoration != Decoration::None) {
            _ if trial.rows > 1 && trial.is_mostly_numbers() => Rank::Round,
            _ if !trial.is_one_clean_row() => return None,
            (false, false) => Rank::Round,
            (true, true) => Rank::OneRow,
            // A call with one argument, such as `np.zeros((3, 4))`.
            _ => return None,
        };
        Some((Syntax::Nested, rank, false))
    }

    /// Whether a third list opens within `inner`. Then the grid is further in, as in `f([[1]])`.
    fn holds_grid(&mut self, inner: Opening) -> bool {
        let gaps = self.gaps();
        self.source.look(|source| {
            source.advance(1);
            gaps.skip(source).is_ok() && {
                source.advance(inner.length);
                gaps.skip(source).is_ok() && opening(source).is_some()
            }
        })
    }

    /// A square or curly bracket with no list at its start.
    fn classify_flat(&mut self) -> Option<Class> {
        let starts_line = !self.context.line.has_text;
        if self.bracket == Bracket::Square {
            let trial = self.try_as(Syntax::Matrix);
            // NumPy wraps a long flat array onto several lines too, but not after `A =`.
            let has_rows = trial.has_semicolon || (trial.rows > 1 && !starts_line);
            let has_numbers =
                trial.is_mostly_numbers() || (trial.has_semicolon && trial.numbers > 1);
            // A title may leave a bracket open above the rows of a table.
            let is_meant = trial.is_whole || trial.starts_with_number;
            if has_rows && has_numbers && is_meant {
                // `[0; 3]` is Rust too, and a list with commas may be wrapped in any language.
                let is_other_code =
                    if trial.has_semicolon { trial.cells < 3 } else { trial.has_commas };
                return Some((Syntax::Matrix, Rank::Flat, starts_line || !is_other_code));
            }
        }
        self.classify_row(starts_line)
    }

    /// A flat list that is no matrix. To pass over a row outside any grid could hide a broken one,
    /// so such a row is found, and reading it gives the error.
    fn classify_row(&mut self, starts_line: bool) -> Option<Class> {
        let (gaps, context) = (self.gaps(), self.context);
        let is_enclosed = context.is_open(Bracket::Square) || context.is_open(Bracket::Curly);
        let (row, is_cut_off, next, is_last_item) = self.source.look(|source| {
            let row = Trial::run_for(source, Syntax::LooseRows, gaps.in_comment, 1);
            let is_cut_off = !row.is_whole && row.numbers == row.cells && source.peek(0).is_none();
            let next = Gaps { of_matrix: true, ..gaps }.skip_in_line(source).unwrap_or(Token::End);
            let is_last_item = is_enclosed
                && matches!(gaps.skip(source), Ok(Token::Close(Bracket::Square | Bracket::Curly)));
            (row, is_cut_off, next, is_last_item)
        });
        if row.numbers < row.cells && !row.is_mostly_numbers() {
            return None;
        }
        let ends_statement = matches!(next, Token::Newline | Token::End | Token::Semicolon);
        let stands_alone = row.cells > 1
            || row.is_whole && (ends_statement || matches!(next, Token::Comma | Token::Close(_)));
        if is_cut_off || (starts_line && stands_alone) || (is_last_item && row.cells > 1) {
            return Some((Syntax::LooseRows, Rank::Flat, true));
        } else if context.expects_index() || !row.is_whole || row.cells == 0 {
            return None;
        }

        // After a grid, the next line is not waited for. `[2][3]` is the size of an array.
        let is_size = row.cells == 1 && matches!(next, Token::Open(_));
        let may_go_on = next == Token::Comma || !(self.has_grid || is_size);
        let two_rows =
            |source: &mut Source<'_>| Trial::run_for(source, Syntax::LooseRows, gaps.in_comment, 2);
        let rows = if may_go_on { self.source.look(two_rows) } else { Trial::default() };
        if rows.rows > 1 && rows.is_mostly_numbers() {
            Some((Syntax::LooseRows, Rank::Flat, false))
        } else {
            // With commas, a list that is only a part of its statement is too common in code.
            let is_whole_value = context.line.follows_equals && ends_statement;
            let is_matlab = context.line.has_equals && row.cells > 1 && !row.has_commas;
            let is_grid = self.bracket == Bracket::Square
                && row.is_one_clean_row()
                && (is_whole_value || is_matlab);
            is_grid.then_some((Syntax::Matrix, Rank::OneRow, false))
        }
    }
}

/// Whether `inner`, a square or curly bracket at the start of another, is meant as a row or a grid.
/// It is, even if it is damaged, unless it is plainly a type, a block of code or an object.
fn opens_row(source: &mut Source<'_>, mut inner: Opening, gaps: Gaps, starts_line: bool) -> bool {
    let is_named = inner.decoration == Decoration::Name;
    for _ in 0..3 {
        source.advance(inner.length - 1);
        if object::opens(source) {
            return false;
        }
        source.advance(1);
        let Ok(first) = gaps.skip(source) else { return false };
        match opening(source) {
            Some(_) if is_named => return false,
            Some(deeper) => inner = deeper,
            None if is_number_next(source) => return true,
            None if inner.decoration == Decoration::Name => return false,
            None => return first != Token::Name || is_misspelt_room(source, gaps, starts_line),
        }
    }
    // It nests too deep, which reading it will say.
    true
}

/// Whether the bracket at the cursor is like a header's `[%]` or `[# of steps]`. Taken for a comment,
/// that would leave the bracket open.
fn holds_unit(source: &mut Source<'_>) -> bool {
    matches!(source.peek(1), Some(b'#' | b'%')) && {
        let end = source.run_end(1, |found| !"[]{}()\r\n".contains(found));
        matches!(source.peek(end), Some(b']' | b'}' | b')'))
    }
}

fn is_number_next(source: &mut Source<'_>) -> bool {
    lexer::kind(source) == Token::Number || lexer::cell(source).number.start > 0
}

/// Whether the name at the cursor stands as a room does, as in `[[x, 1]]`. In `[[i32; 3]; 2]`, in
/// `: [[Int]]` and in `{ { x = 1; } }` it does not.
fn is_misspelt_room(source: &mut Source<'_>, gaps: Gaps, starts_line: bool) -> bool {
    let length = lexer::token(source).1;
    let may_be_type = !starts_line && is_name(&source.text(length));
    source.advance(length);
    match gaps.skip(source) {
        Ok(Token::Comma | Token::Number | Token::End) => true,
        Ok(Token::Close(_)) => {
            source.advance(1);
            match gaps.skip(source) {
                Ok(Token::Close(_)) => !may_be_type,
                next => matches!(next, Ok(Token::Comma | Token::Open(_) | Token::End)),
            }
        }
        _ => false,
    }
}
