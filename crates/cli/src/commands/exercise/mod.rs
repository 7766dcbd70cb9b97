//! `dungeon exercise`: prints grids to solve by hand, and their answer key.

mod grids;

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, value_parser};
use dungeon_core::{Grid, Health, Solver};
use dungeon_solver_table::Table;
use serde::Serialize;

use super::Outcome;
use super::compare::values;
use crate::output::{self, BOLD};

const QUESTION: &str = "\
The knight moves right or down, from the top left room to the bottom right one.
Each room is added to his health, which must never fall below 1.
What is the least health he can start with?";

/// Print small grids to solve by hand, on which working forwards gives the wrong answer
#[derive(Args, Debug)]
#[command(after_help = "\
Exercise N depends only on the seed, the shape and N, so you can print its key later.
No two exercises in a set have the same grid.

Examples:
  dungeon exercise
  dungeon exercise --count 30 --seed 7 > exercises.txt
  dungeon exercise --count 30 --seed 7 --key > key.txt
  dungeon exercise --shape 3x5 --json")]
pub struct Exercise {
    /// How many exercises to print, up to 10000
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=10_000))]
    count: u16,

    /// Rows and columns, from 2x4, 3x3 or 4x2 up to 10x10
    #[arg(long, value_name = "RxC", default_value = "4x4", value_parser = parse_shape)]
    shape: (usize, usize),

    /// The random seed; the same seed gives the same set on every platform
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Add the table of needs, the answer, a route, and the forward DP's wrong answer
    #[arg(long)]
    key: bool,

    /// Print a JSON object for each exercise, which always includes its key
    #[arg(long)]
    json: bool,
}

fn parse_shape(text: &str) -> Result<(usize, usize), &'static str> {
    values::parse_shape(text).map_err(|_| "write the rows and the columns, as in 4x4")
}

impl Exercise {
    pub fn run(self) -> Result<Outcome> {
        let mut out = output::stdout();
        for (number, grid) in (1..=self.count).zip(grids::draw(self.shape, self.seed)?) {
            let solved = Solved::new(number, &grid);
            if self.json {
                output::json_line(&mut out, &solved)?;
            } else {
                solved.write(&mut out, self.key)?;
            }
            if output::is_unread() {
                break;
            }
        }
        Ok(Outcome::Done)
    }
}

/// One exercise with its key. The fields are the keys of `--json`.
#[derive(Serialize)]
struct Solved {
    number: u16,
    grid: Vec<Vec<i32>>,
    needs: Vec<Vec<Health>>,
    min_health: Health,
    route: String,
    forward_dp: Health,
}

impl Solved {
    fn new(number: u16, grid: &Grid<'_>) -> Self {
        let needs = Table::new().needs(grid);
        Self {
            number,
            grid: grid.iter_rows().map(<[i32]>::to_vec).collect(),
            needs: needs.view().outer_iter().map(|row| row.to_vec()).collect(),
            min_health: needs.min_health(),
            route: needs.route().to_string(),
            forward_dp: grids::forward_dp().min_health(grid),
        }
    }

    fn write(&self, out: &mut impl Write, with_key: bool) -> io::Result<()> {
        let gap = if self.number == 1 { "" } else { "\n" };
        writeln!(out, "{gap}{BOLD}Exercise {}{BOLD:#}\n{QUESTION}\n", self.number)?;
        write_rows(out, &self.grid)?;
        if with_key {
            writeln!(out, "\nThe need of each room:\n")?;
            write_rows(out, &self.needs)?;
            writeln!(out, "\nAnswer: {}\nRoute: {}", self.min_health, self.route)?;
            writeln!(out, "The forward DP gives {}, which is wrong.", self.forward_dp)?;
        }
        Ok(())
    }
}

fn write_rows(out: &mut impl Write, rows: &[Vec<impl Display>]) -> io::Result<()> {
    rows.iter().try_for_each(|row| {
        writeln!(out, "{}", String::from_iter(row.iter().map(|value| format!("{value:>4}"))))
    })
}
