//! Finding what each student of a class handed in.
//!
//! Each entry of the class's folder is one hand-in, whether it is a file or a folder. No hand-in
//! may be lost, so where there is doubt it gets a row.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::helpers::{Finder, plain_path};
use crate::language::{File, Language};
use crate::languages::languages;
use crate::source::regex;

/// The names of what tools and systems leave behind. Hidden files and folders are passed over too.
const LITTER: [&str; 9] = [
    "CMakeFiles",
    "Thumbs.db",
    "__MACOSX",
    "__pycache__",
    "a.out",
    "node_modules",
    "site-packages",
    "target",
    "venv",
];

/// A folder that has one of these in it was filled by a tool, whatever its name.
const MARKERS: [&str; 4] = ["CACHEDIR.TAG", "CMakeCache.txt", "conda-meta", "pyvenv.cfg"];

/// A pattern for a name, without its ending, that says that a file or folder is not a solution.
const SIDE_MATTER: &str = concat!(
    r"(?i)^(?:(?:read_?me|licen[cs]e)(?:[.-].*)?|copying|changelog|todo|grades",
    r"|notes?|report|write-?up|docs?|(?:in|out)put\d*|utils?|helpers?|common",
    r"|bin|build|dist|include|lib|obj|out",
    r"|makefile|cmakelists|rust-toolchain|requirements|setup|conftest|__init__|(?:module|package)-info)$"
);

/// The endings of files that only tell tools what to do.
const SETTINGS: [&str; 11] =
    ["cfg", "gradle", "iml", "ini", "json", "lock", "mod", "sum", "toml", "xml", "yml"];

/// A pattern for the name of a test, without its ending.
const TEST: &str = r"^[Tt]ests?(?:$|[^a-z])|(?:[._-]test|Test|\.spec)s?$";

/// A pattern for a suffix such as `_notes`. Without it, `ann_notes` is `ann`, whose notes they are.
const NOTES: &str = r"(?i)[ ._-]*(?:notes?|report|write-?up|readme)$";

/// What a class handed in.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Class {
    /// The paths to judge, at least one for each hand-in.
    ///
    /// A hand-in with nothing that can be judged, such as a zip file or an empty folder, is here
    /// too. [`Judge::run`](crate::Judge::run) gives an error for it that says why.
    pub to_judge: Vec<PathBuf>,
    /// What was taken for neither a solution nor a part of one, such as notes and tests. Files that
    /// are named as paperwork or tests, such as `README.md`, come last, so that the doubtful ones
    /// are seen first. Hidden files and the contents of tools' folders are left out.
    pub passed_over: Vec<PathBuf>,
}

impl Class {
    /// Looks through `paths`, in that order and by name within a folder. A folder is a class, and
    /// a file is a hand-in. `method` is as in [`Submission::Method`](crate::Submission::Method).
    #[must_use]
    pub fn find(paths: &[PathBuf], method: Option<&str>) -> Self {
        let mut search = Search { method, finder: Finder::default(), class: Self::default() };
        for path in paths {
            search.add_path(path, paths.len() == 1);
        }
        search.class.passed_over.sort_by_cached_key(|path| is_side_matter(path));
        search.class
    }
}

struct Search<'a> {
    method: Option<&'a str>,
    finder: Finder,
    class: Class,
}

