//! C and C++, which share a driver.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::language::{
    Commands, Language, Links, Messages, Names, PLAIN, Project, Sanitizers, Version, driver,
};
use crate::method::{BRACES, Method, PARAMETERS, Syntax};
use crate::source::{Source, range_of, regex};

const SYNTAX: Syntax = Syntax {
    reads_input: |source| source.has(r"\b(?:stdin|cin|scanf|scanf_s|gets|getchar\w*|read\(0)\b"),
    ..BRACES
};

/// A header brings in the source file of the same name. Any other neighbour is built if it defines
/// a function or a class that is declared outside all braces.
const LINKS: Links = Links {
    imports,
    by_name: Some(Names {
        offered: definitions,
        needed: |source| &source.top_level().words() - &definitions(source),
    }),
};

const COMMANDS: Commands = Commands {
    files: &[("driver.c", driver!("driver.c")), ("prelude.h", driver!("prelude.h"))],
    sanitizers: Some(Sanitizers {
        flags: "-g1 -fsanitize=address,undefined -fno-sanitize-recover=all",
        // An overflow is then at least not left to chance.
        stand_in: "-fwrapv",
        empty_program: "int main(void) { return 0; }\n",
    }),
    with_driver: "-include ./prelude.h SOLUTION ./driver.o",
    run: "./program",
    environment: &[
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:stack_trace_format=%S"),
        ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ],
    ..PLAIN
};

/// The first line of a report from a sanitizer, or from C++'s library.
const HEADLINE: &str = concat!(
    r"AddressSanitizer: [\w-]+|runtime error: .*",
    r"|Assertion .* failed|terminate called .*(?:\n  what\(\).*)?"
);

pub const CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx"],
    syntax: SYNTAX,
    links: LINKS,
    adapt: adapt_cpp,
    commands: Commands {
        solution: "solution.cpp",
        // The assertions catch a bad index that is still inside a vector's capacity.
        compile: &[
            "g++ -O1 -x c -c -o ./driver.o ./driver.c",
            "g++ VARIANT -O1 SANITIZERS -Werror=return-type -D_GLIBCXX_ASSERTIONS -DONLINE_JUDGE \
             -iquoteFOLDERS -pthread -o ./program SOURCES HELPERS",
        ],
        variants: &["-std=c++2b", "-std=c++2a", "-std=c++2a -DDUNGEON_NO_PRELUDE"],
        ..COMMANDS
    },
    version: Version {
        command: "g++ -dumpversion",
        wanted: "14",
        features: &[
            (r"\bformat: No such file", "13"),
            (r"\(this +auto|\bprint: No such file", "14"),
        ],
        fails_late: false,
    },
    messages: Messages {
        signature: "public: int calculateMinimumHP(vector<vector<int>>& dungeon)",
        headline: Some(HEADLINE),
        tidy: str::to_owned,
        hints: &[],
    },
    sample: "int calculateMinimumHP(vector<vector<int>>& d) { return 1 - d[0][0]; }",
};

pub const C: Language = Language {
    name: "C",
    endings: &["c"],
    syntax: Syntax { in_solution: false, ..SYNTAX },
    links: LINKS,
    adapt: adapt_c,
    commands: Commands {
        solution: "solution.c",
        // By the newer rules, a plain `inline` function links only if every call was inlined.
        compile: &[
            "gcc -O1 -c -o ./driver.o ./driver.c",
            "gcc VARIANT -O1 SANITIZERS -Werror=return-type -Werror=implicit-function-declaration \
             -fgnu89-inline -DONLINE_JUDGE -iquoteFOLDERS -pthread -o ./program SOURCES HELPERS -lm",
        ],
        variants: &["-std=gnu11", "-std=gnu11 -DDUNGEON_NO_PRELUDE"],
        ..COMMANDS
    },
    version: Version { command: "gcc -dumpversion", wanted: "5", features: &[], fails_late: false },
    messages: Messages {
        signature: "int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize)",
        headline: Some(HEADLINE),
        tidy: str::to_owned,
        hints: &[(
            "UT_hash_handle|uthash",
            "LeetCode supplies uthash, but this judge does not. An array can hold a memo.",
        )],
    },
    sample: "int calculateMinimumHP(int** d, int rows, int* cols) { return 1 - d[0][0]; }",
};

/// The function that the driver calls. It says `signed`, since `int` is often a user's macro.
const ANSWER: &str =
    "long long dungeon_answer(signed** dungeon_rooms, signed dungeon_rows, signed* dungeon_cols)";

/// The names in the file's `#include "…"` lines.
fn included(source: &Source) -> Vec<&str> {
    let lines = source.groups(r"(?m)^[ \t]*#[ \t]*include(.*)").into_iter();
    lines.filter_map(|rest| source.text[rest].split('"').nth(1)).collect()
}

