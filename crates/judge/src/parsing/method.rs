//! Finding the method to call in a solution file, in any class or namespace or in none.

use crate::parsing::source::{Source, ascii, range_of, regex};

/// The class in which LeetCode expects the method, in the languages that have it in one.
const SOLUTION: &str = "Solution";

/// A list of parameters, with at most one more level of parentheses inside.
pub const PARAMETERS: &str = r"\s*\((?:[^()]|\([^()]*\))*\)";

/// Words that come before `(…) {` without being the name of a function.
const KEYWORDS: [&str; 7] = ["catch", "for", "function", "if", "switch", "synchronized", "while"];

/// Finding a definition's class takes a pass over the file, so only this many are looked at.
const MAX_DEFINITIONS: usize = 100;

/// How a language writes the method.
pub struct Syntax {
    /// The method's name on LeetCode.
    pub name: &'static str,
    /// Whether LeetCode has it in a class `Solution`, and not on its own.
    pub in_solution: bool,
    /// A pattern for comments and strings.
    pub non_code: &'static str,
    /// A pattern for a function's definition, with `NAME` for the name and `(…)` for the
    /// parameters. A group `class` is the class of a method that is defined outside it.
    pub definition: &'static str,
    /// A pattern for giving `NAME` any value, in a language where that can define a method.
    pub assignment: Option<&'static str>,
    /// The classes and namespaces that are open at an offset, outermost first.
    pub scopes: fn(&Source, usize) -> Vec<Scope>,
    /// Whether the code is a whole program that reads standard input.
    pub is_program: fn(&Source) -> bool,
}

