//! Rust.

use std::path::{Path, PathBuf};

use crate::language::{Commands, Language, Links, Messages, PLAIN, Project, Version, driver};
use crate::method::{BRACES, Syntax};
use crate::source::{Source, regex};

/// A module that a file declares, and whose code is in another file.
const DECLARED: &str = r"\bmod\s+(\w+)\s*;";

pub const RUST: Language = Language {
    name: "Rust",
    endings: &["rs"],
    syntax: Syntax {
        name: "calculate_minimum_hp",
        definition: r"\bfn\s+NAME\b[^;{]*:[^;{]*\{",
        ..BRACES
    },
    links: Links { imports, by_name: None },
    adapt,
    commands: Commands {
        solution: "solution.rs",
        files: &[("driver.rs", driver!("driver.rs"))],
        // One unit of code takes a quarter less CPU to build than the default of many.
        compile: &["rustc VARIANT -O -Ccodegen-units=1 --cap-lints allow -o ./program SOURCES"],
        variants: &["--edition 2024", "--edition 2021"],
        with_driver: "./driver.rs",
        run: "./program",
        environment: &[("RUST_BACKTRACE", "0")],
        pins: &["rust-toolchain", "rust-toolchain.toml"],
        ..PLAIN
    },
    version: Version {
        command: "rustc --version",
        wanted: "1.88",
        features: &[(r"error\[E0658\]", "1.88")],
        fails_late: false,
    },
    messages: Messages {
        signature: "pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32",
        headline: None,
        tidy,
        hints: &[(
            r"(?:crate|import) `(?:rand|regex|itertools)\b",
            "LeetCode supplies a few crates, but this judge has only the standard library.",
        )],
    },
    sample: "fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 { 1 - d[0][0] }",
};

/// The files of the modules that a file declares, or reaches through `crate::` or `super::`.
fn imports(source: &Source, folder: &Path) -> Vec<PathBuf> {
    let reached = source.captured(r"\b(?:crate|super)::(\w+|\{[^;]*\})").into_iter();
    let reached = reached.flat_map(|names| names.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let names = source.captured(DECLARED).into_iter().chain(reached);
    // Some file systems would find `solution.rs` for the type `Solution`.
    let names = names.filter(|name| name.starts_with(char::is_lowercase));
    let mut paths = Vec::new();
    for module in names.map(|name| folder.join(name)) {
        paths.push(module.with_extension("rs"));
        // The module's own modules are in the folder of its name.
        paths.extend(module.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()));
    }
    paths.retain(|path| RUST.owns(path));
    paths
}

/// The driver is the crate's root, and the solution is a module of it.
fn adapt(project: &mut Project) {
    let Some(method) = &project.method else { return };
    let folder = project.solution.folder().to_owned();
    let source = &mut project.solution.source;

    // A helper beside the solution must be reachable as `crate::NAME`, and the crate's root is the
    // driver. So the driver gets a `mod` line for each, unless the solution has one. In that case
    // the driver imports the module from the solution, so it is made public.
    for path in project.helpers.iter().filter_map(|it| it.path.strip_prefix(&folder).ok()) {
        let module = path.with_extension("");
        let module = module.to_string_lossy().replace('\\', "/");
        let name = module.trim_end_matches("/mod");
        if !name.contains('/') && !source.captured(DECLARED).contains(&name) {
            project.files[0].1 += &format!("#[path = \"work/{module}.rs\"] mod {name};\n");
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
