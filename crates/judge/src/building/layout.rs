//! Choosing which files go into a build, and where they are put.
//!
//! The judge never writes among the user's files. It saves the adapted solution under `work`, in a
//! temporary folder, and the toolchain looks for helpers in the solution's *home*:
//!
//! - All of a student's files are copied to `work`, which becomes the home, so a classmate's files are not found.
//! - The home of a file that was given alone is its own folder. Some toolchains look only beside the
//!   file that they are given, and for them that folder is copied too.

use std::path::Path;
use std::{fs, io};

use crate::finding::files::{self, OwnFile, name_of};
use crate::languages::language::Language;
use crate::languages::project::Project;
use crate::parsing::method::Method;
use crate::parsing::source::{MAX_BYTES, Source};

/// How many folders deep a helper may be, below a file that was given alone.
const MAX_HELPER_DEPTH: usize = 3;

/// A folder with more source files than this is a collection of solutions, and not one program.
const MAX_NEIGHBOURS: usize = 30;

impl Project {
    /// A solution with no other files, to be saved in `work`.
    pub fn new(language: &Language, solution: Source, method: Option<Method>, work: &Path) -> Self {
        let commands = &language.commands;
        Self {
            solution,
            neighbours: Vec::new(),
            entry: method.as_ref().map(|method| method.path(".")).unwrap_or_default(),
            method,
            name: commands.solution,
            files: commands.files.iter().map(|&(path, text)| (path, text.to_owned())).collect(),
            flags: Vec::new(),
            here: work.to_owned(),
            home: work.to_owned(),
        }
    }

    /// Makes the solution's helper files available to the toolchain. They are the files of its
    /// `hand_in`, or else those in the folder of `path`.
    pub fn add_files(
        &mut self,
        language: &Language,
        path: &Path,
        hand_in: Option<&[OwnFile]>,
    ) -> io::Result<()> {
        // On Windows, the standard `canonicalize` gives `\\?\` paths, which some compilers mishandle.
        let whole_path = dunce::canonicalize(path)?;
        let folder = dunce::canonicalize(std::path::absolute(path)?.with_file_name(""))?;
        let around = (language.levels_above)(&self.solution).filter(|_| hand_in.is_none());
        let around = around.map(|levels| sources_around(&folder, levels)).unwrap_or_default();

        self.home = folder;
        let work = self.here.clone();
        for file in hand_in.unwrap_or(&around) {
            let copy = work.join(&file.name);
            // A file that cannot be read matters only if it is a helper, and the toolchain says so.
            if file.path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_BYTES)
                && let Ok(bytes) = fs::read(&file.path)
            {
                save(&copy, bytes)?;
            }
            if file.path == path || file.path == whole_path {
                self.here = copy.with_file_name("").components().collect();
                self.home = self.here.clone();
            }
        }
        if language.commands.compile.iter().any(|step| step.contains("NEIGHBOURS")) {
            self.add_neighbours(language);
        }
        Ok(())
    }

    /// Adds the files in the solution's folder that could be its helpers. It skips whole programs,
    /// and files that mention the method, which are other attempts or tests.
    fn add_neighbours(&mut self, language: &Language) {
        let syntax = &language.syntax;
        let paths = files::under(&self.home, "", 1).flatten().map(|file| file.path);
        let paths = Vec::from_iter(paths.filter(|path| language.owns(path)));
        let method = self.method.as_ref().map(|method| &*method.name);
        let own_method = method.filter(|name| syntax.defines(&self.solution, name));
        for path in paths.iter().filter(|_| paths.len() <= MAX_NEIGHBOURS) {
            let Ok(source) = language.read(path) else { continue };
            let names_method = own_method.is_some_and(|name| source.mentions(name));
            if !names_method && !(syntax.is_program)(&source) && source.text != self.solution.text {
                self.neighbours.push((name_of(path), source));
            }
        }
    }
}

/// The source files under the folder that is `levels` above `folder`.
fn sources_around(folder: &Path, levels: usize) -> Vec<OwnFile> {
    let top = folder.ancestors().nth(levels).unwrap_or(folder);
    let all = files::under(top, "", levels + MAX_HELPER_DEPTH + 1).flatten();
    all.filter(|file| Language::of(&file.path).is_some()).collect()
}

pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, contents)
}
