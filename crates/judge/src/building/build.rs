//! Running a language's commands on a project, in a temporary folder.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tempfile::TempDir;

use super::layout::save;
use crate::error::JudgeError;
use crate::finding::files::OwnFile;
use crate::languages::language::{Language, Sanitizers};
use crate::languages::project::Project;
use crate::parsing::method::Method;
use crate::parsing::source::{Source, regex};
use crate::trying::process::{Event, Process, printable};

/// A toolchain's first build on a machine may compile its standard library too.
const COMPILE_TIME: Duration = Duration::from_secs(180);

/// The most bytes kept of a compiler's output. Its first errors are the ones that matter.
const MAX_MESSAGE: usize = 4096;

/// Goes before the name under which the solution is saved, since a helper may be `solution.py` too.
const PREFIX: &str = "judged_";

/// A command that did not succeed. Unlike a [`JudgeError`], it can lead to a verdict.
pub struct FailedCommand {
    pub program: String,
    /// What it wrote, on both its outputs.
    pub output: String,
}

/// Where a solution came from: its path, and the hand-in that it is part of, if any.
pub type Origin<'a> = (&'a Path, Option<&'a [OwnFile]>);

pub struct Build<'a> {
    pub language: &'static Language,
    project: Project,
    folder: TempDir,
    /// Notes for the user on limits of this build, such as missing sanitizers.
    pub notes: Vec<String>,
    pub stop: &'a AtomicBool,
}

impl<'a> Build<'a> {
    /// Adapts the files and saves them. With no `method`, the solution is a whole program.
    pub fn new(
        language: &'static Language,
        solution: Source,
        method: Option<Method>,
        origin: Option<Origin<'_>>,
        stop: &'a AtomicBool,
    ) -> Result<Self, JudgeError> {
        let folder = tempfile::Builder::new().prefix("dungeon-judge-").tempdir()?;
        let mut project = Project::new(language, solution, method, &folder.path().join("work"));
        if let Some((path, hand_in)) = origin {
            project.add_files(language, path, hand_in)?;
        }
        (language.adapt)(&mut project);

        let build = Self { language, project, folder, notes: Vec::new(), stop };
        let Project { solution, neighbours, files, here, .. } = &build.project;
        save(&build.solution(), &solution.text)?;
        for (name, source) in neighbours {
            save(&here.join(name), &source.text)?;
        }
        for (path, text) in files {
            save(build.resolve(path).as_ref(), text)?;
        }
        Ok(build)
    }

    fn solution(&self) -> PathBuf {
        self.project.here.join(format!("{PREFIX}{}", self.project.name))
    }

    pub fn compile(&mut self) -> Result<Result<(), FailedCommand>, JudgeError> {
        let sanitizers = self.sanitizers()?;
        let side = if self.project.method.is_some() { "$1" } else { "$2" };
        for step in self.language.commands.compile {
            let step = regex(r"\[(.*?)\|(.*?)\]").replace_all(step, side);
            if let Err(failure) = self.run_step(&step.replace("SANITIZERS", sanitizers))? {
                return Ok(Err(failure));
            }
        }
        Ok(Ok(()))
    }

    /// Tries each variant of a step, until one works.
    fn run_step(&self, step: &str) -> Result<Result<(), FailedCommand>, JudgeError> {
        let variants = step.split(['{', '}']).nth(1).unwrap_or_default();
        let (mut failures, mut with_neighbours) = (Vec::new(), None);
        for variant in variants.split('|') {
            let has_neighbours = variant.contains("NEIGHBOURS");
            if has_neighbours && self.project.neighbours.is_empty() {
                continue;
            }
            match self.run_to_end(&step.replace(&format!("{{{variants}}}"), variant), "")? {
                Ok(_) => return Ok(Ok(())),
                Err(failure) if has_neighbours => with_neighbours = Some(failure.output),
                Err(failure) => failures.push(failure),
            }
        }
        // A variant that the toolchain does not know gives an error that names no file.
        let about_a_file = failures.iter().position(|it| it.output.contains("dungeon-judge-"));
        let mut failure = failures.swap_remove(about_a_file.unwrap_or(failures.len() - 1));
        // Either the solution is at fault or a helper is, and only their author can tell which.
        if let Some(output) = with_neighbours.filter(|output| *output != failure.output) {
            failure.output += &format!("\n\nWith the files beside it:\n{output}");
        }
        Ok(Err(failure))
    }