/// What the languages with braces have in common. Each differs from it in a field or two.
pub const BRACE_SYNTAX: Syntax = Syntax {
    name: "calculateMinimumHP",
    in_solution: true,
    non_code: r#"//.*|(?s:/\*.*?(?:\*/|$)|""".*?"""|`.*?`)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#,
    definition: r"(?:(?<class>\w+)::)?\bNAME(…)[^;(){}]*\{",
    assignment: None,
    scopes: by_braces,
    is_program: |source| source.mentions("stdin") && source.mentions("main"),
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scope {
    name: String,
    is_class: bool,
}

impl Scope {
    fn class(name: &str) -> Self {
        Self { name: name.to_owned(), is_class: true }
    }
}

/// Where a method or a function is, and what it takes.
#[derive(Clone, Debug, Default)]
pub struct Method {
    pub name: String,
    scopes: Vec<Scope>,
    /// The code of each parameter that needs a value, such as `int[][] dungeon`.
    parameters: Vec<String>,
    /// The code that matched [`Syntax::definition`].
    pub signature: String,
}

impl Method {
    /// Its whole name, such as `Outer.Solution.calculateMinimumHP`.
    pub fn path(&self, separator: &str) -> String {
        let scopes = self.scopes.iter().map(|scope| scope.name.as_str());
        scopes.chain([&*self.name]).collect::<Vec<_>>().join(separator)
    }

    /// The whole name of its class, if it is in one.
    pub fn class(&self, separator: &str) -> Option<String> {
        let names: Vec<&str> = self.scopes.iter().map(|scope| scope.name.as_str()).collect();
        self.scopes.last()?.is_class.then(|| names.join(separator))
    }

    /// Whether it takes the numbers of rows and columns beside the grid.
    pub fn takes_sizes(&self) -> bool {
        self.parameters.len() == 3 && self.parameters.iter().filter(|it| is_size(it)).count() == 2
    }

    /// The arguments of a call, from the code for the grid and for its two sizes. For example,
    /// `minPoints(int m, int n, int[][] points)` gets `rows, cols, grid`.
    pub fn arguments(&self, [grid, rows, cols]: [&str; 3]) -> String {
        if !self.takes_sizes() {
            return grid.to_owned();
        }
        let mut arguments = vec![rows, cols];
        arguments.insert(self.parameters.iter().take_while(|it| is_size(it)).count(), grid);
        arguments.join(", ")
    }

    /// Whether it was seen to take only numbers, or nothing. In a contest program, such a function
    /// works on what `main` has read.
    pub fn takes_no_grid(&self) -> bool {
        !self.signature.is_empty() && self.parameters.iter().all(|it| is_size(it))
    }

    fn could_take_a_grid(&self) -> bool {
        self.takes_sizes() || matches!(&self.parameters[..], [only] if !is_size(only))
    }
}

/// Whether a parameter is a plain integer. If it has no type, its name has to say so.
fn is_size(parameter: &str) -> bool {
    let size = r"\b(?:int|long|size_t|usize|i32|number)\b|^(?:[RC]|(?i:[mnhw]|rows|cols|columns))$";
    !parameter.contains(['[', '<', '*']) && regex(size).is_match(parameter)
}

/// Why a file has no method to judge, or several.
pub struct NoMethod {
    pub message: String,
    /// The whole names of the methods that might be meant.
    pub candidates: Vec<String>,
}

impl Syntax {
    /// The one method to judge. `wanted` is `NAME` or `CLASS.NAME`, and by default LeetCode's name.
    pub fn find(&self, source: &Source, wanted: Option<&str>) -> Result<Method, NoMethod> {
        let path = wanted.unwrap_or(self.name);
        let (class, name) = (path.rsplit_once('.').map(|(class, _)| class), self.own_name(wanted));
        let all = self.definitions(source, name);
        let is_wanted = |method: &&Method| ends_with(&method.path("."), path);
        let found: Vec<&Method> = all.iter().filter(is_wanted).collect();

        // Where it is expected: in the class that was asked for, or else where LeetCode has it.
        let home = class.or(self.in_solution.then_some(SOLUTION));
        let scopes = Vec::from_iter(home.iter().flat_map(|it| it.split('.')).map(Scope::class));
        if let Some(&method) = found.iter().find(|method| method.scopes == scopes) {
            return Ok(method.clone());
        }
        if let Some(method) =
            all.iter().find(|it| home.is_some_and(|home| inherits(source, home, it)))
        {
            return Ok(Method { scopes, ..method.clone() });
        }

        let is_in_solution =
            |method: &Method| method.class(".").is_some_and(|class| ends_with(&class, SOLUTION));
        let in_solution: Vec<&Method> =
            found.iter().copied().filter(|method| is_in_solution(method)).collect();
        match (&in_solution[..], &found[..]) {
            (&[method], _) | (_, &[method]) => Ok(method.clone()),
            // A macro or a typo can hide the definition from the pattern, so let the compiler decide.
            (_, []) if all.is_empty() && source.mentions(name) => {
                Ok(Method { name: name.to_owned(), scopes, ..Method::default() })
            }
            (_, []) if source.code.trim().is_empty() => Err(NoMethod {
                message: format!("The file has no code in it, and so no `{path}`."),
                candidates: Vec::new(),
            }),
            (_, []) => Err(NoMethod {
                message: format!("Found no method or function named `{path}`."),
                candidates: self.candidates(source),
            }),
            _ => {
                let candidates = Vec::from_iter(found.iter().map(|method| method.path(".")));
                let names = candidates.join("`, `");
                let message = format!("Looked for one `{path}`, but found several: `{names}`.");
                Err(NoMethod { message, candidates })
            }
        }
    }

    /// The method's name without its class. `wanted` is as in [`Self::find`].
    pub fn own_name<'a>(&self, wanted: Option<&'a str>) -> &'a str {
        wanted.and_then(|path| path.rsplit('.').next()).unwrap_or(self.name)
    }

    /// Whether the source defines a function of this name, and does not only assign or call one.
    pub fn defines(&self, source: &Source, name: &str) -> bool {
        !self.matches(source, self.definition, Some(name)).is_empty()
    }

    /// One definition of `name` for each class or namespace that has any. Of overloads, the one
    /// with the fewest parameters that could take a grid is kept.
    pub fn definitions(&self, source: &Source, name: &str) -> Vec<Method> {
        let patterns = [self.definition].into_iter().chain(self.assignment);
        let mut methods =
            Vec::from_iter(patterns.flat_map(|it| self.matches(source, it, Some(name))));
        methods.sort_by_key(|method| (!method.could_take_a_grid(), method.takes_sizes()));
        without_repeats(methods)
    }

    /// The whole names of the functions that could take a grid.
    fn candidates(&self, source: &Source) -> Vec<String> {
        let mut methods = self.matches(source, self.definition, None);
        methods.retain(|method| {
            let name = &*method.name;
            let is_constructor = name.starts_with("__")
                || name == "constructor"
                || method.scopes.last().is_some_and(|class| class.name == name);
            method.could_take_a_grid()
                && name != "main"
                && !is_constructor
                && !KEYWORDS.contains(&name)
        });
        without_repeats(methods).iter().map(|method| method.path(".")).collect()
    }

    /// Each match of `pattern`, for one name or for any.
    fn matches(&self, source: &Source, pattern: &str, name: Option<&str>) -> Vec<Method> {
        if name.is_some_and(|name| !source.text.contains(name)) {
            return Vec::new();
        }
        let spelling = name.map_or(r"\w+".to_owned(), |name| regex_lite::escape(&ascii(name)));
        let pattern = pattern.replace("NAME", &format!("(?<name>{spelling})"));
        let pattern = regex(&pattern.replace("(…)", PARAMETERS));
        let methods =
            pattern.captures_iter(&source.code).take(MAX_DEFINITIONS).filter_map(|found| {
                let name = found.name("name")?.range();
                let mut scopes = (self.scopes)(source, range_of(&found).start);
                scopes.extend(found.name("class").map(|it| Scope::class(&source.text[it.range()])));
                Some(Method {
                    parameters: parameters(&source.code[name.end..]),
                    name: source.text[name].to_owned(),
                    scopes,
                    signature: found[0].to_owned(),
                })
            });
        methods.collect()
    }
}

