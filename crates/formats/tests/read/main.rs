//! Each rule of `docs/input.md`, on fixtures of its own.

mod beside;
mod brackets;
mod contest;
mod dialects;
mod errors;
mod labels;
mod limits;
mod npy;
mod numbers;
mod objects;
mod properties;
mod rows;
mod streaming;

use std::io::{self, Read};

use dungeon_formats::{Document, Format, ReadError, Reader};
use proptest::test_runner::{Config, RngSeed};

/// The grid that most fixtures spell.
const GRID: &str = "[[-3,8,0],[15,-120,7]]";

/// For property tests, which are the same on every run.
fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(174), failure_persistence: None, ..Config::default() }
}

fn reader(change: impl FnOnce(&mut Reader)) -> Reader {
    let mut reader = Reader::default();
    change(&mut reader);
    reader
}

fn in_format(format: Format) -> Reader {
    reader(|reader| reader.format = Some(format))
}

/// Gives one byte a call, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

/// The grids, then each note, or else the error.
fn describe(result: Result<Document, ReadError>) -> String {
    match result {
        Ok(document) => {
            let grids = document.grids().map(|grid| grid.to_string());
            let notes = document.notes().iter().map(|note| format!("note: {note}"));
            Vec::from_iter(grids.chain(notes)).join(" ")
        }
        Err(error) => format!("error: {error}"),
    }
}

fn read(input: impl AsRef<[u8]>) -> String {
    describe(Reader::default().read(input.as_ref()))
}

fn read_with(reader: Reader, input: impl AsRef<[u8]>) -> String {
    describe(reader.read(input.as_ref()))
}

#[track_caller]
fn assert_all_read_as(expected: &str, inputs: &[&str]) {
    for input in inputs {
        assert_eq!(read(input), expected, "{input:?}");
        let trickled = describe(Reader::default().read(Trickle(input.as_bytes())));
        assert_eq!(trickled, expected, "{input:?}, a byte at a time");
    }
}

/// Like [`assert_all_read_as`], for inputs that each get a note with this `part` in it.
#[track_caller]
fn assert_all_noted(expected: &str, part: &str, inputs: &[&str]) {
    for input in inputs {
        let outcome = read(input);
        let (grids, notes) = outcome.split_once(" note: ").unwrap_or((&outcome, ""));
        assert!(grids == expected && notes.contains(part), "{input:?} gave {outcome:?}");
    }
}

#[track_caller]
fn assert_all_refused(parts: &[&str], inputs: &[&str]) {
    for input in inputs {
        assert_refused(read(input), parts);
    }
}

#[track_caller]
fn assert_refused(outcome: String, parts: &[&str]) {
    let has_parts = parts.iter().all(|part| outcome.contains(part));
    assert!(outcome.starts_with("error: ") && has_parts, "wanted {parts:?}, got {outcome:?}");
}
