//! From what a toolchain or a dying program wrote to what its author needs to read.

use std::path::{MAIN_SEPARATOR, Path};

use crate::adapt::JAVA_IMPORTS;
use crate::source::{Source, regex};
use crate::{Language, Protocol};

/// A place in the solution, as most toolchains write it.
const PLACE: &str = r"[Ss]olution\.\w+[:(](\d+)";

/// The first line of a long report from a sanitizer, from C++'s library, or from Go.
const HEADLINE: &str = concat!(
    r"(?m)AddressSanitizer: [\w-]+|^panic: .*|^fatal error: .*|runtime error: .*",
    r"|Assertion .* failed|terminate called .*(?:\n  what\(\).*)?"
);

/// Lines that are about the toolchain, and not about the solution.
const CLUTTER: &str = r"(?m)^(?:\s+at .*\bnode:.*|Node\.js v.*|# command-line-arguments)$\n?";

const MOST_LINES: usize = 12;

/// The part of a crashed program's standard error that says why, and where.
pub fn last_words(errors: &str) -> String {
    if let Some(headline) = regex(HEADLINE).find(errors) {
        let line_start = errors[..headline.start()].rfind('\n').unwrap_or(0);
        if let Some(place) = regex(PLACE).find(&errors[line_start..]) {
            return format!("{}: {}", place.as_str(), headline.as_str());
        }
    }
    let lines: Vec<&str> = errors.lines().collect();
    lines[lines.len().saturating_sub(MOST_LINES)..].join("\n")
}

/// Takes out the temporary folder, and whatever else the user did not write.
pub fn tidy(message: &str, folder: &Path) -> String {
    let name = regex::escape(&folder.file_name().unwrap_or_default().to_string_lossy());
    let parent = regex::escape(&format!("{}{MAIN_SEPARATOR}", folder.display()));
    // Some compilers give the path from where they were started.
    let message = regex(&format!(r#"{parent}|[^\s"'(]*{name}[/\\]"#)).replace_all(message, "");
    let message = regex(CLUTTER).replace_all(&message, "");
    // Java quotes a first line with our imports, and indents the caret below it to match.
    let quoted = format!(r"{}(.*\n) {{{}}}", regex::escape(JAVA_IMPORTS), JAVA_IMPORTS.len());
    regex(&quoted).replace_all(&message, "$1").trim().to_owned()
}

/// The message of a failure, with its probable cause if that is a known one.
pub fn with_hint(
    message: String,
    language: &Language,
    source: &Source,
    protocol: Protocol,
) -> String {
    if let Some((_, hint)) = language.hints.iter().find(|it| regex(it.0).is_match(&message)) {
        return format!("{hint}\n\n{message}");
    }
    let name = language.syntax.name;
    if protocol != Protocol::Method {
        let hint = "reads no input. For such a file, leave out --protocol.";
        let is_misused = source.has(name) && !source.reads_input();
        return if is_misused {
            format!("It has `{name}` and {hint}\n\n{message}")
        } else {
            message
        };
    }

    // The only lines past the end of the file are those of the call that we added.
    let line = regex(PLACE).captures(&message).and_then(|found| found[1].parse::<usize>().ok());
    if line.is_some_and(|line| line > source.text.lines().count()) {
        let count = |brackets| source.code.matches::<[char; 3]>(brackets).count();
        if count(['{', '(', '[']) > count(['}', ')', ']']) {
            return "The file ends before all its brackets are closed.".to_owned();
        }
        let reason = regex(r"(?i)\w*error.*|(?-i:solution\.go\S+ (.*))").captures(&message);
        let reason = reason.and_then(|found| found.iter().flatten().last());
        let reason = reason.map_or(&*message, |reason| reason.as_str());
        return format!("Looked for `{}`, but cannot call it.\n\n{reason}", language.signature);
    }

    let never_loaded = regex("^Found no method|^Loading the solution took|EOFError");
    if source.reads_input() && never_loaded.is_match(&message) {
        return format!(
            "{message}\n\nIt waits for standard input, as a contest program does. Judge such a \
             program with\n--protocol cases if it reads the number of grids first, or else \
             --protocol grid."
        );
    }
    message
}
