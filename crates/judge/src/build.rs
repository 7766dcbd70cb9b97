//! Building a source file, with its language's driver, in a temporary folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::process::{Event, Process, printable};
use crate::source::{Source, regex};
use crate::{JudgeError, Language, Protocol, languages, message};

/// Go's first build on a machine compiles its standard library too.
const COMPILE_TIME: Duration = Duration::from_secs(180);

/// A compiler's first complaints are the ones that matter.
const MAX_MESSAGE: usize = 4096;

const SANITIZERS: &str = "-g1 -fsanitize=address,undefined -fno-sanitize-recover=all";

/// What stands in for the sanitizers, so that overflow is at least not left to chance.
const NO_SANITIZERS: &str = "-fwrapv";

/// Files from which version managers choose a toolchain.
const PINS: [&str; 9] = [
    ".go-version",
    ".java-version",
    ".node-version",
    ".nvmrc",
    ".python-version",
    ".tool-versions",
    "mise.toml",
    "rust-toolchain",
    "rust-toolchain.toml",
];

/// What a step that did not succeed had to say. Unlike a [`JudgeError`], it leads to a verdict.
type Complaint = String;

pub struct Build<'a> {
    language: &'static Language,
    source: Source,
    protocol: Protocol,
    folder: TempDir,
    /// Where the toolchain is started, unless that is the current folder.
    pinned: Option<PathBuf>,
    /// What the driver is to call, such as `Solution.calculateMinimumHP` or `Main.main`.
    entry: String,
    pub note: Option<String>,
    stop: &'a AtomicBool,
}

impl<'a> Build<'a> {
    pub fn new(path: &Path, protocol: Protocol, stop: &'a AtomicBool) -> Result<Self, JudgeError> {
        let unusable = |cause: String| JudgeError::File { path: path.to_owned(), cause };
        let language = Language::of(path).ok_or_else(|| {
            let endings = Vec::from_iter(languages().iter().map(|it| it.endings()[0]));
            let endings = endings.join(", .");
            unusable(format!("a solution ends in one of .{endings}; put `--` before a command"))
        })?;
        let mut source = Source::read(path, language.syntax.prose)
            .map_err(|error| unusable(error.to_string()))?;
        if protocol == Protocol::Method {
            source.keep_marked();
        }
        let has_pin = |folder: &&Path| PINS.iter().any(|pin| folder.join(pin).is_file());
        Ok(Self {
            language,
            source,
            protocol,
            folder: tempfile::Builder::new().prefix("dungeon-judge-").tempdir()?,
            pinned: std::path::absolute(path)?.ancestors().find(has_pin).map(Path::to_owned),
            entry: "main".to_owned(),
            note: None,
            stop,
        })
    }

    /// The command that runs the solution, once it is built.
    pub fn compile(&mut self) -> Result<Result<Command, Complaint>, JudgeError> {
        let Language { syntax, solution, files, adapt, .. } = self.language;
        let (method, sources) = match self.protocol {
            Protocol::Method => match syntax.find(&self.source) {
                Ok(method) => (Some(method), self.language.sources.to_owned()),
                Err(complaint) => return Ok(Err(complaint)),
            },
            _ => (None, format!("./{solution}")),
        };
        if let Some(entry) = method.clone().or(syntax.definitions(&self.source, "main").pop()) {
            self.entry = entry.path(".");
        }
        let words = self.with_sanitizers_if_any()?.replace("SOURCES", &sources);
        for (name, text) in *files {
            fs::write(self.folder.path().join(name), text)?;
        }
        fs::write(self.folder.path().join(solution), adapt(self.source.clone(), method.as_ref()))?;

        let mut complaints = Vec::new();
        for standard in self.language.standards {
            match self.finish(&words.replace("STANDARD", standard))? {
                Ok(()) => return Ok(Ok(self.command(self.language.run))),
                Err(complaint) => complaints.push(complaint),
            }
        }
        // Any other complaint is the toolchain's own, such as a pinned version that is missing.
        let about_the_file = regex(r"(?i)(?:solution|driver)\.|\bmain\b|undefined|took more than");
        match complaints.iter().find(|complaint| about_the_file.is_match(complaint)) {
            Some(complaint) => Ok(Err(complaint.clone())),
            None => Err(JudgeError::Start {
                program: words.split(' ').next().unwrap_or_default().to_owned(),
                cause: complaints.pop().unwrap_or_default(),
            }),
        }
    }

    /// A message from the toolchain or the solution, put in the terms of the user's file.
    pub fn explain(&self, message: &str) -> String {
        let message = message::tidy(message, self.folder.path());
        message::with_hint(message, self.language, &self.source, self.protocol)
    }

    /// The compile command, with the sanitizers if an empty program builds and runs under them.
    fn with_sanitizers_if_any(&mut self) -> Result<String, JudgeError> {
        let Language { compile, solution, standards, run, .. } = *self.language;
        if !compile.contains("SANITIZERS") {
            return Ok(compile.to_owned());
        }
        let checked = compile.replace("SANITIZERS", SANITIZERS);
        fs::write(self.folder.path().join(solution), "int main(void) { return 0; }\n")?;
        let trial = checked.replace("STANDARD", standards[standards.len() - 1]);
        if self.finish(&trial.replace("SOURCES", &format!("./{solution}")))?.is_ok()
            && self.finish(run)?.is_ok()
        {
            return Ok(checked);
        }
        self.note = Some(format!(
            "the {} compiler here has no working sanitizers, so an overflow or a bad index that \
             LeetCode rejects may pass",
            self.language.name()
        ));
        Ok(compile.replace("SANITIZERS", NO_SANITIZERS))
    }

    fn command(&self, words: &str) -> Command {
        let folder = self.folder.path();
        let mut resolved = words.split_whitespace().map(|word| match word.strip_prefix("./") {
            Some(name) => folder.join(name),
            None => PathBuf::from(word),
        });
        let mut command = Command::new(resolved.next().unwrap_or_default());
        command.args(resolved);
        // What we built runs in the temporary folder. A toolchain is started where the user would
        // start it, since that is how a version manager chooses it.
        if words.starts_with("./") {
            command.current_dir(folder);
        } else if let Some(pinned) = &self.pinned {
            command.current_dir(pinned);
        }
        // With TMPDIR there too, whatever a killed toolchain leaves is removed with the folder.
        command.env("TMPDIR", folder).env("DUNGEON_ENTRY", &self.entry).envs([
            ("RUST_BACKTRACE", "0"),
            ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:stack_trace_format=%S"),
            ("UBSAN_OPTIONS", "print_stacktrace=1"),
        ]);
        command
    }

    /// Runs a command to its end.
    fn finish(&self, words: &str) -> Result<Result<(), Complaint>, JudgeError> {
        let mut process = Process::spawn(&mut self.command(words), Stdio::piped(), self.stop)?;
        process.close_input();
        let deadline = Instant::now() + COMPILE_TIME;
        let mut output = Vec::new();
        loop {
            match process.next(deadline)? {
                Event::Stdout(bytes) | Event::Stderr(bytes) => {
                    output.extend(bytes.iter().take(MAX_MESSAGE - output.len()));
                }
                Event::Exited(status) if status.success() => return Ok(Ok(())),
                Event::Exited(_) => return Ok(Err(printable(&output))),
                Event::TimedOut => {
                    return Ok(Err(format!("The compiler took more than {COMPILE_TIME:?}.")));
                }
            }
        }
    }
}
