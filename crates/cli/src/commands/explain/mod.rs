//! `dungeon explain`: prints a lesson or a listing, or writes the study page.

mod mistakes;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dungeon_explain::{Grid, Language, Lesson, Study};

use super::Outcome;
use crate::destination::Destination;
use crate::input::{InputArgs, Source};
use crate::output;

/// Explain a grid's answer, or trace a strategy step by step
#[derive(Args, Debug)]
#[command(after_help = "\
Steps are shown for grids of up to 30x30. Larger ones, up to 2000x2000, get a summary.
If you are new to the problem, take the lessons in this order: recursion, memo, table, rolling.
forward-dp is a tempting method that is wrong, and its steps show why.
With --strategy or --html and no grid, the lesson uses its own example.

Examples:
  dungeon explain --grid '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  dungeon explain --strategy recursion
  dungeon explain rooms.csv --strategy memo
  dungeon explain --strategy bracket
  dungeon explain --strategy forward-dp
  dungeon explain --strategy rolling --code python
  dungeon explain rooms.csv --html study.html
  dungeon explain --mistakes")]
pub struct Explain {
    /// The file to read; `-` or none reads standard input
    file: Option<PathBuf>,

    /// Print this strategy's steps; with --html, the page starts on its lesson
    #[arg(long, value_name = "NAME", value_parser = lesson_parser())]
    strategy: Option<Lesson>,

    /// Print the strategy as a LeetCode submission, and read no grid
    #[arg(long, value_name = "LANGUAGE", value_parser = language_parser())]
    #[arg(requires = "strategy", conflicts_with_all = ["file", "grid", "html"])]
    code: Option<Language>,

    /// Write an interactive page that works offline, instead of text; OUT is overwritten only if it is a study page or empty
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,

    /// List the known mistakes, each with the smallest grid that defeats it
    #[arg(long, conflicts_with_all = ["file", "grid", "strategy", "code", "html"])]
    mistakes: bool,

    /// Print a JSON object for each mistake
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: InputArgs,
}

fn lesson_parser() -> impl TypedValueParser<Value = Lesson> {
    let names = Lesson::all().iter().map(|lesson| lesson.name());
    PossibleValuesParser::new(names).map(|name| Lesson::named(&name).expect("a listed name"))
}

fn language_parser() -> impl TypedValueParser<Value = Language> {
    let names = Language::all().iter().map(|language| language.name());
    PossibleValuesParser::new(names).map(|name| Language::named(&name).expect("a listed name"))
}

impl Explain {
    pub fn run(self) -> Result<Outcome> {
        // Checked first: a user who mistook OUT for the input file has given no grid, and needs this error.
        let page = self.html.as_deref().map(page_destination).transpose()?;
        ensure!(
            self.mistakes || !self.json,
            "--json goes with --mistakes; for a grid, use `solve --json`"
        );
        if self.mistakes {
            mistakes::print(self.json)?;
            return Ok(Outcome::Done);
        }
        let files = self.file.as_slice();
        match (self.strategy, self.code) {
            (Some(lesson), Some(language)) => {
                output::plain_stdout().write_all(lesson.listing(language).as_bytes())?;
            }
            (lesson, None)
                if (lesson.is_some() || page.is_some()) && self.input.is_absent(files) =>
            {
                let grid = lesson.unwrap_or_default().example();
                output::note(format_args!(
                    "no grid was given, so the lesson uses its example: {grid}"
                ));
                self.show(&grid, None, page)?;
            }
            _ => {
                let source = self.input.sources("explain", files)?[0];
                let document = self.input.read_source("explain", source, check_size)?;
                let grid = document.grids().next().expect("a document has a grid");
                let file = if let Source::File(path) = source { Some(path) } else { None };
                self.show(&grid, file, page)?;
            }
        }
        Ok(Outcome::Done)
    }

    fn show(&self, grid: &Grid<'_>, input: Option<&Path>, page: Option<Destination>) -> Result<()> {
        let study = Study::new(grid)?;
        match page {
            Some(destination) => self.write_page(&study, input, &destination),
            None => Ok(self.print(&study)?),
        }
    }

    fn print(&self, study: &Study<'_>) -> io::Result<()> {
        let mut out = output::plain_stdout();
        out.write_all(study.overview().as_bytes())?;
        let Some(lesson) = self.strategy else { return Ok(()) };
        if let Some(steps) = study.steps(lesson) {
            return write!(out, "\n{steps}");
        }
        if let Some(counts) = study.call_counts(lesson) {
            writeln!(out, "\n{counts}")?;
        }
        output::note(format_args!("steps are shown only up to {0}x{0}", Study::MAX_STEPPED_SIDE));
        Ok(())
    }

    fn write_page(&self, study: &Study<'_>, input: Option<&Path>, to: &Destination) -> Result<()> {
        // The page may be passed on, so the folders above the file stay private.
        let title = input.and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let page = study.page(&title, self.strategy.unwrap_or_default());
        to.write(|out| out.write_all(page.as_bytes()))?;
        if let Destination::File(path) = to {
            output::note(format_args!("wrote {}; open it in a browser", output::name(path)));
        }
        Ok(())
    }
}

fn check_size(rows: usize, cols: usize) -> Result<(), String> {
    let most = Study::MAX_SIDE;
    if rows.max(cols) > most {
        let advice = "`dungeon solve --route` takes any size";
        return Err(format!("explain takes grids of up to {most}x{most}; {advice}"));
    }
    Ok(())
}

/// Where `--html` writes. It is easy to give it the grid's file by mistake, so a file that is there
/// must be a study page, or empty.
fn page_destination(path: &Path) -> Result<Destination> {
    let destination = Destination::of(path)?;
    if let Destination::File(old) = &destination
        && old.exists()
    {
        let name = output::name(path);
        let mut start = Vec::new();
        File::open(old)
            .and_then(|file| file.take(1024).read_to_end(&mut start))
            .with_context(|| format!("cannot tell whether {name} is a study page"))?;
        ensure!(
            start.is_empty() || Study::is_page(&String::from_utf8_lossy(&start)),
            "{name} is not a study page, so --html will not replace it; name the page after --html, \
             as in `dungeon explain rooms.csv --html study.html`"
        );
    }
    Ok(destination)
}
