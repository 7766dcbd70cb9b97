//! Finding the files that a solution needs: its helper classes, headers and modules.

use std::io;
use std::path::{Component, Path, PathBuf};

use crate::language::{File, Language, Names};
use crate::source::Source;

/// No hand-in has more, and a search that goes astray should end.
const MOST_HELPERS: usize = 100;

impl Language {
    pub(crate) fn read(&self, path: &Path) -> io::Result<File> {
        Ok(File::new(plain_path(path)?, Source::read(path, self.syntax.prose)?))
    }
}

/// `path` made absolute, with each `..` worked out. Links stay as they are.
pub fn plain_path(path: &Path) -> io::Result<PathBuf> {
    let mut plain = PathBuf::new();
    for component in std::path::absolute(path)?.components() {
        match component {
            Component::ParentDir => drop(plain.pop()),
            other => plain.push(other),
        }
    }
    Ok(plain)
}

/// The files that `solution` needs, and those that they need in turn. `method` is the name of the
/// method that is judged.
pub fn find(language: &Language, solution: &File, method: &str) -> Vec<File> {
    let mut files = vec![solution.clone()];
    let mut neighbours = match &language.links.by_name {
        Some(names) => neighbours(language, names, solution),
        None => Vec::new(),
    };
    let mut searched = 0;
    while files.len() <= MOST_HELPERS {
        if let Some(file) = files.get(searched) {
            searched += 1;
            for path in (language.links.imports)(&file.source, file.folder()) {
                let imported = path.is_file().then(|| language.read(&path).ok()).flatten();
                let is_new = |new: &File| files.iter().all(|file| file.path != new.path);
                files.extend(imported.filter(is_new));
            }
        } else if let Some(index) =
            neighbours.iter().position(|neighbour| neighbour.helps(language, &files, method))
        {
            files.push(neighbours.remove(index).file);
        } else {
            break;
        }
    }
    files.split_off(1)
}

/// A file in the solution's folder and language.
struct Neighbour {
    file: File,
    offered: Vec<String>,
}

fn neighbours(language: &Language, names: &Names, solution: &File) -> Vec<Neighbour> {
    let entries = solution.folder().read_dir().into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.retain(|path| language.owns(path) && path.is_file() && *path != solution.path);
    paths.sort();
    let files = paths.iter().filter_map(|path| language.read(path).ok());
    files.map(|file| Neighbour { offered: (names.offered)(&file.source), file }).collect()
}

impl Neighbour {
    /// Whether it defines a name that `files` need, and is not a solution of its own.
    ///
    /// In a class's folder the neighbours are classmates' files, and none of those may be built in.
    fn helps(&self, language: &Language, files: &[File], method: &str) -> bool {
        let (Some(names), syntax) = (&language.links.by_name, &language.syntax) else {
            return false;
        };
        let is_needed = |name: &String| files.iter().any(|it| (names.is_needed)(&it.source, name));
        if files.iter().any(|file| file.path == self.file.path)
            || !self.offered.iter().any(is_needed)
        {
            return false;
        }
        let own = &self.file.source;
        let is_program = syntax.defines(own, "main") && (syntax.reads_input)(own);
        let clashes = |file: &File| {
            (names.offered)(&file.source).iter().any(|name| self.offered.contains(name))
                || syntax.defines(own, method) && syntax.defines(&file.source, method)
        };
        // A program that calls the method is the solution's own entry point.
        let runs_the_method = own.mentions(method) && !syntax.defines(own, method);
        (!is_program || runs_the_method) && !files.iter().any(clashes)
    }
}
