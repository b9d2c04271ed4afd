//! The views as a screen reader has them: read from AccessKit's tree, and worked by its actions.

use egui::accesskit::{Action, ActionData, ActionRequest, Role, Toggled};
use egui::{Event, Rect, Shape};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};
use pocketcade_runtime::Request;
use serde_json::json;

use crate::rig::{DESKTOP, Rig, UPRIGHT, large, launcher};

const PUZZLE: (&str, &str) = ("puzzle", "1.342.1..14.43.1");

impl Rig {
    fn has_focus(&self, label: &str) -> bool {
        self.harness.get_by_label(label).is_focused()
    }

    fn says(&self, words: &str) -> bool {
        self.outside.borrow().announced.contains(words)
    }

    fn enter_on(&mut self, label: &str) {
        self.ask(label, Action::Focus, None);
        self.keys("Enter");
    }

    /// Asks the widget called `label` for an action that it offers.
    pub(crate) fn ask(&mut self, label: &str, action: Action, data: Option<ActionData>) {
        let node = self.harness.get_by_label(label).accesskit_node();
        assert!(node.data().supports_action(action), "{label} offers no {action:?}");
        let (target_node, target_tree) = node.locate();
        let request = ActionRequest { action, target_node, target_tree, data };
        self.send([Event::AccessKitActionRequest(request)]);
    }

    pub(crate) fn press(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.ask(label, Action::Click, None));
    }

    pub(crate) fn value(&self, label: &str) -> String {
        self.harness.get_by_label(label).accesskit_node().value().unwrap()
    }

    pub(crate) fn is_on(&self, label: &str) -> bool {
        let node = self.harness.get_by_label(label).accesskit_node();
        node.toggled() == Some(Toggled::True) || node.is_selected() == Some(true)
    }
}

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
fn a_card_names_its_face_only_while_it_is_up() {
    let mut rig = Rig::new(large("matching-pairs", &[]), DESKTOP);
    rig.press(&["Easy"]);
    let card = "Row 1, column 2";
    rig.ask(card, Action::Focus, None);
    let mut cards = rig.harness.get_all_by_role(Role::GridCell);
    assert!(cards.all(|card| card.accesskit_node().value().unwrap() == "face down"));
    drop(cards);
    rig.press(&[card]);
    let face = rig.state()["cards"][1]["face"].as_u64().unwrap() as usize;
    assert_eq!(rig.value(card), pocketcade_matching_pairs::PICTURES[face]);
}

#[test]
fn a_slider_is_stepped_and_set_in_its_own_units() {
    let mut rig = Rig::new(large("soft-square", &[]), DESKTOP);
    let number = |value| Some(ActionData::NumericValue(value));
    for (action, data, reading) in [
        (Action::Increment, None, "5°"),
        (Action::SetValue, number(30.0), "30°"),
        (Action::Decrement, None, "25°"),
        (Action::SetValue, number(f64::NAN), "25°"),
        (Action::SetValue, number(1e9), "90°"),
    ] {
        rig.ask("tilt", action, data);
        assert_eq!(rig.value("tilt"), reading);
    }
    rig.ask("pull", Action::SetValue, number(0.25));
    assert_eq!(rig.harness.get_by_label("pull").accesskit_node().numeric_value(), Some(0.25));
    assert!(rig.is_on("Gravity"));
    rig.press(&["Scenes"]);
    assert!(rig.is_on("Scenes") && !rig.is_on("Laws"));
}

#[test]
fn a_button_keeps_the_focus_when_its_words_change() {
    let mut rig = Rig::new(large("soft-square", &[]), DESKTOP);
    rig.ask("Pause", Action::Focus, None);
    rig.keys("Enter");
    assert!(rig.harness.get_by_label("Go on").accesskit_node().is_focused());
}

#[test]
fn the_launcher_the_settings_and_the_handheld_obey() {
    let mut rig = Rig::new(launcher(), DESKTOP);
    rig.press(&["Scores and settings", "Sudoku’s levels in digits"]);
    assert!(rig.is_on("Sudoku’s levels in digits"));

    let mut console = launcher();
    console.turn("large-view", false);
    console.open(&Request::new("matching-pairs")).unwrap();
    let mut rig = Rig::new(console, UPRIGHT);
    rig.press(&["Select", "Down", "Right"]);
    assert_eq!(rig.state()["cursor"], json!([1, 1]));
    assert_eq!(rig.value("Screen"), rig.console().spoken());
}

