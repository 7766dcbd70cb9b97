//! Decodes bytes into lines of text. This is the only part of the text reader that blocks on input.
//!
//! A parser sees [the rest of the current line](Source::rest), and only once it has arrived. So the
//! parser cannot tell how the input was split into reads, and never blocks on a line that it does
//! not need.
//!
//! Nothing here returns an error. If the input fails or exceeds a limit, the text appears to end,
//! and [`Source::failure`] holds the reason.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::{Decoder, UTF_8};

use crate::error::{Place, ReadError, too_large};

/// The most bytes that may pass without a room. It is also the most of a line that a parser sees at
/// once.
pub const MAX_ROOMLESS_BYTES: usize = 1 << 20;

/// The most brackets that may be open around a grid.
pub const MAX_DEPTH: usize = 64;

pub struct Source<'a> {
    /// `None` once it has ended.
    input: Option<Box<dyn Read + 'a>>,
    bytes: Vec<u8>,
    decoder: Decoder,
    text: String,
    /// Whether all text so far is ASCII, so that its characters need no counting.
    is_ascii: bool,
    cursor: Cursor,
    bookmark: Option<Cursor>,
    pub failure: Option<ReadError>,
}

#[derive(Clone, Copy, Default)]
struct Cursor {
    /// `text[at..end]` is the rest of the line, or the visible part of a very long one.
    at: usize,
    end: usize,
    is_line_whole: bool,
    /// `text[end..searched]` is known to have no line ending.
    searched: usize,
    lines_before: usize,
    characters_before: usize,
    /// How many later lines have been joined to this one.
    joined_lines: usize,
    bytes_since_room: usize,
    looks_past_line: usize,
}

impl Default for Source<'_> {
    fn default() -> Self {
        Self {
            input: None,
            bytes: Vec::new(),
            // It switches to UTF-16 at a byte-order mark, and gives `�` for invalid bytes.
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            is_ascii: true,
            cursor: Cursor::default(),
            bookmark: None,
            failure: None,
        }
    }
}

