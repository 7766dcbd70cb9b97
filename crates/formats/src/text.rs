//! A stream of text with lookahead. It knows its place, and holds the limits that keep any
//! stream from running on without rooms.

use std::io::{ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Place, ReadError, Result, quote};

/// The longest token, in bytes.
pub const MAX_TOKEN: usize = 1024;

/// The longest stretch with no room in it, in bytes.
pub const MAX_STRETCH: usize = 1024 * 1024;

/// Reads start small, since most inputs are, and grow to a size that stays in the cache.
const FIRST_READ: usize = 4 * 1024;
const LARGEST_READ: usize = 128 * 1024;

pub struct Text<'a> {
    input: Box<dyn Read + 'a>,
    /// `buffer[start..end]` has been read but not consumed.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    ended: bool,
    place: Place,
    /// Bytes consumed since the last room.
    stretch: usize,
}

impl<'a> Text<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        let utf8 = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self {
            input: Box::new(utf8),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            ended: false,
            place: Place { line: 1, column: 1 },
            stretch: 0,
        }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// What comes next: at least `length` bytes, unless the text ends first.
    #[inline]
    pub fn peek(&mut self, length: usize) -> Result<&[u8]> {
        if self.end - self.start < length && !self.ended {
            self.fill(length)?;
        }
        Ok(&self.buffer[self.start..self.end])
    }

    #[inline]
    pub fn next_byte(&mut self) -> Result<Option<u8>> {
        Ok(self.peek(1)?.first().copied())
    }

    #[cold]
    fn fill(&mut self, length: usize) -> Result<()> {
        // Moving no more than was consumed keeps a long lookahead linear overall.
        if self.start >= self.end - self.start {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        while self.end - self.start < length && !self.ended {
            let goal = self.end + self.buffer.len().clamp(FIRST_READ, LARGEST_READ);
            self.buffer.resize(self.buffer.len().max(goal), 0);
            match self.input.read(&mut self.buffer[self.end..goal]) {
                Ok(0) => self.ended = true,
                Ok(read) => self.end += read,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    /// Consumes `length` peeked bytes that hold no line ending.
    #[inline]
    pub fn advance(&mut self, length: usize) -> Result<()> {
        let bytes = &self.buffer[self.start..][..length];
        self.place.column += bytes.iter().filter(|&&byte| !is_continuation(byte)).count();
        self.consume(length)
    }

    /// Consumes `length` peeked bytes of ASCII, with no line ending, that end in a room.
    #[inline]
    pub fn advance_past_rooms(&mut self, length: usize) {
        self.start += length;
        self.place.column += length;
        self.saw_room();
    }

    #[inline]
    pub fn saw_room(&mut self) {
        self.stretch = 0;
    }

    #[inline]
    fn consume(&mut self, length: usize) -> Result<()> {
        self.start += length;
        self.stretch += length;
        if self.stretch > MAX_STRETCH {
            return Err(self.place.error("more than 1 MiB has gone by without a room"));
        }
        Ok(())
    }

    /// Consumes `byte`, if it comes next.
    #[inline]
    pub fn eat(&mut self, byte: u8) -> Result<bool> {
        let found = self.next_byte()? == Some(byte);
        self.advance(usize::from(found))?;
        Ok(found)
    }

    /// Consumes a line ending, if one comes next: `\n`, `\r\n` or `\r`.
    #[inline]
    pub fn eat_line_ending(&mut self) -> Result<bool> {
        let length = match self.peek(2)? {
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            _ => return Ok(false),
        };
        self.place = Place { line: self.place.line + 1, column: 1 };
        self.consume(length)?;
        Ok(true)
    }

    #[inline]
    pub fn at_line_end(&mut self) -> Result<bool> {
        Ok(self.next_byte()?.is_none_or(is_line_ending))
    }

    /// Consumes spaces within the line, but stops at `separator` even if it is a tab.
    #[inline]
    pub fn skip_spaces(&mut self, separator: Option<u8>) -> Result<()> {
        loop {
            let ahead = self.peek(3)?;
            match space_length(ahead) {
                0 => return Ok(()),
                _ if Some(ahead[0]) == separator => return Ok(()),
                length => self.advance(length)?,
            }
        }
    }

    /// Consumes spaces and line endings.
    #[inline]
    pub fn skip_whitespace(&mut self) -> Result<()> {
        loop {
            self.skip_spaces(None)?;
            if !self.eat_line_ending()? {
                return Ok(());
            }
        }
    }

    /// Consumes the rest of the line and its ending, as a stretch with no room.
    pub fn skip_line(&mut self) -> Result<()> {
        while !self.at_line_end()? {
            let length = first_line(self.peek(1)?).len();
            self.advance(length)?;
        }
        self.eat_line_ending().map(drop)
    }

    /// Consumes `count` lines, whatever they hold, if they come to no more than `most` bytes.
    pub fn skip_lines(&mut self, count: usize, most: usize) -> Result<()> {
        let mut skipped = 0;
        while self.place.line <= count && self.next_byte()?.is_some() {
            let length = first_line(self.peek(1)?).len();
            self.advance_past_rooms(length);
            skipped += length + usize::from(self.eat_line_ending()?);
            if skipped > most {
                let cause = format!("--skip-rows would skip more than {most} bytes");
                return Err(ReadError::Invalid(cause));
            }
        }
        Ok(())
    }

    /// Consumes and returns the text up to the line's end or to where `ends_at(bytes, index)`.
    pub fn token(&mut self, ends_at: impl Fn(&[u8], usize) -> bool) -> Result<String> {
        let place = self.place;
        let ahead = self.peek(MAX_TOKEN + 16)?;
        let window = ahead.len().min(MAX_TOKEN + 1);
        let end = (0..window).find(|&index| is_line_ending(ahead[index]) || ends_at(ahead, index));
        // Padding after a cell is not part of it.
        let bytes = ahead[..end.unwrap_or(window)].trim_ascii_end();
        let (token, length) = (String::from_utf8_lossy(bytes).into_owned(), bytes.len());
        if length > MAX_TOKEN {
            return Err(too_long(place, &token));
        }
        self.advance(length)?;
        Ok(token)
    }
}

pub fn too_long(place: Place, token: &str) -> ReadError {
    place.error(format_args!("{} is longer than the limit of 1 KiB for a token", quote(token)))
}

pub fn is_line_ending(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// `bytes` up to the first line ending.
pub fn first_line(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().position(|&byte| is_line_ending(byte)).unwrap_or(bytes.len())]
}

/// The bytes in the space that `bytes` begins with, or 0. Web pages and word processors put
/// no-break, figure and thin spaces where a keyboard puts a plain one.
#[inline]
pub fn space_length(bytes: &[u8]) -> usize {
    match bytes {
        [b' ' | b'\t' | b'\x0c', ..] => 1,
        [0xC2, 0xA0, ..] => 2,
        [0xE2, 0x80, 0x80..=0x8A | 0xAF, ..] => 3,
        _ => 0,
    }
}

/// Whether a space at `index` ends a token. A special space between a digit and three more does
/// not: it may be a thousands mark, and the whole is refused as such.
#[inline]
pub fn is_token_break(bytes: &[u8], index: usize) -> bool {
    match space_length(&bytes[index..]) {
        0 => false,
        1 => true,
        length => {
            let after = bytes[index + length..].iter().take(4);
            let digits_after = after.take_while(|byte| byte.is_ascii_digit()).count();
            !(digits_after == 3 && bytes[..index].last().is_some_and(u8::is_ascii_digit))
        }
    }
}
