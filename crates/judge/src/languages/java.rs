//! How to build and run a solution in Java.

use std::path::PathBuf;

use super::language::{Commands, DEFAULT_COMMANDS, Language, Messages, Version, driver};
use super::project::Project;
use crate::parsing::method::{BRACE_SYNTAX, Method, Syntax};
use crate::parsing::source::regex;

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

const SYNTAX: Syntax = Syntax {
    is_program: |source| {
        source.has(r"\b(?:System\.in|FileDescriptor\.in|IO\.readln)\b") && source.mentions("main")
    },
    ..BRACE_SYNTAX
};

pub const JAVA: Language = Language {
    name: "Java",
    endings: &["java"],
    syntax: SYNTAX,
    levels_above: |_| None,
    adapt,
    commands: Commands {
        solution: "Solution.java",
        files: &[
            ("./Driver.java", driver!("Driver.java")),
            ("./Pair.java", driver!("Pair.java")),
            ("./IO.java", driver!("IO.java")),
        ],
        // Without -UsePerfData, a killed JVM leaves a file in the system's temporary folder.
        // Sources are looked for on the class path, since a `module-info.java` on the source path
        // would make javac build a module.
        compile: &["javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn \
                    -proc:none -Xprefer:source -d ./classes SOLUTION ./Driver.java ./Pair.java \
                    ./IO.java -cp {./classes|HOME/|HOME/ NEIGHBOURS}"],
        // With this heap, garbage is collected before it fills the judge's limit on memory.
        run: "java -XX:-UsePerfData -XX:+DisplayVMOutputToStderr -Xmx768m -DONLINE_JUDGE=true \
              -cp ./classes dungeon_judge.Driver",
        ..DEFAULT_COMMANDS
    },
    version: Version { command: "javac -version", wanted: "21" },
    messages: Messages {
        signature: "int calculateMinimumHP(int[][] dungeon)",
        headline: None,
        tidy,
    },
    sample: "class Solution { int calculateMinimumHP(int[][] d) { return 1 - d[0][0]; } }",
};

/// Moves the project's home to the top of its tree of packages. A file that is in no such tree loses
/// its package, and so does one whose package has a name that Java refuses.
fn settle_package(project: &mut Project) {
    let Some(&package) = project.solution.captured(PACKAGE_NAME).first() else { return };
    let folders = PathBuf::from_iter(package.split('.'));
    if project.home.ends_with(&folders) && !regex(r"^java\b|\b\d").is_match(package) {
        folders.iter().for_each(|_| _ = project.home.pop());
    } else {
        project.sources().for_each(|source| source.erase(PACKAGE));
    }
}

fn adapt(project: &mut Project) {
    settle_package(project);
    let source = &mut project.solution;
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
    let has_io = project.sources().any(|source| source.has(r"\b(?:class\s+|import\s[^;]*\.)IO\b"));
    for source in project.sources() {
        let start = source.groups(PACKAGE).first().map_or(0, |package| package.end);
        source.insert(start, IMPORTS);
        if !has_io {
            source.insert(start, IMPORT_IO);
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
