//! From bytes to text with places. It is the only part that waits for input.
//!
//! A parser asks for one byte at a time with [`Source::peek`], which waits until that byte is there.
//! So no parser can tell how the input was cut, and none waits for a byte that it does not need.
//!
//! Nothing here returns an error. If the input fails or runs past a limit, the text seems to end,
//! and [`Source::take_failure`] and [`Source::check_limits`] tell why.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::message::{Message, Place, Result};

/// The longest stretch with no room in it, in bytes. It bounds the buffer and every look ahead.
pub const MAX_STRETCH: usize = 1024 * 1024;

/// How many times over the text may be looked at. Only text that is made to be slow comes near it.
const MAX_LOOKS: u64 = 16;

pub struct Source<'a> {
    input: Box<dyn Read + 'a>,
    ending: Option<io::Result<()>>,
    /// `buffer[start..end]` is all that has arrived since the last room.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    cursor: Cursor,
    /// How many bytes have been let go of, and how many have been looked at and put back.
    released: u64,
    revisited: u64,
}

#[derive(Clone, Copy)]
struct Cursor {
    /// How many bytes lie between the last room and the cursor.
    stretch: usize,
    line: usize,
    column: usize,
    /// Whether the last byte was a carriage return, which makes one line ending with a line feed.
    follows_return: bool,
    /// Whether a byte past [`MAX_STRETCH`] has been asked for.
    has_overrun: bool,
}