impl<'a> Source<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        let mut source = Self { input: Some(input), ..Self::default() };
        source.find_line_end();
        source
    }

    /// The rest of the line, without its ending, or the next [`MAX_ROOMLESS_BYTES`] bytes of it.
    #[inline]
    pub fn rest(&self) -> &str {
        &self.text[self.cursor.at..self.cursor.end]
    }

    /// The bytes after the cursor that have already arrived. Their number depends on timing, so
    /// only the fast path may use them: its result is the same for any amount.
    #[inline]
    pub fn arrived(&self) -> &[u8] {
        let bytes = &self.text.as_bytes()[self.cursor.at..];
        &bytes[..bytes.len().min(MAX_ROOMLESS_BYTES / 4)]
    }

    pub fn line(&self) -> usize {
        self.cursor.lines_before + 1
    }

    pub fn column(&self) -> usize {
        self.cursor.characters_before + 1
    }

    pub fn place(&self) -> Place {
        Place::Character { line: self.line(), column: self.column() }
    }

    pub fn whole_line(&self) -> Place {
        Place::Line(self.line())
    }

    /// Whether nothing is left, not even a line ending.
    pub fn has_ended(&self) -> bool {
        self.cursor.at == self.text.len()
    }

    /// How many more bytes may be passed before there must be a room.
    pub fn roomless_bytes_left(&self) -> usize {
        MAX_ROOMLESS_BYTES.saturating_sub(self.cursor.bytes_since_room)
    }

    /// Moves over `length` bytes of the line.
    #[inline]
    pub fn advance(&mut self, length: usize) {
        self.count_characters(self.cursor.at..self.cursor.at + length);
        self.cursor.at += length;
        self.cursor.bytes_since_room += length;
        if !self.cursor.is_line_whole {
            self.find_line_end();
        }
    }

    /// Moves to the start of the next line, and returns whether there is one.
    pub fn next_line(&mut self) -> bool {
        while !self.cursor.is_line_whole {
            self.advance(self.rest().len());
        }
        let ending = self.line_ending_length();
        let Cursor { at, end, lines_before, joined_lines, bytes_since_room, .. } = self.cursor;
        if ending == 0 {
            self.advance(end - at);
            return false;
        }
        self.cursor = Cursor {
            at: end + ending,
            end: end + ending,
            lines_before: lines_before + joined_lines + 1,
            bytes_since_room: bytes_since_room + end + ending - at,
            ..Cursor::default()
        };
        self.find_line_end();
        true
    }

    /// Skips the first `lines` lines. A header has a name for each column and may be very long, so
    /// up to `most_rooms` bytes are exempt from [`MAX_ROOMLESS_BYTES`].
    pub fn skip_lines(&mut self, lines: usize, mut most_rooms: usize) {
        while self.line() <= lines {
            while let length @ 1.. = self.rest().len()
                && length <= most_rooms
            {
                most_rooms -= length;
                self.pass_rooms(length, 0);
            }
            if !self.next_line() {
                return;
            }
        }
    }

    /// Like [`next_line`](Self::next_line), for looking ahead from a line of rooms. It does not
    /// move if the line is too long to come back to.
    pub fn look_past_line(&mut self) -> bool {
        self.cursor.is_line_whole && {
            self.pass_rooms(self.rest().len(), 0);
            self.next_line()
        }
    }

    /// Makes the next line a part of this one, and returns whether there is one.
    pub fn join_next_line(&mut self) -> bool {
        let ending = self.line_ending_length();
        if ending == 0 || self.rest().len() + ending >= MAX_ROOMLESS_BYTES {
            return false;
        }
        self.cursor.end += ending;
        self.cursor.joined_lines += 1;
        self.find_line_end();
        true
    }

    /// Moves over `length` bytes that end in a room and contain this number of `line_feeds`.
    #[inline]
    pub fn pass_rooms(&mut self, length: usize, line_feeds: usize) {
        let cursor = &mut self.cursor;
        let mut passed = cursor.at..cursor.at + length;
        (cursor.at, cursor.bytes_since_room) = (passed.end, 0);
        if line_feeds > 0 {
            cursor.lines_before += line_feeds + std::mem::take(&mut cursor.joined_lines);
            (cursor.end, cursor.is_line_whole, cursor.characters_before) = (cursor.at, false, 0);
            let last_feed = memchr::memrchr(b'\n', &self.text.as_bytes()[passed.clone()]);
            passed.start += last_feed.map_or(0, |offset| offset + 1);
        }
        self.count_characters(passed);
        if !self.cursor.is_line_whole {
            self.find_line_end();
        }
    }

    #[inline]
    fn count_characters(&mut self, passed: Range<usize>) {
        self.cursor.characters_before +=
            if self.is_ascii { passed.len() } else { self.text[passed].chars().count() };
    }

    pub fn set_bookmark(&mut self) {
        self.bookmark = Some(self.cursor);
    }

    /// Goes back to the bookmark. To keep the running time linear, the number of lookaheads past
    /// the end of one line is limited, to a few more than [`MAX_DEPTH`].
    pub fn rewind(&mut self) {
        let Some(mut bookmark) = self.bookmark.take() else { return };
        bookmark.looks_past_line += usize::from(self.cursor.lines_before > bookmark.lines_before);
        self.cursor = bookmark;
        if bookmark.looks_past_line > MAX_DEPTH + 4 {
            self.fail(
                too_large("too many brackets are left open on this line").at(self.whole_line()),
            );
        }
    }

    /// Records the error and ends the text. The visible part stays, since a parser may be about to
    /// move over it.
    fn fail(&mut self, error: ReadError) {
        self.failure.get_or_insert(error);
        self.text.truncate(self.cursor.end);
        (self.input, self.cursor.is_line_whole) = (None, true);
    }

    /// The length of the line's ending: 0 at the end of the text, and 2 for CRLF.
    #[inline]
    fn line_ending_length(&mut self) -> usize {
        while &self.text[self.cursor.end..] == "\r" && self.read_more() {}
        match self.text.as_bytes()[self.cursor.end..] {
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            _ => 0,
        }
    }

    /// Advances `cursor.end` until the line ends or [`MAX_ROOMLESS_BYTES`] bytes of it are visible.
    fn find_line_end(&mut self) {
        if self.cursor.bytes_since_room >= MAX_ROOMLESS_BYTES {
            return self.fail(too_large("found no room in 1 MiB of text").at(self.place()));
        }
        loop {
            let Self { text, cursor, .. } = self;
            cursor.searched = cursor.searched.clamp(cursor.end, text.len());
            if cursor.searched < cursor.at + MAX_ROOMLESS_BYTES {
                let unseen = &text.as_bytes()[cursor.searched..];
                cursor.searched += memchr::memchr2(b'\n', b'\r', unseen).unwrap_or(unseen.len());
            }
            cursor.end = cursor.searched.min(cursor.at + MAX_ROOMLESS_BYTES);
            while !text.is_char_boundary(cursor.end) {
                cursor.end += 1;
            }
            cursor.is_line_whole = cursor.end - cursor.at < MAX_ROOMLESS_BYTES;
            if cursor.end < text.len() || !cursor.is_line_whole || !self.read_more() {
                return;
            }
        }
    }

    /// Waits for more text, and returns whether there may be any.
    #[cold]
    fn read_more(&mut self) -> bool {
        let Some(input) = &mut self.input else { return false };
        let at = self.cursor.at;
        // Dropping the text before the cursor copies the text after it, so wait until that is
        // cheap.
        if self.bookmark.is_none() && at > 4 * (self.text.len() - at) {
            self.text.drain(..at);
            (self.cursor.at, self.cursor.end, self.cursor.searched) = (0, self.cursor.end - at, 0);
        }

        // Reads start small, since most inputs are, and grow to a size that stays in the cache.
        self.bytes.resize((2 * self.bytes.len()).clamp(4 << 10, 128 << 10), 0);
        match input.read(&mut self.bytes) {
            Ok(length) => {
                self.text.reserve(self.decoder.max_utf8_buffer_length(length).unwrap_or(0));
                let (is_last, old_length) = (length == 0, self.text.len());
                _ = self.decoder.decode_to_string(&self.bytes[..length], &mut self.text, is_last);
                self.is_ascii &= self.text[old_length..].is_ascii();
                self.input.take_if(|_| is_last);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => self.fail(error.into()),
        }
        true
    }
}
