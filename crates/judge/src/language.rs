//! The table of languages.

use std::path::Path;

use crate::adapt;
use crate::method::{Method, Syntax, by_braces, by_indentation};
use crate::source::Source;

/// A language in which the judge takes a source file.
///
/// In its commands, spaces separate words and `./` stands for the temporary folder.
pub struct Language {
    name: &'static str,
    endings: &'static [&'static str],
    pub(crate) syntax: Syntax,
    /// How LeetCode declares the method.
    pub(crate) signature: &'static str,
    /// Makes the text fit the driver. It gets no method if the file is a whole program.
    pub(crate) adapt: fn(Source, Option<&Method>) -> String,
    /// The name under which the adapted text is saved.
    pub(crate) solution: &'static str,
    /// The name and text of the driver, and of whatever else it needs.
    pub(crate) files: &'static [(&'static str, &'static str)],
    /// Builds or checks the solution. It may hold `STANDARD`, `SANITIZERS` and `SOURCES`.
    pub(crate) compile: &'static str,
    /// Tried in order for `STANDARD`. A toolchain may lack the newest, and old code may break on it.
    pub(crate) standards: &'static [&'static str],
    /// `SOURCES` for a method. For a whole program, it is the solution alone.
    pub(crate) sources: &'static str,
    pub(crate) run: &'static str,
    /// A pattern for a failure's message, and what a user who gets it should know.
    pub(crate) hints: &'static [(&'static str, &'static str)],
}

impl Language {
    /// Its name, such as `C++`.
    #[must_use]
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The endings of its files, without the dot, the usual one first.
    #[must_use]
    pub fn endings(&self) -> &'static [&'static str] {
        self.endings
    }

    /// The language that the ending of `path` stands for.
    #[must_use]
    pub fn of(path: &Path) -> Option<&'static Self> {
        let ending = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.endings.contains(&ending.as_str()))
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Language").field(&self.name).finish()
    }
}

/// Every language.
#[must_use]
pub fn languages() -> &'static [Language] {
    &LANGUAGES
}

macro_rules! driver {
    ($($name:literal),+) => { &[$(($name, include_str!(concat!("../drivers/", $name)))),+] };
}

/// Java's, which the other languages with braces differ from in a field or two.
pub(crate) const BRACES: Syntax = Syntax {
    name: "calculateMinimumHP",
    in_solution: true,
    prose: r#"//.*|(?s:/\*.*?\*/|""".*?"""|`.*?`)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#,
    definition: r"(?:(?<class>\w+)::)?\bNAME(…)[^;(){}]*\{",
    scopes: by_braces,
};

const SCRIPT: Syntax = Syntax {
    in_solution: false,
    prose: r#"//.*|(?s:/\*.*?\*/|`.*?`)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    definition: concat!(
        r"(?:(?<class>\w+)\.prototype\.)?\bNAME",
        r"(?:(…)\s*(?::[^;(){}]+)?\{|\s*(?::[^;{}]+)?=[^=>])"
    ),
    ..BRACES
};

const SCRIPT_HINTS: &[(&str, &str)] = &[(
    concat!(
        r"(?:Error: |find name ')(?:_|(?:Min|Max)?(?:PriorityQueue|Heap)|Queue|Deque|Stack)",
        r"(?: is not defined|')|find module '(?:lodash|@?datastructures-js)"
    ),
    "LeetCode supplies lodash (`_`) and the queues of datastructures-js, but this judge does not. \
     Write what you need of them in the file.",
)];

