//! Checking the toolchain itself, so that a broken or old one is not blamed on the solution.

use super::build::{Build, FailedCommand};
use crate::error::JudgeError;
use crate::languages::language::{Language, Version};
use crate::parsing::source::{Source, regex};

/// A grid for the language's sample, and the driver's message when the sample answers it rightly.
const SAMPLE_GRID: &str = "1 1\n-6\n";
const SAMPLE_ANSWER: &str = r"(?m)^@dungeon \d+ 7$";

/// Fails unless a solution that is known to be right builds and answers on the toolchain of `build`.
pub fn check(build: &Build<'_>) -> Result<(), JudgeError> {
    let Language { name, sample, syntax, commands, .. } = build.language;
    let source = Source::new(sample, syntax.non_code);
    let method = syntax.find(&source, None).ok();
    let mut sample = Build::new(build.language, source, method, None, build.stop)?;
    let outcome = match sample.compile()? {
        Ok(()) => sample.run_to_end(commands.run, SAMPLE_GRID)?,
        Err(failure) => Err(failure),
    };
    let FailedCommand { program, output } = match outcome {
        Ok(output) if regex(SAMPLE_ANSWER).is_match(&output) => return Ok(()),
        Ok(output) => FailedCommand { program: tool(commands.run).to_owned(), output },
        Err(failure) => failure,
    };
    let cause = format!(
        "{}\nA {name} solution that is known to be right fails on this machine too.",
        sample.tidy(&output).replace('\t', " "),
    );
    Err(JudgeError::Start { program, cause: cause.trim_start().to_owned() })
}

/// A note, if the toolchain is older than LeetCode's.
pub fn note_on_age(build: &Build<'_>) -> Result<Option<String>, JudgeError> {
    let Version { command, wanted } = build.language.version;
    // The version numbers of another compiler cannot be compared with the one that is wanted.
    if build.language.commands.replacement(tool(command)).is_some() {
        return Ok(None);
    }
    let output = build.tidy(&build.run_to_end(command, "")?.unwrap_or_default());
    let found = regex(r"\d+(?:\.\d+)*").find(&output).map(|found| found.as_str());
    Ok(found.filter(|found| numbers(found) < numbers(wanted)).map(|found| {
        format!(
            "this machine has {} {found}, and code from LeetCode may need {wanted}",
            tool(command)
        )
    }))
}

fn tool(command: &str) -> &str {
    command.split(' ').next().unwrap_or(command)
}

/// The parts of a version such as `3.10.2`, which then compare in the right order.
fn numbers(version: &str) -> Vec<u32> {
    version.split('.').flat_map(str::parse).collect()
}
