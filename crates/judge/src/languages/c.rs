//! How to build and run a solution in C or C++, which share a driver.

use super::language::{
    Commands, DEFAULT_COMMANDS, Language, Messages, Sanitizers, Version, driver,
};
use super::project::Project;
use crate::parsing::method::{BRACE_SYNTAX, Method, PARAMETERS, Syntax};
use crate::parsing::source::{Source, range_of, regex};

const SYNTAX: Syntax = Syntax {
    is_program: |source| {
        source.has(r"\b(?:stdin|cin|scanf|scanf_s|gets|getchar\w*|read\(0)\b")
            && source.mentions("main")
    },
    ..BRACE_SYNTAX
};

/// An `#include` of one of the student's files.
const OWN_HEADER: &str = r#"#\s*include\s*""#;

const SANITIZERS: Sanitizers = Sanitizers {
    flags: "-g1 -fsanitize=address,undefined -fno-sanitize-recover=all",
    // An overflow is then at least not left to chance.
    fallback: "-fwrapv",
    probe: "gcc SANITIZERS -o ./program ./empty.c",
};

/// A command of `$compiler` for the user's code. The assertions catch a bad index that is still
/// inside a vector's capacity.
macro_rules! compile {
    ($compiler:literal, $rest:literal) => {
        concat!(
            $compiler,
            " -O1 SANITIZERS FLAGS -D_GLIBCXX_ASSERTIONS -DONLINE_JUDGE -pthread \
             -iquote HOME/ -iquote HOME/include -iquote HOME/../include -idirafter ./include ",
            $rest
        )
    };
}

const COMMANDS: Commands = Commands {
    files: &[
        ("./driver.c", driver!("driver.c")),
        ("./prelude.h", driver!("prelude.h")),
        ("./include/bits/stdc++.h", driver!("stdc++.h")),
        ("./empty.c", "int main(void) { return 0; }\n"),
    ],
    sanitizers: Some(SANITIZERS),
    replaceable: &[("gcc", "CC"), ("g++", "CXX")],
    environment: &[
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:stack_trace_format=%S"),
        ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ],
    ..DEFAULT_COMMANDS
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
    levels_above: |_| None,
    adapt: adapt_cpp,
    commands: Commands {
        solution: "solution.cpp",
        compile: &[
            "g++ -O1 -x c -c -o ./driver.o ./driver.c",
            compile!(
                "g++ {-std=c++2b|-std=c++2a|-std=c++2a -DDUNGEON_NO_PRELUDE}",
                "[-include ./prelude.h|] -c -o ./solution.o SOLUTION"
            ),
            compile!("g++ -std=c++2a", "-o ./program ./solution.o [./driver.o|] {|NEIGHBOURS}"),
        ],
        sanitizers: Some(Sanitizers {
            probe: "g++ SANITIZERS -o ./program -x c++ ./empty.c",
            ..SANITIZERS
        }),
        ..COMMANDS
    },
    version: Version { command: "g++ -dumpversion", wanted: "14" },
    messages: Messages {
        signature: "public: int calculateMinimumHP(vector<vector<int>>& dungeon)",
        headline: Some(HEADLINE),
        tidy: suggest_clang,
    },
    sample: "int calculateMinimumHP(vector<vector<int>>& d) { return 1 - d[0][0]; }",
};

pub const C: Language = Language {
    name: "C",
    endings: &["c"],
    syntax: Syntax { in_solution: false, ..SYNTAX },
    levels_above: |_| None,
    adapt: adapt_c,
    commands: Commands {
        solution: "solution.c",
        // By the newer rules, a plain `inline` function links only if every call was inlined.
        compile: &[
            "gcc -O1 -c -o ./driver.o ./driver.c",
            compile!(
                "gcc -std=gnu11 -fgnu89-inline -Werror=implicit-function-declaration",
                "[-include ./prelude.h|] {|-DDUNGEON_NO_PRELUDE} -c -o ./solution.o SOLUTION"
            ),
            compile!(
                "gcc -std=gnu11 -fgnu89-inline",
                "-o ./program ./solution.o [./driver.o|] {|NEIGHBOURS} -lm"
            ),
        ],
        ..COMMANDS
    },
    version: Version { command: "gcc -dumpversion", wanted: "5" },
    messages: Messages {
        signature: "int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize)",
        headline: Some(HEADLINE),
        tidy: str::to_owned,
    },
    sample: "int calculateMinimumHP(int** d, int rows, int* cols) { return 1 - d[0][0]; }",
};

/// The function that the driver calls. It says `signed`, since `int` is often a user's macro.
const ANSWER: &str =
    "long long dungeon_answer(signed** dungeon_rooms, signed dungeon_rows, signed* dungeon_cols)";

fn adapt_cpp(project: &mut Project) {
    require_returns(project);
    leave_one_main(project);
    let Some(method) = project.method.clone() else { return };
    declare_missing_class(&mut project.solution, &method);
    let function = match method.class("::") {
        Some(class) => format!("dungeon_new<{class}>().dungeon_object->{}", method.name),
        None => method.path("::"),
    };
    let arguments = method.arguments(["dungeon_grid", "dungeon_rows", "*dungeon_cols"]);
    let call = driver!("call.cpp").replace("ANSWER", ANSWER);
    project.solution.append(&call.replace("CALL", &format!("{function}({arguments})")));
}

fn adapt_c(project: &mut Project) {
    require_returns(project);
    leave_one_main(project);
    let Some(method) = &project.method else { return };
    // LeetCode once gave the number of columns, and now gives the length of each row.
    let arguments = match method.takes_sizes() {
        true => method.arguments(["dungeon_rooms", "dungeon_rows", "*dungeon_cols"]),
        false => "dungeon_rooms, dungeon_rows, dungeon_cols".to_owned(),
    };
    // `| 0` compiles only for an integer, so a method that returns a `double` is refused.
    let call = format!("{ANSWER} {{ return {}({arguments}) | 0; }}", method.name);
    project.solution.append(&call);
}

/// Makes a missing `return` a compile error, unless the code may have a `switch`.
///
/// gcc takes a `switch` that returns for every value of an enum for a missing `return`. The
/// student's own headers are not read here, so any of them may have one.
fn require_returns(project: &mut Project) {
    let own_header = regex(OWN_HEADER);
    if !project.sources().any(|it| it.mentions("switch") || own_header.is_match(&it.text)) {
        project.flags.push("-Werror=return-type");
    }
}

/// Renames every `main` except one: the driver's, or the solution's if it is a whole program.
fn leave_one_main(project: &mut Project) {
    let own_mains = usize::from(project.method.is_none());
    for (index, source) in project.sources().enumerate().skip(own_mains) {
        rename_main(source, &format!("dungeon_main_{index}"));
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
fn declare_missing_class(source: &mut Source, method: &Method) {
    let Some(class) = method.class("::") else { return };
    let has_own_header = regex(OWN_HEADER).is_match(&source.text);
    if has_own_header || source.captured(r"\b(?:class|struct|namespace)\s+(\w+)").contains(&&*class)
    {
        return;
    }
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

/// Says what to do if g++ refuses a variable-length array in a lambda, which clang accepts.
fn suggest_clang(message: &str) -> String {
    if !message.contains("capture of variably-modified type") {
        return message.to_owned();
    }
    format!(
        "It needs clang, which LeetCode uses. Set CXX=clang++ and judge it again.\n\
         g++ cannot use this variable-length array in a lambda:\n\n{message}"
    )
}
