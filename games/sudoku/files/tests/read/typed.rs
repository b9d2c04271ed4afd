//! The files in `tests/typed`, which are written as people paste and type them.

use std::fs;
use std::path::Path;

use crate::{assert_reads, assert_refuses};

#[test]
fn each_file_gives_what_its_table_says() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/typed");
    let text = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let table = text("expected.tsv");
    let rows: Vec<_> = table.lines().filter_map(|row| row.split_once("\tconvert\t")).collect();
    assert_eq!(rows.len(), 31);
    for (name, expected) in rows {
        let file = text(name);
        for file in [file.replace('\n', "\r\n"), file.trim_end_matches('\n').to_owned(), file] {
            match expected.strip_prefix("error:") {
                Some(line) => assert_refuses(&file, &format!("line {line}: ")),
                None => assert_reads(&file, &expected.split(' ').collect::<Vec<_>>()),
            }
        }
    }
}
