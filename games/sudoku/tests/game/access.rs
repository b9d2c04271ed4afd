//! The view as a screen reader, a keyboard and large text have it.

use egui::accesskit::{Action, Role};
use egui::vec2;
use egui_kittest::kittest::{NodeT, Queryable};
use pocketcade_console::Change;
use pocketcade_testing::{DESKTOP, Rig};
use serde_json::json;

use crate::large;

const PUZZLE: (&str, &str) = ("puzzle", "1.342.1..14.43.1");

#[test]
fn a_sudoku_is_a_grid_whose_cells_say_what_they_hold() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    let rows = rig.harness.get_by_role(Role::Grid).get_all_by_role(Role::Row);
    let lengths: Vec<_> = rows.map(|row| row.get_all_by_role(Role::GridCell).count()).collect();
    assert_eq!(lengths, [4; 4]);
    assert_eq!(rig.value("Row 1, column 3"), "shape 3, given.");

    let cell = "Row 1, column 2";
    rig.ask(cell, Action::Focus, None);
    assert!(rig.is_on(cell) && !rig.is_on("Row 1, column 1"));
    assert_eq!(rig.value(cell), "empty.");
    assert!(rig.harness.get_by_label("Undo").accesskit_node().is_disabled());
    rig.press(&["Notes", "Shape 2", "Shape 4"]);
    assert!(rig.is_on("Notes"));
    assert_eq!(rig.value(cell), "empty, notes 2 4.");
    rig.press(&["Notes", "Shape 4"]);
    assert_eq!(rig.value(cell), "shape 4, yours. It clashes.");
    rig.press(&["Row 2, column 2"]);
    assert_eq!(rig.state()["cursor"], json!([1, 1]));
}

#[test]
fn a_button_keeps_the_focus_after_its_last_use() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    rig.keys("ArrowRight 2");
    rig.enter_on("Undo");
    rig.keys("Enter");
    assert_eq!(rig.state()["cells"], PUZZLE.1);
    assert!(rig.has_focus("Undo"));
    assert!(rig.harness.get_by_label("Undo").accesskit_node().is_disabled());
}

#[test]
fn a_bare_number_in_a_dialog_says_what_it_counts() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    rig.press(&["New puzzle"]);
    assert_eq!(
        [rig.value("1"), rig.value("easy")],
        ["Five levels, with shapes", "Ordinary Sudoku: 9×9, with digits"]
    );
}

#[test]
fn at_the_largest_text_a_phone_shows_the_grid_and_the_pad_whichever_way_it_is_held() {
    for size in [vec2(390.0, 844.0), vec2(844.0, 390.0)] {
        let mut console = large("shape-sudoku", &[("size", "9")]);
        console.change(Change::Preference("text-size", "200"));
        let rig = Rig::new(console, size);
        let window = rig.harness.ctx.content_rect();
        let grid = rig.harness.get_by_role(Role::Grid).rect();
        assert!(grid.width() > 0.85 * window.size().min_elem(), "{grid} in {size}");
        for rect in [grid, rig.rect("Clear"), rig.rect("Hint")] {
            assert!(window.contains_rect(rect), "{rect} in {size}");
        }
    }
}

#[test]
fn on_a_phone_larger_text_keeps_the_whole_sudoku_and_its_pad_in_view() {
    for (size, width) in [("125", 344.0), ("125", 360.0), ("150", 360.0), ("200", 360.0)] {
        let mut console = large("shape-sudoku", &[("size", "9")]);
        console.change(Change::Preference("text-size", size));
        let rig = Rig::new(console, vec2(width, 640.0));
        let window = rig.harness.ctx.content_rect();
        let grid = rig.harness.get_by_role(Role::Grid).rect();
        assert!(rig.rect("More").min.y > rig.rect("Notes").max.y, "two rows of tools at {size}%");
        assert!(grid.width() > 0.75 * window.width(), "{grid} at {size}%");
        for rect in [grid, rig.rect("Shape 5"), rig.rect("Clear")] {
            assert!(window.contains_rect(rect), "{rect} at {size}%");
        }
    }
}
