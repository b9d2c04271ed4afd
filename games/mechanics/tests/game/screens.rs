//! What must hold on every screen.

use std::ffi::OsStr;

use pocketcade_console::{Console, MemoryStorage};
use pocketcade_testing::{
    Rig, UPRIGHT, Visitor, Walk, assert_all_text_reads,
    assert_every_button_is_reached_at_the_largest_text, assert_large_text_reflows, in_romanian,
    live, terminal,
};

use crate::{games, large};

/// A link to each ready scene, with a script that plays a little of it.
fn ready_scenes() -> impl Iterator<Item = String> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scenes")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    let link = |name: &OsStr| format!("game=mechanics&scene={}|g wait:45", name.display());
    paths.into_iter().map(move |path| link(path.file_stem().unwrap()))
}

const NOTEBOOK: &[&str] = &["Notebook", "Sweep: Length", "Graph", "Range"];

fn walks() -> Vec<Walk> {
    let scene = |name| large("mechanics", &[("scene", name)]);
    vec![
        (scene("second-law"), &["Go", "Graphs", "Edit", "Show", "Ruler", "Present"]),
        (scene("pendulum"), &["Edit", "Lesson", "Add a measurement", "Period", "More values"]),
        (scene("pendulum"), NOTEBOOK),
        (scene("collisions"), &["Go", "?Scenes"]),
        (scene("hooke"), &["Show", "Set as homework"]),
        (
            large("mechanics", &[("scene", "hooke"), ("pupil", "3")]),
            &["Show", "Task", "Pupil 3: change the number"],
        ),
    ]
}

#[test]
fn all_text_reads_in_both_themes() {
    assert_all_text_reads(walks, "dark");
    assert_all_text_reads(walks, "light");
}

#[test]
fn at_the_largest_text_every_button_can_be_brought_into_view() {
    assert_every_button_is_reached_at_the_largest_text(walks);
}

/// The gallery then has a table and a scene of the player's own.
fn with_own_scenes() -> Console {
    let mut console = live(games(), &MemoryStorage::default());
    let table = r#"table={"columns":[["x",""]],"rows":[[1]]}"#;
    let own =
        r#"scene={"mechanics":1,"bodies":[{"name":"a","shape":"disc","radius":1,"at":[2,2]}]}"#;
    for option in [table, own] {
        console.follow_link(&format!("?game=mechanics&{option}")).unwrap();
    }
    console
}

#[test]
fn large_text_reflows() {
    assert_large_text_reflows(|| {
        let scene = |name| large("mechanics", &[("scene", name)]);
        vec![
            (scene("ramp"), &["Show", "Present"]),
            (scene("collisions"), &["Graphs", "This scene's", "Angular momentum", "Bodies"]),
            (with_own_scenes(), &["?More", "Scenes", "Remove My scene"]),
        ]
    });
}

#[test]
fn the_window_is_all_romanian() {
    let scenes = ready_scenes();
    let refused = ["set:q=1", r#"edit:{"/bodies/0/mass":-1.5}"#]
        .map(|token| format!("game=mechanics&scene=ramp|{token}"));
    let mut visitor = Visitor::new(games(), &["mechanics"]);
    let homework = ["homework|", "pupil=3|answer:1.5 set:q=1"]
        .map(|it| format!("game=mechanics&scene=ramp&{it}"));
    visitor.pass_over("mechanics", "Lecție");
    visitor.explore_all(scenes.chain(refused).chain(homework));
    visitor.has_seen_only_romanian(&["Date în CSV"]);
}

/// The visitor lets no time pass, so it never sees a table that a sweep has filled.
#[test]
fn the_lists_of_a_lesson_are_all_romanian() {
    let mut rig = Rig::new(in_romanian(games(), "game=mechanics&scene=pendulum"), UPRIGHT);
    let mut visitor = Visitor::new(games(), &["mechanics"]);
    let lists = ["Adaugă un glisor", "Alege o întrebare", "Adaugă o măsurătoare"];
    for control in ["Modifică", "Lecție"].into_iter().chain(lists).chain(["Perioadă"]) {
        rig.press(&[control]);
        visitor.read(&rig);
    }
    visitor.has_seen_only_romanian(&[]);
}

#[test]
fn a_filled_notebook_is_all_romanian() {
    let start = "game=mechanics&scene=pendulum|scatter:on sweep:L=1:3:0.5 wait:30";
    let mut rig = Rig::new(in_romanian(games(), start), UPRIGHT);
    let mut visitor = Visitor::new(games(), &["mechanics"]);
    for step in ["Caiet", "Calculează", "Grafic", "Determină", "Interval", "Regresie", "Putere"] {
        rig.press(&[step]);
        visitor.read(&rig);
    }
    assert!(rig.shows("exponent = "));
    visitor.has_seen_only_romanian(&[]);
}

#[test]
fn the_terminal_is_all_romanian_and_whole_at_80_by_24() {
    terminal::assert_romanian_and_whole(
        games(),
        ready_scenes().chain(["game=mechanics&scene=atwood&pupil=3|g wait:45".into()]),
    );
}
