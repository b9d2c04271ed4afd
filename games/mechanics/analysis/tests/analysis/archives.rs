use std::io::{Cursor, Write};

use pocketcade_analysis::{Error, read};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::files::shown;

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_notes_of_phyphox_and_of_a_mac_are_passed_over() {
    let zip = zipped(&[
        ("meta/time.csv", "event,time\nSTART,0\nPAUSE,9\n"),
        ("__MACOSX/._Raw Data.csv", "\0"),
        ("Raw Data.csv", "t,a\n1,2\n"),
    ]);
    assert_eq!(shown(read(&zip).unwrap()), "t,a | 1.0,2.0");
}

#[test]
fn readings_of_two_sensors_are_never_paired() {
    let zip = zipped(&[("Spin.csv", "t,x\n1.5,7\n"), ("Push.csv", "t,x,z\n1,2,3\n2,4,6\n")]);
    let rows = "t,Push x,z,Spin x | 1.0,2.0,3.0, | 2.0,4.0,6.0, | 1.5,,,7.0";
    assert_eq!(shown(read(&zip).unwrap()), rows);
}

#[test]
fn other_archives_are_refused_with_the_cause() {
    let mut zip = zipped(&[("a.csv", "t,a\n1,2\n")]);
    assert_eq!(read(&zip[..40]), Err(Error::DamagedZip));
    assert_eq!(read(&zipped(&[("[Content_Types].xml", "")])), Err(Error::Workbook));
    assert_eq!(read(&zipped(&[("cat.png", "")])), Err(Error::NoNumbers));
    let directory = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    zip[directory + 24..][..4].copy_from_slice(&(65u32 << 20).to_le_bytes());
    assert_eq!(read(&zip), Err(Error::TooLarge));
}