/// What the live region holds.
fn news(rig: &Rig) -> String {
    rig.harness.get_by_role(Role::Log).accesskit_node().label().unwrap()
}

#[test]
fn each_event_is_announced_once() {
    let mut rig = Rig::new(large("matching-pairs", &[("pairs", "2"), ("face-up", "")]), DESKTOP);
    let opening = news(&rig);
    assert!(opening.contains("2 rows and 2 columns. Pairs found: 0 of 2."), "{opening}");
    assert!(opening.ends_with("Tab goes to the buttons."), "{opening}");
    rig.harness.state_mut().as_mut().unwrap().notify("The disk is full.");
    rig.send([]);
    assert_eq!(news(&rig), "The disk is full.");
    rig.keys("ArrowRight");
    assert_eq!(news(&rig), format!("Row 1, column 2: {}.", rig.value("Row 1, column 2")));
    assert!(!rig.outside.borrow().announced.contains("disk"));
    assert!(rig.shows("The disk is full."));
}

#[test]
fn the_laboratories_describe_their_scene_and_read_out_their_values() {
    let mut rig = Rig::new(large("mechanics", &[("scene", "pendulum")]), DESKTOP);
    assert!(news(&rig).contains("Free to move: bob. A rod joins a fixed point and bob."));
    rig.keys("g");
    rig.wait(8.0, 240);
    assert_eq!(news(&rig), "Pendulum, running.");
    rig.keys("p");
    for words in ["paused at ", "bob is ", "the total is 17.18 J", "(formula 3.196 s)"] {
        assert!(news(&rig).contains(words), "{}", news(&rig));
    }
    rig.press(&["Hide answer"]);
    assert!(!rig.outside.borrow().announced.contains("formula"));

    let mut rig = Rig::new(large("soft-square", &[]), DESKTOP);
    assert!(news(&rig).contains("rigid, with a side of 20 pixels and a blue frame"));
    rig.keys("g");
    rig.wait(1.0, 60);
    rig.keys("p");
    assert!(news(&rig).contains("It is paused. The square is at x 28"), "{}", news(&rig));
}

/// Whether `node` stands for `text`, which is painted in `rect`.
fn speaks_for(node: &Node<'_>, text: &str, rect: Rect) -> bool {
    let own = node.accesskit_node();
    let words = [own.label(), own.value()].into_iter().flatten().collect::<String>();
    let is_figures = !text.chars().any(char::is_alphabetic);
    !words.is_empty()
        && own.has_bounds()
        && node.rect().expand(1.0).contains(rect.center())
        && (is_figures
            || matches!(own.role(), Role::Label | Role::Image)
            || words.to_lowercase().contains(&text.to_lowercase()))
}

