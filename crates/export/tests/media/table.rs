//! Tables as CSV.

use std::io::ErrorKind;

use pocketcade_export::{Column, Csv, Table};

fn text(table: &Table, has_decimal_comma: bool) -> String {
    String::from_utf8(table.to_csv(has_decimal_comma)).unwrap()
}

fn sample() -> Table {
    let mut table = Table::new([Column::count("frame"), Column::new("a.x", "m")]);
    table.push(&[0.0, 0.1 + 0.2]);
    table.push(&[100.0, f64::NAN]);
    table
}

#[test]
fn decimal_commas_bring_semicolons_and_leave_the_headings_alone() {
    assert_eq!(text(&sample(), false), "frame,a.x\n0,0.30000000000000004\n100,\n");
    assert_eq!(text(&sample(), true), "frame;a.x\n0;0,30000000000000004\n100;\n");
}

#[test]
fn a_download_says_that_it_is_in_utf_8() {
    let mut table = Table::new(["n", "θ (°)"].map(|name| Column::new(name, ""))).with_count(0);
    table.push(&[1.0, 2.0]);
    assert_eq!(table.to_download(false), "\u{FEFF}n,θ (°)\n1,2.0\n".as_bytes());
}

#[test]
fn a_name_stays_one_cell_of_text() {
    let names = ["=1", " @a", "-1;=2", "a,\"b\"\n"].map(|name| Column::new(name, ""));
    assert_eq!(text(&Table::new(names), false), "'=1,' @a,\"'-1;=2\",\"a,\"\"b\"\" \"\n");
}

#[test]
fn an_error_in_writing_keeps_its_kind() {
    let mut room = [0; 10];
    let mut csv = Csv::new(&mut room[..], false);
    csv.write(&sample()).unwrap();
    assert_eq!(csv.finish().unwrap_err().kind(), ErrorKind::WriteZero);

    let mut csv = Csv::new(&mut room[..], false);
    let error = (0..10_000).try_for_each(|_| csv.write(&sample())).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::WriteZero);
}
