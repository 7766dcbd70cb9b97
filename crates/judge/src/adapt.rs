//! Making a solution's text fit its driver. No edit moves a line.
//!
//! Most drivers call a function `dungeon_answer`, which is added here after the last line.

use regex::Captures;

use crate::language::BRACES;
use crate::method::Method;
use crate::source::{Source, regex};

/// Goes on the first line of a Java file, before the user's text.
pub const JAVA_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";

/// The packages that a Go solution may use without importing them, and something in each.
const GO_PACKAGES: [(&str, &str); 12] = [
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

pub fn java(mut source: Source, method: Option<&Method>) -> String {
    source.erase(r"(\bpackage\s+[\w.]+\s*;)");
    // A public class would have to be in a file of its own name.
    source.erase(r"\b(public)\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s");
    if method.is_some_and(|method| method.class(".").is_none()) {
        let last_import = regex(r"\bimport\s[^;]*;").find_iter(&source.code).last();
        let start = last_import.map_or(0, |import| import.end());
        source.replace(start..start, "class DungeonFile { ");
        source.text += "\n}";
    }
    format!("{JAVA_IMPORTS}{}", source.text)
}

pub fn cpp(source: Source, method: Option<&Method>) -> String {
    let Some(method) = method else { return source.text };
    let function = match method.class("::") {
        Some(class) => format!("std::make_unique<{class}>()->{}", method.name),
        None => method.path("::"),
    };
    let text = with_main_closed(source);
    format!(
        "{text}\nstd::string dungeon_answer(DungeonGrid& dungeon) \
         {{ return std::to_string({function}(dungeon)); }}\n"
    )
}

pub fn c(source: Source, method: Option<&Method>) -> String {
    let Some(Method { name, .. }) = method else { return source.text };
    let text = with_main_closed(source);
    format!(
        "{text}\nint64_t dungeon_answer(int32_t** dungeon, int32_t rows, int32_t* cols) \
         {{ return {name}(dungeon, rows, cols); }}\n"
    )
}

/// The driver renames the file's own `main`, and only a function of that name may omit its `return`.
fn with_main_closed(mut source: Source) -> String {
    let bodies = Vec::from_iter(BRACES.pattern("main").find_iter(&source.code).map(|it| it.end()));
    for body in bodies.into_iter().rev() {
        if let Some(end) = source.closing_brace(body) {
            source.replace(end..end, "abort();");
        }
    }
    source.text
}

pub fn rust(source: Source, method: Option<&Method>) -> String {
    let Some(method) = method else { return source.text };
    let function = match method.class("::") {
        Some(class) if regex(r"\bself\s*,").is_match(&method.signature) => {
            let instance = if source.has(r"\bfn\s+new\s*\(\s*\)") {
                "::new()"
            } else if source.has(r"\bDefault\b") {
                "::default()"
            } else {
                " {}"
            };
            format!("({class}{instance}).{}", method.name)
        }
        _ => method.path("::"),
    };
    let borrow = if regex(r":\s*&").is_match(&method.signature) { "&mut " } else { "" };
    format!(
        "{}\npub fn dungeon_answer(mut dungeon: Vec<Vec<i32>>) -> String \
         {{ {function}({borrow}dungeon).to_string() }}\nuse super::given::*;\n",
        source.text
    )
}

pub fn go(mut source: Source, method: Option<&Method>) -> String {
    source.erase(r"(\bpackage\s+\w+;?)");
    // A build constraint is an error anywhere after the `package` that goes on the first line.
    source.text = source.text.replace("//go:build", "//go build");
    let Some(method) = method else { return format!("package main;{}", source.text) };
    if let Some(main) = regex(r"\bfunc\s+main\b").find(&source.code) {
        source.replace(main.range(), "func _");
    }

    let (mut imports, mut uses) = (String::new(), String::new());
    for (path, item) in GO_PACKAGES {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_taken = source.text.contains(&format!("\"{path}\""))
            || source.has(&format!(r"(?m)^(?:type|var|const|func)\s+{name}\b"));
        if !is_taken && source.has(&format!(r"\b{name}\.[A-Z]")) {
            imports += &format!("import \"{path}\";");
            // The name may only be a local variable's, and Go refuses an unused import.
            uses += &format!("var _ = {name}.{item}\n");
        }
    }
    let receiver = method.class(".").map(|class| format!("new({class}).")).unwrap_or_default();
    format!(
        "package main;{imports}{}\nfunc dungeon_answer(dungeon [][]int) int64 \
         {{ return int64({receiver}{}(dungeon)) }}\n{uses}",
        source.text, method.name
    )
}

/// Turns an ES module into CommonJS, whose sloppy mode is what LeetCode runs.
pub fn javascript(mut source: Source, method: Option<&Method>) -> String {
    source.erase(r"(?m)(?:^|[;}])[ \t]*(export\s*\{[^}]*\}|export\s+(?:default\b)?)");
    let import = regex(r#"(?m)^import\s+(?:\*\s*as\s+)?([\w$]+|\{[^}]*\})\s*from\s*(['"].*?['"])"#);
    let require = |found: &Captures| {
        format!("const {} = require({})", found[1].replace(" as ", ": "), &found[2])
    };
    with_script_call(&import.replace_all(&source.text, require), method)
}

pub fn typescript(source: Source, method: Option<&Method>) -> String {
    with_script_call(&source.text, method)
}

fn with_script_call(text: &str, method: Option<&Method>) -> String {
    let Some(method) = method else { return text.to_owned() };
    let (name, path) = (method.name, method.path("."));
    let function = match method.class(".") {
        Some(class) => format!("(dungeon) => ({path} ? {class} : new {class}()).{name}(dungeon)"),
        None => format!("typeof {path} === 'function' ? {path} : undefined"),
    };
    format!("{text}\n// @ts-ignore\n;globalThis.dungeon_answer = {function};\n")
}
