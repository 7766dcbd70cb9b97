//! What the judge has to know about a language. The languages themselves are beside this file.

use std::io;
use std::path::Path;

use super::project::Project;
use crate::parsing::method::Syntax;
use crate::parsing::source::Source;

/// A language in which the judge takes a source file.
pub struct Language {
    pub(crate) name: &'static str,
    pub(crate) endings: &'static [&'static str],
    pub(crate) syntax: Syntax,
    /// For a toolchain that looks for helpers only beside the file that it is given: how many
    /// folders above its own a file imports from. `None` if its folder need not be copied.
    pub(crate) levels_above: fn(&Source) -> Option<usize>,
    /// Edits the solution and its neighbours so that the driver can call them. Line numbers must stay
    /// the same, since error messages quote them.
    pub(crate) adapt: fn(&mut Project),
    pub(crate) commands: Commands,
    pub(crate) version: Version,
    pub(crate) messages: Messages,
    /// A method that is right for a grid of one room that does damage. If it fails, the toolchain
    /// is at fault.
    pub(crate) sample: &'static str,
}

/// How to build and run a solution.
///
/// Spaces separate a command's words. A path may begin with `./` for the temporary folder, `HERE/`
/// for the folder of the adapted solution, or `HOME/` for the folder of its helpers. Also:
///
/// - `SOLUTION` is the adapted solution, and `NEIGHBOURS` are the files beside it that may help it.
/// - `FLAGS` are those that the adapter has put in [`Project::flags`].
/// - `SANITIZERS` are the flags that turn them on, if they work on this machine.
/// - `[a|b]` is `a` for a method, and `b` for a whole program.
/// - `{a|b|c}` are variants, which are tried in order until one works. A toolchain may lack the
///   newest standard, and old code may break on it. A solution is tried alone before it is tried
///   with other files, which may have nothing to do with it.
pub struct Commands {
    /// The name that messages give the solution, such as `solution.py`.
    pub solution: &'static str,
    /// The path and text of the driver, and of whatever else it needs.
    pub files: &'static [(&'static str, &'static str)],
    /// The steps that build or check the solution.
    pub compile: &'static [&'static str],
    pub sanitizers: Option<Sanitizers>,
    /// Starts what was built.
    pub run: &'static str,
    /// A program that these commands start, and the environment variable that can name another.
    pub replaceable: &'static [(&'static str, &'static str)],
    /// Variables that every command gets.
    pub environment: &'static [(&'static str, &'static str)],
}

impl Commands {
    /// The command that the user's environment gives in place of `program`, such as `ccache clang`.
    pub fn replacement(&self, program: &str) -> Option<String> {
        let (_, variable) = self.replaceable.iter().find(|(known, _)| *known == program)?;
        std::env::var(variable).ok().filter(|command| !command.trim().is_empty())
    }
}

/// Defaults for the fields of [`Commands`] that most languages do not set.
pub const DEFAULT_COMMANDS: Commands = Commands {
    solution: "",
    files: &[],
    compile: &[],
    sanitizers: None,
    run: "./program",
    replaceable: &[],
    environment: &[],
};

/// Checks for undefined behaviour, which not every installation of a compiler has.
pub struct Sanitizers {
    pub flags: &'static str,
    /// The flags to use where those do not work.
    pub fallback: &'static str,
    /// A command that builds a program which does nothing, to try them on.
    pub probe: &'static str,
}

pub struct Version {
    /// A command that prints the toolchain's version.
    pub command: &'static str,
    /// The version that code from LeetCode may need.
    pub wanted: &'static str,
}

/// How to read what the toolchain and a dying solution write.
pub struct Messages {
    /// How LeetCode declares the method.
    pub signature: &'static str,
    /// A pattern for the line that sums up a long report of a crash.
    pub headline: Option<&'static str>,
    /// Rewrites a message for the solution's author: removes lines about the judge, or adds a hint.
    pub tidy: fn(&str) -> String,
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

    pub(crate) fn read(&self, path: &Path) -> io::Result<Source> {
        Source::read(path, self.syntax.non_code)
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
