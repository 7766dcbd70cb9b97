//! How to build and run a solution in Go.

use super::language::{Commands, DEFAULT_COMMANDS, Language, Messages, Version, driver};
use super::project::Project;
use crate::parsing::method::{BRACE_SYNTAX, Syntax};
use crate::parsing::source::Source;

/// The packages that a solution may use without importing them, and something in each.
const PACKAGES: [(&str, &str); 12] = [
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("fmt", "Sprint"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/bits", "Len"),
    ("slices", "Max[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
];

pub const GO: Language = Language {
    name: "Go",
    endings: &["go"],
    syntax: Syntax {
        in_solution: false,
        definition: r"\bfunc\s*(?:\((?:\w+\s+)?\*?(?<class>\w+)\)\s*)?\bNAME\s*\(",
        is_program: |source| source.has(r"\b(?:os\.Stdin|fmt\.Scan)") && source.mentions("main"),
        ..BRACE_SYNTAX
    },
    levels_above: |_| None,
    adapt,
    commands: Commands {
        solution: "solution.go",
        // Go wants all the files of a package in one folder.
        files: &[("HERE/dungeon_driver.go", driver!("driver.go"))],
        compile: &["go build -o ./program SOLUTION [HERE/dungeon_driver.go|] {|NEIGHBOURS}"],
        ..DEFAULT_COMMANDS
    },
    version: Version { command: "go version", wanted: "1.23" },
    messages: Messages {
        signature: "func calculateMinimumHP(dungeon [][]int) int",
        headline: Some(r"(?m)^panic: .*|^fatal error: .*"),
        tidy: |message| message.replace("# command-line-arguments\n", ""),
    },
    sample: "func calculateMinimumHP(d [][]int) int { return 1 - d[0][0] }",
};

fn adapt(project: &mut Project) {
    let is_program = project.method.is_none();
    for (index, source) in project.sources().enumerate() {
        source.erase(r"(\bpackage\s+\w+;?)");
        // A build constraint is an error anywhere after the `package` that goes on the first line.
        source.text = source.text.replace("//go:build", "//go build");
        if !(is_program && index == 0) {
            source.substitute(r"\bfunc\s+(main)\b", "_");
        }
        if !is_program {
            supply_imports(source);
        }
        source.insert(0, "package main;");
    }

    let Some(method) = &project.method else { return };
    let receiver = method.class(".").map(|class| format!("new({class}).")).unwrap_or_default();
    let arguments = method.arguments(["dungeon_grid", "dungeon_rows", "dungeon_cols"]);
    // `| 0` compiles only for an integer, so a method that returns a float is refused.
    project.solution.append(&format!(
        "func dungeon_answer(dungeon_grid [][]int, dungeon_rows, dungeon_cols int) int64 \
         {{ return int64({receiver}{}({arguments}) | 0) }}",
        method.name
    ));
}

/// Imports each of [`PACKAGES`] that the file seems to use, unless it has that name already.
fn supply_imports(source: &mut Source) {
    let top_level = source.top_level();
    for (path, item) in PACKAGES {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_taken = source.text.contains(&format!("\"{path}\""))
            || top_level.has(&format!(r"(?m)(?:^|\b(?:func|type|var|const))\s*{name}\s"));
        if !is_taken && source.has(&format!(r"\b{name}\.[A-Z]")) {
            source.insert(0, &format!("import \"{path}\";"));
            // The name may only be a local variable's, and Go refuses an unused import.
            source.append(&format!("var _ = {name}.{item}"));
        }
    }
}
