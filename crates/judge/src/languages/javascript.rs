//! How to build and run a solution in JavaScript or TypeScript, which share a driver.

use super::language::{Commands, DEFAULT_COMMANDS, Language, Messages, Version, driver};
use super::project::Project;
use crate::parsing::method::{BRACE_SYNTAX, Syntax};
use crate::parsing::source::{Source, regex};

const SYNTAX: Syntax = Syntax {
    in_solution: false,
    non_code: r#"//.*|(?s:/\*.*?(?:\*/|$)|`.*?`)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    definition: concat!(
        r"(?:(?<class>\w+)\.prototype\.)?\bNAME",
        r"(?:(…)\s*(?::[^;(){}]+)?\{|\s*=\s*(?:function\b|(?:\w+|(…))\s*(?::[^;(){}=]+)?=>))"
    ),
    assignment: Some(r"(?:(?<class>\w+)\.prototype\.)?\bNAME\s*(?::[^;{}]+)?=[^=>]"),
    is_program: |source| {
        source.has(r"\b(?:stdin|readline|readFileSync\(0)\b") || source.text.contains("/dev/stdin")
    },
    ..BRACE_SYNTAX
};

/// With a `package.json` of our own, no other decides what kind of module a file is.
const FILES: [(&str, &str); 3] =
    [("./driver.js", driver!("driver.js")), ("./package.json", "{}"), ("HERE/package.json", "{}")];

const NODE: Version = Version { command: "node --version", wanted: "20.19" };

const MESSAGES: Messages = Messages {
    signature: "function calculateMinimumHP(dungeon)",
    headline: None,
    tidy: |message| {
        regex(r"(?m)^(?:\s+at .*\bnode:.*|Node\.js v.*)$\n?").replace_all(message, "").into_owned()
    },
};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    endings: &["js", "cjs", "mjs"],
    syntax: SYNTAX,
    levels_above,
    adapt: adapt_javascript,
    commands: Commands {
        solution: "solution.js",
        files: &FILES,
        compile: &["node --no-warnings --check SOLUTION"],
        run: "node --no-warnings ./driver.js",
        ..DEFAULT_COMMANDS
    },
    version: NODE,
    messages: MESSAGES,
    sample: "function calculateMinimumHP(d) { return 1 - d[0][0]; }",
};

pub const TYPESCRIPT: Language = Language {
    name: "TypeScript",
    endings: &["ts"],
    syntax: SYNTAX,
    levels_above,
    adapt: adapt_typescript,
    commands: Commands {
        solution: "solution.ts",
        files: &[
            FILES[0],
            FILES[1],
            FILES[2],
            ("./tsconfig.json", driver!("tsconfig.json")),
            ("./node.d.ts", driver!("node.d.ts")),
        ],
        compile: &[if cfg!(windows) { "tsc.cmd --project ./" } else { "tsc --project ./" }],
        run: "node --no-warnings --enable-source-maps ./driver.js",
        ..DEFAULT_COMMANDS
    },
    version: NODE,
    messages: Messages {
        signature: "function calculateMinimumHP(dungeon: number[][]): number",
        ..MESSAGES
    },
    sample: "function calculateMinimumHP(d: number[][]): number { return 1 - d[0][0]; }",
};

/// How many folders a file's relative paths climb, if it imports any.
fn levels_above(source: &Source) -> Option<usize> {
    let relative = regex(r#"\b(?:from|import|require)[\s(]*['"]\.[./]*"#);
    relative.find_iter(&source.text).map(|path| path.as_str().matches("..").count()).max()
}

/// A file that imports is run as an ES module. One that only exports becomes a script, whose
/// sloppy mode is what LeetCode runs.
fn adapt_javascript(project: &mut Project) {
    let source = &mut project.solution;
    let is_module = source.has(r"(?m)(?:^|;)\s*import\b\s*[^(\s]|\bimport\.meta\b")
        || source.top_level().has(r"\bawait\b");
    if is_module {
        project.name = "solution.mjs";
    } else {
        source.erase(r"(?m)(?:^|[;}])[ \t]*(export\s*\{[^}]*\}|export\s+(?:default\b)?)");
    }
    add_call(project);
}

fn adapt_typescript(project: &mut Project) {
    // The compiler makes CommonJS, which has no `import.meta`. A file uses `import.meta` to learn
    // whether it is the main program, so a stand-in says yes for a whole program, and no when a
    // method is judged.
    let meta = match project.method {
        Some(_) => "({ main: false, url: 'file:///solution' } as any)",
        None => "({ main: true, url: require('url').pathToFileURL(process.argv[1]).href } as any)",
    };
    project.solution.substitute(r"\b(import\.meta)\b", meta);
    add_call(project);
}

fn add_call(project: &mut Project) {
    let Some(method) = &project.method else { return };
    let (name, path) = (&method.name, method.path("."));
    let function = match method.class(".") {
        Some(class) => format!(
            "(...dungeon_values) => ({path} ? {class} : new {class}()).{name}(...dungeon_values)"
        ),
        None => format!("typeof {path} === 'function' ? {path} : undefined"),
    };
    let call = format!("// @ts-ignore\n;globalThis.dungeon_answer = {function};");
    project.solution.append(&call);
}
