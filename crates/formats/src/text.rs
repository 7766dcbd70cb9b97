//! From bytes to text, with a cursor that can go back as far as the last room.
//!
//! Nothing here returns an error. If the input fails, or runs on without a room, the text seems to
//! end, and [`Text::check`] tells why.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use logos::{Lexer, Logos};

use crate::error::{Place, Result};

/// The longest stretch with no room in it, in bytes. It bounds the buffer and every lookahead.
pub const MAX_STRETCH: usize = 1024 * 1024;

pub struct Text<'a> {
    input: Box<dyn Read + 'a>,
    ending: Option<io::Result<()>>,
    /// `buffer[start..end]` is all that has arrived since the last room.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The cursor: how far into that it is, and its place.
    stretch: usize,
    place: Place,
}

impl<'a> Text<'a> {
    /// Bytes with no byte-order mark pass unchanged, so a binary format can be read from here too.
    pub fn new(input: impl Read + 'a) -> Self {
        let utf8 = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let (input, place) = (Box::new(utf8), Place { line: 1, column: 1 });
        Self { input, ending: None, buffer: Vec::new(), start: 0, end: 0, stretch: 0, place }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn has_overrun(&self) -> bool {
        self.stretch > MAX_STRETCH
    }

    pub fn check(&mut self) -> Result<()> {
        self.ending.take_if(|ending| ending.is_err()).transpose()?;
        if self.has_overrun() {
            refuse!("{}: too large: more than 1 MiB has gone by without a room", self.place);
        }
        Ok(())
    }

    /// What can be had after the cursor without waiting.
    #[inline]
    pub fn arrived(&self) -> &[u8] {
        &self.buffer[self.start + self.stretch..self.end]
    }

    #[cold]
    fn fill(&mut self) {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        // Reads start small, since most inputs are, and grow to a size that stays in the cache.
        let goal = self.end + (2 * self.buffer.len()).clamp(4 << 10, 128 << 10);
        self.buffer.resize(self.buffer.len().max(goal), 0);
        match self.input.read(&mut self.buffer[self.end..goal]) {
            Ok(length @ 1..) => self.end += length,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            ending => self.ending = Some(ending.map(drop)),
        }
    }

    /// The longest `T` at the cursor, and its length. It waits only for bytes that could change
    /// the answer. With no match it is the default `T`, one byte long, or none long at the end.
    #[inline]
    pub fn scan<T>(&mut self) -> (T, usize)
    where
        T: for<'s> Logos<'s, Source = [u8], Extras = ()> + Default,
    {
        loop {
            let (ahead, reach) = (self.arrived(), MAX_STRETCH + 1 - self.stretch);
            let is_all = self.ending.is_some() || ahead.len() >= reach;
            let ahead = &ahead[..ahead.len().min(reach)];
            let mut lexer = if is_all { Lexer::new(ahead) } else { Lexer::new_partial(ahead) };
            match lexer.next().map(|found| found.ok()) {
                Some(Some(found)) => return (found, lexer.span().end),
                None if !is_all => self.fill(),
                _ => return (T::default(), ahead.len().min(1)),
            }
        }
    }

    /// Moves over `length` bytes that have been scanned.
    #[inline]
    pub fn advance(&mut self, length: usize) {
        let Place { mut line, mut column } = self.place;
        let mut previous = 0;
        for &byte in &self.arrived()[..length] {
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') | (_, 0x80..0xC0) => {}
                (_, b'\r' | b'\n') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
        }
        (self.stretch, self.place) = (self.stretch + length, Place { line, column });
    }

    /// Lets go of everything before the cursor, and of `length` more bytes of rooms, among which
    /// that many line `feeds` stand.
    #[inline]
    pub fn release(&mut self, length: usize, feeds: usize) {
        let Place { line, column } = self.place;
        let rooms = self.arrived()[..length].iter().rev();
        let column = if feeds > 0 {
            1 + rooms.take_while(|&&it| it != b'\n').count()
        } else {
            column + length
        };
        if !self.has_overrun() {
            self.start += std::mem::take(&mut self.stretch) + length;
            self.place = Place { line: line + feeds, column };
        }
    }

    /// Takes `most` bytes that are not text, or fewer if the input ends.
    pub fn binary(&mut self, most: usize) -> &[u8] {
        while self.arrived().len() < most && self.ending.is_none() {
            self.fill();
        }
        let length = self.arrived().len().min(most);
        self.release(length, 0);
        &self.buffer[self.start - length..self.start]
    }

    /// The next `length` bytes, which have been scanned.
    pub fn spell(&self, length: usize) -> String {
        String::from_utf8_lossy(&self.arrived()[..length]).into_owned()
    }

    /// Runs `read`, and puts the cursor back.
    pub fn look<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.stretch, self.place);
        let found = read(self);
        (self.stretch, self.place) = before;
        found
    }

    /// Runs `read`, and returns the text that it moved over.
    pub fn take<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Cow<'_, str> {
        let before = self.stretch;
        read(self);
        String::from_utf8_lossy(&self.buffer[self.start..][before..self.stretch])
    }
}
