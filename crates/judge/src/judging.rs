//! From a submission to its report: choosing the protocol, building, and placing the blame.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;

use crate::build::{Build, Complaint};
use crate::error::JudgeError;
use crate::helpers::Finder;
use crate::language::{File, Language};
use crate::method::Method;
use crate::program::Program;
use crate::protocol::Protocol;
use crate::report::{Advice, Report, Verdict};
use crate::settings::{Judge, Stage, Submission};
use crate::toolchain::{self, Age};
use crate::{class, message, trial};

impl Judge {
    /// Builds the submission if it is a file, and tests it. `progress` hears of each [`Stage`].
    ///
    /// Setting `stop` ends the run within moments. However it ends, the temporary folder is removed
    /// and the submission is killed, on Unix with its whole process group.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or has no known ending, or if `stop` is set. Also if the machine
    /// is at fault: the command or the toolchain will not start, the toolchain fails on a solution
    /// that is known to be right, or it is too old for this one.
    pub fn run(
        &self,
        submission: &Submission,
        stop: &AtomicBool,
        mut progress: impl FnMut(Stage),
    ) -> Result<Report, JudgeError> {
        let (path, wanted) = match submission {
            Submission::File(path) => (path, None),
            Submission::Method(path, name) => (path, Some(name.as_str())),
            Submission::Command(name, _) if self.protocol == Some(Protocol::Method) => {
                return Err(JudgeError::Start {
                    program: name.to_string_lossy().into_owned(),
                    cause: "a command has no method to call; its protocol is grid or cases".into(),
                });
            }
            Submission::Command(name, arguments) => {
                let mut command = Command::new(name);
                command.args(arguments);
                let program = Program::new(command, self.timeout, None, stop);
                return trial::run(self, program, self.protocol, &mut progress);
            }
        };
        let language = Language::of(path).filter(|_| !path.is_dir());
        let language =
            language.ok_or_else(|| JudgeError::file(path, class::why_no_source(path)))?;
        let file = language.read(path).map_err(|error| JudgeError::file(path, error))?;
        Hearing {
            judge: self,
            path,
            language,
            file,
            wanted,
            finder: Finder::default(),
            stop,
            progress: &mut progress,
        }
        .judge()
    }
}

/// The judging of one source file.
struct Hearing<'a> {
    judge: &'a Judge,
    /// As the caller gave it.
    path: &'a Path,
    language: &'static Language,
    file: File,
    /// The method that the caller named, if any.
    wanted: Option<&'a str>,
    finder: Finder,
    stop: &'a AtomicBool,
    progress: &'a mut dyn FnMut(Stage),
}

impl<'a> Hearing<'a> {
    fn judge(&mut self) -> Result<Report, JudgeError> {
        let syntax = &self.language.syntax;
        let helpers = self.helpers_of(&self.file.clone());
        let reads_input =
            helpers.iter().chain([&self.file]).any(|it| (syntax.reads_input)(&it.source));
        let mut marked = self.file.clone();
        marked.source.keep_marked();
        let method = syntax.find(&marked.source, self.wanted);

        match (self.judge.protocol, method) {
            (Some(Protocol::Grid | Protocol::Cases), method) => {
                let mut report = self.build_and_try(self.file.clone(), None)?;
                if report.verdict != Verdict::Accepted && method.is_ok() && !reads_input {
                    report.add("It has a method to call, and reads no input.");
                    report.advice = Some(Advice::Protocol(Protocol::Method));
                }
                Ok(report)
            }
            (None, Err(missing)) if reads_input => {
                let mut report = self.build_and_try(self.file.clone(), None)?;
                if report.verdict != Verdict::Accepted && report.found_protocol.is_none() {
                    report.add(&format!(
                        "{} The file reads standard input, so it was judged as a program.",
                        missing.message
                    ));
                    report.offer_methods(missing.candidates);
                }
                Ok(report)
            }
            (_, Err(missing)) => {
                let mut report = Report::compile_error(missing.message);
                report.offer_methods(missing.candidates);
                Ok(report)
            }
            (protocol, Ok(method)) => {
                let as_method = self.build_and_try(marked, Some(method))?;
                // A contest program may use the name for a function that only works on what its
                // `main` has read.
                if protocol.is_none() && reads_input && as_method.failed_at_once() {
                    let as_program = self.build_and_try(self.file.clone(), None)?;
                    if as_program.found_protocol.is_some() && as_program.cases > as_method.cases {
                        return Ok(as_program);
                    }
                }
                Ok(as_method)
            }
        }
    }

    fn helpers_of(&mut self, file: &File) -> Vec<File> {
        self.finder.helpers(self.language, file, self.language.syntax.own_name(self.wanted))
    }

