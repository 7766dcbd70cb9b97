//! Finding the files that a solution needs: its helper classes, headers and modules.

use std::collections::{HashMap, HashSet};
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

/// Finds helpers. It reads each folder once, however many solutions are in it.
#[derive(Default)]
pub struct Finder {
    /// The files in a folder that are in a language, by that folder and the language's name.
    folders: HashMap<(PathBuf, &'static str), Vec<Neighbour>>,
}

impl Finder {
    /// The files that `solution` needs, and those that they need in turn. `method` is the name of
    /// the method that is judged.
    pub fn helpers(&mut self, language: &Language, solution: &File, method: &str) -> Vec<File> {
        let mut files = vec![solution.clone()];
        let mut searched = 0;
        while let Some(file) = files.get(searched).filter(|_| searched < MOST_HELPERS).cloned() {
            searched += 1;
            for path in (language.links.imports)(&file.source, file.folder()) {
                let imported = path.is_file().then(|| language.read(&path).ok()).flatten();
                let is_new = |new: &File| files.iter().all(|file| file.path != new.path);
                files.extend(imported.filter(is_new));
            }

            let Some(names) = &language.links.by_name else { continue };
            let needed = (names.needed)(&file.source);
            // A header's functions are defined beside the solution, wherever the header is.
            let folder = if language.owns(&file.path) { file.folder() } else { solution.folder() };
            for Neighbour { file, offered } in self.neighbours(language, names, folder) {
                let clashes = |other: &File| !(names.offered)(&other.source).is_disjoint(offered);
                if !offered.is_disjoint(&needed)
                    && !files.iter().any(clashes)
                    && !is_another_solution(language, &file.source, &solution.source, method)
                {
                    files.push(file.clone());
                }
            }
        }
        files.split_off(1)
    }

    fn neighbours(&mut self, language: &Language, names: &Names, folder: &Path) -> &[Neighbour] {
        self.folders.entry((folder.to_owned(), language.name)).or_insert_with(|| {
            let entries = folder.read_dir().into_iter().flatten().flatten();
            let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
            paths.retain(|path| language.owns(path) && path.is_file());
            paths.sort();
            let files = paths.iter().filter_map(|path| language.read(path).ok());
            files.map(|file| Neighbour { offered: (names.offered)(&file.source), file }).collect()
        })
    }
}

/// A file that others in its folder can use without importing it.
struct Neighbour {
    file: File,
    offered: HashSet<String>,
}

/// Whether `neighbour` is a solution of its own. In a class's folder the neighbours are classmates'
/// files, and none of those may be built into `solution`.
fn is_another_solution(
    language: &Language,
    neighbour: &Source,
    solution: &Source,
    method: &str,
) -> bool {
    let syntax = &language.syntax;
    if syntax.defines(neighbour, method) {
        return syntax.defines(solution, method);
    }
    // A program that calls the method is only the solution's own entry point.
    syntax.defines(neighbour, "main")
        && (syntax.reads_input)(neighbour)
        && !neighbour.mentions(method)
}
