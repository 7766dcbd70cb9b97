use dungeon_formats::{Format, Grid, Reader};

use crate::{GRID, assert_refused, describe, in_format, read, read_with, reader};

fn file(dictionary: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{dictionary:<117}\n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data]
        .concat()
}

fn npy(code: &str, fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if fortran { "True" } else { "False" };
    file(&format!("{{'descr': '{code}', 'fortran_order': {order}, 'shape': {shape}, }}"), data)
}

/// The bits of a small whole number as a 16-bit float, cut down from those of a 32-bit one.
fn half_float(room: i32) -> u16 {
    let bits = (room.abs() as f32).to_bits();
    let size = (bits >> 13).saturating_sub((127 - 15) << 10) as u16;
    size | u16::from(room < 0) << 15
}

/// A stream, a file and a mapped file must agree.
fn read_both_ways(bytes: &[u8]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rooms");
    std::fs::write(&path, bytes).unwrap();
    assert_eq!(describe(Reader::default().open(&path)), read(bytes));
    assert_eq!(describe(reader(|reader| reader.map_files = false).open(&path)), read(bytes));
    read(bytes)
}

#[test]
fn every_type_in_either_order_and_byte_order() {
    type Encode = fn(i32) -> Vec<u8>;
    let types: [(&str, Encode); 7] = [
        ("i1", |room| (room as i8).to_le_bytes().into()),
        ("i2", |room| (room as i16).to_le_bytes().into()),
        ("i4", |room| room.to_le_bytes().into()),
        ("i8", |room| i64::from(room).to_le_bytes().into()),
        ("f2", |room| half_float(room).to_le_bytes().into()),
        ("f4", |room| (room as f32).to_le_bytes().into()),
        ("f8", |room| f64::from(room).to_le_bytes().into()),
    ];
    for (code, encode) in types {
        for (fortran, rooms) in [(false, [-3, 8, 0, 15, -120, 7]), (true, [-3, 15, 8, -120, 0, 7])]
        {
            let little = Vec::from_iter(rooms.into_iter().flat_map(encode));
            let big =
                Vec::from_iter(rooms.into_iter().flat_map(|room| encode(room).into_iter().rev()));
            assert_eq!(read_both_ways(&npy(&format!("<{code}"), fortran, "(2, 3)", &little)), GRID);
            assert_eq!(read_both_ways(&npy(&format!(">{code}"), fortran, "(2, 3)", &big)), GRID);
        }
    }
    assert_eq!(read(npy("|u1", false, "(1, 2)", &[200, 1])), "[[200,1]]");
    assert_eq!(read(npy(">u2", false, "(1, 1)", &[255, 254])), "[[65534]]");
}

#[test]
fn a_type_may_have_any_of_numpys_names() {
    for code in ["i4", "=i4", "|i4", "i", "int32", "intc"] {
        assert_eq!(read_both_ways(&npy(code, false, "(1, 1)", &(-7_i32).to_ne_bytes())), "[[-7]]");
    }
    assert_eq!(read(npy("<i", false, "(1, 1)", &(-7_i32).to_le_bytes())), "[[-7]]");
    assert_eq!(read(npy(">q", false, "(1, 1)", &(-7_i64).to_be_bytes())), "[[-7]]");
    assert_eq!(read(npy("B", false, "(1, 1)", &[200])), "[[200]]");
}

#[test]
fn a_wide_fortran_array_keeps_its_rooms_in_place() {
    let data = Vec::from_iter((0..150).flat_map(|c| [c, 200]));
    let document = Reader::default().read(&npy("|u1", true, "(2, 150)", &data)[..]).unwrap();
    assert_eq!(
        document.grids().next().unwrap().rooms(),
        Vec::from_iter((0..150).chain([200; 150]))
    );
}

#[test]
fn a_file_in_fortran_order_is_transposed_across_the_seams_of_its_strips() {
    for (rows, cols) in [(3, 150), (150, 3), ((1 << 20) + 5, 2)] {
        let room = |r: usize, c: usize| ((7 * r + 3 * c) % 251) as u8;
        let data = Vec::from_iter((0..cols).flat_map(|c| (0..rows).map(move |r| room(r, c))));
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, npy("|u1", true, &format!("({rows}, {cols})"), &data)).unwrap();
        let expected = Grid::from_fn(rows, cols, |(r, c)| room(r, c).into()).unwrap();
        assert!(Reader::default().open(&file).unwrap().grids().eq([expected]), "{rows}x{cols}");
    }
}

