//! The supported formats, with the name and file extension of each.

/// A file format for grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Nested lists. Reading also takes literals from source code, with text around them.
    Json,
    /// One row per line. It is written with spaces, and read with any one separator.
    Rows,
    /// One row per line. It is written with commas, and read like [`Rows`](Self::Rows).
    Csv,
    /// A contest file: `R C` followed by the rooms, or a count `T` followed by that many such
    /// grids.
    Judge,
    /// A two-dimensional NumPy array.
    Npy,
}

pub(crate) struct Descriptor {
    format: Format,
    name: &'static str,
    ending: &'static str,
    /// What is written between rooms, between rows, and after the last room.
    pub marks: [&'static str; 3],
}

/// In the order of the variants.
static FORMATS: [Descriptor; 5] = [
    Descriptor { format: Format::Json, name: "json", ending: "json", marks: [",", "],[", "]]\n"] },
    Descriptor { format: Format::Rows, name: "rows", ending: "txt", marks: [" ", "\n", "\n"] },
    Descriptor { format: Format::Csv, name: "csv", ending: "csv", marks: [",", "\n", "\n"] },
    Descriptor { format: Format::Judge, name: "judge", ending: "in", marks: [" ", "\n", "\n"] },
    Descriptor { format: Format::Npy, name: "npy", ending: "npy", marks: ["", "", ""] },
];

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> {
        FORMATS.iter().map(|descriptor| descriptor.format)
    }

    /// Its name in lower case, such as `json`.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.descriptor().name
    }

    /// The usual file extension, without the dot.
    #[must_use]
    pub fn ending(self) -> &'static str {
        self.descriptor().ending
    }

    pub(crate) fn descriptor(self) -> &'static Descriptor {
        &FORMATS[self as usize]
    }
}
