//! Telling a fault of the machine from a fault of the solution.

use crate::build::{Build, Complaint};
use crate::error::JudgeError;
use crate::source::regex;

/// A grid for the language's sample, and the driver's message when the sample answers it rightly.
const SAMPLE_GRID: &str = "1 1\n-6\n";
const SAMPLE_ANSWER: &str = r"(?m)^@dungeon \d+ 7$";

/// Fails unless a solution that is known to be right builds and answers on the toolchain of `build`.
pub fn check(build: &Build<'_>) -> Result<(), JudgeError> {
    let run = build.language.commands.run;
    let mut sample = build.of_sample()?;
    let outcome = match sample.compile()? {
        Ok(()) => sample.finish(run, SAMPLE_GRID)?,
        Err(complaint) => Err(complaint),
    };
    let Complaint { program, words } = match outcome {
        Ok(output) if regex(SAMPLE_ANSWER).is_match(&output) => return Ok(()),
        Ok(words) => Complaint { program: run.split(' ').next().unwrap_or(run).to_owned(), words },
        Err(complaint) => complaint,
    };
    let cause = format!(
        "{}\nA {} solution that is known to be right fails on this machine too.",
        sample.tidy(&words).replace('\t', " "),
        build.language.name
    );
    Err(JudgeError::Start { program, cause: cause.trim_start().to_owned() })
}

/// What the toolchain's age has to do with a failure.
pub enum Age {
    /// Nothing, as far as is known.
    Irrelevant,
    /// It is older than LeetCode's, which may or may not matter. The text says so.
    Old(String),
    /// The solution uses a feature that it lacks. The text says so.
    TooOld(String),
}

/// Compares the toolchain's version with the one that a solution which failed with `message` needs.
pub fn age(build: &Build<'_>, message: &str) -> Result<Age, JudgeError> {
    let version = &build.language.version;
    let Ok(output) = build.finish(version.command, "")? else { return Ok(Age::Irrelevant) };
    let output = build.tidy(&output);
    let Some(found) = regex(r"\d+(?:\.\d+)*").find(&output) else { return Ok(Age::Irrelevant) };

    let (tool, found) = (version.command.split(' ').next().unwrap_or_default(), found.as_str());
    let is_newer = |needed: &str| numbers(needed) > numbers(found);
    let used = version.features.iter().filter(|(pattern, _)| regex(pattern).is_match(message));
    Ok(match used.map(|&(_, needed)| needed).rfind(|needed| is_newer(needed)) {
        Some(needed) => {
            Age::TooOld(format!("it needs {tool} {needed} or later, and this machine has {found}"))
        }
        None if is_newer(version.wanted) => Age::Old(format!(
            "This machine has {tool} {found}. Code from LeetCode may need {}.",
            version.wanted
        )),
        None => Age::Irrelevant,
    })
}

/// The parts of a version such as `3.10.2`, which then compare in the right order.
fn numbers(version: &str) -> Vec<u32> {
    version.split('.').flat_map(str::parse).collect()
}