impl Search<'_> {
    fn add_path(&mut self, path: &Path, is_alone: bool) {
        let before = self.class.to_judge.len();
        if let Ok(entries) = fs::read_dir(path) {
            let entries = entries.flatten().map(|entry| entry.path());
            let mut entries = Vec::from_iter(entries.filter(|entry| !is_litter(entry)));
            entries.sort();
            self.add_entries(&entries);
            if is_alone || self.class.to_judge.len() > before {
                return;
            }
        }
        // After `class/*`, each path is somebody's hand-in, or else the like of a README.
        if is_side_matter(path) && path.exists() && Language::of(path).is_none() {
            self.class.passed_over.push(path.to_owned());
        } else {
            self.class.to_judge.push(path.to_owned());
        }
    }

    /// Adds what is directly in a class's folder.
    fn add_entries(&mut self, entries: &[PathBuf]) {
        let loose = entries.iter().filter(|entry| !entry.is_dir());
        let loose = Vec::from_iter(loose.map(|path| self.look_at(path)));
        for entry in entries {
            match loose.iter().find(|file| file.path == *entry) {
                Some(file) if file.is_part_of_another(&loose) => {}
                Some(file) if file.is_side_matter(&loose) => {
                    self.class.passed_over.push(entry.clone())
                }
                Some(_) => self.class.to_judge.push(entry.clone()),
                None => self.add_folder(entry, &loose),
            }
        }
    }

    /// Adds one student's folder. `loose` are the files beside it.
    fn add_folder(&mut self, folder: &Path, loose: &[Found]) {
        let (paths, tools_folders) = contents(folder);
        let mut files = Vec::from_iter(paths.iter().map(|path| self.look_at(path)));
        if !files.iter().any(Found::is_solution) {
            // A student may have run a tool in the very folder that holds their work.
            let entries = tools_folders.iter().flat_map(fs::read_dir).flatten().flatten();
            let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
            paths.sort();
            files.extend(paths.iter().map(|path| self.look_at(path)).filter(Found::is_solution));
        }

        let Class { to_judge, passed_over } = &mut self.class;
        let has_solution = files.iter().any(Found::is_solution);
        if !has_solution && loose.iter().any(|file| file.needs_any_in(folder)) {
            return;
        }
        if !has_solution && (is_side_matter(folder) || is_tools_folder(folder)) {
            return passed_over.push(folder.to_owned());
        }
        let wholes = Vec::from_iter(files.iter().filter(|it| !it.is_part_of_another(&files)));
        let best = wholes.iter().map(|file| file.rank()).max();
        if best.is_none_or(|(kind, _)| kind == Kind::NoSource) {
            return to_judge.push(folder.to_owned());
        }
        for file in wholes {
            if Some(file.rank()) == best {
                to_judge.push(file.path.clone());
            } else {
                passed_over.push(file.path.clone());
            }
        }
    }

    fn look_at(&mut self, path: &Path) -> Found {
        let (kind, file) = read_kind(path, self.method);
        let helpers = file.zip(Language::of(path)).map(|(file, language)| {
            self.finder.helpers(language, &file, language.syntax.own_name(self.method))
        });
        Found {
            path: path.to_owned(),
            whole_path: plain_path(path).unwrap_or_default(),
            kind,
            helpers: helpers.into_iter().flatten().map(|helper| helper.path).collect(),
        }
    }
}

/// How much a file looks like a solution, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// It is in no known language.
    NoSource,
    /// It is source code, about anything.
    Source,
    /// It speaks of the problem and is no test, or it cannot be read.
    Attempt,
    /// It reads standard input.
    Program,
    /// It defines the method.
    Method,
}

/// What kind of file is at `path`, and the file itself if it is source code that can be read.
fn read_kind(path: &Path, method: Option<&str>) -> (Kind, Option<File>) {
    let Some(language) = Language::of(path) else { return (Kind::NoSource, None) };
    let Ok(file) = language.read(path) else { return (Kind::Attempt, None) };
    let (syntax, source) = (&language.syntax, &file.source);
    let name = syntax.own_name(method);
    let speaks_of_problem = || {
        source.mentions(name)
            || source.has("(?i)solution|dungeon|calculate|min(?:imum)?_?h(?:p|ealth)")
    };
    let kind = if syntax.defines(source, name) {
        Kind::Method
    } else if (syntax.reads_input)(source) {
        Kind::Program
    } else if speaks_of_problem() && !regex(TEST).is_match(&stem(path)) {
        Kind::Attempt
    } else {
        Kind::Source
    };
    (kind, Some(file))
}

/// A file in a class's folder, or in a student's.
struct Found {
    path: PathBuf,
    /// Its path in the form that `helpers` have.
    whole_path: PathBuf,
    kind: Kind,
    /// The files that are built with it.
    helpers: Vec<PathBuf>,
}

impl Found {
    fn is_solution(&self) -> bool {
        self.kind >= Kind::Program
    }

    /// The files of one hand-in that rank highest are its solutions.
    fn rank(&self) -> (Kind, bool) {
        (self.kind, !is_side_matter(&self.path))
    }

    fn needs(&self, other: &Self) -> bool {
        self.helpers.contains(&other.whole_path)
    }

    fn needs_any_in(&self, folder: &Path) -> bool {
        plain_path(folder).is_ok_and(|folder| self.helpers.iter().any(|it| it.starts_with(&folder)))
    }

