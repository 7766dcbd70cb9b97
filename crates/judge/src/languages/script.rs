//! JavaScript and TypeScript, which share a driver.

use std::path::{Path, PathBuf};

use crate::language::{Commands, Language, Links, Messages, PLAIN, Project, Version, driver};
use crate::method::{BRACES, Syntax};
use crate::source::{Source, regex};

const SYNTAX: Syntax = Syntax {
    in_solution: false,
    prose: r#"//.*|(?s:/\*.*?(?:\*/|$)|`.*?`)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    definition: concat!(
        r"(?:(?<class>\w+)\.prototype\.)?\bNAME",
        r"(?:(…)\s*(?::[^;(){}]+)?\{|\s*=\s*(?:function\b|(?:\w+|(…))\s*(?::[^;(){}=]+)?=>))"
    ),
    assignment: Some(r"(?:(?<class>\w+)\.prototype\.)?\bNAME\s*(?::[^;{}]+)?=[^=>]"),
    reads_input: |source| {
        source.has(r"\b(?:stdin|readline|readFileSync\(0)\b") || source.text.contains("/dev/stdin")
    },
    ..BRACES
};

const LINKS: Links = Links { imports, by_name: None };

const PINS: &[&str] = &[".node-version", ".nvmrc"];

/// With a `package.json` of our own, none further up decides what kind of module a file is.
const FILES: [(&str, &str); 2] =
    [("driver.js", driver!("driver.js")), ("package.json", driver!("package.json"))];

const NODE: Version = Version {
    command: "node --version",
    wanted: "20.19",
    features: &[
        (r"\.(?:toReversed|toSorted|toSpliced|with) is not a function", "20"),
        (r"Unexpected token 'export'|is a CommonJS module|ERR_REQUIRE_ESM", "20.19"),
        (r"\.groupBy is not a function", "21"),
    ],
    fails_late: true,
};

const MESSAGES: Messages = Messages {
    signature: "function calculateMinimumHP(dungeon)",
    headline: None,
    tidy: |message| {
        regex(r"(?m)^(?:\s+at .*\bnode:.*|Node\.js v.*)$\n?").replace_all(message, "").into_owned()
    },
    hints: &[(
        concat!(
            r"(?:Error: |find name ')(?:_|(?:Min|Max)?(?:PriorityQueue|Heap)|Queue|Deque|Stack)",
            r"(?: is not defined|')|find (?:module|package) '(?:lodash|@?datastructures-js)"
        ),
        "LeetCode supplies lodash (`_`) and the queues of datastructures-js, but this judge does \
         not. Write what you need of them in the file.",
    )],
};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    endings: &["js", "cjs", "mjs"],
    syntax: SYNTAX,
    links: LINKS,
    adapt: adapt_javascript,
    commands: Commands {
        solution: "solution.js",
        files: &FILES,
        compile: &["node --no-warnings --check SOLUTION"],
        run: "node --no-warnings ./driver.js",
        pins: PINS,
        ..PLAIN
    },
    version: NODE,
    messages: MESSAGES,
    sample: "function calculateMinimumHP(d) { return 1 - d[0][0]; }",
};

pub const TYPESCRIPT: Language = Language {
    name: "TypeScript",
    endings: &["ts"],
    syntax: SYNTAX,
    links: LINKS,
    adapt: adapt_typescript,
    commands: Commands {
        solution: "solution.ts",
        files: &[
            FILES[0],
            FILES[1],
            ("tsconfig.json", driver!("tsconfig.json")),
            ("node.d.ts", driver!("node.d.ts")),
        ],
        compile: &[if cfg!(windows) { "tsc.cmd --project ./" } else { "tsc --project ./" }],
        run: "node --no-warnings --enable-source-maps ./driver.js",
        pins: PINS,
        ..PLAIN
    },
    version: NODE,
    messages: Messages {
        signature: "function calculateMinimumHP(dungeon: number[][]): number",
        ..MESSAGES
    },
    sample: "function calculateMinimumHP(d: number[][]): number { return 1 - d[0][0]; }",
};

/// The files that `import` or `require` name by a relative path, with or without an ending.
fn imports(source: &Source, folder: &Path) -> Vec<PathBuf> {
    let relative = regex(r#"^[\s(]*['"](\.\.?/[^'"\n]*)"#);
    let mut paths = Vec::new();
    for keyword in source.groups(r"\b(from|import|require)\b") {
        let Some(found) = relative.captures(&source.text[keyword.end..]) else { continue };
        // TypeScript imports `grid.ts` as `grid.js`.
        let stem = found[1].trim_end_matches(".js");
        let endings = ["", ".js", ".ts", "/index.js", "/index.ts"];
        paths.extend(endings.map(|ending| folder.join(format!("{stem}{ending}"))));
    }
    paths
}

/// A file that imports is run as an ES module. One that only exports becomes a script, whose
/// sloppy mode is what LeetCode runs.
fn adapt_javascript(project: &mut Project) {
    let source = &mut project.solution.source;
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
    project.solution.source.substitute(r"\b(import\.meta)\b", meta);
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
    project.solution.source.append(&call);
}