    /// Builds `file` with its helpers. Also returns the compiler's complaint, if it has one.
    fn build(
        &mut self,
        file: &File,
        method: Option<&Method>,
    ) -> Result<(Build<'a>, Option<Complaint>), JudgeError> {
        let helpers = self.helpers_of(file);
        let attempt = |helpers| -> Result<_, JudgeError> {
            let mut build =
                Build::new(self.language, file.clone(), helpers, method.cloned(), self.stop)?;
            let complaint = build.compile()?.err();
            Ok((build, complaint))
        };
        let has_helpers = !helpers.is_empty();
        let with_helpers = attempt(helpers)?;
        // Helpers are found from the text, so a broken neighbour may have been taken for one.
        if has_helpers
            && with_helpers.1.is_some()
            && let alone @ (_, None) = attempt(Vec::new())?
        {
            return Ok(alone);
        }
        Ok(with_helpers)
    }

    /// Judges `method`, or with none the whole program.
    fn build_and_try(&mut self, file: File, method: Option<Method>) -> Result<Report, JudgeError> {
        let Language { commands, messages, .. } = self.language;
        let (source, is_method) = (&file.source, method.is_some());
        let protocol = if is_method { Some(Protocol::Method) } else { self.judge.protocol };
        let (mut build, complaint) = self.build(&file, method.as_ref())?;
        let mut report = match complaint {
            Some(complaint) => Report::compile_error(complaint.words),
            None => {
                let command = build.command(commands.run);
                let program =
                    Program::new(command, self.judge.timeout, messages.headline, self.stop);
                trial::run(self.judge, program, protocol, self.progress)?
            }
        };
        report.note = build.note.take();
        let Some(words) = report.message.as_ref().filter(|_| report.verdict != Verdict::Accepted)
        else {
            return Ok(report);
        };

        let words = build.tidy(words);
        let is_compile_error = report.verdict == Verdict::CompileError;
        let about_call = message::about_our_call(&words, self.language, source);
        report.message = Some(match about_call.filter(|_| is_method && is_compile_error) {
            Some(message) => message,
            None => message::with_hint(words.clone(), self.language, source),
        });
        self.clear_the_machine(&build, &words, report)
    }

    /// Returns the report of a failure only if the machine is not what caused it.
    fn clear_the_machine(
        &self,
        build: &Build<'_>,
        words: &str,
        mut report: Report,
    ) -> Result<Report, JudgeError> {
        if report.failed_at_once() {
            toolchain::check(build)?;
        }
        let may_lack_a_feature = match report.verdict {
            Verdict::CompileError => true,
            Verdict::RuntimeError => self.language.version.fails_late,
            _ => false,
        };
        if may_lack_a_feature {
            match toolchain::age(build, words)? {
                Age::TooOld(why) => {
                    return Err(JudgeError::file(
                        self.path,
                        format!("{why}\n\n{}", words.replace('\t', " ")),
                    ));
                }
                Age::Old(remark) => report.add(&remark),
                Age::Irrelevant => {}
            }
        }
        Ok(report)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use dungeon_core::Solver;
    use dungeon_harness::{answer, mistakes};

    use super::*;
    use crate::source::Source;

    /// The second versions of the known mistakes.
    #[expect(dead_code, reason = "only their names and sizes are read here")]
    mod wrong {
        use std::cmp::{max, min, min_by_key};
        use std::collections::VecDeque;

        include!("../tests/solutions/wrong/parts.rs");
        include!("../tests/solutions/wrong/versions.rs");
    }

    /// One solution that has them all, and is told by its environment which to be.
    const SOLUTION: &str = concat!(
        include_str!("../tests/solutions/wrong/parts.rs"),
        include_str!("../tests/solutions/wrong/versions.rs"),
        r#"use std::cmp::min_by_key;
        fn calculate_minimum_hp(d: Rooms) -> i32 {
            VERSIONS[std::env::var("VERSION").unwrap().parse::<usize>().unwrap()].2(d)
        }"#
    );

    #[test]
    fn a_second_version_of_each_mistake_is_shrunk_and_named() {
        let (path, stop) = (std::env::temp_dir().join("all.rs"), AtomicBool::new(false));
        let language = Language::of(&path).unwrap();
        let source = Source::new(SOLUTION, language.syntax.prose);
        let method = language.syntax.find(&source, None).ok();
        let file = File::new(path, source);
        let mut build = Build::new(language, file, Vec::new(), method, &stop).unwrap();
        assert!(build.compile().unwrap().is_ok());

        let judge = Judge { extreme: true, timeout: Duration::from_secs(60), ..Judge::default() };
        assert!(
            mistakes().iter().all(|known| wrong::VERSIONS.iter().any(|it| it.0 == known.name()))
        );
        for (index, &(mistake, most_rooms, _)) in wrong::VERSIONS.iter().enumerate() {
            let mut command = build.command(language.commands.run);
            command.env("VERSION", index.to_string());
            let program = Program::new(command, judge.timeout, None, &stop);
            let report = trial::run(&judge, program, Some(Protocol::Method), &mut |_| {}).unwrap();
            assert_eq!(report.likely_mistake.map(Solver::name), Some(mistake), "{report}");
            let example = report.counterexample.as_ref().unwrap();
            assert!(example.grid.rooms().len() <= most_rooms, "{report}");
            assert!(
                example.expected == answer(&example.grid) && example.got != Some(example.expected)
            );
        }
    }
}
