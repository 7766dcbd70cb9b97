//! Cuts the error output of a compiler or a crashed program down to what its author needs.

use crate::languages::language::Language;
use crate::parsing::source::{Source, regex};

/// A place in the solution, as most toolchains write it.
const PLACE: &str = r"[Ss]olution\.\w+[:(](\d+)";

const MOST_LINES: usize = 12;

/// The part of a crashed program's standard error that says why, and where. `headline` is a pattern
/// for the line that sums up a long report.
pub fn last_words(errors: &str, headline: Option<&str>) -> String {
    if let Some(headline) = headline.and_then(|pattern| regex(pattern).find(errors)) {
        let line_start = errors[..headline.start()].rfind('\n').unwrap_or(0);
        let in_users_file = regex(r"dungeon-judge-\w+[/\\]work[/\\](.+?:\d+)");
        if let Some(place) = in_users_file.captures(&errors[line_start..]) {
            return format!("{}: {}", &place[1], headline.as_str());
        }
    }
    let lines: Vec<&str> = errors.lines().collect();
    lines[lines.len().saturating_sub(MOST_LINES)..].join("\n")
}

/// A message of our own, if the compiler complains about the call that the adapter added.
///
/// The lines of that call are the only ones past the end of `source`.
pub fn about_our_call(message: &str, language: &Language, source: &Source) -> Option<String> {
    let places = regex(PLACE);
    let place = places.captures(message)?;
    if place[1].parse::<usize>().ok()? <= source.text.lines().count() {
        return None;
    }
    let count = |brackets| source.code.matches::<[char; 3]>(brackets).count();
    if count(['{', '(', '[']) > count(['}', ')', ']']) {
        return Some("The file ends before all its brackets are closed.".to_owned());
    }
    // The first error, or else whatever follows the place on its line.
    let after_place = message[place.get(0)?.end()..].lines().next()?;
    let reason = regex(r"(?i)\w*error.*").find(message).map_or(after_place, |it| it.as_str());
    Some(format!(
        "Looked for `{}`, but cannot call it.\nIt must take the grid and return an integer.\n\n{}",
        language.messages.signature,
        reason.trim_start_matches(|c: char| !c.is_alphabetic())
    ))
}
