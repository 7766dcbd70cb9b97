//! Python.

use std::path::{Path, PathBuf};

use crate::language::{Commands, Language, Links, Messages, PLAIN, Project, Version, driver};
use crate::method::{BRACES, Syntax, by_indentation};
use crate::source::{Source, first_group, regex};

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
        reads_input: |source| {
            source.has(r"\b(?:stdin|fileinput|(?:raw_)?input\s*\(|(?:open|read)\(0)")
        },
        ..BRACES
    },
    links: Links { imports, by_name: None },
    adapt,
    commands: Commands {
        solution: "solution.py",
        files: &[("driver.py", driver!("driver.py"))],
        compile: &[python!("./driver.py check")],
        run: python!("-B -X utf8 ./driver.py"),
        pins: &[".python-version"],
        ..PLAIN
    },
    version: Version {
        command: python!("--version"),
        wanted: "3.11",
        features: &[
            (r"'(?:cache|lcm|removeprefix)'|'type' object is not subscriptable", "3.9"),
            (
                r"'(?:pairwise|bit_count)'|(?:bisect|insort)\w*\(\) takes (?:no keyword|at most)",
                "3.10",
            ),
            (r"'key' is an invalid keyword argument for (?:bisect|insort)", "3.10"),
            (r"operand type\(s\) for \|: '(?:type|_GenericAlias|types\.GenericAlias)'", "3.10"),
            (r"(?m)^\s*match .*:\s*\^+\s*SyntaxError", "3.10"),
            (r"'Self'", "3.11"),
            (r"'(?:batched|sumprod)'|(?m)^\s*type \w+ *=.*\s*\^+\s*SyntaxError", "3.12"),
        ],
        fails_late: true,
    },
    messages: Messages {
        signature: "def calculateMinimumHP(self, dungeon)",
        headline: None,
        tidy: str::to_owned,
        hints: &[
            (
                concat!(
                    r"Missing parentheses in call|name '(?:xrange|raw_input|long|maxint|cmp)' is not",
                    r"|attribute '(?:maxint|has_key|iter(?:items|keys|values))'|named 'Queue'",
                    r"|must be parenthesized|cannot be parenthesized|leading zeros in decimal",
                    // The line that a syntax error quotes.
                    r"|(?:<>|`|\b\d+L\b|\bprint +[^( ]|\b(?:raise|except) +\w+ *,|\blambda *\()",
                    r".*\s*\^*\s*SyntaxError"
                ),
                "This looks like Python 2, and the judge runs Python 3.",
            ),
            (
                r"gave `\d+\.\d+`|must be integers.*float|'float' object cannot be interpreted",
                "Is this Python 2? In Python 3, `/` gives a fraction, and `//` a whole number.",
            ),
            (
                r"named 'sortedcontainers'|name 'Sorted(?:List|Dict|Set)' is not",
                "LeetCode supplies sortedcontainers, but this judge does not. \
                 Install it with pip, and import it in the file.",
            ),
        ],
    },
    sample: "def calculateMinimumHP(d): return 1 - d[0][0]",
};

/// Every module and package that the imports name. `from a.b import c` names `a`, `a.b` and,
/// since `c` may be a module, `a.b.c`.
fn imports(source: &Source, folder: &Path) -> Vec<PathBuf> {
    let statement = regex(r"\b(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import\b[ \t]*(\([^)]*\)|[^\n;]*)");
    let mut paths = Vec::new();
    for found in statement.captures_iter(&source.code) {
        let [dots, package, items] =
            [1, 2, 3].map(|group| found.get(group).map_or("", |it| &source.text[it.range()]));
        let start = folder.ancestors().nth(dots.len().saturating_sub(1)).unwrap_or(folder);
        let items = items.trim_matches(['(', ')']).split(',');
        for item in items.filter_map(|item| item.split_whitespace().next()) {
            let parts = package.split('.').chain(item.split('.')).filter(|it| !it.is_empty());
            let path = PathBuf::from_iter(parts);
            // A module may name the package that it is in, as in `from hw3.grid import need`.
            let own_package = start.file_name().and_then(|name| path.strip_prefix(name).ok());
            for module in path.ancestors().chain(own_package.into_iter().flat_map(Path::ancestors))
            {
                if module.file_name().is_some() {
                    let module = start.join(module);
                    paths.extend([module.with_extension("py"), module.join("__init__.py")]);
                }
            }
        }
    }
    paths
}

/// Deals with a declaration such as `# coding: latin-1`, which Python obeys. A file that could not
/// be decoded keeps its bytes and its declaration. Any other file is saved again as UTF-8, so its
/// declaration is blanked out, or Python would misread it.
fn adapt(project: &mut Project) {
    let declaration = regex(r"^(?:.*\n)??[ \t]*#.*?(coding)[:=]");
    for file in project.all_mut() {
        let found = declaration.captures(&file.source.text);
        let Some(word) = found.as_ref().and_then(first_group) else { continue };
        file.keeps_bytes = file.source.undecoded.is_some();
        if !file.keeps_bytes {
            file.source.replace(word, "      ");
        }
    }
}
