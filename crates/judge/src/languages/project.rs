//! The files of one build, which a language adapts to its driver.

use std::path::PathBuf;

use crate::parsing::method::Method;
use crate::parsing::source::Source;

/// Everything that goes into one build. A language's adapter may change any of it.
pub struct Project {
    pub solution: Source,
    /// The name and source of each file that the word `NEIGHBOURS` stands for in a command.
    pub neighbours: Vec<(String, Source)>,
    /// `None` if the solution is a whole program.
    pub method: Option<Method>,
    /// What a driver that finds the method by its name looks for, such as `Solution.minPoints`.
    pub entry: String,
    /// The name under which the solution is saved, such as `solution.py`.
    pub name: &'static str,
    /// The path and text of the driver, and of whatever else it needs.
    pub files: Vec<(&'static str, String)>,
    /// What the word `FLAGS` stands for in a command.
    pub flags: Vec<&'static str>,
    /// Where the adapted files are saved.
    pub here: PathBuf,
    /// Where the toolchain looks for helpers.
    pub home: PathBuf,
}

impl Project {
    /// The solution, and then its neighbours.
    pub fn sources(&mut self) -> impl Iterator<Item = &mut Source> {
        let neighbours = self.neighbours.iter_mut().map(|(_, source)| source);
        [&mut self.solution].into_iter().chain(neighbours)
    }
}
