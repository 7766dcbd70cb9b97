//! Building a solution, with its helpers and its language's driver, in a temporary folder.
//!
//! The driver's files are at the top of the folder, except where a language wants the driver beside
//! the solution. The user's files are in `work`, and keep their paths relative to each other, so
//! that `#include "../include/grid.h"` still finds its file.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::error::JudgeError;
use crate::language::{File, Language, Project, Sanitizers};
use crate::method::Method;
use crate::process::{Event, Process, printable};
use crate::source::{Source, regex};

/// A toolchain's first build on a machine may compile its standard library too.
const COMPILE_TIME: Duration = Duration::from_secs(180);

/// A compiler's first complaints are the ones that matter.
const MAX_MESSAGE: usize = 4096;

const WORK: &str = "work";

/// Goes before the name under which the solution is saved, since a helper may be `solution.py` too.
const PREFIX: &str = "judged_";

/// Files from which version managers choose the toolchains of all languages.
const PINS: [&str; 2] = [".tool-versions", "mise.toml"];

/// A command that did not succeed. Unlike a [`JudgeError`], it can lead to a verdict.
pub struct Complaint {
    pub program: String,
    /// What it wrote, on both its outputs.
    pub words: String,
}

pub struct Build<'a> {
    pub language: &'static Language,
    folder: TempDir,
    /// Where the solution was saved.
    solution: PathBuf,
    /// Where each helper was saved, and whether it is compiled on its own.
    helpers: Vec<(PathBuf, bool)>,
    /// Where the user keeps the solution.
    home: PathBuf,
    entry: String,
    /// What the method takes, such as `grid, rows, cols`. `None` for a whole program.
    arguments: Option<String>,
    /// A weakness of this build that is not the solution's fault.
    pub note: Option<String>,
    stop: &'a AtomicBool,
}

impl<'a> Build<'a> {
    /// Adapts the files and saves them. With no `method`, the solution is a whole program.
    pub fn new(
        language: &'static Language,
        solution: File,
        helpers: Vec<File>,
        method: Option<Method>,
        stop: &'a AtomicBool,
    ) -> Result<Self, JudgeError> {
        let files = language.commands.files.iter().map(|&(name, text)| (name, text.to_owned()));
        let mut project = Project {
            entry: method.as_ref().map(|method| method.path(".")).unwrap_or_default(),
            name: language.commands.solution,
            files: files.collect(),
            solution,
            helpers,
            method,
        };
        (language.adapt)(&mut project);

        let folder = tempfile::Builder::new().prefix("dungeon-judge-").tempdir()?;
        let home = project.solution.folder();
        let holds_all = |folder: &&Path| project.all().all(|file| file.path.starts_with(folder));
        let top = home.ancestors().find(holds_all).unwrap_or(home);
        let place = |file: &File| {
            let inside = file.path.components().skip(top.components().count());
            folder.path().join(WORK).join(PathBuf::from_iter(inside))
        };
        let solution = place(&project.solution).with_file_name(format!("{PREFIX}{}", project.name));
        save(&project.solution, &solution)?;
        // A helper may import the solution by its own name.
        for file in project.all() {
            save(file, &place(file))?;
        }
        for (name, text) in &project.files {
            fs::write(folder.path().join(name), text)?;
        }
        Ok(Self {
            language,
            solution,
            helpers: project.helpers.iter().map(|it| (place(it), it.is_compiled)).collect(),
            home: home.to_owned(),
            arguments: project.method.map(|method| method.arguments(["grid", "rows", "cols"])),
            entry: project.entry,
            note: None,
            folder,
            stop,
        })
    }

    /// A build of the language's sample method, on the same toolchain as this one.
    pub fn of_sample(&self) -> Result<Self, JudgeError> {
        let Language { sample, syntax, commands, .. } = self.language;
        let source = Source::new(sample, syntax.prose);
        let method = syntax.find(&source, None).ok();
        let file = File::new(self.home.join(commands.solution), source);
        Self::new(self.language, file, Vec::new(), method, self.stop)
    }

    /// Builds the solution, in the first of the language's variants that works.
    pub fn compile(&mut self) -> Result<Result<(), Complaint>, JudgeError> {
        let commands = &self.language.commands;
        let sources = if self.arguments.is_some() { commands.with_driver } else { "SOLUTION" };
        let sanitizers = self.sanitizers()?;
        let mut complaints = Vec::new();
        for variant in commands.variants {
            match self.run_steps(variant, sanitizers, sources)? {
                Ok(()) => return Ok(Ok(())),
                Err(complaint) => complaints.push(complaint),
            }
        }
        // A variant that the toolchain does not know draws a complaint that names no file.
        let about_a_file = complaints.iter().position(|it| it.words.contains("dungeon-judge-"));
        Ok(Err(complaints.swap_remove(about_a_file.unwrap_or(complaints.len() - 1))))
    }

    fn run_steps(
        &self,
        variant: &str,
        sanitizers: &str,
        sources: &str,
    ) -> Result<Result<(), Complaint>, JudgeError> {
        for step in self.language.commands.compile {
            let step = step.replace("VARIANT", variant).replace("SANITIZERS", sanitizers);
            if let Err(complaint) = self.finish(&step.replace("SOURCES", sources), "")? {
                return Ok(Err(complaint));
            }
        }
        Ok(Ok(()))
    }

