use pocketcade_analysis::{Answer, Column, Error, Job, Table, read, work};

/// Its headings and rows on one line.
pub(crate) fn shown(table: Table) -> String {
    String::from_utf8(table.to_csv(false)).unwrap().trim().replace('\n', " | ")
}

fn table(file: &str) -> String {
    shown(read(file.as_bytes()).unwrap_or_else(|error| panic!("{file:?}: {error:?}")))
}

#[test]
fn a_table_is_the_same_however_it_was_saved() {
    for file in [
        "t (s),x (m)\n0.5,-1.25\n1,2\n1.5,3\n",
        "\"t (s)\"\t\"x (m)\"\r\n5.0E-1\t-1.25E0\r\n1E0\t2E0\r\n1.5E0\t3E0",
        "\"t (s)\";\"x (m)\"\n5,0E-1;-1,25E0\n1;2\n1,5;3\n",
        "t [s]\tx [m]\r0,5\t−1,25\r1\t+2\r1,5\t3\r",
        "\u{feff}sep=;\nt(s);x（m）;;\n0,5;-1,25;;\n;;;\n1;2;;\n1,5;3;;\n",
        "Pendulum, by Ana\nMass,190\nLength,2\nBobs,1\nRoom,7\n\nt / s,x / m\n0.5,-1.25\n1,2\n1.5,3\nThe end\n",
        "Lab 3\n,,\n,t,,x\n,s,,m\n,0.5,,-1.25\n,1,,2\n,1.5,,3\n",
        "t,x\n(s),[m]\n0.5, -1.25\n1 , 2\n\"1.5\", \"3\"\nMean,1.25\n",
        "# made in 2024 at 30 Hz\n# t (s)  x (m)\n  0.5  -1.25\n  1   2\n# a pause\n 1.5 \t3\n",
        "t (s) x (m)\n0,5 -1,25\n1 2\n1,5 3\n",
        "t (s)\tx (m)\n0.5\t\t-1.25\n1\t\t\t2\n1.5\t\t3\n",
        "| t (s) | x (m) |\n|---|---|\n| 0.5 | -1.25 |\n| 1 | 2 |\n| 1.5 | 3 |\n",
        "t (s),x (m)\n0.5,-1.25\nt (s),x (m)\n1,2\n1.5,3\n",
        "t (s),\"x\n(m)\"\n0.5,-1.25\n1,2\n1.5,3\n",
        "t\tx (m)\n0.5 s\t-1.25 m\n1s\t2\n1.5 s\t3 m\n",
        "Results\nt (s);0,5;1;1,5\nx (m);-1,25;2;3\n",
    ] {
        assert_eq!(table(file), "t (s),x (m) | 0.5,-1.25 | 1.0,2.0 | 1.5,3.0", "{file:?}");
    }
}

