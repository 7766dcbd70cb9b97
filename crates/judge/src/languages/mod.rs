//! The list of languages. Each has a file here, with its entry and its adapter, and a driver in
//! `drivers/`. No other module names a language.
//!
//! A driver calls the method on each grid that comes in, as `trying/program.rs` describes. Most drivers
//! call a function `dungeon_answer`, which the adapter adds after the solution's last line. Every
//! name that a driver or an adapter shares with the solution begins with `dungeon_`, so that it
//! clashes with none of the user's.

mod c;
mod go;
mod java;
mod javascript;
pub mod language;
pub mod project;
mod python;
mod rust;

use std::path::Path;

use self::language::Language;

static LANGUAGES: [Language; 8] = [
    python::PYTHON,
    java::JAVA,
    c::CPP,
    c::C,
    rust::RUST,
    go::GO,
    javascript::JAVASCRIPT,
    javascript::TYPESCRIPT,
];

/// Every language.
#[must_use]
pub fn languages() -> &'static [Language] {
    &LANGUAGES
}

impl Language {
    /// The language that the ending of `path` stands for.
    #[must_use]
    pub fn of(path: &Path) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.owns(path))
    }
}