/// The functions that a file defines, and the classes whose methods it defines outside them.
fn definitions(source: &Source) -> HashSet<String> {
    let definition = format!(r"\b(\w+)(?:::~?\w+)?{PARAMETERS}[^;(){{}}]*\{{");
    let mut names = source.top_level().names(&definition);
    names.remove("main");
    names
}

fn imports(source: &Source, folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for name in included(source) {
        let places = ["", "include", "../include"].map(|place| folder.join(place).join(name));
        let Some(header) = places.into_iter().find(|header| header.is_file()) else { continue };
        let beside = folder.join(header.file_name().unwrap_or_default());
        for ending in CPP.endings.iter().chain(C.endings) {
            paths.extend([header.with_extension(ending), beside.with_extension(ending)]);
        }
        paths.push(header);
    }
    paths
}

fn adapt_cpp(project: &mut Project) {
    arrange(project);
    let Some(method) = project.method.clone() else { return };
    declare_missing_class(project, &method);
    let function = match method.class("::") {
        Some(class) => format!("dungeon_new<{class}>().dungeon_object->{}", method.name),
        None => method.path("::"),
    };
    let arguments = method.arguments(["dungeon_grid", "dungeon_rows", "*dungeon_cols"]);
    let call = driver!("call.cpp").replace("ANSWER", ANSWER);
    project.solution.source.append(&call.replace("CALL", &format!("{function}({arguments})")));
}

fn adapt_c(project: &mut Project) {
    arrange(project);
    let Some(method) = &project.method else { return };
    // LeetCode once gave the number of columns, and now gives the length of each row.
    let arguments = match method.takes_sizes() {
        true => method.arguments(["dungeon_rooms", "dungeon_rows", "*dungeon_cols"]),
        false => "dungeon_rooms, dungeon_rows, dungeon_cols".to_owned(),
    };
    // `| 0` compiles only for an integer, so a method that returns a `double` is refused.
    let call = format!("{ANSWER} {{ return {}({arguments}) | 0; }}", method.name);
    project.solution.source.append(&call);
}

/// Decides which helpers are compiled on their own, and leaves one `main`: the driver's, or that of
/// a whole program.
fn arrange(project: &mut Project) {
    let names = project.all().flat_map(|file| included(&file.source));
    let names = Vec::from_iter(names.filter_map(|it| Some(Path::new(it).file_name()?.to_owned())));
    let has_method = |source: &Source| {
        project.method.as_ref().is_some_and(|method| SYNTAX.defines(source, &method.name))
    };
    for helper in &mut project.helpers {
        let is_included = names.iter().any(|name| helper.path.ends_with(name));
        // A header brings in the source file of its name, which may be another attempt at the
        // method. Linking both would define the method twice.
        let is_rival = has_method(&helper.source) && has_method(&project.solution.source);
        helper.is_compiled = !is_included && !is_rival;
    }
    let own_mains = usize::from(project.method.is_none());
    for (index, file) in project.all_mut().enumerate().skip(own_mains) {
        rename_main(&mut file.source, &format!("dungeon_main_{index}"));
    }
}

fn rename_main(source: &mut Source, name: &str) {
    let bodies = source.groups(&format!(r"\bmain{PARAMETERS}[^;(){{}}]*(\{{)"));
    for body in bodies.into_iter().rev() {
        // Only a function named `main` may end without a `return`.
        if let Some(end) = source.closing_brace(body.end) {
            source.insert(end, "__builtin_abort();");
        }
    }
    source.substitute(r"\b(main)\s*\(", name);
}

/// On InterviewBit a file defines `Solution::calculateMinimumHP`, and the site declares the class.
fn declare_missing_class(project: &mut Project, method: &Method) {
    let Some(class) = method.class("::") else { return };
    let is_declared = |source: &Source| {
        source.captured(r"\b(?:class|struct|namespace)\s+(\w+)").contains(&&*class)
    };
    if project.all().any(|file| is_declared(&file.source)) {
        return;
    }
    let source = &mut project.solution.source;
    let class_name = regex_lite::escape(&class);
    let member = regex(&format!(
        r"(?m)^(?:[\w:<>,*& \t]+\s)[*& \t]*{class_name}::\w+{PARAMETERS}[\w\s]*\{{"
    ));
    let members = Vec::from_iter(member.captures_iter(&source.code).map(|found| range_of(&found)));
    let Some(first) = members.first() else { return };
    let declarations = String::from_iter(members.iter().map(|range| {
        let header = source.code[range.clone()].replacen(&format!("{class}::"), "", 1);
        header.replace('\n', " ").replace('{', ";")
    }));
    source.insert(first.start, &format!("struct {class} {{ {declarations} }}; "));
}