#[test]
fn utf_16_is_read_through_the_worker() {
    let file = Vec::from_iter("\u{feff}θ (°)\tT\n5\t2\n".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(shown(Answer::table(&work(&Job::read(&file))).unwrap()), "θ (°),T | 5.0,2.0");
    assert_eq!(Answer::table(&work(&Job::read(&file[2..]))), Err(Error::NotPlain));
}

#[test]
fn trackers_layouts_are_read() {
    let two = "#multi:\n\tmass A\t\tmass B\t\nt\tx\ty\tx\ty\t\n0\t1\t2\t\t\t\n0,5\t\t\t3\t4\t\n";
    assert_eq!(table(two), "t,mass A x,mass A y,mass B x,mass B y | 0.0,1.0,2.0,, | 0.5,,,3.0,4.0");
    assert_eq!(table("mass_A\nt\tx\tv\n0\t1\t\n1\t2\t3\n"), "t,x,v | 0.0,1.0, | 1.0,2.0,3.0");
    assert_eq!(table("mass_A\n0\t1\n1\t2\n"), "c1,c2 | 0.0,1.0 | 1.0,2.0");
}

#[test]
fn missing_values_and_text_keep_their_places() {
    assert_eq!(table("a,b\n1,NaN\n2,\"\"\n#N/A,3\n4,-\n"), "a,b | 1.0, | 2.0, | ,3.0 | 4.0,");
    let named = "who\tL\tT\nTrial 1\t1\t2\nTrial 2\t3\t4\nTotal\t4\t6\n";
    assert_eq!(table(named), "who,L,T | ,1.0,2.0 | ,3.0,4.0");
}

#[test]
fn the_rest_of_the_file_shows_what_a_mark_means() {
    assert_eq!(table("a;b\n1.234;1.000,5\n"), "a,b | 1234.0,1000.5");
    assert_eq!(table("a\tb\n1,234\t0,5\n"), "a,b | 1.234,0.5");
    assert_eq!(table("a,b\n\"1,234\",\"1,000.5\"\n"), "a,b | 1234.0,1000.5");
    assert_eq!(table("a;b\n1 234,5;2.006,0\n"), "a,b | 1234.5,2006.0");
    assert_eq!(table("a\tb\n1\t2.006\n"), "a,b | 1.0,2.006");
}

#[test]
fn what_could_be_misread_is_refused_with_its_line() {
    for (file, error) in [
        ("a\tb\n1\t1,234\n", Error::UnclearMark(2, "1,234".into())),
        ("a;b\n0,5;950\n1,5;1.050\n", Error::UnclearMark(3, "1.050".into())),
        ("t,x\n0,5,1,25\n1,5,2,75\n", Error::Ragged(2)),
        ("t x y\n1 2 3\n4 6\n7 8 9\n", Error::Ragged(3)),
        ("t,x\n1,2\n\n\n2,3.O\n3,4\n", Error::NotNumber(5, "3.O".into())),
        ("t,x\n1,2o\n2,3\n3,4\n", Error::NotNumber(2, "2o".into())),
        ("t x\n0.5 2o\n2 3\n3 4\n", Error::NotNumber(2, "2o".into())),
        ("t,x,note\n1,2,\"oh\n2,3,\n", Error::NotNumber(2, "oh\n2,3,".into())),
        ("t,x\n1,2\nm,F\n2,3\n3,4\n", Error::SecondTable(3)),
        ("t,x\n1,2\n2,3\nt,x\n1,4\n", Error::SecondTable(4)),
        ("t,x\n1,90 cm\n2,1.1 m\n", Error::OtherUnit(3, "1.1 m".into())),
        ("cat,dog\nsun,moon\n", Error::NoNumbers),
        ("", Error::NoNumbers),
    ] {
        assert_eq!(read(file.as_bytes()), Err(error), "{file:?}");
    }
}

#[test]
fn a_file_that_would_fill_the_memory_is_refused() {
    assert_eq!(read(&vec![0; (64 << 20) + 1]), Err(Error::TooLarge));
    let sparse = "1\t".repeat(900) + &"\n1\t2".repeat(5000);
    assert_eq!(read(sparse.as_bytes()), Err(Error::TooWide(1000)));
    assert_eq!(read("1,".repeat(5000).as_bytes()), Err(Error::TooWide(1000)));
}

#[test]
fn a_heading_stays_text_in_a_spreadsheet_and_reads_back() {
    let column =
        |name: &str, unit: &str| Column { name: name.into(), unit: unit.into(), values: vec![0.1] };
    let table = Table {
        columns: vec![column("=1+1", "m"), column("sin(a)", ""), column("k, \"b\" c", "N/(m·s)")],
    };
    assert!(table.to_csv(false).starts_with(b"'=1+1 (m),"));
    for has_decimal_comma in [false, true] {
        assert_eq!(read(&table.to_csv(has_decimal_comma)).unwrap(), table);
    }
}

#[test]
fn any_jumble_gives_an_even_table_or_an_error() {
    let pieces = "1|23|0.5|1,234|-|e|E-|,|,|;|\t| |\n|\n|\n|\"|#|(|)|[|m|°|t|−|'|.|/|NaN|Total|\r";
    let (pieces, mut noise) = (Vec::from_iter(pieces.split('|')), crate::fits::noise(3));
    let mut pick = || pieces[((noise() + 1.0) / 2.0 * pieces.len() as f64) as usize];
    let mut tables = 0;
    for length in (0..60).cycle().take(3000) {
        let file = String::from_iter((0..length).map(|_| pick()));
        let Ok(table) = read(file.as_bytes()) else { continue };
        assert!(table.columns.iter().all(|it| it.values.len() == table.rows()), "{file:?}");
        tables += 1;
    }
    assert!(tables > 100);
}
