//! A walk through the screens, for what must hold on all of them.

use egui::Vec2;
use egui_kittest::kittest::Queryable;
use pocketcade_runtime::Console;

use crate::rig::{Rig, large, launcher};

/// Where each walk starts, and the buttons that it presses.
fn walks() -> Vec<(Console, &'static [&'static str])> {
    let scene = |name| large("mechanics", &[("scene", name)]);
    vec![
        (launcher(), &["Scores and settings", "Text size, theme and language"]),
        (large("soft-square", &[]), &["Launch", "Scenes", "Variants", "Keys", "C colour"]),
        (large("soft-square", &[]), &["?Energy", "?View", "Force", "Present"]),
        (large("shape-sudoku", &[]), &["Start", "More", "Digits", "More", "Hint", "?Menu"]),
        (large("shape-sudoku", &[("size", "9")]), &["More", "Digits", "?New puzzle", "?New"]),
        (large("matching-pairs", &[]), &["Easy", "Row 1, column 1", "?Handheld", "?LCD"]),
        (large("matching-pairs", &[("players", "2")]), &["Hard", "?Share", "?Ways"]),
        (scene("second-law"), &["Go", "Graphs", "Edit", "Show", "Ruler", "Present"]),
        (scene("collisions"), &["Go", "?Scenes"]),
    ]
}

/// Calls `check` with each screen, and the way to it. A button whose label follows a `?` is not
/// there at every size.
pub(crate) fn visit(size: Vec2, preference: [&str; 2], mut check: impl FnMut(&mut Rig, &str)) {
    for (mut console, walk) in walks() {
        console.prefer(preference[0], preference[1]);
        let mut way = format!("{size} {preference:?} {}", console.state()["game"]);
        let mut rig = Rig::new(console, size);
        check(&mut rig, &way);
        for step in walk {
            let label = step.trim_start_matches('?');
            if label == *step || rig.harness.query_by_label(label).is_some() {
                rig.press(&[label]);
                rig.wait(0.6, 2);
                way = format!("{way}, {label}");
                check(&mut rig, &way);
            }
        }
    }
}
