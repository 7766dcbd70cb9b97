//! Python.

use super::language::{Commands, Language, Messages, PLAIN, Version, driver};
use crate::parsing::method::{BRACES, Syntax, by_indentation};

/// A command that starts the interpreter, which Windows knows by another name.
macro_rules! python {
    ($arguments:literal) => {
        if cfg!(windows) { concat!("python ", $arguments) } else { concat!("python3 ", $arguments) }
    };
}

pub const PYTHON: Language = Language {
    name: "Python",
    endings: &["py"],
    syntax: Syntax {
        prose: r#"#.*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
        definition: r"\bdef\s+NAME\b",
        assignment: Some(r"\bNAME\s*=[^=]"),
        scopes: by_indentation,
        is_program: |source| {
            source.has(r"\b(?:stdin|fileinput|(?:raw_)?input\s*\(|(?:open|read)\(0)")
        },
        ..BRACES
    },
    reach: |_| None,
    adapt: |_| {},
    commands: Commands {
        solution: "solution.py",
        files: &[("./driver.py", driver!("driver.py"))],
        compile: &[python!("./driver.py check")],
        run: python!("-B -X utf8 ./driver.py"),
        ..PLAIN
    },
    version: Version { command: python!("--version"), wanted: "3.11" },
    messages: Messages {
        signature: "def calculateMinimumHP(self, dungeon)",
        headline: None,
        tidy: str::to_owned,
    },
    sample: "def calculateMinimumHP(d): return 1 - d[0][0]",
};
