//! Saving and loading.

use std::fmt::Debug;

use dungeon_core::{Crossing, Grid, Move, Route};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[track_caller]
fn assert_is_saved_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
}

#[test]
fn each_type_is_saved_as_it_prints_and_is_loaded_again() {
    let route: Route = "RRD".parse().unwrap();
    assert_is_saved_as(Grid::from_slice(2, 2, &[-2, -3, 5, 1]).unwrap(), "[[-2,-3],[5,1]]");
    assert_is_saved_as([Move::Right, Move::Down], r#"["R","D"]"#);
    assert_is_saved_as([route.clone(), Route::default()], r#"["RRD",""]"#);
    assert_is_saved_as(Crossing::new(8, route), r#"{"min_health":8,"route":"RRD"}"#);
}

#[test]
fn what_is_no_grid_or_route_is_refused_with_its_cause() {
    for (json, cause) in [
        ("[]", "the grid is empty"),
        ("[[1],[]]", "row 2 is empty"),
        ("[[1,2],[3]]", "row 2 has 1 room, but row 1 has 2"),
        ("[[2147483648]]", "expected i32"),
        ("[[1.5]]", "expected i32"),
    ] {
        let error = serde_json::from_str::<Grid>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{json}: {error}");
    }
    let error = serde_json::from_str::<Route>(r#""RLD""#).unwrap_err().to_string();
    assert!(error.contains("character 2 of the route is 'L'"), "{error}");
}
