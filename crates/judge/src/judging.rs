//! Runs the judge on one submission: chooses its protocol, builds it, tests it, and checks that a
//! failure is the solution's fault and not the toolchain's.

use std::process::Command;
use std::sync::atomic::AtomicBool;

use crate::building::build::{Build, Origin};
use crate::building::toolchain;
use crate::finding::files::name_of;
use crate::finding::hand_in::StudentFiles;
use crate::parsing::method::Method;
use crate::parsing::source::Source;
use crate::reporting::message;
use crate::trying::program::Program;
use crate::trying::trial;
use crate::{Advice, Judge, JudgeError, Language, Protocol, Report, Stage, Submission, Verdict};

impl Judge {
    /// Builds the submission if it is a file, and tests it. `progress` is called for each [`Stage`].
    ///
    /// Setting `stop` ends the run within moments. However it ends, the temporary folder is removed
    /// and the submission is killed, on Unix with its whole process group.
    ///
    /// # Errors
    ///
    /// If there is no source file to read, or if `stop` is set. Also if the machine is at fault: it
    /// refuses a thread, the command or the toolchain will not start, or the toolchain fails on a
    /// solution that is known to be right.
    pub fn run(
        &self,
        submission: &Submission,
        stop: &AtomicBool,
        mut progress: impl FnMut(Stage),
    ) -> Result<Report, JudgeError> {
        let (path, wanted, hand_in) = match submission {
            Submission::File(path) => (path.as_path(), None, None),
            Submission::Method(path, name) => (path.as_path(), Some(name.as_str()), None),
            Submission::HandIn(it) => {
                (it.solution()?, it.method.as_deref(), Some(&*it.student.files))
            }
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
        let Some(language) = Language::of(path) else {
            return Err(StudentFiles::new(&[(path, name_of(path))]).why_no_solution(path, wanted));
        };
        let source = language
            .read(path)
            .map_err(|error| JudgeError::File { path: path.into(), cause: error.to_string() })?;
        let origin = (path, hand_in);
        FileRun { judge: self, language, origin, stop, progress: &mut progress }.run(source, wanted)
    }
}

/// The judge's run on one source file.
struct FileRun<'a> {
    judge: &'a Judge,
    language: &'static Language,
    origin: Origin<'a>,
    stop: &'a AtomicBool,
    progress: &'a mut dyn FnMut(Stage),
}

impl FileRun<'_> {
    /// Judges the file as a method or as a whole program. `wanted` is the method that was named.
    fn run(&mut self, source: Source, wanted: Option<&str>) -> Result<Report, JudgeError> {
        let syntax = &self.language.syntax;
        let is_program = (syntax.is_program)(&source);
        let mut marked = source.clone();
        marked.keep_marked();

        let mut report;
        match (self.judge.protocol, syntax.find(&marked, wanted)) {
            (Some(Protocol::Grid | Protocol::Cases), method) => {
                report = self.build_and_try(source, None)?;
                if report.verdict != Verdict::Accepted && method.is_ok() && !is_program {
                    let remark = "It has a method to call, and reads no input.";
                    report = report.with(remark, Some(Advice::Protocol(Protocol::Method)));
                }
            }
            (None, Ok(method)) if is_program && method.takes_no_grid() => {
                report = self.build_and_try(source, None)?;
            }
            (None, Err(missing)) if is_program => {
                report = self.build_and_try(source, None)?;
                if report.verdict != Verdict::Accepted && report.found_protocol.is_none() {
                    report.add(&format!(
                        "{} The file reads standard input, so it was judged as a program.",
                        missing.message
                    ));
                    report.offer_methods(missing.candidates);
                }
            }
            (_, Err(missing)) => {
                report = Report::compile_error(missing.message);
                report.offer_methods(missing.candidates);
            }
            (_, Ok(method)) => {
                report = self.build_and_try(marked, Some(method))?;
                if is_program && report.failed_at_once() && report.advice.is_none() {
                    let remark = "Its method was called, but it may be meant as a contest program.";
                    report = report.with(remark, Some(Advice::Protocol(Protocol::Cases)));
                }
            }
        }
        Ok(report)
    }

    /// Judges `method`, or with none the whole program.
    fn build_and_try(
        &mut self,
        source: Source,
        method: Option<Method>,
    ) -> Result<Report, JudgeError> {
        let Self { judge, language, origin, stop, .. } = *self;
        let protocol = if method.is_some() { Some(Protocol::Method) } else { judge.protocol };
        let mut build = Build::new(language, source.clone(), method, Some(origin), stop)?;
        let mut report = match build.compile()? {
            Err(failure) => Report::compile_error(failure.output),
            Ok(()) => {
                let command = build.command(language.commands.run);
                let program =
                    Program::new(command, judge.timeout, language.messages.headline, stop);
                trial::run(judge, program, protocol, self.progress)?
            }
        };

        report.message = report.message.map(|words| build.tidy(&words));
        if report.verdict == Verdict::CompileError && protocol == Some(Protocol::Method) {
            let ours =
                |words: String| message::about_our_call(&words, language, &source).or(Some(words));
            report.message = report.message.and_then(ours);
        }
        if report.failed_at_once() {
            toolchain::check(&build)?;
        }
        if matches!(report.verdict, Verdict::CompileError | Verdict::RuntimeError) {
            build.notes.extend(toolchain::note_on_age(&build)?);
        }
        report.note = Some(build.notes.join("\n")).filter(|note| !note.is_empty());
        Ok(report)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use dungeon_core::Solver;
    use dungeon_harness::{answer, mistakes};

    use super::*;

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
    #[ignore = "slow: judges thirty solutions"]
    fn a_second_version_of_each_mistake_is_shrunk_and_named() {
        let (language, stop) = (Language::of("all.rs".as_ref()).unwrap(), AtomicBool::new(false));
        let source = Source::new(SOLUTION, language.syntax.non_code);
        let method = language.syntax.find(&source, None).ok();
        let mut build = Build::new(language, source, method, None, &stop).unwrap();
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
