//! Key help and banners keep out of the way.

use egui::accesskit::Role;
use egui::{Event, Shape, vec2};
use egui_kittest::kittest::Queryable;
use pocketcade_console::Change;
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT, pointer};

use crate::large;

const FRAME_OFFER: &str = "Copy as code for a class’s site";

fn paints(rig: &Rig, words: &str) -> bool {
    let mut shapes = rig.harness.output().shapes.iter();
    shapes.any(|it| matches!(&it.shape, Shape::Text(text) if text.galley.text().contains(words)))
}

fn notify(rig: &mut Rig, message: &str) {
    rig.app_mut().notify(message);
    rig.send([]);
}

#[test]
fn on_a_desktop_the_first_key_shows_the_key_help_and_moves_nothing() {
    let mut rig = Rig::new(large("shape-sudoku", &[("level", "2")]), DESKTOP);
    rig.click("Row 1, column 2");
    let cell = rig.rect("Row 4, column 4");
    assert!(!paints(&rig, "all games"));
    assert!(rig.shows("Home: all games"), "a screen reader has it from the start");
    rig.keys("ArrowRight");
    assert!(paints(&rig, "all games"));
    assert_eq!(rig.rect("Row 4, column 4"), cell);
}

#[test]
fn the_longest_key_help_is_seen_whole_on_a_desktop() {
    let mut rig = Rig::new(large("shape-sudoku", &[("grade", "easy")]), DESKTOP);
    rig.keys("ArrowRight");
    assert!(rig.rect("Tab: buttons").max.y <= DESKTOP.y);
}

#[test]
fn typing_in_a_text_box_brings_no_key_help() {
    let mut rig = Rig::new(large("shape-sudoku", &[("level", "2")]), UPRIGHT);
    rig.press(&["New"]);
    rig.harness.get_by_role(Role::MultilineTextInput).focus();
    rig.send([]);
    rig.keys("1 Backspace Enter");
    assert!(!rig.shows("Key help"));
    rig.press(&["Close"]);
    rig.keys("ArrowRight");
    assert!(rig.shows("Key help"));
}

#[test]
fn one_banner_is_shown_at_a_time_and_the_others_wait() {
    let mut rig = Rig::new(large("mechanics", &[("scene", "ramp")]), UPRIGHT);
    notify(&mut rig, "The disk is full.");
    rig.click("Share");
    assert!(rig.shows(FRAME_OFFER) && !paints(&rig, "The disk is full."));
    let flash = rig.harness.get_by_role_and_label(Role::Label, "The link is copied.").rect();
    assert!(!flash.intersects(rig.rect(FRAME_OFFER)));
    rig.click("Dismiss");
    assert!(!rig.shows(FRAME_OFFER) && paints(&rig, "The disk is full."));
}

#[test]
fn no_banner_covers_or_moves_what_is_being_dragged() {
    let mut rig = Rig::new(large("soft-square", &[]), UPRIGHT);
    rig.click("Share");
    let field = rig.rect("Playfield");
    rig.send(pointer(field.center(), true));
    assert!(!paints(&rig, "The link is copied."));
    notify(&mut rig, "The disk is full.");
    rig.send([Event::PointerMoved(field.center() + vec2(20.0, 0.0))]);
    assert!(rig.rect("Playfield") == field && !paints(&rig, "The disk is full."));
    rig.send(pointer(field.center(), false));
    assert!(paints(&rig, "The disk is full."));
}

#[test]
fn a_long_notice_under_large_text_leaves_room_for_the_game() {
    let mut console = large("soft-square", &[]);
    console.change(Change::Preference("text-size", "200"));
    let mut rig = Rig::new(console, UPRIGHT);
    notify(&mut rig, &"The disk is full. ".repeat(30));
    let window = rig.harness.ctx.content_rect();
    assert!(rig.rect("Dismiss").max.y < window.center().y);
    rig.click("Dismiss");
    assert!(!paints(&rig, "The disk is full."));
}
