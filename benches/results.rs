//! The measurements, and the CSV file that holds them.
//!
//! A line has the machine, the grids, who did what, a unit, and then a value for each round. What is
//! counted instead of timed has only the first.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dungeon_harness::Samples;

use crate::{Case, Contender, Machine};

const COLUMNS: [&str; 9] =
    ["cpu", "vectors", "threads", "compiler", "commit", "grids", "name", "call", "unit"];

/// What a row's values measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// The time for one grid, or for one edit.
    Seconds,
    /// The peak memory beside the grid.
    Bytes,
    /// For `update`, the edits that changed the answer. For `bracket`, the grids whose bounds met.
    Count,
}

impl Unit {
    const ALL: [Self; 3] = [Self::Seconds, Self::Bytes, Self::Count];

    fn name(self) -> &'static str {
        match self {
            Self::Seconds => "seconds",
            Self::Bytes => "bytes",
            Self::Count => "count",
        }
    }
}

/// One contender on one case.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The case, as it prints.
    pub grids: String,
    /// Who did the work.
    pub name: String,
    /// Which work it was.
    pub call: String,
    /// What the values are.
    pub unit: Unit,
    /// One for each round.
    pub values: Vec<f64>,
}

impl Row {
    /// What was measured of `contender` on `case`.
    #[must_use]
    pub fn new(case: Case, contender: Contender, unit: Unit, values: Vec<f64>) -> Self {
        let (name, call) = (contender.name(), contender.call().to_owned());
        Self { grids: case.to_string(), name, call, unit, values }
    }

    /// The values, for their median and range.
    #[must_use]
    pub fn samples(&self) -> Samples {
        Samples::new(self.values.iter().copied())
    }

    /// Divides round by round, so that both sides of a ratio met the same machine.
    #[must_use]
    pub fn over(&self, other: &Self) -> Samples {
        Samples::new(self.values.iter().zip(&other.values).map(|(a, b)| a / b))
    }
}

/// All that one run measured.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    /// Where.
    pub machine: Machine,
    /// In the order of the suite.
    pub rows: Vec<Row>,
}

impl Results {
    /// The rows of one case in one unit. A quick run leaves many cases with none.
    pub fn on(&self, case: Case, unit: Unit) -> impl Iterator<Item = &Row> {
        let grids = case.to_string();
        self.rows.iter().filter(move |row| row.grids == grids && row.unit == unit)
    }

    /// The row of one contender.
    #[must_use]
    pub fn row(&self, case: Case, contender: Contender, unit: Unit) -> Option<&Row> {
        let (name, call) = (contender.name(), contender.call());
        self.on(case, unit).find(|row| row.name == name && row.call == call)
    }

    /// The times of the contender that is [named](Contender::named) so.
    #[must_use]
    pub fn time(&self, case: Case, contender: &str) -> Option<&Row> {
        self.row(case, Contender::named(contender), Unit::Seconds)
    }

    /// How many rounds the run had.
    #[must_use]
    pub fn rounds(&self) -> usize {
        self.rows.iter().map(|row| row.values.len()).max().unwrap_or(0)
    }

    /// Reads what [`save`](Self::save) wrote.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or is not such a file.
    pub fn open(path: &Path) -> Result<Self> {
        let read = || -> Result<Self> {
            let mut results = Self::default();
            for (line, record) in (2..).zip(csv::Reader::from_path(path)?.records()) {
                let (machine, row) = parse(&record?).with_context(|| format!("line {line}"))?;
                results.machine = machine;
                results.rows.push(row);
            }
            ensure!(!results.rows.is_empty(), "it has no results");
            Ok(results)
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    /// Reads every `.csv` file of a folder, in the order of their names.
    ///
    /// # Errors
    ///
    /// If the folder or one of those files cannot be read.
    pub fn open_all(folder: &Path) -> Result<Vec<Self>> {
        let mut paths = Vec::new();
        for entry in
            fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
        {
            paths.push(entry?.path());
        }
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "csv"));
        paths.sort();
        paths.iter().map(|path| Self::open(path)).collect()
    }

    /// Writes the file. Times keep four digits.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn save(&self, path: &Path) -> Result<()> {
        let Machine { cpu, vectors, threads, compiler, commit } = &self.machine;
        let rounds = 0..self.rounds();
        let mut file = csv::Writer::from_path(path)?;
        let numbered = rounds.clone().map(|round| format!("round {}", round + 1));
        file.write_record(COLUMNS.map(str::to_owned).into_iter().chain(numbered))?;
        for Row { grids, name, call, unit, values } in &self.rows {
            let value = |round: usize| match (values.get(round), unit) {
                (Some(seconds), Unit::Seconds) => format!("{seconds:.3e}"),
                (count, _) => count.map(f64::to_string).unwrap_or_default(),
            };
            let words = [cpu, vectors, threads, compiler, commit, grids, name, call, unit.name()];
            file.write_record(
                words.map(str::to_owned).into_iter().chain(rounds.clone().map(value)),
            )?;
        }
        Ok(file.flush()?)
    }
}

fn parse(record: &csv::StringRecord) -> Result<(Machine, Row)> {
    let cells: Vec<String> = record.iter().map(str::to_owned).collect();
    let (words, values) = cells.split_first_chunk().context("it has too few columns")?;
    let [cpu, vectors, threads, compiler, commit, grids, name, call, unit] = words.clone();

    let known = Unit::ALL.into_iter().find(|known| known.name() == unit);
    let unit = known.with_context(|| format!("`{unit}` is no unit"))?;
    let values = values.iter().filter(|value| !value.is_empty()).map(|value| value.parse());
    let values: Vec<f64> = values.collect::<Result<_, _>>()?;
    ensure!(!values.is_empty(), "it has no values");
    Ok((
        Machine { cpu, vectors, threads, compiler, commit },
        Row { grids, name, call, unit, values },
    ))
}
