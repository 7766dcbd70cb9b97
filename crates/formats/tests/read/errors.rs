use std::io::{self, Read};

use dungeon_formats::ErrorKind::{Ambiguous, Io, Malformed, TooLarge};
use dungeon_formats::{Format, Reader};

use crate::reader;

#[test]
fn an_error_gives_its_kind_and_place_and_names_no_flag() {
    for (text, kind, place) in [
        ("1,2\n3,x", Malformed, Some((2, Some(3)))),
        ("1,2\n3,line 9: too large: ", Malformed, Some((2, Some(3)))),
        ("1,2\n3", Malformed, Some((2, None))),
        ("K 3\n1 5", Malformed, Some((1, None))),
        ("", Malformed, None),
        ("\n1 2\n3 4", Ambiguous, Some((2, None))),
        ("0,1\n5,6", Ambiguous, Some((1, None))),
        ("[[5, 1.000]]", Ambiguous, Some((1, Some(6)))),
        ("[[010]]", Ambiguous, Some((1, Some(3)))),
        ("[[1,2,3],\n [4,5,6]]", TooLarge, Some((2, None))),
        ("9 9\n1 2 3", TooLarge, Some((1, None))),
    ] {
        let error = reader(|reader| reader.max_cells = 5).read(text.as_bytes()).unwrap_err();
        assert_eq!((error.kind(), error.place()), (kind, place), "{error}");
        assert!(!error.to_string().contains("--"), "{error}");
    }
}

#[test]
fn a_failing_stream_is_not_taken_for_the_end_of_a_grid() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    for start in ["", "1,2\n3,4", "[[1,2", "1\n1 1\n5", "[[1]]\n"] {
        let error = Reader::default().read(start.as_bytes().chain(Failing)).unwrap_err();
        assert_eq!((error.kind(), error.place()), (Io, None), "{start:?}: {error}");
        assert_eq!(error.io_error().map(io::Error::kind), Some(io::ErrorKind::TimedOut));
    }
}

#[test]
fn each_format_has_its_own_name_and_ending() {
    let named =
        Vec::from_iter(Format::all().map(|it| format!("{it:?} {} .{}", it.name(), it.ending())));
    assert_eq!(
        named,
        ["Json json .json", "Rows rows .txt", "Csv csv .csv", "Judge judge .in", "Npy npy .npy"]
    );
}
