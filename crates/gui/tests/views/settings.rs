//! The theme, the text size and the language, and the dialog that sets them.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, Theme, Vec2, ViewportId, vec2};
use egui_kittest::kittest::Queryable;
use pocketcade_console::{Change, MemoryStorage};
use pocketcade_kernel::Button;
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT, key};

use crate::{large, launcher};

const PROJECTOR: Vec2 = vec2(1920.0, 1080.0);

trait Pad {
    fn zoom(&self) -> f32;
    fn pad(&mut self, buttons: &[Button]);
    fn ctrl(&mut self, pressed: Key);
}

impl Pad for Rig {
    fn zoom(&self) -> f32 {
        self.harness.ctx.zoom_factor()
    }

    fn pad(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.outside.borrow_mut().edges = vec![(button, true), (button, false)];
            self.send([]);
        }
    }

    fn ctrl(&mut self, pressed: Key) {
        let (physical_key, modifiers) = (None, Modifiers::COMMAND);
        let down =
            Event::Key { key: pressed, physical_key, pressed: true, repeat: false, modifiers };
        self.send([down, key(pressed, false)]);
    }
}

#[test]
fn the_theme_is_the_systems_until_one_is_chosen_and_is_then_remembered() {
    let (mut console, storage) = (launcher(), MemoryStorage::default());
    console.keep_saves(storage.clone());
    let mut rig = Rig::new(console, DESKTOP);
    for system in [None, Some(Theme::Light), Some(Theme::Dark)] {
        rig.harness.input_mut().system_theme = system;
        rig.send([]);
        assert_eq!(rig.harness.ctx.theme(), system.unwrap_or(Theme::Dark));
    }
    rig.press(&["Settings", "Light", "150%"]);
    assert!(rig.is_on("Light") && !rig.is_on("System"));

    let mut console = launcher();
    console.keep_saves(storage);
    let rig = Rig::new(console, DESKTOP);
    assert_eq!((rig.harness.ctx.theme(), rig.zoom()), (Theme::Light, 1.5));
}

#[test]
fn the_first_screen_offers_the_other_language_in_its_own_words() {
    let mut rig = Rig::new(launcher(), UPRIGHT);
    rig.click("Română");
    rig.press(&["Setări"]);
    assert!(rig.shows("Licențe"));
    rig.keys("Escape");
    rig.click("English");
    assert_eq!(rig.console().settings().language(), "en");
}

#[test]
fn a_value_from_a_later_release_is_the_default() {
    let mut console = launcher();
    console.change(Change::Preference("text-size", "900"));
    console.change(Change::Preference("theme", "sepia"));
    let mut rig = Rig::new(console, DESKTOP);
    rig.keys("F10");
    assert!(rig.is_on("100%") && rig.is_on("System"));
}

#[test]
fn a_game_waits_under_the_settings_and_escape_only_closes_them() {
    let mut rig = Rig::new(large("shape-sudoku", &[("size", "9")]), DESKTOP);
    let before = rig.state();
    rig.keys("F10");
    assert_eq!(rig.harness.get_all_by_role(Role::RadioGroup).count(), 3);
    rig.keys("5");
    rig.wait(3.0, 6);
    rig.keys("Escape");
    assert!(!rig.shows("Licences"));
    assert_eq!(rig.state(), before);
}

#[test]
fn a_gamepad_reaches_the_settings_above_the_switches() {
    use Button::{Down, Menu, Right, Select, Up};
    let mut rig = Rig::new(launcher(), DESKTOP);
    rig.pad(&[Up, Select, Up, Select, Right, Select]);
    assert_eq!(rig.zoom(), 1.25);
    assert!(rig.console().settings().is_on("sound"));
    rig.pad(&[Menu, Down, Select]);
    assert!(!rig.console().settings().is_on("sound"));
}

#[test]
fn ctrl_with_plus_minus_and_zero_sets_the_text_size() {
    use Key::{Equals, Minus, Num0, Plus};
    let mut rig = Rig::new(launcher(), DESKTOP);
    let presses = [Minus, Plus, Equals, Plus, Plus, Minus, Num0];
    let zooms = presses.map(|pressed| {
        rig.ctrl(pressed);
        rig.zoom()
    });
    assert_eq!(zooms, [1.0, 1.25, 1.5, 2.0, 2.0, 1.5, 1.0]);
}

#[test]
fn a_browsers_zoom_enlarges_a_magnified_page() {
    let mut rig = Rig::new(launcher(), PROJECTOR);
    rig.outside.borrow_mut().is_browser = true;
    rig.send([]);
    assert_eq!(rig.harness.ctx.pixels_per_point(), 1.5);
    let viewports = &mut rig.harness.input_mut().viewports;
    viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(2.0);
    rig.window /= 2.0;
    rig.send([]);
    assert_eq!(rig.harness.ctx.pixels_per_point(), 3.0);
}

#[test]
fn on_a_phone_the_largest_text_is_two_taps_from_the_usual_size() {
    let mut console = large("shape-sudoku", &[("size", "9")]);
    console.change(Change::Preference("text-size", "200"));
    let mut rig = Rig::new(console, UPRIGHT);
    assert!(rig.shows("Share"), "it is the last to be folded away");
    rig.click("Settings");
    assert!(rig.shows("Full screen"), "the toolbar has no room for it");
    rig.click("100%");
    assert_eq!(rig.zoom(), 1.0);
}
