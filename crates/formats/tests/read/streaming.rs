use std::io::{self, Read};

use dungeon_formats::{ErrorKind, Grids, Reader};

use crate::{Trickle, assert_refused, describe, read};

/// Stands for a pipe that is open and silent.
struct Silent;

impl Read for Silent {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more input");
    }
}

fn next(grids: &mut Grids<'_>) -> String {
    grids.next_grid().unwrap().map_or_else(String::new, |grid| grid.to_string())
}

#[test]
fn a_grid_comes_without_waiting_for_what_follows() {
    for text in [
        "[[5]]\n[[1,2],[3,4]]\n",
        "[[5]] [[1, 2], [3, 4]]\n",
        "Input: [[5]];\r\nd = {{1,2},{3,4}}; // two\r\n",
        "{\"grid\": [[5]]}\n{\"id\": 2, \"grid\": [[1,2],[3,4]], \"best\": 1}\n",
        "{\"rooms\": [[5]]}\n{\"input\": [[1,2],[3,4]], \"best\": 1}\n",
        "[\n[[5]],\n[[1,2],[3,4]],\n",
        "[[5]]\n[1 2; 3 4]\n",
        "2\n1 1\n5\n2 2\n1 2\n3 4\n",
        "2\n1 1\n5\n2 2\n 1.0 2.0 \n 3.0 4.0 \n",
        "9\r\n1 1\r\n5\r\n2 2\r\n1 2 3 4\r\n",
    ] {
        let bytes = text.as_bytes();
        let halves =
            (0..bytes.len()).map(|at| Box::new(bytes[..at].chain(&bytes[at..])) as Box<dyn Read>);
        for input in halves.chain([Box::new(Trickle(bytes)) as Box<dyn Read>]) {
            let mut grids = Reader::default().stream(input.chain(Silent));
            assert_eq!(
                [next(&mut grids), next(&mut grids)],
                ["[[5]]", "[[1,2],[3,4]]"],
                "{text:?}"
            );
        }
    }
    for text in ["[1 2; 3 4]\n", "2 2\n1 2 3 4\n"] {
        let mut grids = Reader::default().stream(text.as_bytes().chain(Silent));
        assert_eq!(next(&mut grids), "[[1,2],[3,4]]");
    }
}

#[test]
fn a_bad_grid_comes_after_the_good_ones_and_ends_them() {
    for text in
        ["[[5]]\n[[x]]\n[[6]]", "[[5]] [[1,x]]", "[[[5]],[[x]]]", "3\n1 1\n5\n1 1\nx\n1 1\n6"]
    {
        let mut grids = Reader::default().stream(text.as_bytes());
        assert_eq!(next(&mut grids), "[[5]]");
        assert!(grids.next_grid().unwrap_err().to_string().contains("`x`"), "{text:?}");
        assert_eq!(next(&mut grids), "");
    }
}

#[test]
fn a_grid_that_the_rest_of_its_line_shows_to_be_broken_is_not_given() {
    for text in ["[[1,2]],[3,4]]", "{\"grid\": [[1]],[2]]}", "[[1]] * 3", "1 2\n1 2 3\n"] {
        assert!(Reader::default().stream(text.as_bytes()).next_grid().is_err(), "{text:?}");
        let mut slowly = Reader::default().stream(Trickle(text.as_bytes()));
        assert!(slowly.next_grid().is_err(), "{text:?}, a byte at a time");
    }
}

#[test]
fn a_grid_owes_nothing_to_the_shape_of_the_one_before() {
    let padding = " ".repeat(64);
    let grids = ["[[1,2],[3,4]]", "[[5,6],[7,8]]", "[[1,2,3],[4,5,6]]", "[[1],[2]]", "[[3]]"];
    let text = grids.join("\n") + &padding;
    assert_eq!(read(&text), grids.join(" "));
    assert_refused(read(format!("[[1,2]]\n[[3,4],[5]]{padding}")), &["row 2 has 1 room"]);
}

#[test]
fn a_document_may_stop_after_some_grids() {
    let grids = Reader::default().stream(b"[[1]]\n[[2]]\n".chain(Silent));
    assert_eq!(describe(grids.into_document(2)), "[[1]] [[2]]");
}

#[test]
fn a_refused_shape_stops_the_reading() {
    let mut header = Vec::new();
    dungeon_formats::write(&mut header, dungeon_formats::Format::Npy, (4, 1), [0; 4]).unwrap();
    header.truncate(header.len() - 16);
    let wide = "1,".repeat(10_000);
    let texts = [
        &"5,6\n".repeat(5000),
        "[[1],[2],[3],[4]]\n",
        "1\n4 1\n",
        "4 3\n1 2 3\n",
        &wide.repeat(60),
        &format!("[[{}", wide.repeat(60)),
    ];
    for start in texts.map(str::as_bytes).into_iter().chain([&header[..]]) {
        let mut grids = Reader::default().stream(start.chain(Silent));
        grids.limit_shape(
            |rows, cols| if rows.max(cols) > 3 { Err("past 3".to_owned()) } else { Ok(()) },
        );
        let error = grids.next_grid().unwrap_err();
        assert!(
            error.kind() == ErrorKind::TooLarge && error.to_string().ends_with("past 3"),
            "{error}"
        );
    }
}