impl<'a> Source<'a> {
    /// Bytes with no byte-order mark pass unchanged, so a binary format can be read from here too.
    // The input is boxed so that the decoder is compiled once, not once for each type of input.
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        let utf8 = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let cursor =
            Cursor { stretch: 0, line: 1, column: 1, follows_return: false, has_overrun: false };
        let (input, buffer) = (Box::new(utf8), Vec::new());
        Self { input, ending: None, buffer, start: 0, end: 0, cursor, released: 0, revisited: 0 }
    }

    pub fn line(&self) -> usize {
        self.cursor.line
    }

    pub fn column(&self) -> usize {
        self.cursor.column
    }

    pub fn place(&self) -> Place {
        Place::Character { line: self.line(), column: self.column() }
    }

    /// Whether the text has seemed to end only because it ran past [`MAX_STRETCH`].
    pub fn has_overrun(&self) -> bool {
        self.cursor.has_overrun
    }

    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.ending.take_if(|ending| ending.is_err())?.err()
    }

    pub fn check_limits(&self) -> Result<()> {
        let cause = if self.is_tangled() {
            "more than 1 MiB of text has been searched again and again, without a room"
        } else if self.has_overrun() {
            "more than 1 MiB has gone by without a room"
        } else {
            return Ok(());
        };
        Err(Message::too_large(cause).at(self.place()))
    }

    fn is_tangled(&self) -> bool {
        self.revisited > MAX_LOOKS * (self.released + MAX_STRETCH as u64)
    }

    /// The byte that is `offset` bytes after the cursor.
    #[inline]
    pub fn peek(&mut self, offset: usize) -> Option<u8> {
        let stretch = self.cursor.stretch + offset;
        if stretch <= MAX_STRETCH && self.start + stretch < self.end {
            Some(self.buffer[self.start + stretch])
        } else {
            self.wait_for(stretch)
        }
    }

    #[cold]
    fn wait_for(&mut self, stretch: usize) -> Option<u8> {
        if stretch > MAX_STRETCH {
            self.cursor.has_overrun = true;
            return None;
        }
        while self.start + stretch >= self.end && self.ending.is_none() {
            self.fill();
        }
        self.buffer[..self.end].get(self.start + stretch).copied()
    }

    fn fill(&mut self) {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        // Reads start small, since most inputs are, and grow to a size that stays in the cache.
        let goal = self.end + (2 * self.buffer.len()).clamp(4 << 10, 128 << 10);
        self.buffer.resize(self.buffer.len().max(goal), 0);
        match self.input.read(&mut self.buffer[self.end..goal]) {
            Ok(length @ 1..) => self.end += length,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            ending => self.ending = Some(ending.map(drop)),
        }
    }

    /// The character at `offset`, and its length. A byte that is not UTF-8 is `�`.
    #[inline]
    pub fn peek_char(&mut self, offset: usize) -> Option<(char, usize)> {
        match self.peek(offset)? {
            byte @ ..0x80 => Some((byte.into(), 1)),
            _ => Some(self.decode(offset)),
        }
    }

    fn decode(&mut self, offset: usize) -> (char, usize) {
        let expected = self.ahead(offset + 1)[offset].leading_ones().min(4) as usize;
        let mut length = 1;
        while length < expected && matches!(self.peek(offset + length), Some(0x80..0xC0)) {
            length += 1;
        }
        let text = str::from_utf8(&self.ahead(offset + length)[offset..]).unwrap_or_default();
        text.chars().next().map_or((char::REPLACEMENT_CHARACTER, 1), |found| (found, length))
    }

    /// Whether `bytes` stand at `offset`.
    #[inline]
    pub fn has(&mut self, offset: usize, bytes: &[u8]) -> bool {
        bytes.iter().zip(offset..).all(|(&byte, offset)| self.peek(offset) == Some(byte))
    }

    /// The offset of the first character from `offset` on that fails `test`.
    #[inline]
    pub fn run_end(&mut self, mut offset: usize, test: impl Fn(char) -> bool) -> usize {
        while let Some((_, length)) = self.peek_char(offset).filter(|&(found, _)| test(found)) {
            offset += length;
        }
        offset
    }

    /// Whether the line or the text ends at `offset`.
    #[inline]
    pub fn ends_line(&mut self, offset: usize) -> bool {
        matches!(self.peek(offset), None | Some(b'\r' | b'\n'))
    }

    /// The offset at which the line ends.
    pub fn line_end(&mut self) -> usize {
        self.run_end(0, |found| !matches!(found, '\r' | '\n'))
    }

    /// The next `length` bytes, which have been peeked at.
    #[inline]
    pub fn ahead(&self, length: usize) -> &[u8] {
        &self.buffer[self.start + self.cursor.stretch..][..length]
    }

    /// The same as text.
    #[inline]
    pub fn text(&self, length: usize) -> Cow<'_, str> {
        String::from_utf8_lossy(self.ahead(length))
    }

    /// Moves over `length` bytes that have been peeked at.
    #[inline(always)]
    pub fn advance(&mut self, length: usize) {
        let mut cursor = self.cursor;
        for &byte in self.ahead(length) {
            match byte {
                b'\n' if cursor.follows_return => {}
                b'\r' | b'\n' => (cursor.line, cursor.column) = (cursor.line + 1, 1),
                0x80..0xC0 => {}
                _ => cursor.column += 1,
            }
            cursor.follows_return = byte == b'\r';
        }
        cursor.stretch += length;
        self.cursor = cursor;
    }

    /// Moves over the characters that pass `test`.
    #[inline]
    pub fn skip(&mut self, test: impl Fn(char) -> bool) {
        let length = self.run_end(0, test);
        self.advance(length);
    }

    /// Moves over `byte`, if it comes next.
    #[inline]
    pub fn eat(&mut self, byte: u8) -> bool {
        let is_next = self.peek(0) == Some(byte);
        if is_next {
            self.advance(1);
        }
        is_next
    }

    /// Moves to the start of the next line.
    #[inline]
    pub fn skip_line(&mut self) {
        if !self.ends_line(0) {
            let length = self.line_end();
            self.advance(length);
        }
        self.eat(b'\r');
        self.eat(b'\n');
    }

    /// Runs `read`, and puts the cursor back.
    pub fn look<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.cursor;
        let found = read(self);
        self.revisited += (self.cursor.stretch - before.stretch) as u64;
        self.cursor = before;
        if self.is_tangled() {
            self.end = self.start + self.cursor.stretch;
            self.ending.get_or_insert(Ok(()));
        }
        found
    }

    /// Lets go of everything before the cursor, which has just passed a room.
    #[inline]
    pub fn release(&mut self) {
        let stretch = std::mem::take(&mut self.cursor.stretch);
        self.start += stretch;
        self.released += stretch as u64;
    }

    /// Some of what can be had without waiting, well within [`MAX_STRETCH`]. How much that is
    /// depends on timing, so only the fast path may ask, whose result is the same for any amount.
    #[inline]
    pub fn arrived(&self) -> &[u8] {
        let length = self.end - self.start - self.cursor.stretch;
        self.ahead(length.min((MAX_STRETCH / 4).saturating_sub(self.cursor.stretch)))
    }

    /// Moves over `length` bytes of ASCII that end in a room and hold so many line `feeds`, and
    /// lets go of them.
    #[inline]
    pub fn pass_rooms(&mut self, length: usize, feeds: usize) {
        self.cursor.column = match feeds {
            0 => self.cursor.column + length,
            _ => 1 + self.ahead(length).iter().rev().take_while(|&&byte| byte != b'\n').count(),
        };
        self.cursor.line += feeds;
        self.cursor.stretch += length;
        self.cursor.follows_return = false;
        self.release();
    }

    /// Takes `most` bytes that are not text, or fewer if the input ends.
    pub fn binary(&mut self, most: usize) -> &[u8] {
        while self.end - self.start < most && self.ending.is_none() {
            self.fill();
        }
        let length = most.min(self.end - self.start);
        self.start += length;
        &self.buffer[self.start - length..self.start]
    }
}

/// Whether a character is a space of any kind, but no line ending.
#[inline]
pub fn is_space(character: char) -> bool {
    character.is_whitespace() && !matches!(character, '\r' | '\n')
}
