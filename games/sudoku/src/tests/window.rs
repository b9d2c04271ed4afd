//! What the large view of Shape Sudoku has for a daily player.

use egui::{Event, Key, Modifiers, Rect, Shape};
use pocketcade_sudoku_solver::{Dealer, Technique};
use pocketcade_testing::{DESKTOP, Rig, SIDEWAYS, UPRIGHT, pointer};

use super::large;
use crate::game::Hint;
use crate::program::Sudoku;

pub(super) const SMALL: &str = "..34.4.221.34.2.";

pub(super) fn playing(options: &[(&str, &str)], size: egui::Vec2) -> Rig {
    Rig::new(large("shape-sudoku", options), size)
}

pub(super) fn tap(rig: &mut Rig, labels: &[&str]) {
    for label in labels {
        rig.wait(0.6, 1);
        rig.click(label);
    }
}

/// Presses and releases the key at `place`, which is called `key` and may type some `text`.
fn chord(rig: &mut Rig, [key, place]: [Key; 2], modifiers: Modifiers, text: Option<&str>) {
    let edge =
        |pressed| Event::Key { key, physical_key: Some(place), pressed, repeat: false, modifiers };
    rig.send(
        [Some(edge(true)), text.map(|text| Event::Text(text.into())), Some(edge(false))]
            .into_iter()
            .flatten(),
    );
}

/// Every kind of move that a hard puzzle takes, with the places that its hints name.
#[test]
fn a_hard_puzzle_is_solved_on_a_phone_by_touch_alone() {
    let puzzle = Dealer::needing("x-wing".parse().unwrap(), 1).finish().to_string();
    let mut rig = playing(&[("puzzle", &puzzle)], UPRIGHT);
    tap(&mut rig, &["More", "Fill notes"]);
    let mut is_noting = false;
    while let Some(step) =
        rig.console().playing::<Sudoku>().unwrap().game().candidates().next_step()
    {
        let mut taps = Vec::new();
        if std::mem::replace(&mut is_noting, step.place.is_none()) != is_noting {
            taps.extend(rig.clicking("Notes"));
        }
        for it in step.place.iter().chain(&step.remove) {
            taps.extend(rig.clicking(&format!(
                "Row {}, column {}",
                it.cell / 9 + 1,
                it.cell % 9 + 1
            )));
            taps.extend(rig.clicking(&format!("Shape {}", it.shape)));
        }
        let before = rig.state();
        taps.chunks(2).for_each(|edge| rig.frame(edge.to_vec()));
        rig.frame([]);
        assert_ne!(rig.state(), before);
    }
    assert!(rig.state()["screen"] == "done" && rig.shows("Grade: hard"));
}

#[test]
fn a_drag_selects_cells_for_a_note() {
    let mut rig = playing(&[("puzzle", SMALL)], UPRIGHT);
    let [from, to] = ["Row 1, column 1", "Row 1, column 2"].map(|cell| rig.rect(cell).center());
    rig.send(pointer(from, true));
    rig.send([Event::PointerMoved(to)]);
    rig.send(pointer(to, false));
    tap(&mut rig, &["Shape 2"]);
    assert_eq!(rig.state()["notes"].as_array().unwrap()[..3], ["2", "2", ""]);
}

#[test]
fn with_the_shape_first_a_tap_puts_it_or_takes_it_back() {
    let mut rig = playing(&[("puzzle", SMALL)], UPRIGHT);
    tap(&mut rig, &["More", "Digit first", "Shape 3", "Row 2, column 1", "Row 4, column 2"]);
    assert_eq!(rig.state()["cells"], "..3434.221.3432.");
    assert_eq!(rig.value("Shape 3"), "0 left");
    tap(&mut rig, &["Row 2, column 1"]);
    assert_eq!(rig.state()["cells"], "..34.4.221.3432.");
}

#[test]
fn chords_write_notes_select_and_undo() {
    let mut rig = playing(&[("puzzle", SMALL)], DESKTOP);
    chord(&mut rig, [Key::Exclamationmark, Key::Num1], Modifiers::SHIFT, Some("!"));
    assert_eq!(rig.state()["notes"][0], "1");
    // On a French keyboard a digit needs Shift.
    chord(&mut rig, [Key::Num2; 2], Modifiers::SHIFT, Some("2"));
    assert_eq!(rig.state()["cells"], "2.34.4.221.34.2.");
    chord(&mut rig, [Key::Z; 2], Modifiers::COMMAND, None);
    assert_eq!(rig.state()["cells"], SMALL);
    chord(&mut rig, [Key::Y; 2], Modifiers::COMMAND, None);
    chord(&mut rig, [Key::ArrowRight; 2], Modifiers::SHIFT, None);
    assert_eq!(rig.state()["selected"], serde_json::json!([[0, 0], [0, 1]]));
    assert_ne!(rig.state()["cells"], SMALL);
}

