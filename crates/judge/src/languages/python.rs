//! How to build and run a solution in Python.

use super::language::{Commands, DEFAULT_COMMANDS, Language, Messages, Version, driver};
use crate::parsing::method::{BRACE_SYNTAX, Syntax, by_indentation};
use crate::parsing::source::regex;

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
        non_code: r#"#.*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
        definition: r"\bdef\s+NAME\b",
        assignment: Some(r"\bNAME\s*=[^=]"),
        scopes: by_indentation,
        is_program: |source| {
            source.has(r"\b(?:stdin|fileinput|(?:raw_)?input\s*\(|(?:open|read)\(0)")
        },
        ..BRACE_SYNTAX
    },
    levels_above: |_| None,
    adapt: |_| {},
    commands: Commands {
        solution: "solution.py",
        files: &[("./driver.py", driver!("driver.py"))],
        compile: &[python!("./driver.py check")],
        run: python!("-B -X utf8 ./driver.py"),
        ..DEFAULT_COMMANDS
    },
    version: Version { command: python!("--version"), wanted: "3.11" },
    messages: Messages {
        signature: "def calculateMinimumHP(self, dungeon)",
        headline: None,
        tidy: explain_python_2,
    },
    sample: "def calculateMinimumHP(d): return 1 - d[0][0]",
};

/// Patterns for the errors that Python 3 gives for Python 2 code, and how to fix each.
const PYTHON_2_ERRORS: [(&str, &str); 9] = [
    ("name 'xrange' is not defined", "write `range` for `xrange`"),
    ("name 'raw_input' is not defined", "write `input` for `raw_input`"),
    ("name 'long' is not defined", "write `int` for `long`"),
    ("(?:'sys' has no attribute|import name) 'maxint'", "write `sys.maxsize` for `sys.maxint`"),
    ("has no attribute 'has_key'", "write `key in memo` for `memo.has_key(key)`"),
    ("has no attribute 'iter(?:items|keys|values)'", "use `items`, `keys` and `values`"),
    ("No module named 'Queue'", "the module `Queue` is called `queue`"),
    ("Missing parentheses in call to 'print'", "write `print(x)` for `print x`"),
    ("parameters cannot be parenthesized", "a tuple must be unpacked inside the function"),
];

/// Says so if an error comes from Python 2 code, which LeetCode still offers as "Python".
fn explain_python_2(message: &str) -> String {
    for (error, fix) in PYTHON_2_ERRORS {
        if let Some(line) = regex(&format!(r"(?m)^\w+Error: .*{error}")).find(message) {
            // A class's table shows only the line of the error, so the cause goes on that line.
            let (before, rest) = message.split_at(line.start());
            return format!(
                "{before}This looks like Python 2. {rest}\n\n\
                 The judge runs Python 3, which LeetCode lists as \"Python3\".\n\
                 There, {fix}. To divide integers, use `//`."
            );
        }
    }
    message.to_owned()
}
