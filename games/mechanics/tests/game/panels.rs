//! The editor, the notebook and the homework at large text.

use pocketcade_console::{Console, Request};
use pocketcade_testing::{Walk, assert_large_text_reflows, live, play, stored};

use crate::{games, large};

fn scene(name: &str) -> Console {
    large("mechanics", &[("scene", name)])
}

fn swept() -> Console {
    let mut console = scene("pendulum");
    play(&mut console, "scatter:on sweep:L=1:3:0.5 wait:30");
    console
}

fn measured() -> Console {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/measurements-1");
    let mut console = live(games(), &stored(folder.as_ref()));
    console.open(&Request::new("mechanics").with("scene", "pendulum")).unwrap();
    console
}

fn editor() -> Vec<Walk> {
    vec![
        (scene("pendulum"), &["Edit", "Box", "More values", "Track", "Rope"]),
        (scene("pendulum"), &["Edit", "Lesson", "Add a measurement", "Period", "More values"]),
    ]
}

fn notebook() -> Vec<Walk> {
    vec![
        (swept(), &["Notebook", "What to sweep", "Compute", "Graph", "Work out", "Range"]),
        (measured(), &["Notebook", "Real data", "swing", "Graph"]),
    ]
}

fn homework() -> Vec<Walk> {
    let pupil = large("mechanics", &[("scene", "hooke"), ("pupil", "3")]);
    vec![(scene("hooke"), &["Show", "Set as homework"]), (pupil, &["Pupil 3: change the number"])]
}

#[test]
fn the_editor_reflows() {
    assert_large_text_reflows(editor);
}

#[test]
fn the_notebook_reflows() {
    assert_large_text_reflows(notebook);
}

#[test]
fn the_homework_reflows() {
    assert_large_text_reflows(homework);
}