    /// The sanitizers' flags if an empty program builds and runs under them, or else the fallback flags.
    fn sanitizers(&mut self) -> Result<&'static str, JudgeError> {
        let Language { name, commands, .. } = self.language;
        let Some(Sanitizers { flags, fallback, probe }) = commands.sanitizers else {
            return Ok("");
        };
        let probe = probe.replace("SANITIZERS", flags);
        if self.run_to_end(&probe, "")?.is_ok() && self.run_to_end(commands.run, "")?.is_ok() {
            return Ok(flags);
        }
        self.notes.push(format!(
            "the {name} compiler here has no working sanitizers, so an overflow or a bad index \
             that LeetCode rejects may pass"
        ));
        Ok(fallback)
    }

    /// One of the language's commands, ready to start.
    pub fn command(&self, text: &str) -> Command {
        let Project { neighbours, flags, method, entry, here, home, .. } = &self.project;
        let mut words = text.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut command = match self.language.commands.replacement(program) {
            Some(replacement) => users_command(&replacement),
            None => Command::new(self.resolve(program)),
        };
        for word in words {
            match word {
                "NEIGHBOURS" => command.args(neighbours.iter().map(|(name, _)| here.join(name))),
                "FLAGS" => command.args(flags),
                _ => command.arg(self.resolve(word)),
            };
        }
        // What we built runs in the temporary folder. A toolchain starts where the judge did, since
        // that is how a version manager chooses it.
        if text.starts_with("./") {
            command.current_dir(&self.folder);
        }
        let arguments = method.as_ref().map(|method| method.arguments(["grid", "rows", "cols"]));
        command
            // With TMPDIR there too, whatever a killed toolchain leaves is removed with the folder.
            .env("TMPDIR", self.folder.path())
            .env("ONLINE_JUDGE", "1")
            .env("DUNGEON_SOLUTION", self.solution())
            .env("DUNGEON_HOME", home)
            .env("DUNGEON_ENTRY", entry)
            .env("DUNGEON_ARGUMENTS", arguments.unwrap_or_default())
            .envs(self.language.commands.environment.iter().copied());
        command
    }

    /// Expands the placeholders in one word of a command. See `Commands`.
    fn resolve(&self, word: &str) -> OsString {
        match word.split_once('/') {
            Some((".", rest)) => self.folder.path().join(rest).into(),
            Some(("HERE", rest)) => self.project.here.join(rest).into(),
            Some(("HOME", rest)) => self.project.home.join(rest).into(),
            _ if word == "SOLUTION" => self.solution().into(),
            _ => word.into(),
        }
    }

    /// Runs a command to its end on `input`, and returns what it wrote on both its outputs.
    pub fn run_to_end(
        &self,
        text: &str,
        input: &str,
    ) -> Result<Result<String, FailedCommand>, JudgeError> {
        let mut process = Process::spawn(&mut self.command(text), Stdio::piped(), self.stop)?;
        process.send(input.into(), COMPILE_TIME);
        process.close_input();
        let mut output = Vec::new();
        let output = loop {
            match process.next()? {
                Event::Stdout(bytes) | Event::Stderr(bytes) => {
                    output.extend(bytes.iter().take(MAX_MESSAGE - output.len()));
                }
                Event::Exited(status) if status.success() => return Ok(Ok(printable(&output))),
                Event::Exited(status) if output.is_empty() => {
                    break format!("It ended with {status}.");
                }
                Event::Exited(_) => break printable(&output),
                Event::TimedOut | Event::TooLarge => {
                    break format!("It took more than {COMPILE_TIME:?}.");
                }
            }
        };
        let program = text.split(' ').next().unwrap_or_default();
        let program = self.language.commands.replacement(program).unwrap_or(program.to_owned());
        Ok(Err(FailedCommand { program, output }))
    }

    /// Removes the temporary folder's path from a message, and any other text that the judge added.
    pub fn tidy(&self, message: &str) -> String {
        let whole = regex_lite::escape(&self.folder.path().to_string_lossy());
        let name = self.folder.path().file_name().unwrap_or_default().to_string_lossy();
        let here = self.project.here.strip_prefix(&self.folder).unwrap_or(Path::new(""));
        let here = regex_lite::escape(&format!("{}{MAIN_SEPARATOR}", here.display()));
        // Some compilers give the path from where they were started.
        let ours = format!(r#"(?:(?:file://)?{whole}|[^\s"'(]*{name})[/\\](?:{here}|work[/\\])?"#);
        let home = format!("{}{MAIN_SEPARATOR}", self.project.home.display());
        let message = regex(&ours).replace_all(message, "").replace(&home, "");
        let message = regex(&format!("{PREFIX}([Ss]olution)")).replace_all(&message, "$1");
        (self.language.messages.tidy)(&message).trim().to_owned()
    }
}

/// The command in a variable such as `CC`: one path, or else a program and its arguments.
fn users_command(text: &str) -> Command {
    if Path::new(text).is_file() {
        return Command::new(text);
    }
    let mut words = text.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}
