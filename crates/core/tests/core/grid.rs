//! Building grids: what is borrowed, what is copied and what is refused.

use std::collections::HashSet;

use dungeon_core::ndarray::{Array2, arr1, array, s};
use dungeon_core::{Grid, GridError};

#[test]
fn every_constructor_gives_the_same_grid() {
    let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]).unwrap();
    let array = array![[1, 2, 3], [4, 5, 6]];
    assert_eq!(Grid::from_rows(vec![vec![1, 2, 3], vec![4, 5, 6]]).unwrap(), grid);
    assert_eq!(Grid::from_slice(2, 3, &[1, 2, 3, 4, 5, 6]).unwrap(), grid);
    assert_eq!(Grid::from_vec(2, 3, (1..=6).collect()).unwrap(), grid);
    assert_eq!(Grid::from_fn(2, 3, |at| array[at]).unwrap(), grid);
    assert_eq!(Grid::try_from(&array).unwrap(), grid);
    assert_eq!(Grid::try_from(array.view()).unwrap(), grid);
    assert_eq!(Grid::try_from(array).unwrap(), grid);
}

#[test]
fn rooms_in_standard_layout_are_not_copied() {
    let array = array![[1, 2], [3, 4]];
    let address = array.as_ptr();
    let borrowed = Grid::from_slice(2, 2, array.as_slice().unwrap()).unwrap();
    assert_eq!(borrowed.rooms().as_ptr(), address);
    assert_eq!(Grid::try_from(&array).unwrap().rooms().as_ptr(), address);
    assert_eq!(Grid::try_from(array.view()).unwrap().rooms().as_ptr(), address);
    assert_eq!(Grid::try_from(array).unwrap().into_owned().rooms().as_ptr(), address);
}

#[test]
fn other_layouts_are_read_row_by_row() {
    let array = array![[1, 2, 3], [4, 5, 6]];
    assert_eq!(Grid::try_from(array.slice(s![.., 1..])).unwrap().rooms(), [2, 3, 5, 6]);
    assert_eq!(Grid::try_from(array.slice(s![.., ..;-1])).unwrap().rooms(), [3, 2, 1, 6, 5, 4]);
    assert_eq!(Grid::try_from(array.t()).unwrap().rooms(), [1, 4, 2, 5, 3, 6]);
    assert_eq!(Grid::try_from(array.slice(s![..;-1, ..;2])).unwrap().rooms(), [4, 6, 1, 3]);
    assert_eq!(Grid::try_from(array.clone().reversed_axes()).unwrap().rooms(), [1, 4, 2, 5, 3, 6]);
    assert_eq!(Grid::try_from(array).unwrap().transposed().to_string(), "[[1,4],[2,5],[3,6]]");
}

#[test]
fn errors_name_the_row_and_the_cause() {
    let message = |rows: &[&[i32]]| Grid::from_rows(rows).unwrap_err().to_string();
    assert_eq!(message(&[]), "the grid is empty: row 1 is missing");
    assert_eq!(message(&[&[]]), "row 1 is empty: it has no rooms");
    assert_eq!(message(&[&[1], &[]]), "row 2 is empty: it has no rooms");
    assert_eq!(message(&[&[1, 2], &[3, 4], &[5]]), "row 3 has 1 room, but row 1 has 2");
    assert_eq!(
        Grid::try_from(Array2::zeros((3, 0))).unwrap_err().to_string(),
        "row 1 is empty: it has no rooms"
    );
    assert_eq!(
        Grid::from_slice(2, 2, &[1, 2, 3]).unwrap_err().to_string(),
        "3 rooms cannot make a 2x2 grid"
    );
}

#[test]
fn a_shape_whose_product_wraps_is_refused() {
    assert!(Grid::from_slice(usize::MAX / 2 + 2, 2, &[1, 2]).is_err());
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_route_too_long_for_health_is_refused_before_any_copy() {
    let room = arr1(&[i32::MIN]);
    let error = Grid::try_from(room.broadcast((2, Grid::MAX_ROUTE)).unwrap()).unwrap_err();
    assert!(error.to_string().contains("limit of 4294967295 rooms"), "{error}");
}

#[test]
fn an_array_cut_from_a_larger_one_keeps_only_its_own_rooms() {
    let middle = array![[1, 2], [3, 4], [5, 6]].slice_move(s![1..2, ..]);
    assert_eq!(Grid::try_from(middle).unwrap().into_vec(), [3, 4]);
}

#[test]
fn an_edit_copies_borrowed_rooms_and_changes_owned_ones_in_place() {
    let lent = [1, 2, 3, 4];
    let mut grid = Grid::from_slice(2, 2, &lent).unwrap();
    grid[(1, 0)] = -3;
    let address = grid.rooms().as_ptr();
    grid[(0, 1)] -= 4;
    let rooms = grid.into_vec();
    assert_eq!((rooms.as_ptr(), rooms), (address, vec![1, -2, -3, 4]));
}

#[test]
#[should_panic(expected = "room (0, 2) is outside a 2x2 grid")]
fn a_column_past_the_end_is_not_taken_from_the_next_row() {
    Grid::from_rows([[1, 2], [3, 4]]).unwrap()[(0, 2)] = 0;
}

#[test]
fn get_gives_nothing_outside_the_grid() {
    let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]).unwrap();
    let rooms = [(1, 2), (0, 3), (2, 0), (usize::MAX, usize::MAX)].map(|at| grid.get(at));
    assert_eq!(rooms, [Some(&6), None, None, None]);
}

#[test]
fn from_fn_refuses_a_shape_before_it_asks_for_a_room() {
    let error = |rows, cols| Grid::from_fn(rows, cols, |_| unreachable!()).unwrap_err();
    assert_eq!(error(0, 3), GridError::NoRows);
    assert_eq!(error(usize::MAX, 0), GridError::EmptyRow { row: 1 });
    assert_eq!(error(1 << 31, 1 << 31), GridError::OutOfMemory { rows: 1 << 31, cols: 1 << 31 });
}

#[test]
fn grids_hash_by_shape_and_rooms_whoever_owns_them() {
    let lent = [1, 2];
    let mut changed = Grid::from_slice(1, 2, &lent).unwrap();
    changed.rooms_mut().reverse();
    let set = HashSet::from([Grid::from_rows([[1, 2]]).unwrap()]);
    assert!(set.contains(&Grid::from_slice(1, 2, &lent).unwrap()));
    assert!(!set.contains(&Grid::from_slice(2, 1, &lent).unwrap()) && !set.contains(&changed));
}
