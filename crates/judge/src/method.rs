//! Finding the method in a solution file, whatever it is kept in.

use crate::source::{Source, regex};

/// The class in which LeetCode expects the method, in the languages that have it in one.
const SOLUTION: &str = "Solution";

/// A list of parameters, with at most one more level of parentheses inside.
const PARAMETERS: &str = r"\s*\((?:[^()]|\([^()]*\))*\)";

/// The text before a `{` that opens a class or a namespace. The leading `.*` skips to the last
/// keyword, which passes over `template <class T>`.
const HEADER: &str = concat!(
    r"(?s).*\b(?:(?<namespace>namespace|mod)|class|struct|enum|impl(?:<.*?>)?(?:\s.*\bfor)?)",
    r"\s+(?<name>\w+(?:::\w+)*)[^()=]*$"
);

/// How a language writes the method.
pub struct Syntax {
    /// The method's name.
    pub name: &'static str,
    /// Whether LeetCode has it in a class `Solution`, and not on its own.
    pub in_solution: bool,
    /// A pattern for comments and strings.
    pub prose: &'static str,
    /// A pattern for a definition, with `NAME` for the name and `(…)` for the parameters. A group
    /// `class` is the class of a method that is defined outside it.
    pub definition: &'static str,
    /// The classes and namespaces that are still open at the end of some code, outermost first.
    pub scopes: fn(&str) -> Vec<Scope>,
}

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

/// Where a method or a function is.
#[derive(Clone, Debug)]
pub struct Method {
    pub name: &'static str,
    scopes: Vec<Scope>,
    /// The code that matched [`Syntax::definition`].
    pub signature: String,
}

impl Method {
    /// Its whole name, such as `Outer.Solution.calculateMinimumHP`.
    pub fn path(&self, separator: &str) -> String {
        let scopes = self.scopes.iter().map(|scope| scope.name.as_str());
        scopes.chain([self.name]).collect::<Vec<_>>().join(separator)
    }

    /// The whole name of its class, if it is in one.
    pub fn class(&self, separator: &str) -> Option<String> {
        let names: Vec<&str> = self.scopes.iter().map(|scope| scope.name.as_str()).collect();
        self.scopes.last()?.is_class.then(|| names.join(separator))
    }
}

impl Syntax {
    /// The one method to judge, or else a line that says what was looked for.
    pub fn find(&self, source: &Source) -> Result<Method, String> {
        let name = self.name;
        let found = self.definitions(source, name);
        let scopes = Vec::from_iter(self.in_solution.then(|| Scope::class(SOLUTION)));
        let usual = Method { name, scopes, signature: String::new() };
        if let Some(method) = found.iter().find(|method| method.scopes == usual.scopes) {
            return Ok(method.clone());
        }

        let is_inherited = |method: &Method| {
            let parent = method.class(".").map(|class| regex::escape(&class));
            parent.is_some_and(|it| source.has(&format!(r"\b{SOLUTION}\b[ (:=][\w ,:=]*\b{it}\b")))
        };
        if self.in_solution && found.iter().any(is_inherited) {
            return Ok(usual);
        }

        let is_in_solution = |method: &&Method| {
            method.class("::").is_some_and(|class| class.rsplit("::").next() == Some(SOLUTION))
        };
        let in_solution: Vec<&Method> = found.iter().filter(is_in_solution).collect();
        match (&in_solution[..], &found[..]) {
            (&[method], _) | (_, [method]) => Ok(method.clone()),
            // A macro or a slip can hide the definition from the pattern. The compiler knows best.
            (_, []) if source.has(&format!(r"\b{name}\b")) => Ok(usual),
            (_, []) => Err(format!(
                "Found no method or function named `{name}`, in a class {SOLUTION} or anywhere else."
            )),
            _ => {
                let paths: Vec<String> = found.iter().map(|method| method.path(".")).collect();
                Err(format!(
                    "Looked for one `{name}`, but found several: `{}`.\n\
                     Keep one, or make one the only method of that name in a class `{SOLUTION}`.",
                    paths.join("`, `")
                ))
            }
        }
    }

    /// The first definition of `name` in each class or namespace that has any.
    pub fn definitions(&self, source: &Source, name: &'static str) -> Vec<Method> {
        let mut methods: Vec<Method> = Vec::new();
        for found in self.pattern(name).captures_iter(&source.code) {
            let start = found.get_match().start();
            let mut scopes = (self.scopes)(&source.code[..start]);
            scopes.extend(found.name("class").map(|class| Scope::class(class.as_str())));
            if methods.iter().all(|method| method.scopes != scopes) {
                methods.push(Method { name, scopes, signature: found[0].to_owned() });
            }
        }
        methods
    }

    pub fn pattern(&self, name: &str) -> regex::Regex {
        regex(&self.definition.replace("NAME", name).replace("(…)", PARAMETERS))
    }
}

pub fn by_braces(code: &str) -> Vec<Scope> {
    let (mut headers, mut start) = (Vec::new(), 0);
    for (at, mark) in code.match_indices(['{', '}', ';']) {
        match mark {
            "{" => headers.push(&code[start..at]),
            "}" => drop(headers.pop()),
            _ => {}
        }
        start = at + 1;
    }
    let header = regex(HEADER);
    let named = headers.into_iter().filter_map(|text| header.captures(text));
    named
        .map(|it| Scope { name: it["name"].to_owned(), is_class: it.name("namespace").is_none() })
        .collect()
}

pub fn by_indentation(code: &str) -> Vec<Scope> {
    let class = regex(r"^\s*class\s+(\w+)");
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = code.rsplit('\n');
    let mut least = lines.next().map_or(0, indent);
    let mut scopes = Vec::new();
    for line in lines.filter(|line| !line.trim().is_empty()) {
        // A line that begins with a bracket only ends a statement that began further up.
        if indent(line) < least && !line.trim_start().starts_with([')', ']', '}']) {
            least = indent(line);
            scopes.splice(..0, class.captures(line).map(|found| Scope::class(&found[1])));
        }
    }
    scopes
}