/// Whether the last parts of a whole name, such as `Outer.Solution`, are `end`.
fn ends_with(path: &str, end: &str) -> bool {
    format!(".{}", path.replace("::", ".")).ends_with(&format!(".{end}"))
}

/// Whether the header of the class `child` names the class of `method`.
fn inherits(source: &Source, child: &str, method: &Method) -> bool {
    let word = |name: &str| regex_lite::escape(&ascii(name));
    let header =
        |parent: String| format!(r"\b{}\b[ (:=][\w ,:=]*\b{}\b", word(child), word(&parent));
    method.class(".").is_some_and(|parent| source.has(&header(parent)))
}

fn without_repeats(methods: Vec<Method>) -> Vec<Method> {
    let mut kept: Vec<Method> = Vec::new();
    for method in methods {
        if kept.iter().all(|other| other.path(".") != method.path(".")) {
            kept.push(method);
        }
    }
    kept
}

/// The parameters in the code that follows a function's name, except `self` and optional ones.
fn parameters(after_name: &str) -> Vec<String> {
    let list = regex(&format!(r"^(?:\s*=\s*(\w+)\s*=>|[^(){{}};]*?({PARAMETERS}))"));
    let Some(list) = list.captures(after_name).and_then(|it| it.get(1).or(it.get(2))) else {
        return Vec::new();
    };
    let list = list.as_str().trim().trim_start_matches('(').trim_end_matches(')');
    let mut depth = 0;
    let parameters = list.split(|c| {
        depth += i32::from("([<".contains(c)) - i32::from(")]>".contains(c));
        c == ',' && depth == 0
    });
    let needs_no_value = regex(r"^(?:(?:&\s*(?:mut\s+)?)?self|cls|void)?$|=");
    parameters.map(str::trim).filter(|it| !needs_no_value.is_match(it)).map(str::to_owned).collect()
}

fn by_braces(source: &Source, offset: usize) -> Vec<Scope> {
    // The code before each `{` that is still open, back to the last `{`, `}` or `;`.
    let (mut headers, mut start) = (Vec::new(), 0);
    for (at, mark) in source.code[..offset].match_indices(['{', '}', ';']) {
        match mark {
            "{" => headers.push(start..at),
            "}" => drop(headers.pop()),
            _ => {}
        }
        start = at + 1;
    }
    // The leading `.*` skips to the last keyword, which passes over `template <class T>`.
    let pattern = regex(concat!(
        r"(?s).*\b(?:(?<namespace>namespace|mod)|class|struct|enum|impl(?:<.*?>)?(?:\s.*\bfor)?)",
        r"\s+(?<name>\w+(?:::\w+)*)[^()=]*$"
    ));
    let scopes = headers.into_iter().filter_map(|header| {
        let found = pattern.captures(&source.code[header.clone()])?;
        let name = source.text[header][found.name("name")?.range()].to_owned();
        Some(Scope { name, is_class: found.name("namespace").is_none() })
    });
    scopes.collect()
}

pub fn by_indentation(source: &Source, offset: usize) -> Vec<Scope> {
    let class = regex(r"^\s*class\s+(\w+)");
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = source.code[..offset].rsplit('\n').zip(source.text[..offset].rsplit('\n'));
    let mut least = lines.next().map_or(0, |(code, _)| indent(code));
    let mut scopes = Vec::new();
    for (code, text) in lines.filter(|(code, _)| !code.trim().is_empty()) {
        // A line that begins with a bracket only ends a statement that began further up.
        if indent(code) < least && !code.trim_start().starts_with([')', ']', '}']) {
            least = indent(code);
            let name = class.captures(code).and_then(|found| found.get(1));
            scopes.splice(..0, name.map(|name| Scope::class(&text[name.range()])));
        }
    }
    scopes
}
