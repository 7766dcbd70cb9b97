//! Choosing which of one student's files to judge. A hand-in is everything that one student submitted.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{self, OwnFile};
use crate::parsing::source::{Source, regex};
use crate::{JudgeError, Language, languages};

/// The most files that a message names.
const MAX_NAMES: usize = 3;

/// A solution with the rest of its student's files, from [`Class::submission`](crate::Class::submission).
#[derive(Clone, Debug)]
pub struct HandIn {
    /// The solution or, if there is none, the whole hand-in.
    pub(crate) path: PathBuf,
    pub(crate) method: Option<String>,
    pub(crate) student: Arc<StudentFiles>,
    pub(crate) other_files: Vec<PathBuf>,
    has_solution: bool,
}

impl HandIn {
    pub(crate) fn solution(&self) -> Result<&Path, JudgeError> {
        if self.has_solution {
            return Ok(&self.path);
        }
        Err(self.student.why_no_solution(&self.path, self.method.as_deref()))
    }
}

/// An entry of a class's folder, and the name that its student gave it.
pub type NamedEntry<'a> = (&'a Path, String);

/// All the files that one student submitted.
#[derive(Debug, Default)]
pub struct StudentFiles {
    pub files: Vec<OwnFile>,
    /// The files and folders that could not be read.
    errors: Vec<walkdir::Error>,
}

impl StudentFiles {
    pub fn new(parts: &[NamedEntry<'_>]) -> Self {
        let mut student = Self::default();
        for file in parts.iter().flat_map(|(path, name)| files::under(path, name, usize::MAX)) {
            match file {
                Ok(file) => student.files.push(file),
                Err(error) => student.errors.push(error),
            }
        }
        student
    }

    /// One for each file that defines the method. If none does, there is exactly one: for the only
    /// program, or the only source file, or else for `whole`, the path that represents the whole hand-in.
    pub fn into_hand_ins(self, whole: &Path, method: Option<&str>) -> Vec<HandIn> {
        let (mut solutions, programs) = self.solutions_and_programs(method);
        if solutions.is_empty() {
            let choices = [programs, self.source_paths()];
            solutions = choices.into_iter().find(|it| it.len() == 1).unwrap_or_default();
        }
        let has_solution = !solutions.is_empty();
        let paths = if has_solution { solutions } else { vec![whole.to_owned()] };

        let all = self.files.iter().map(|file| file.path.as_path());
        let all = all.chain(self.errors.iter().filter_map(walkdir::Error::path));
        let others = all.map(Path::to_owned).filter(|file| !paths.contains(file));
        let mut other_files = Vec::from_iter(others);
        other_files.sort_by_key(|file| !files::is_source_or_archive(file));

        let student = Arc::new(self);
        let hand_in = |path| HandIn {
            path,
            method: method.map(str::to_owned),
            student: student.clone(),
            other_files: mem::take(&mut other_files),
            has_solution,
        };
        paths.into_iter().map(hand_in).collect()
    }

    /// Whether it has several source files, and none defines the method or reads standard input.
    pub fn is_all_other_code(&self, method: Option<&str>) -> bool {
        let (solutions, programs) = self.solutions_and_programs(method);
        self.source_paths().len() > 1 && solutions.is_empty() && programs.is_empty()
    }

    /// The files that define the method, and the other files that read standard input.
    fn solutions_and_programs(&self, method: Option<&str>) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let (mut solutions, mut programs) = (Vec::new(), Vec::new());
        for (path, Language { syntax, .. }, source) in self.sources() {
            if syntax.defines(&source, syntax.own_name(method)) {
                solutions.push(path.to_owned());
            } else if (syntax.is_program)(&source) {
                programs.push(path.to_owned());
            }
        }
        (solutions, programs)
    }

    fn source_paths(&self) -> Vec<PathBuf> {
        let paths = self.files.iter().map(|file| file.path.clone());
        paths.filter(|path| Language::of(path).is_some()).collect()
    }

    /// The files that are in a known language and can be read.
    fn sources(&self) -> impl Iterator<Item = (&Path, &'static Language, Source)> {
        self.files.iter().filter_map(|OwnFile { path, .. }| {
            let language = Language::of(path)?;
            Some((path.as_path(), language, language.read(path).ok()?))
        })
    }

    /// The error that says why there is no single file to judge in the hand-in at `path`.
    pub fn why_no_solution(&self, path: &Path, method: Option<&str>) -> JudgeError {
        let all = Vec::from_iter(self.files.iter().map(|file| file.name.display().to_string()));
        let sources =
            Vec::from_iter(all.iter().filter(|name| Language::of(name.as_ref()).is_some()));
        let cause = if let Some(error) = self.errors.first() {
            // The message begins with `path`, so it need not be repeated.
            let cause = error.io_error().filter(|_| error.path() == Some(path));
            cause.map_or_else(|| error.to_string(), ToString::to_string)
        } else if all.is_empty() {
            "it has none of the student's files in it".to_owned()
        } else if !sources.is_empty() {
            format!(
                "none of its {} source files defines the method; they are {}; \
                 to judge one as a program, give its own path",
                sources.len(),
                some_of(&sources)
            )
        } else if let Some(archive) = all.iter().find(|name| files::is_archive(name.as_ref())) {
            format!(
                "{archive} is an archive; the judge unpacks nothing, so replace it with a folder of its files"
            )
        } else {
            let endings = Vec::from_iter(languages().iter().map(|language| language.endings[0]));
            format!(
                "it has nothing in a language that the judge knows, only {}; \
                 a solution ends in one of .{}",
                some_of(&Vec::from_iter(&all)),
                endings.join(", .")
            )
        };

        let mut methods = Vec::new();
        for (_, Language { syntax, .. }, source) in self.sources() {
            methods.extend(
                syntax.find(&source, method).err().into_iter().flat_map(|it| it.candidates),
            );
        }
        // A course's repository has other homework too, so the likely names go first.
        let likely = regex("(?i)dungeon|health|hp|knight");
        methods.sort_by_cached_key(|name| (!likely.is_match(name), name.clone()));
        methods.dedup();
        JudgeError::NoSolution { path: path.to_owned(), cause, methods }
    }
}

/// The first few of `names`, as in `a, b, c and 2 more`.
fn some_of(names: &[&String]) -> String {
    let first = Vec::from_iter(names.iter().take(MAX_NAMES).map(|name| name.as_str())).join(", ");
    match names.len().saturating_sub(MAX_NAMES) {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}
