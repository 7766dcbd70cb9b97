//! Java.

use std::fs;
use std::path::{Path, PathBuf};

use crate::language::{
    Commands, Language, Links, Messages, Names, PLAIN, Project, Version, driver,
};
use crate::method::{BRACES, Method, Syntax};
use crate::source::{Source, regex};

/// Goes before the user's own imports, on the same line.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";

/// Goes before [`IMPORTS`]. It imports our `IO` by name, and not with `*`, so that on Java 25 it
/// wins over `java.lang.IO`.
const IMPORT_IO: &str = "import dungeon_judge.IO; ";

/// The class that is put around a file which has methods outside any class.
const WRAPPER: &str = "dungeon_file";

const PACKAGE: &str = r"(\bpackage\s+[\w.]+\s*;)";
const PACKAGE_NAME: &str = r"\bpackage\s+([\w.]+)";
const TYPE_NAME: &str = r"\b(?:class|interface|enum|record)\s+(\w+)";

const SYNTAX: Syntax = Syntax {
    reads_input: |source| source.has(r"\b(?:System\.in|FileDescriptor\.in|IO\.readln)\b"),
    ..BRACES
};

pub const JAVA: Language = Language {
    name: "Java",
    endings: &["java"],
    syntax: SYNTAX,
    links: Links {
        imports,
        by_name: Some(Names {
            offered: |source| source.top_level().names(TYPE_NAME),
            needed: |source| &source.words() - &source.names(TYPE_NAME),
        }),
    },
    adapt,
    commands: Commands {
        solution: "Solution.java",
        files: &[
            ("Driver.java", driver!("Driver.java")),
            ("Pair.java", driver!("Pair.java")),
            ("IO.java", driver!("IO.java")),
        ],
        // Without -UsePerfData, a killed JVM leaves a file in the system's temporary folder.
        compile: &["javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn \
                    -cp ./classes -d ./classes SOLUTION HELPERS ./Driver.java ./Pair.java ./IO.java"],
        run: "java -XX:-UsePerfData -XX:+DisplayVMOutputToStderr -DONLINE_JUDGE=true \
              -cp ./classes dungeon_judge.Driver",
        pins: &[".java-version"],
        ..PLAIN
    },
    version: Version {
        command: "javac -version",
        wanted: "21",
        features: &[
            (r"(?m)^\s*(?:\w+ )*record \w+\(|symbol: +method toList\(\)", "16"),
            (r"symbol: +method (?:(?:get|add|remove)(?:First|Last)|reversed|clamp)\(", "21"),
            (r"patterns in switch statements|record patterns", "21"),
            (r"'_' is a keyword|underscore keyword|unnamed variables", "22"),
            (r"\bimport module ", "25"),
        ],
        fails_late: false,
    },
    messages: Messages {
        signature: "int calculateMinimumHP(int[][] dungeon)",
        headline: None,
        tidy,
        hints: &[],
    },
    sample: "class Solution { int calculateMinimumHP(int[][] d) { return 1 - d[0][0]; } }",
};

/// The files of the imported classes, counted from the folder above the file's own package.
fn imports(source: &Source, folder: &Path) -> Vec<PathBuf> {
    let depth = source.captured(PACKAGE_NAME).first().map_or(0, |name| name.split('.').count());
    let root = folder.ancestors().nth(depth).unwrap_or(folder);
    let mut paths = Vec::new();
    for name in source.captured(r"\bimport\s+(?:static\s+)?([\w.]+\*?)") {
        let path = PathBuf::from_iter(name.split('.'));
        let classes = path.ancestors().filter(|class| class.file_name().is_some());
        paths.extend(classes.map(|class| root.join(class).with_extension("java")));
        if name.ends_with('*') {
            let package = fs::read_dir(root.join(path.with_file_name(""))).into_iter().flatten();
            let files = package.flatten().map(|entry| entry.path()).filter(|it| JAVA.owns(it));
            let is_used = |path: &PathBuf| {
                path.file_stem().is_some_and(|class| source.mentions(&class.to_string_lossy()))
            };
            paths.extend(files.filter(is_used));
        }
    }
    paths
}

fn adapt(project: &mut Project) {
    let source = &mut project.solution.source;
    // A file on its own needs no package, and people give theirs names that Java refuses.
    if project.helpers.is_empty() {
        source.erase(PACKAGE);
    }
    // A public class would have to be in a file of its own name.
    source.erase(r"\b(public)\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s");

    let mains = SYNTAX.definitions(source, "main");
    let entry = project.method.as_ref().or(mains.last());
    let mut classes = Vec::from_iter(entry.and_then(|entry| entry.class("$")));
    let is_loose = |method: &Method| method.class("$").is_none();
    if entry.is_some_and(is_loose) || SYNTAX.defines(&source.top_level(), "main") {
        let heading = source.groups(r"\b(?:import|package)\s[^;]*;()");
        source.insert(heading.last().map_or(0, |end| end.end), &format!("class {WRAPPER} {{ "));
        source.append("}");
        classes.insert(0, WRAPPER.to_owned());
    }
    let package = source.captured(PACKAGE_NAME).first().map(|name| format!("{name}."));
    let name = entry.map_or("main", |entry| &entry.name);
    project.entry = format!("{}{}.{name}", package.unwrap_or_default(), classes.join("$"));

    // A class of the user's own may have that name.
    let has_io = project.all().any(|file| file.source.has(r"\b(?:class\s+|import\s[^;]*\.)IO\b"));
    for file in project.all_mut() {
        let start = file.source.groups(PACKAGE).first().map_or(0, |package| package.end);
        file.source.insert(start, IMPORTS);
        if !has_io {
            file.source.insert(start, IMPORT_IO);
        }
    }
}

fn tidy(message: &str) -> String {
    let mut message = message.to_owned();
    for ours in [IMPORT_IO, IMPORTS, &format!("class {WRAPPER} {{ ")] {
        // javac quotes a line with our text in it, and indents the caret below it to match.
        let quoted = format!(r"{}(.*\n) {{{}}}", regex_lite::escape(ours), ours.len());
        message = regex(&quoted).replace_all(&message, "$1").replace(ours, "");
    }
    let clutter = format!(r"(?m)^(?:(?:NOTE: )?Picked up \w+:.*| *location: class {WRAPPER}$)\n?");
    regex(&format!("{clutter}|{WRAPPER}[.$]")).replace_all(&message, "").into_owned()
}
