//! Solves LeetCode's example grid. It builds only this crate and `dungeon-core`:
//!
//! ```sh
//! cargo run -p dungeon-solver-rolling --example first_grid
//! ```

use dungeon_solver_rolling::{Grid, GridError, Rolling, Solver};

fn main() -> Result<(), GridError> {
    let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
    let crossing = Rolling::new().solve(&grid);
    println!("{} {}", crossing.min_health, crossing.route);
    Ok(())
}
