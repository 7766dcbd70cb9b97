//! Go.

use std::collections::HashSet;

use crate::language::{
    Commands, Language, Links, Messages, Names, PLAIN, Project, Version, driver,
};
use crate::method::{BRACES, Syntax};
use crate::source::Source;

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
        reads_input: |source| source.has(r"\b(?:os\.Stdin|fmt\.Scan)"),
        ..BRACES
    },
    links: Links { imports: |_, _| Vec::new(), by_name: Some(Names { offered, needed }) },
    adapt,
    commands: Commands {
        solution: "solution.go",
        // Go wants all the files of a package in one folder.
        files: &[("work/dungeon_driver.go", driver!("driver.go"))],
        compile: &["go build -o ./program SOURCES HELPERS"],
        with_driver: "SOLUTION ./work/dungeon_driver.go",
        run: "./program",
        pins: &[".go-version"],
        ..PLAIN
    },
    version: Version {
        command: "go version",
        wanted: "1.23",
        features: &[
            (r"undefined: (?:min|max|clear)\b|package (?:cmp|maps|slices) is not in", "1.21"),
            (r"cannot range over .*\bint\b", "1.22"),
            (r"undefined: slices\.(?:Backward|Repeat|Sorted|Collect)", "1.23"),
        ],
        fails_late: false,
    },
    messages: Messages {
        signature: "func calculateMinimumHP(dungeon [][]int) int",
        headline: Some(r"(?m)^panic: .*|^fatal error: .*"),
        tidy: |message| message.replace("# command-line-arguments\n", ""),
        hints: &[(
            "emirpasic/gods",
            "LeetCode supplies the gods library, but this judge has only the standard library.",
        )],
    },
    sample: "func calculateMinimumHP(d [][]int) int { return 1 - d[0][0] }",
};

/// The names that a file declares for its whole package.
fn offered(source: &Source) -> HashSet<String> {
    let source = source.top_level();
    let mut names = source.captured(r"\b(?:func|type|var|const)\s+(\w+)");
    for group in source.groups(r"\b(?:type|var|const)\s*\(([^)]*)") {
        let lines = source.code[group.clone()].lines().zip(source.text[group].lines());
        let lines = lines.filter(|(code, _)| !code.trim().is_empty());
        names.extend(lines.filter_map(|(_, text)| text.split_whitespace().next()));
    }
    names.retain(|name| !["main", "init", "_"].contains(name));
    names.into_iter().map(str::to_owned).collect()
}

fn needed(source: &Source) -> HashSet<String> {
    // After a keyword, before `:=`, or as a parameter before its type.
    let declaration = r"\b(?:func|type|var|const)\s+(\w+)|\b(\w+)(?:[\w, ]*:=| +(?:\[|int\b))";
    let mut names = &source.words() - &source.names(declaration);
    // `min` and `max` are built in since Go 1.21. A classmate's file often still defines them, and
    // must not be taken for a helper because of that.
    names.retain(|name| name != "min" && name != "max");
    names
}

fn adapt(project: &mut Project) {
    let taken = HashSet::from_iter(project.all().flat_map(|file| offered(&file.source)));
    let is_program = project.method.is_none();
    for (index, file) in project.all_mut().enumerate() {
        let source = &mut file.source;
        source.erase(r"(\bpackage\s+\w+;?)");
        // A build constraint is an error anywhere after the `package` that goes on the first line.
        source.text = source.text.replace("//go:build", "//go build");
        if !(is_program && index == 0) {
            source.substitute(r"\bfunc\s+(main)\b", "_");
        }
        if !is_program {
            supply_imports(source, &taken);
        }
        source.insert(0, "package main;");
    }

    let Some(method) = &project.method else { return };
    let receiver = method.class(".").map(|class| format!("new({class}).")).unwrap_or_default();
    let arguments = method.arguments(["dungeon_grid", "dungeon_rows", "dungeon_cols"]);
    // `| 0` compiles only for an integer, so a method that returns a float is refused.
    project.solution.source.append(&format!(
        "func dungeon_answer(dungeon_grid [][]int, dungeon_rows, dungeon_cols int) int64 \
         {{ return int64({receiver}{}({arguments}) | 0) }}",
        method.name
    ));
}

/// Imports each of [`PACKAGES`] that the file seems to use, unless its name is `taken`.
fn supply_imports(source: &mut Source, taken: &HashSet<String>) {
    for (path, item) in PACKAGES {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_taken = source.text.contains(&format!("\"{path}\"")) || taken.contains(name);
        if !is_taken && source.has(&format!(r"\b{name}\.[A-Z]")) {
            source.insert(0, &format!("import \"{path}\";"));
            // The name may only be a local variable's, and Go refuses an unused import.
            source.append(&format!("var _ = {name}.{item}"));
        }
    }
}