fn assert_all_text_has_a_node(rig: &Rig) {
    rig.harness.check_accessibility();
    let nodes: Vec<_> = rig.harness.root().children_recursive().collect();
    let mut count = 0;
    for shape in rig.harness.output().shapes.iter().map(|clipped| &clipped.shape) {
        if let Shape::Text(painted) = shape
            && !painted.galley.text().trim().is_empty()
        {
            let (text, rect) = (painted.galley.text(), shape.visual_bounding_rect());
            assert!(nodes.iter().any(|node| speaks_for(node, text, rect)), "{text:?} at {rect}");
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn no_view_paints_text_without_a_node() {
    let walks: [(_, _, &[&str]); 6] = [
        (launcher(), DESKTOP, &["Scores and settings"]),
        (large("soft-square", &[]), DESKTOP, &["Launch", "Zoom", "Scenes", "Variants", "Keys"]),
        (large("soft-square", &[]), UPRIGHT, &["Energy", "View", "Keys", "C colour"]),
        (large("shape-sudoku", &[]), DESKTOP, &["Start", "More", "Digits", "More", "Hint", "Menu"]),
        (large("matching-pairs", &[]), DESKTOP, &["Easy", "Row 1, column 1", "Handheld"]),
        (large("matching-pairs", &[("players", "2")]), UPRIGHT, &["Hard", "Share", "Ways"]),
    ];
    for (console, size, walk) in walks {
        let mut rig = Rig::new(console, size);
        assert_all_text_has_a_node(&rig);
        for label in walk {
            rig.press(&[label]);
            assert_all_text_has_a_node(&rig);
        }
    }
}

#[test]
fn the_pages_of_own_decks_are_spoken_and_keep_the_keys_from_the_game() {
    let mut rig = Rig::new(large("matching-pairs", &[]), DESKTOP);
    rig.enter_on("Your decks");
    assert!(rig.says("Your decks") && rig.has_focus("Back"));
    rig.enter_on("Add words");
    assert!(rig.says("Name the deck") && rig.has_focus("Back"));
    rig.enter_on("Keep");
    assert!(rig.says("at least two different pairs"));

    rig.keys("Escape");
    rig.keys("Enter");
    assert!(rig.shows("Keep"), "Enter dealt the table behind the page");
    rig.keys("Escape");
    assert!(rig.says("Choose a table"));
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
fn a_dialog_gives_the_focus_back_to_its_button_unless_it_began_a_round() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    for opener in ["Settings", "New puzzle"] {
        rig.enter_on(opener);
        rig.keys("Escape");
        assert!(rig.has_focus(opener), "{opener}");
    }
    rig.keys("Enter");
    rig.enter_on("1");
    assert!(!rig.has_focus("New puzzle"));

    rig.keys("F10");
    rig.keys("Escape");
    assert!(!rig.has_focus("Settings"), "its key leaves the keys with the game");
}

#[test]
fn the_choices_of_pairs_are_in_named_groups() {
    let rig = Rig::new(large("matching-pairs", &[]), DESKTOP);
    let radios = |role, name| {
        rig.harness.get_by_role_and_label(role, name).get_all_by_role(Role::RadioButton).count()
    };
    assert_eq!([radios(Role::Group, "Cards"), radios(Role::RadioGroup, "Players")], [5, 5]);
}

#[test]
fn the_editor_says_what_is_chosen_and_marks_what_is_no_number() {
    let mut rig = Rig::new(large("mechanics", &[("scene", "pendulum")]), DESKTOP);
    rig.press(&["Edit", "Next"]);
    assert!(rig.says("Chosen: bob."));
    let field = "Type: Mass (kg)";
    let is_invalid =
        |rig: &Rig| rig.harness.get_by_label(field).accesskit_node().data().invalid().is_some();
    rig.ask(field, Action::Focus, None);
    assert!(!is_invalid(&rig));
    rig.keys("x");
    assert!(is_invalid(&rig));
    rig.press(&["Next"]);
    assert!(rig.says("Chosen: rod 1."));
    rig.press(&["Show", "Present"]);
    assert!(rig.says("The presentation is on.") && !rig.says("Chosen"));
}

#[test]
fn the_keys_bring_the_far_end_of_a_list_into_view() {
    let mut rig = Rig::new(large("mechanics", &[("scene", "pendulum")]), UPRIGHT);
    rig.press(&["Edit", "Next"]);
    let [first, last] = ["Disc", "Type: Spin (rad/s)"];
    assert!(rig.rect(last).max.y > UPRIGHT.y);
    rig.ask(last, Action::Focus, None);
    rig.wait(1.0, 10);
    assert!(rig.rect(last).max.y < UPRIGHT.y);

    let mut tops = vec![rig.rect(first).min.y];
    rig.ask("Edit", Action::Focus, None);
    for key in ["PageUp", "PageDown"] {
        rig.keys(key);
        rig.wait(1.0, 10);
        tops.push(rig.rect(first).min.y);
    }
    assert!(tops[1] > tops[0] && tops[2] < tops[1], "{tops:?}");
}

#[test]
fn a_bare_number_in_a_dialog_says_what_it_counts() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    rig.press(&["New puzzle"]);
    assert_eq!([rig.value("1"), rig.value("easy")], ["Level", "9×9"]);
}