    /// Whether it is a helper of one of `others`, or only runs the method that one of them defines.
    fn is_part_of_another(&self, others: &[Self]) -> bool {
        let is_part_of = |other: &Self| {
            // A test needs the solution, but that does not make the solution a helper.
            let is_helper = other.needs(self) && !is_side_matter(&other.path);
            // Of two files that need each other, one has to be judged.
            let is_mutual = self.needs(other) && self.kind >= other.kind;
            is_helper && !is_mutual || other.kind == Kind::Method && self.needs(other)
        };
        self.kind != Kind::Method && others.iter().any(is_part_of)
    }

    /// Whether its name says that it is no hand-in: a README, or `ann.pdf` beside `ann.py`.
    fn is_side_matter(&self, others: &[Self]) -> bool {
        let subject = regex(NOTES).replace(&stem(&self.path), "").into_owned();
        let is_subject = |other: &Self| other.kind > Kind::NoSource && stem(&other.path) == subject;
        let is_about_another = self.kind == Kind::NoSource && others.iter().any(is_subject);
        !self.is_solution() && is_side_matter(&self.path) || is_about_another
    }
}

/// The student's own files in `folder`, at any depth, and the tools' folders that were not entered.
fn contents(folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let (mut files, mut tools_folders) = (Vec::new(), Vec::new());
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| {
        let is_litter = entry.depth() > 0 && is_litter(entry.path());
        let is_tools = !is_litter && entry.file_type().is_dir() && is_tools_folder(entry.path());
        tools_folders.extend(is_tools.then(|| entry.path().to_owned()));
        !is_litter && !is_tools
    });
    for entry in entries {
        match entry {
            Ok(entry) => files.extend(entry.file_type().is_file().then(|| entry.into_path())),
            // A broken link, or a folder that cannot be read, is still something that is there.
            Err(error) => files.extend(error.path().map(Path::to_owned)),
        }
    }
    (files, tools_folders)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_litter(path: &Path) -> bool {
    let name = name(path);
    name.starts_with('.') || LITTER.contains(&&*name)
}

fn is_tools_folder(folder: &Path) -> bool {
    // CMake can be run in the folder of the sources, which then has its marker too.
    MARKERS.iter().any(|marker| folder.join(marker).exists())
        && !folder.join("CMakeLists.txt").exists()
}

fn is_side_matter(path: &Path) -> bool {
    // A folder has no ending, and `doc.brown` is a student's.
    let stem = if path.is_dir() { name(path) } else { stem(path) };
    let is_setting = SETTINGS.iter().any(|it| path.extension() == Some(it.as_ref()));
    is_setting || regex(SIDE_MATTER).is_match(&stem) || regex(TEST).is_match(&stem)
}

/// Why `path`, which is a folder or a file in no known language, cannot be judged.
pub fn why_no_source(path: &Path) -> String {
    const MOST_NAMES: usize = 3;
    let endings = Vec::from_iter(languages().iter().map(|language| language.endings[0]));
    let rule = format!("a solution ends in one of .{}", endings.join(", ."));
    let is_archive =
        |path: &Path| regex(r"(?i)\.(?:zip|tar|t?gz|xz|bz2|7z|rar)$").is_match(&name(path));

    let (what, files) = match (fs::metadata(path).map(|it| it.is_dir()), fs::read_dir(path)) {
        (Err(error), _) | (Ok(true), Err(error)) => return format!("{error}; {rule}"),
        (Ok(false), _) if is_archive(path) => {
            ("it is an archive".to_owned(), vec![path.to_owned()])
        }
        (Ok(false), _) => ("it is in no language that the judge knows".to_owned(), Vec::new()),
        (Ok(true), Ok(_)) => {
            let (files, _) = contents(path);
            let names =
                Vec::from_iter(files.iter().take(MOST_NAMES).map(|file| name(file))).join(", ");
            let what = match files.len() {
                0 => return "the folder has none of the student's files in it".to_owned(),
                1..=MOST_NAMES => format!("the folder has only {names}"),
                count => format!("the folder has only {names} and {} more", count - MOST_NAMES),
            };
            (what, files)
        }
    };
    match files.iter().any(|file| is_archive(file)) {
        true => format!("{what}; the judge unpacks nothing, so unpack it and judge again"),
        false => format!("{what}; {rule}"),
    }
}
