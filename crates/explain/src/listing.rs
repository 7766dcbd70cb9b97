//! Reads each lesson's code from the files in `listings/`.
//!
//! A line there may end in a comment such as `// @need`. That tag is never shown. It names the
//! steps at which the page marks the line as running.

use serde::Serialize;

/// A language in which every lesson has a [listing](crate::Lesson::listing).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// Python 3.
    Python,
    /// Java.
    Java,
    /// C++.
    Cpp,
    /// Rust.
    Rust,
}

impl Language {
    /// Every language.
    #[must_use]
    pub fn all() -> &'static [Self] {
        &[Self::Python, Self::Java, Self::Cpp, Self::Rust]
    }

    /// The language with this name.
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|language| language.name() == name)
    }

    /// Its name in lower case, such as `cpp`.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.describe().name
    }

    pub(crate) fn describe(self) -> Descriptor {
        let (name, label, comment) = match self {
            Self::Python => ("python", "Python", "#"),
            Self::Java => ("java", "Java", "//"),
            Self::Cpp => ("cpp", "C++", "//"),
            Self::Rust => ("rust", "Rust", "//"),
        };
        Descriptor { name, label, comment }
    }
}

#[derive(Serialize)]
pub(crate) struct Descriptor {
    name: &'static str,
    label: &'static str,
    /// What starts a comment.
    comment: &'static str,
}

#[derive(Serialize)]
pub(crate) struct Line {
    pub text: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    tag: Option<&'static str>,
}

/// One lesson's files, in the order of [`Language`]'s variants.
pub(crate) type Listings = [&'static str; 4];

pub(crate) fn lines(listings: Listings, language: Language) -> impl Iterator<Item = Line> {
    let marker = format!("{} @", language.describe().comment);
    let source = listings[language as usize];
    source.lines().map(move |line| match line.split_once(&marker) {
        Some((text, tag)) => Line { text: text.trim_end(), tag: Some(tag) },
        None => Line { text: line, tag: None },
    })
}