#[test]
fn the_longest_hints_keep_their_conclusion_in_view_and_are_drawn_as_arrows() {
    let puzzle = Dealer::needing("forcing-net".parse().unwrap(), 1).finish().to_string();
    for size in [UPRIGHT, SIDEWAYS] {
        let mut console = large("shape-sudoku", &[("puzzle", &puzzle)]);
        let is_net = |console: &pocketcade_console::Console| {
            let hint = console.playing::<Sudoku>().unwrap().game().hint();
            matches!(hint, Some(Hint::Step(step)) if step.rating.technique == Technique::ForcingNet)
        };
        while !is_net(&console) {
            console.send(pocketcade_kernel::Key::Char('h'));
        }
        let rig = Rig::new(console, size);
        let words = rig.state()["hint"]["text"].as_str().unwrap().to_owned();
        let conclusion = words.rsplit(". ").next().unwrap();
        let shown = rig.rect(if rig.shows(&words) { &words } else { conclusion });
        assert!(Rect::from_min_size(egui::Pos2::ZERO, size).contains_rect(shown));
        assert!(!shown.intersects(rig.rect("Apply")));
        let is_head = |shape: &&Shape| matches!(shape, Shape::Path(path) if path.points.len() == 3);
        assert!(rig.painted_in(rig.rect("Puzzle")).iter().filter(is_head).count() >= 3);
    }
}

#[test]
fn a_nudge_leaves_the_pad_in_view() {
    let mut rig = playing(&[("size", "9")], UPRIGHT);
    tap(&mut rig, &["Nudge", "Nudge"]);
    assert!(rig.shows("What to find: Hidden single") && rig.shows("Shape 9"));
}

#[test]
fn practice_is_chosen_in_the_dialog_and_teaches_first() {
    let mut rig = playing(&[("level", "1")], UPRIGHT);
    tap(&mut rig, &["New", "Practice", "X-wing"]);
    assert!(rig.shows("Find two rows"));
    tap(&mut rig, &["Back to the shapes", "Hint", "Apply"]);
    assert!(rig.shows("You found the X-wing") && rig.shows("Another"));
}

#[test]
fn a_button_pastes_and_another_prints() {
    let mut rig = playing(&[("level", "1")], UPRIGHT);
    rig.outside.borrow_mut().clipboard = Some(format!("https://example.org/#{SMALL}"));
    tap(&mut rig, &["New", "Paste"]);
    assert_eq!(rig.state()["givens"], SMALL);
    tap(&mut rig, &["More", "Print", "This one"]);
    let saved = &rig.outside.borrow().saved;
    assert!(
        matches!(&saved[..], [(name, pdf)] if name == "sudoku.pdf" && pdf.starts_with(b"%PDF"))
    );
}

#[test]
fn the_clock_and_the_marks_of_clashes_can_be_turned_off() {
    let mut rig = playing(&[("puzzle", SMALL)], UPRIGHT);
    rig.keys("3");
    assert!(rig.shows("0:00") && rig.value("Row 1, column 1").contains("clashes"));
    tap(&mut rig, &["More", "Clock", "Clashes"]);
    assert!(!rig.shows("0:00") && !rig.value("Row 1, column 1").contains("clashes"));
}

#[test]
fn closing_a_hint_takes_it_off_the_board_unapplied() {
    let mut rig = playing(&[("size", "9")], UPRIGHT);
    let cells = rig.state()["cells"].clone();
    tap(&mut rig, &["Hint", "Back to the shapes"]);
    assert!(rig.state()["hint"].is_null() && !rig.shows("Apply"));
    tap(&mut rig, &["Nudge"]);
    assert!(rig.state()["nudge"] == 1 && rig.state()["cells"] == cells);
}

/// A browser's clipboard comes as a file.
#[test]
fn refused_text_stays_in_the_box_with_its_buttons_in_view() {
    // The dialog's page ends at 622.
    let mut rig = playing(&[("level", "1")], UPRIGHT);
    rig.outside.borrow_mut().disk = b"..34.4.221.34.2";
    tap(&mut rig, &["New", "Open a file…"]);
    rig.wait(0.6, 2);
    assert!(rig.shows("cannot be played"));
    assert_eq!(rig.value("Your own puzzle"), "..34.4.221.34.2");
    assert!(rig.rect("Play it").max.y <= 622.0, "{:?}", rig.rect("Play it"));
}

#[test]
fn a_new_puzzle_begins_with_no_digit_held() {
    let mut rig = playing(&[("puzzle", SMALL)], UPRIGHT);
    tap(&mut rig, &["More", "Digit first", "Shape 3", "New", "Variants", "4×4", "Play"]);
    let cells = rig.state()["cells"].as_str().unwrap().to_owned();
    let empty = cells.find('.').unwrap();
    tap(&mut rig, &[&format!("Row {}, column {}", empty / 4 + 1, empty % 4 + 1)]);
    assert_eq!(rig.state()["cells"], cells);
}