static LANGUAGES: [Language; 8] = [
    Language {
        name: "Python",
        endings: &["py"],
        syntax: Syntax {
            prose: r#"#.*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
            definition: r"\bdef\s+NAME\b|\bNAME\s*=[^=]",
            scopes: by_indentation,
            ..BRACES
        },
        signature: "def calculateMinimumHP(self, dungeon)",
        adapt: |source, _| source.text,
        solution: "solution.py",
        files: driver!("driver.py"),
        compile: if cfg!(windows) {
            "python ./driver.py check"
        } else {
            "python3 ./driver.py check"
        },
        standards: &[""],
        sources: "",
        run: if cfg!(windows) {
            "python -B -X utf8 ./driver.py"
        } else {
            "python3 -B -X utf8 ./driver.py"
        },
        hints: &[
            (
                concat!(
                    r"Missing parentheses in call|name '(?:xrange|raw_input|long|maxint|cmp)' is not",
                    r"|attribute '(?:maxint|has_key|iter(?:items|keys|values))'|named 'Queue'",
                    r"|exception types must be parenthesized|parameters cannot be parenthesized"
                ),
                "This looks like Python 2, and the judge runs Python 3.",
            ),
            (
                r"gave `\d+\.\d+`|must be integers.*float|'float' object cannot be interpreted",
                "Is this Python 2? In Python 3, `/` gives a fraction, and `//` a whole number.",
            ),
            (
                r"named 'sortedcontainers'|name 'Sorted(?:List|Dict|Set)' is not",
                "LeetCode supplies sortedcontainers, but this judge does not. \
                 Install it with pip, and import it in the file.",
            ),
        ],
    },
    Language {
        name: "Java",
        endings: &["java"],
        syntax: BRACES,
        signature: "int calculateMinimumHP(int[][] dungeon)",
        adapt: adapt::java,
        solution: "Solution.java",
        files: driver!("Driver.java", "Pair.java"),
        // Without -UsePerfData, a killed JVM leaves a file in the system's temporary folder.
        compile: "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn \
                  -cp ./classes -d ./classes ./Solution.java ./Driver.java ./Pair.java",
        standards: &[""],
        sources: "",
        run: "java -XX:-UsePerfData -XX:+UseSerialGC -cp ./classes DungeonDriver",
        hints: &[],
    },
    Language {
        name: "C++",
        endings: &["cpp", "cc", "cxx"],
        syntax: BRACES,
        signature: "public: int calculateMinimumHP(vector<vector<int>>& dungeon)",
        adapt: adapt::cpp,
        solution: "solution.cpp",
        files: driver!("driver.cpp"),
        // The assertions catch a bad index that is still inside a vector's capacity.
        compile: "g++ -std=STANDARD -O1 SANITIZERS -Werror=return-type -D_GLIBCXX_ASSERTIONS \
                  -pthread -o ./program SOURCES",
        standards: &["c++2b", "c++2a"],
        sources: "-include ./driver.cpp ./solution.cpp",
        run: "./program",
        hints: &[],
    },
    Language {
        name: "C",
        endings: &["c"],
        syntax: Syntax { in_solution: false, ..BRACES },
        signature: "int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize)",
        adapt: adapt::c,
        solution: "solution.c",
        files: driver!("driver.c"),
        // By the newer rules, a plain `inline` function links only if every call was inlined.
        compile: "gcc -std=STANDARD -O1 SANITIZERS -Werror=return-type -fgnu89-inline \
                  -Werror=implicit-function-declaration -pthread -o ./program SOURCES -lm",
        standards: &["gnu11"],
        sources: "-include ./driver.c ./solution.c",
        run: "./program",
        hints: &[(
            "UT_hash_handle|uthash",
            "LeetCode supplies uthash, but this judge does not. An array can hold a memo.",
        )],
    },
    Language {
        name: "Rust",
        endings: &["rs"],
        syntax: Syntax {
            name: "calculate_minimum_hp",
            definition: r"\bfn\s+NAME\b[^;{]*:[^;{]*\{",
            ..BRACES
        },
        signature: "pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32",
        adapt: adapt::rust,
        solution: "solution.rs",
        files: driver!("driver.rs"),
        compile: "rustc --edition STANDARD -O --cap-lints allow -o ./program SOURCES",
        standards: &["2024", "2021"],
        sources: "./driver.rs",
        run: "./program",
        hints: &[(
            r"(?:crate|import) `(?:rand|regex|itertools)\b",
            "LeetCode supplies a few crates, but this judge has only the standard library.",
        )],
    },
    Language {
        name: "Go",
        endings: &["go"],
        syntax: Syntax {
            in_solution: false,
            definition: r"\bfunc\s*(?:\((?:\w+\s+)?\*?(?<class>\w+)\)\s*)?NAME\s*\(",
            ..BRACES
        },
        signature: "func calculateMinimumHP(dungeon [][]int) int",
        adapt: adapt::go,
        solution: "solution.go",
        files: driver!("driver.go"),
        compile: "go build -o ./program SOURCES",
        standards: &[""],
        sources: "./solution.go ./driver.go",
        run: "./program",
        hints: &[(
            "emirpasic/gods",
            "LeetCode supplies the gods library, but this judge has only the standard library.",
        )],
    },
    Language {
        name: "JavaScript",
        endings: &["js", "cjs", "mjs"],
        syntax: SCRIPT,
        signature: "function calculateMinimumHP(dungeon)",
        adapt: adapt::javascript,
        solution: "solution.js",
        files: driver!("driver.js", "package.json"),
        compile: "node --check ./solution.js",
        standards: &[""],
        sources: "",
        run: "node ./driver.js",
        hints: SCRIPT_HINTS,
    },
    Language {
        name: "TypeScript",
        endings: &["ts"],
        syntax: SCRIPT,
        signature: "function calculateMinimumHP(dungeon: number[][]): number",
        adapt: adapt::typescript,
        solution: "solution.ts",
        files: driver!("driver.js", "package.json", "tsconfig.json", "node.d.ts"),
        compile: if cfg!(windows) { "tsc.cmd --project ./" } else { "tsc --project ./" },
        standards: &[""],
        sources: "",
        run: "node --enable-source-maps ./driver.js",
        hints: SCRIPT_HINTS,
    },
];