    /// The sanitizers' flags if an empty program builds and runs under them, or else a stand-in.
    fn sanitizers(&mut self) -> Result<&'static str, JudgeError> {
        let commands = &self.language.commands;
        let step = commands.compile.iter().find(|step| step.contains("SANITIZERS"));
        let (Some(step), Some(Sanitizers { flags, stand_in, empty_program })) =
            (step, &commands.sanitizers)
        else {
            return Ok("");
        };
        fs::write(self.folder.path().join(commands.solution), empty_program)?;
        let step = regex("VARIANT|HELPERS").replace_all(step, "").replace("SANITIZERS", flags);
        let step = step.replace("SOURCES", &format!("./{}", commands.solution));
        if self.finish(&step, "")?.is_ok() && self.finish(commands.run, "")?.is_ok() {
            return Ok(flags);
        }
        self.note = Some(format!(
            "the {} compiler here has no working sanitizers, so an overflow or a bad index that \
             LeetCode rejects may pass",
            self.language.name
        ));
        Ok(stand_in)
    }

    /// One of the language's commands, ready to start.
    pub fn command(&self, words: &str) -> Command {
        let commands = &self.language.commands;
        let mut resolved = words.split_whitespace().flat_map(|word| self.resolve(word));
        let mut command = Command::new(resolved.next().unwrap_or_default());
        command.args(resolved);

        // What we built runs in the temporary folder. A toolchain is started where the user would
        // start it, since that is how a version manager chooses it.
        let pins = PINS.iter().chain(commands.pins);
        let has_pin = |folder: &&Path| pins.clone().any(|pin| folder.join(pin).is_file());
        if words.starts_with("./") {
            command.current_dir(&self.folder);
        } else if let Some(pinned) = self.home.ancestors().find(has_pin) {
            command.current_dir(pinned);
        }
        command
            // With TMPDIR there too, whatever a killed toolchain leaves is removed with the folder.
            .env("TMPDIR", self.folder.path())
            .env("ONLINE_JUDGE", "1")
            .env("DUNGEON_SOLUTION", &self.solution)
            .env("DUNGEON_FOLDER", self.home.file_name().unwrap_or("/".as_ref()))
            .env("DUNGEON_ENTRY", &self.entry)
            .env("DUNGEON_ARGUMENTS", self.arguments.as_deref().unwrap_or_default())
            .envs(commands.environment.iter().copied());
        command
    }

    /// The arguments that one word of a command stands for.
    fn resolve(&self, word: &str) -> Vec<OsString> {
        let helpers = self.helpers.iter();
        if word == "SOLUTION" {
            vec![self.solution.clone().into()]
        } else if word == "HELPERS" {
            helpers.filter(|(_, is_compiled)| *is_compiled).map(|(path, _)| path.into()).collect()
        } else if let Some(flag) = word.strip_suffix("FOLDERS") {
            let folders = helpers.filter_map(|(path, _)| path.parent());
            folders.map(|folder| OsString::from_iter([flag.as_ref(), folder.as_os_str()])).collect()
        } else if let Some(name) = word.strip_prefix("./") {
            vec![self.folder.path().join(name).into()]
        } else {
            vec![word.into()]
        }
    }

    /// Runs a command to its end on `input`, and returns what it wrote on both its outputs.
    pub fn finish(
        &self,
        words: &str,
        input: &str,
    ) -> Result<Result<String, Complaint>, JudgeError> {
        let mut process = Process::spawn(&mut self.command(words), Stdio::piped(), self.stop)?;
        process.send(input.into());
        process.close_input();
        let deadline = Instant::now() + COMPILE_TIME;
        let mut output = Vec::new();
        let complaint = loop {
            match process.next(deadline)? {
                Event::Stdout(bytes) | Event::Stderr(bytes) => {
                    output.extend(bytes.iter().take(MAX_MESSAGE - output.len()));
                }
                Event::Exited(status) if status.success() => return Ok(Ok(printable(&output))),
                Event::Exited(status) if output.is_empty() => {
                    break format!("It ended with {status}.");
                }
                Event::Exited(_) => break printable(&output),
                Event::TimedOut => break format!("It took more than {COMPILE_TIME:?}."),
            }
        };
        let program = words.split(' ').next().unwrap_or_default().to_owned();
        Ok(Err(Complaint { program, words: complaint }))
    }

    /// Takes out of a message the temporary folder, and whatever else the user did not write.
    pub fn tidy(&self, message: &str) -> String {
        let whole = regex_lite::escape(&self.folder.path().to_string_lossy());
        let name = self.folder.path().file_name().unwrap_or_default().to_string_lossy();
        // Some compilers give the path from where they were started.
        let ours = format!(r#"(?:(?:file://)?{whole}|[^\s"'(]*{name})[/\\](?:{WORK}[/\\])?"#);
        let message = regex(&ours).replace_all(message, "");
        let message = regex(&format!("{PREFIX}([Ss]olution)")).replace_all(&message, "$1");
        (self.language.messages.tidy)(&message).trim().to_owned()
    }
}

fn save(file: &File, path: &Path) -> std::io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    match &file.source.undecoded {
        Some(bytes) if file.keeps_bytes => fs::write(path, bytes),
        _ => fs::write(path, &file.source.text),
    }
}