#[test]
fn floats_at_the_edges_of_their_types() {
    let half = |bits: u16| read(npy("<f2", false, "(1, 1)", &bits.to_le_bytes()));
    assert_eq!([half(0x7BFF), half(0x8000), half(0xBC00)], ["[[65504]]", "[[0]]", "[[-1]]"]);
    assert_refused(half(0x0001), &["`5.960464477539063e-8`", "whole"]);
    assert_refused(half(0xFC00), &["`-inf`"]);
    assert_refused(half(0x7E00), &["`NaN`"]);
    let double = |value: f64| read(npy("<f8", false, "(1, 1)", &value.to_le_bytes()));
    assert_eq!(
        [double(-2147483648.0), double(2147483647.0)],
        ["[[-2147483648]]", "[[2147483647]]"]
    );
    for value in [-2147483649.0, 4294967296.0, 1e300, 1e-300, 0.5] {
        assert_refused(double(value), &["row 1, column 1"]);
    }
}

#[test]
fn a_header_may_have_its_keys_in_any_order() {
    let header = "{\"shape\":(1,2,),\"fortran_order\":False,\"descr\":\"|i1\"}";
    assert_eq!(read(file(header, &[1, 2])), "[[1,2]]");
    assert_refused(read(file("{'descr': '|i1', 'shape': (1, 1)}", &[1])), &["damaged"]);
}

#[test]
fn a_value_that_is_no_room_is_placed() {
    let second = |code, bytes: [u8; 8]| read(npy(code, true, "(2, 1)", &[[0; 8], bytes].concat()));
    assert_refused(
        second("<i8", (1_i64 << 31).to_le_bytes()),
        &["row 2, column 1", "`2147483648`", "range"],
    );
    assert_refused(second("<u8", u64::MAX.to_le_bytes()), &["`18446744073709551615`"]);
    assert_refused(second("<f8", 2.5_f64.to_le_bytes()), &["`2.5`", "whole"]);
    assert_refused(second("<f8", f64::NAN.to_le_bytes()), &["`NaN`"]);
    assert_refused(second("<f8", 2147483648.0_f64.to_le_bytes()), &["range"]);
    assert_refused(read(npy("<u4", false, "(1, 1)", &[255; 4])), &["`4294967295`"]);
}

#[test]
fn a_header_that_does_not_fit_is_refused() {
    assert_refused(
        read_both_ways(&npy("<i4", false, "(20000, 20000)", &[0; 8])),
        &["cut off", "1600000000 bytes"],
    );
    assert_refused(read_both_ways(&npy("<i4", false, "(1, 1)", &[0; 5])), &["goes on"]);
    assert_refused(read(npy("<i4", false, "(99999999999, 99999999999)", &[])), &["max_cells"]);
    assert_refused(read(npy("<i4", false, "(0, 3)", &[])), &["empty"]);
    assert_refused(read(npy("<i4", false, "(2,)", &[0; 8])), &["1 dimension"]);
    assert_refused(read(npy("|b1", false, "(1, 1)", &[1])), &["|b1"]);
    assert_refused(read(file("{'descr': }", &[])), &["damaged"]);
    assert_refused(read(file(&"[".repeat(100), &[])), &["plain array"]);
    assert_refused(read(b"\x93NUMPY\x02\x00\xff\xff\xff\xff"), &["4294967295 bytes"]);
    assert_refused(read(b"\x93NUMPY\x01"), &["cut off"]);
}

#[test]
fn settings_for_text_do_not_apply() {
    let array = npy("|i1", false, "(1, 1)", &[1]);
    assert_refused(read_with(in_format(Format::Csv), &array), &["format = npy"]);
    assert_refused(read_with(reader(|reader| reader.skip_rows = Some(1)), &array), &["skip_rows"]);
    assert_refused(read_with(in_format(Format::Npy), GRID), &[".npy"]);
}

#[test]
fn a_shape_as_python_2_wrote_it() {
    assert_eq!(read_both_ways(&npy("|i1", false, "(2L, 1L)", &[1, 2])), "[[1],[2]]");
}

#[test]
fn an_npz_is_told_how_to_get_an_array_out() {
    assert_refused(read(b"PK\x03\x04\x14\0\0\0"), &[".npz", "numpy.save("]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_is_mapped_unless_that_is_turned_off() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let code = if cfg!(target_endian = "big") { ">i4" } else { "<i4" };
    std::fs::write(&file, npy(code, false, "(1, 1)", &7_i32.to_ne_bytes())).unwrap();
    for map_files in [true, false] {
        let document = reader(|reader| reader.map_files = map_files).open(&file).unwrap();
        let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
        assert_eq!(maps.contains(file.path().to_str().unwrap()), map_files);
        assert_eq!(describe(Ok(document)), "[[7]]");
    }
}
