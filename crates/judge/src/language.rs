//! Building a LeetCode solution file, with its language's driver, in a temporary folder.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use crate::JudgeError;
use crate::process::{Event, Process, printable};
use crate::program::Program;

const MAX_SOURCE: u64 = 1 << 20;
const COMPILE_TIME: Duration = Duration::from_secs(60);

/// A compiler's first complaints are the ones that matter.
const MAX_MESSAGE: usize = 4096;

struct Language {
    endings: &'static [&'static str],
    /// The name that the driver expects the solution under.
    solution: &'static str,
    /// Put before the solution, on its first line, so that line numbers stay right.
    prelude: &'static str,
    /// The driver's file name and text.
    driver: (&'static str, &'static str),
    /// Commands, as words separated by spaces. `./` stands for the temporary folder.
    compile: Option<&'static str>,
    run: &'static str,
}

const LANGUAGES: [Language; 5] = [
    Language {
        endings: &["py"],
        solution: "solution.py",
        prelude: "",
        driver: ("driver.py", include_str!("../drivers/driver.py")),
        compile: None,
        run: if cfg!(windows) {
            "python -B -X utf8 driver.py"
        } else {
            "python3 -B -X utf8 driver.py"
        },
    },
    Language {
        endings: &["java"],
        solution: "Solution.java",
        prelude: "import java.io.*; import java.math.*; import java.util.*; \
                  import java.util.function.*; import java.util.stream.*; ",
        driver: ("Driver.java", include_str!("../drivers/Driver.java")),
        // Without -UsePerfData, a killed JVM leaves a file in the system's temporary folder.
        compile: Some(
            "javac -J-XX:-UsePerfData -encoding UTF-8 -nowarn -cp . Solution.java Driver.java",
        ),
        run: "java -XX:-UsePerfData -XX:+UseSerialGC -cp . DungeonDriver",
    },
    Language {
        endings: &["cpp", "cc", "cxx"],
        solution: "solution.cpp",
        prelude: "",
        driver: ("driver.cpp", include_str!("../drivers/driver.cpp")),
        // Overflow wraps and a bad index stops the program, so that neither is left to chance.
        compile: Some(
            "g++ -std=c++20 -O2 -Werror=return-type -fwrapv -D_GLIBCXX_ASSERTIONS \
             -pthread -o driver driver.cpp",
        ),
        run: "./driver",
    },
    Language {
        endings: &["rs"],
        solution: "solution.rs",
        prelude: "",
        driver: ("driver.rs", include_str!("../drivers/driver.rs")),
        compile: Some("rustc --edition 2021 -O driver.rs"),
        run: "./driver",
    },
    Language {
        endings: &["js", "cjs"],
        solution: "solution.js",
        prelude: "",
        driver: ("driver.cjs", include_str!("../drivers/driver.js")),
        compile: None,
        run: "node driver.cjs",
    },
];

/// The running driver, or else what the compiler or interpreter had against the solution.
pub fn build<'a>(
    path: &Path,
    stop: &'a AtomicBool,
) -> Result<Result<Program<'a>, String>, JudgeError> {
    let unusable = |cause: String| JudgeError::File { path: path.to_owned(), cause };
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let language = LANGUAGES.iter().find(|language| language.endings.contains(&ending.as_str()));
    let language = language.ok_or_else(|| {
        unusable(
            "a solution ends in .py, .java, .cpp, .rs or .js; put `--` before any other program"
                .to_owned(),
        )
    })?;

    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_SOURCE + 1).read_to_end(&mut bytes));
    if read.map_err(|error| unusable(error.to_string()))? as u64 > MAX_SOURCE {
        return Err(unusable("it is larger than the limit of 1 MiB".to_owned()));
    }
    let (source, ..) = encoding_rs::UTF_8.decode(&bytes);

    let folder = tempfile::Builder::new().prefix("dungeon-judge-").tempdir()?;
    fs::write(folder.path().join(language.solution), format!("{}{source}", language.prelude))?;
    fs::write(folder.path().join(language.driver.0), language.driver.1)?;
    if let Some(words) = language.compile
        && let Err(message) = compile(command(words, folder.path()), stop)?
    {
        // Take the prelude out of a quoted first line, and out of the caret's line below it.
        let indent = format!("\n{:width$}", "", width = language.prelude.len());
        return Ok(Err(message.replace(language.prelude, "").replace(&indent, "\n")));
    }
    Program::driver(command(language.run, folder.path()), folder, stop)
}

fn command(words: &str, folder: &Path) -> Command {
    let (program, arguments) = words.split_once(' ').unwrap_or((words, ""));
    let mut command = match program.strip_prefix("./") {
        Some(built) => Command::new(folder.join(built)),
        None => Command::new(program),
    };
    // With TMPDIR there too, whatever a killed toolchain leaves is removed with the folder.
    command.args(arguments.split_whitespace()).current_dir(folder).env("TMPDIR", folder);
    command.env("RUST_BACKTRACE", "0");
    command
}

fn compile(mut command: Command, stop: &AtomicBool) -> Result<Result<(), String>, JudgeError> {
    let mut compiler = Process::spawn(&mut command, Stdio::piped(), stop)?;
    compiler.close_input();
    let deadline = Instant::now() + COMPILE_TIME;
    let mut message = Vec::new();
    loop {
        match compiler.next(deadline)? {
            Event::Stdout(bytes) | Event::Stderr(bytes) => {
                message.extend(bytes.iter().take(MAX_MESSAGE - message.len()));
            }
            Event::Exited(status) if status.success() => return Ok(Ok(())),
            Event::Exited(_) => return Ok(Err(printable(&message))),
            Event::TimedOut => {
                return Ok(Err(format!("the compiler took more than {COMPILE_TIME:?}")));
            }
        }
    }
}
