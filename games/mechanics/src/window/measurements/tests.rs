//! Real measurements, from the file to the graph of the run.

use std::f64::consts::TAU;

use egui::Event;
use egui::accesskit::{Action, ActionData};
use pocketcade_console::{Console, MemoryStorage, Request};
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT, live};

use crate::cartridge::NAME;
use crate::dataset::Dataset;

/// Ten seconds of a pendulum with a period of 1.5 s, as a phone would record them.
fn recording() -> String {
    let row = |index| {
        let time = 20.0 + f64::from(index) / 20.0;
        format!("{time:.2};{:.2}\n", 10.0 * libm::cos(TAU * time / 1.5)).replace('.', ",")
    };
    "\"Time (s)\";\"Angle (deg)\"\n".to_owned() + &(0..200).map(row).collect::<String>()
}

fn lab(storage: &MemoryStorage, size: egui::Vec2) -> Rig {
    let mut console = live(crate::cartridge(), storage);
    console.open(&Request::new(NAME).with("scene", "pendulum")).unwrap();
    Rig::new(console, size)
}

fn paste(rig: &mut Rig, text: &str) {
    rig.send([Event::Paste(text.into())]);
    rig.wait(0.1, 3);
}

fn stored(console: &mut Console) -> Vec<Dataset> {
    let items = console.shelf().items(NAME, Vec::new());
    items.iter().map(|it| Dataset::of(&it.item().text).unwrap()).collect()
}

#[test]
fn a_file_dropped_on_the_launcher_is_fitted_and_is_there_after_an_import() {
    let mut rig = Rig::new(live(crate::cartridge(), &MemoryStorage::default()), UPRIGHT);
    rig.outside.borrow_mut().file_name = Some("swing.csv".into());
    rig.outside.borrow_mut().drop_file(recording().leak().as_bytes());
    rig.wait(0.1, 4);
    assert!(rig.shows("swing") && rig.says("200 rows"));
    rig.press(&["Graph", "Fit", "Oscillation"]);
    assert!(rig.says("period = 1.5000"), "{}", rig.outside.borrow().announced);

    let (export, elsewhere) = (rig.into_console().export().unwrap(), MemoryStorage::default());
    live(crate::cartridge(), &elsewhere).import(export.as_bytes()).unwrap();
    let mut rig = lab(&elsewhere, DESKTOP);
    rig.press(&["Notebook", "Real data", "Graph"]);
    rig.wait(0.1, 3);
    assert!(rig.says("period = 1.5000"));
}

#[test]
fn it_is_laid_over_the_run_and_keeps_its_shift() {
    let mut rig = lab(&MemoryStorage::default(), DESKTOP);
    paste(&mut rig, &recording());
    rig.press(&["Graph", "Lay over the run"]);
    assert!(rig.shows("Measured Angle") && !rig.value("Length").is_empty());
    assert!(rig.shows("The measurement is in °, and this graph is in m."));
    rig.ask("Shift", Action::SetValue, Some(ActionData::NumericValue(0.25)));
    rig.press(&["Take off"]);
    assert!(!rig.shows("Measured Angle"));
    assert_eq!(stored(&mut rig.into_console())[0].alignment[0], 0.25);
}

#[test]
fn tables_are_listed_once_each_and_a_faulty_one_loses_nothing() {
    let mut rig = lab(&MemoryStorage::default(), DESKTOP);
    for file in ["F,x\n1,2\n2,4\n", &recording(), "F,x\n1,2\n2,4\n", "F,x\n1,2\n2,4o\n3,6\n"] {
        paste(&mut rig, file);
    }
    assert!(rig.says("line 3: “4o” stands among numbers"));
    rig.press(&["Pasted table", "Pasted table (2)"]);
    assert!(rig.says("200 rows"));
    rig.press(&["Remove table"]);
    assert!(rig.says("2 rows"));
    rig.press(&["Undo removal"]);
    assert!(rig.says("200 rows"));
    rig.press(&["Share"]);
    assert!(rig.shows("but no real data"));
    rig.press(&["Remove table"]);
    assert_eq!(stored(&mut rig.into_console()).len(), 1);
}

#[test]
fn the_frozen_table_opens_whole() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/measurements-1");
    let mut rig = lab(&pocketcade_testing::stored(folder.as_ref()), DESKTOP);
    rig.press(&["Notebook", "Real data"]);
    rig.wait(0.1, 3);
    assert!(rig.shows("swing") && rig.shows("Angle (deg)") && rig.says("200 rows"));
    rig.press(&["Graph"]);
    assert!(rig.says("period = 1.5000"));
}
