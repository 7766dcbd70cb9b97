//! The page's JavaScript modules, joined into one script, since a file that is opened from a disk
//! can import no other.
//!
//! Each module becomes a function that returns its exports, and so keeps its own scope. The modules
//! keep to two forms: `import { a, b } from "./file.js";` on one line, and `export` before a
//! `const`, `class` or `function`.

macro_rules! modules {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../page/", $path)))),*]
    };
}

/// Each module's path and text. A module imports only from those before it.
const MODULES: &[(&str, &str)] = modules![
    // The lessons. None of this needs a browser.
    "text.js",
    "frame.js",
    "needs.js",
    "result.js",
    "margins.js",
    "run.js",
    "lessons/calls.js",
    "lessons/memo.js",
    "lessons/recursion.js",
    "lessons/table.js",
    "lessons/rolling.js",
    "lessons/bisect.js",
    "lessons/wavefront.js",
    "lessons/bracket-search.js",
    "lessons/bracket.js",
    "lessons/forward-dp.js",
    "lessons/all.js",
    // Parsing grids. This needs no browser either.
    "rooms.js",
    "paste/rows.js",
    "paste/nesting.js",
    "paste/brackets.js",
    "paste/lines.js",
    "paste/paste.js",
    // The page's state.
    "dom.js",
    "study.js",
    "presets.js",
    "grades.js",
    "address.js",
    "history.js",
    "undo.js",
    "drafts.js",
    "state.js",
    // The views and the controls.
    "board.js",
    "panels.js",
    "code.js",
    "figures.js",
    "heat.js",
    "double-press.js",
    "player.js",
    "keys.js",
    "room-tips.js",
    "quiz.js",
    "typing.js",
    "editor.js",
    "app.js",
    "main.js",
];

pub fn joined() -> String {
    let modules = MODULES.iter().map(|(path, text)| wrap(path, text));
    format!("const modules = {{}};\n\n{}", Vec::from_iter(modules).join("\n"))
}

fn wrap(path: &str, text: &str) -> String {
    let mut body = String::new();
    let mut exports = Vec::new();
    for line in text.lines() {
        if let Some((names, file)) = import(line) {
            body += &format!("const {names} = modules[{file:?}];");
        } else if let Some(declaration) = line.strip_prefix("export ") {
            exports.extend(declaration.split([' ', '(']).nth(1));
            body += declaration;
        } else {
            body += line;
        }
        body.push('\n');
    }
    let (file, exports) = (file_name(path), exports.join(", "));
    format!("modules[{file:?}] = (() => {{\n{body}return {{ {exports} }};\n}})();\n")
}

/// The names that a line imports, in their braces, and the file that they come from.
fn import(line: &str) -> Option<(&str, &str)> {
    let (names, path) =
        line.strip_prefix("import ")?.strip_suffix("\";")?.split_once(" from \"")?;
    Some((names, file_name(path)))
}

/// A module is known by its file's name alone, whatever folder it is in.
fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_module_has_its_own_name_and_follows_those_that_it_imports() {
        let mut before = Vec::new();
        for (path, text) in MODULES {
            // This takes in the types, which are imported in comments.
            let lines = text.lines().filter(|line| line.contains("import {"));
            for line in lines {
                let file = file_name(line.split('"').nth(1).expect("an import is one line"));
                assert!(before.contains(&file), "{path} comes before {file}");
            }
            assert!(!before.contains(&file_name(path)), "two modules are named like {path}");
            before.push(file_name(path));
        }
    }
}
