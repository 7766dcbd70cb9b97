//! Prints the comparisons as a table, JSON, CSV or a chart.

use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use dungeon_harness::{Comparison, Row, chart, table};

use crate::commands::Outcome;
use crate::destination::Destination;
use crate::output;

#[derive(Args, Debug, Default)]
pub struct ResultArgs {
    /// Print a JSON object for each row
    #[arg(long)]
    json: bool,

    /// Print the same rows as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Also draw time per room against the size of the grid, into this file
    #[arg(long, value_name = "OUT.svg")]
    chart: Option<PathBuf>,
}

impl ResultArgs {
    /// Where `--chart` writes. It is easy to give it a grid's file by mistake.
    pub fn chart_destination(&self) -> Result<Option<Destination>> {
        let Some(path) = &self.chart else { return Ok(None) };
        let destination = Destination::of(path)?;
        match &destination {
            Destination::File(file) => {
                let name = output::name(file);
                ensure!(
                    file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg")),
                    "--chart writes SVG, so its file must end in .svg, which {name} does not"
                );
                let has_folder = path::absolute(file)?.parent().is_some_and(Path::is_dir);
                ensure!(has_folder, "cannot write {name}: there is no such folder");
            }
            Destination::Stdout => ensure!(
                !self.json && !self.csv,
                "the chart and the rows cannot both go to standard output; give --chart a file"
            ),
            Destination::Stderr | Destination::Stream(_) => {}
        }
        Ok(Some(destination))
    }

    /// Prints the rows, unless the `chart` takes their place. It is a failure if any answer was wrong.
    pub fn print(
        &self,
        comparisons: &[Comparison],
        chart: Option<&Destination>,
    ) -> Result<Outcome> {
        if !comparisons.is_empty() && chart != Some(&Destination::Stdout) {
            self.write(&mut output::stdout(), comparisons)?;
        }
        Ok(outcome(comparisons))
    }

    fn write(&self, out: &mut impl Write, comparisons: &[Comparison]) -> io::Result<()> {
        if self.json {
            rows(comparisons).try_for_each(|row| output::json_line(out, &row))
        } else if self.csv {
            let mut csv = csv::Writer::from_writer(out);
            for mut row in rows(comparisons) {
                row.file = row.file.as_deref().map(output::text_cell);
                csv.serialize(row)?;
            }
            csv.flush()
        } else {
            out.write_all(table(comparisons).as_bytes())
        }
    }
}

pub fn draw(comparisons: &[Comparison], destination: &Destination) -> Result<()> {
    let svg = chart(&Vec::from_iter(rows(comparisons)))
        .context("a batch of mixed shapes has no one size, so there is nothing to chart")?;
    destination.write(|out| out.write_all(svg.as_bytes()))?;
    if let Destination::File(path) = destination {
        output::note(format_args!("wrote {}; open it in a browser", output::name(path)));
    }
    Ok(())
}

fn rows(comparisons: &[Comparison]) -> impl Iterator<Item = Row> {
    comparisons.iter().flat_map(|comparison| comparison.rows.clone())
}

fn outcome(comparisons: &[Comparison]) -> Outcome {
    if comparisons.iter().all(Comparison::is_right) {
        return Outcome::Done;
    }
    output::error("an answer was wrong; `dungeon check` finds a small grid that shows it");
    Outcome::FoundFailure
}

#[cfg(test)]
mod tests {
    use std::process::ExitCode;

    use dungeon_harness::{Grid, baseline, compare, strategies};
    use serde_json::Value;

    use super::*;

    /// The command refuses this pair, so no run of it can reach a wrong answer.
    #[test]
    fn a_wrong_answer_is_marked_and_is_exit_1() {
        let overflowing = Grid::from_rows([[i32::MIN]]).unwrap();
        let comparisons = [compare(&[&strategies()[0], baseline()], &[overflowing])];
        assert_eq!(ExitCode::from(outcome(&comparisons)), ExitCode::from(1));

        let mut out = Vec::new();
        ResultArgs { json: true, ..ResultArgs::default() }.write(&mut out, &comparisons).unwrap();
        let rows = serde_json::Deserializer::from_slice(&out).into_iter::<Value>();
        assert_eq!(Vec::from_iter(rows.map(|row| row.unwrap()["is_right"].clone())), [true, false]);
    }
}
