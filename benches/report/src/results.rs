//! The measurements, and the file that holds them: a comment line that names the machine, and then
//! the columns of `dungeon compare --csv`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use dungeon_harness::Row;

use crate::benchmark::{Benchmark, solver_name};
use crate::machine;

/// Everything that one run measured.
#[derive(Clone, Debug)]
pub struct Results {
    /// The machine, the compiler and the commit.
    pub machine: String,
    /// In the order of the suite.
    pub rows: Vec<Row>,
}

impl Results {
    /// Rows that were measured on this machine.
    ///
    /// # Errors
    ///
    /// If the system names no CPU, or there is no `rustc`.
    pub fn from_here(rows: Vec<Row>) -> Result<Self> {
        Ok(Self { machine: machine::describe()?, rows })
    }

    /// The rows of one benchmark, in the order of its solvers. A quick run leaves some with none.
    #[must_use]
    pub fn of(&self, benchmark: Benchmark) -> Vec<Row> {
        self.rows.iter().filter(|row| benchmark.has(row)).cloned().collect()
    }

    /// The row of one solver.
    #[must_use]
    pub fn row(&self, benchmark: Benchmark, solver: &str) -> Option<&Row> {
        self.rows.iter().find(|row| benchmark.has(row) && solver_name(row) == solver)
    }

    /// Reads what [`save`](Self::save) wrote.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or is not such a file.
    pub fn open(path: &Path) -> Result<Self> {
        let read = || {
            let text = fs::read_to_string(path)?;
            let machine = text.lines().next().and_then(|line| line.strip_prefix("# "));
            let machine = machine.context("its first line names no machine")?.to_owned();
            let mut csv =
                csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(text.as_bytes());
            anyhow::Ok(Self { machine, rows: csv.deserialize().collect::<Result<_, _>>()? })
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    /// Writes the file.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn save(&self, path: &Path) -> Result<()> {
        let mut csv = csv::Writer::from_writer(format!("# {}\n", self.machine).into_bytes());
        self.rows.iter().try_for_each(|row| csv.serialize(row))?;
        fs::write(path, csv.into_inner()?)
            .with_context(|| format!("cannot write {}", path.display()))
    }
}
