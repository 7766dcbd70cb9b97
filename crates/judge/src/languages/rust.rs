//! How to build and run a solution in Rust.

use std::collections::BTreeSet;

use super::language::{Commands, DEFAULT_COMMANDS, Language, Messages, Version, driver};
use super::project::Project;
use crate::parsing::method::{BRACE_SYNTAX, Syntax};
use crate::parsing::source::regex;

/// A module that a file declares, and whose code is in another file.
const DECLARED: &str = r"\bmod\s+(\w+)\s*;";

/// What a file reaches through the root of the crate that it was kept in.
const REACHED: &str = r"\b(?:crate|super)::([a-z]\w*|\{[^;]*\})";

pub const RUST: Language = Language {
    name: "Rust",
    endings: &["rs"],
    syntax: Syntax {
        name: "calculate_minimum_hp",
        definition: r"\bfn\s+NAME\b[^;{]*:[^;{]*\{",
        ..BRACE_SYNTAX
    },
    levels_above: |source| (source.has(DECLARED) || source.has(REACHED)).then_some(0),
    adapt,
    commands: Commands {
        solution: "solution.rs",
        files: &[("HERE/dungeon_driver.rs", driver!("driver.rs"))],
        // One unit of code takes a quarter less CPU to build than the default of many.
        compile: &["rustc --edition {2024|2021} -O -Ccodegen-units=1 --cap-lints allow \
                    -o ./program [HERE/dungeon_driver.rs|SOLUTION]"],
        environment: &[("RUST_BACKTRACE", "0")],
        ..DEFAULT_COMMANDS
    },
    version: Version { command: "rustc --version", wanted: "1.88" },
    messages: Messages {
        signature: "pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32",
        headline: None,
        tidy,
    },
    sample: "fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 { 1 - d[0][0] }",
};

/// The driver is the crate's root, and the solution is a module of it.
fn adapt(project: &mut Project) {
    let Some(method) = &project.method else { return };
    let source = &mut project.solution;

    // A module beside the solution must be reachable as `crate::NAME`, and the crate's root is the
    // driver. So the driver gets a `mod` line for each, unless the solution has one. In that case
    // the driver imports the module from the solution, so it is made public.
    let reached = source.captured(REACHED).join(" ");
    let names = BTreeSet::from_iter(reached.split(|c: char| !c.is_alphanumeric() && c != '_'));
    for name in names.into_iter().filter(|name| name.starts_with(char::is_lowercase)) {
        let module = project.home.join(name);
        let exists = module.with_extension("rs").is_file() || module.join("mod.rs").is_file();
        if exists && !source.captured(DECLARED).contains(&name) {
            project.files[0].1 += &format!("mod {name};\n");
        }
    }
    source.substitute(r"(?m)^()mod\s+\w+\s*;", "pub ");

    let function = match method.class("::") {
        Some(class) if regex(r"\bself\s*,").is_match(&method.signature) => {
            let instance = if source.has(r"\bfn\s+new\s*\(\s*\)") {
                "::new()"
            } else if source.has(r"\bDefault\b") {
                "::default()"
            } else {
                " {}"
            };
            format!("({class}{instance}).{}", method.name)
        }
        _ => method.path("::"),
    };
    let is_borrowed = regex(r":\s*&").is_match(&method.signature);
    let grid = if is_borrowed { "&mut dungeon_grid" } else { "dungeon_grid" };
    let arguments = method.arguments([grid, "dungeon_rows as _", "dungeon_cols as _"]);
    // Only an integer converts to `i128` in this way.
    source.append(&format!(
        "pub fn dungeon_answer(mut dungeon_grid: Vec<Vec<i32>>) -> i128 {{ \
         let (dungeon_rows, dungeon_cols) = (dungeon_grid.len(), dungeon_grid[0].len()); \
         i128::try_from({function}({arguments})).unwrap() }}\nuse super::dungeon_given::*;"
    ));
}

/// Puts a panic on one line, such as `panicked at solution.rs:4:9: index out of bounds`.
fn tidy(message: &str) -> String {
    let message = regex(r"thread '\w+'(?: \(\d+\))? (panicked at .*:)\n").replace(message, "$1 ");
    regex(r"note: run with `RUST_BACKTRACE.*\n?|dungeon_solution::")
        .replace_all(&message, "")
        .into()
}
