//! What the judge has to know about a language. The languages themselves are in `languages/`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::method::{Method, Syntax};
use crate::source::Source;

/// A language in which the judge takes a source file.
pub struct Language {
    pub(crate) name: &'static str,
    pub(crate) endings: &'static [&'static str],
    pub(crate) syntax: Syntax,
    pub(crate) links: Links,
    /// Makes the solution and its helpers fit the driver. No edit may move a line.
    pub(crate) adapt: fn(&mut Project),
    pub(crate) commands: Commands,
    pub(crate) version: Version,
    pub(crate) messages: Messages,
    /// A method that is right for a grid of one room that does damage. If it fails, the toolchain
    /// is at fault.
    pub(crate) sample: &'static str,
}

/// How a file comes to need other files.
pub struct Links {
    /// The paths that a file's imports might stand for. It is given the file's source and folder.
    pub imports: fn(&Source, &Path) -> Vec<PathBuf>,
    /// For a language in which a file sees its neighbours' names without importing them.
    pub by_name: Option<Names>,
}

pub struct Names {
    /// The names that a file offers to its neighbours.
    pub offered: fn(&Source) -> HashSet<String>,
    /// The names that a file uses and does not define itself.
    pub needed: fn(&Source) -> HashSet<String>,
}

/// How to build and run a solution.
///
/// Spaces separate a command's words, and `./` stands for the temporary folder. The words in
/// capitals stand for these:
///
/// - `SOLUTION`: the adapted solution.
/// - `SOURCES`: [`Self::with_driver`] for a method, and `SOLUTION` for a whole program.
/// - `HELPERS`: the helpers that are compiled on their own.
/// - `FOLDERS`, at the end of a word: that word once for each folder that has a helper.
/// - `VARIANT`: one of [`Self::variants`].
/// - `SANITIZERS`: the flags that turn them on, if they work on this machine.
pub struct Commands {
    /// The name that messages give the solution, such as `solution.py`.
    pub solution: &'static str,
    /// The path and text of the driver, and of whatever else it needs.
    pub files: &'static [(&'static str, &'static str)],
    /// The steps that build or check the solution.
    pub compile: &'static [&'static str],
    /// Tried in order until one builds. A toolchain may lack the newest standard, and old code
    /// may break on it.
    pub variants: &'static [&'static str],
    pub sanitizers: Option<Sanitizers>,
    /// The solution and the driver, as words for the compiler.
    pub with_driver: &'static str,
    /// Starts what was built.
    pub run: &'static str,
    /// Variables that every command gets.
    pub environment: &'static [(&'static str, &'static str)],
    /// Files from which version managers choose this language's toolchain.
    pub pins: &'static [&'static str],
}

/// The fields of [`Commands`] that most languages have no use for.
pub const PLAIN: Commands = Commands {
    solution: "",
    files: &[],
    compile: &[],
    variants: &[""],
    sanitizers: None,
    with_driver: "",
    run: "",
    environment: &[],
    pins: &[],
};

/// Checks for undefined behaviour, which not every installation of a compiler has.
pub struct Sanitizers {
    pub flags: &'static str,
    /// The flags to use where those do not work.
    pub stand_in: &'static str,
    /// A program that does nothing, to try them on.
    pub empty_program: &'static str,
}

/// Which toolchains are too old for which code.
pub struct Version {
    /// A command that prints the toolchain's version.
    pub command: &'static str,
    /// The version that code from LeetCode may need.
    pub wanted: &'static str,
    /// A pattern for what a toolchain says about a feature that it lacks, and the first version
    /// that has the feature.
    pub features: &'static [(&'static str, &'static str)],
    /// Whether a missing feature can stay unnoticed until the code that uses it runs.
    pub fails_late: bool,
}

/// How to read what the toolchain and a dying solution write.
pub struct Messages {
    /// How LeetCode declares the method.
    pub signature: &'static str,
    /// A pattern for the line that sums up a long report of a crash.
    pub headline: Option<&'static str>,
    /// Takes out of a message what is about the toolchain or the judge, and not about the solution.
    pub tidy: fn(&str) -> String,
    /// A pattern for a failure's message, and what a user who gets it should know.
    pub hints: &'static [(&'static str, &'static str)],
}

/// Everything that goes into one build. An adapter may change any of it.
#[derive(Clone)]
pub struct Project {
    pub solution: File,
    pub helpers: Vec<File>,
    /// `None` if the solution is a whole program.
    pub method: Option<Method>,
    /// What a driver that finds the method by its name looks for, such as `Solution.minPoints`.
    pub entry: String,
    /// At first, [`Commands::solution`].
    pub name: &'static str,
    /// At first, [`Commands::files`].
    pub files: Vec<(&'static str, String)>,
}

/// One of the user's files.
#[derive(Clone)]
pub struct File {
    /// Absolute, and with no `..` in it.
    pub path: PathBuf,
    pub source: Source,
    /// Whether the toolchain gets the file's own bytes, where they are not UTF-8.
    pub keeps_bytes: bool,
    /// Whether it is among the `HELPERS` of a command.
    pub is_compiled: bool,
}

impl File {
    pub fn new(path: PathBuf, source: Source) -> Self {
        Self { path, source, keeps_bytes: false, is_compiled: true }
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

impl Project {
    /// The solution, and then its helpers.
    pub fn all(&self) -> impl Iterator<Item = &File> {
        [&self.solution].into_iter().chain(&self.helpers)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut File> {
        [&mut self.solution].into_iter().chain(&mut self.helpers)
    }
}

impl Language {
    /// Its name, such as `C++`.
    #[must_use]
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The endings of its files, without the dot, the usual one first.
    #[must_use]
    pub fn endings(&self) -> &'static [&'static str] {
        self.endings
    }

    /// Whether `path` has one of its endings, in capitals or not.
    pub(crate) fn owns(&self, path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default();
        self.endings.iter().any(|own| ending.eq_ignore_ascii_case(own))
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Language").field(&self.name).finish()
    }
}

/// The text of a file in `drivers/`.
macro_rules! driver {
    ($name:literal) => {
        include_str!(concat!("../../drivers/", $name))
    };
}

pub(crate) use driver;
