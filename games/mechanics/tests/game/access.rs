//! The view as a screen reader, a keyboard and large text have it.

use egui::accesskit::{Action, Role};
use egui::vec2;
use egui_kittest::kittest::{NodeT, Queryable};
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT};

use crate::large;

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
    rig.press(&["Edit", "More values", "Next"]);
    rig.ask("Disc", Action::Focus, None);
    rig.wait(1.0, 10);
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
fn a_small_projector_leaves_room_for_the_names_of_the_sliders() {
    let mut rig = Rig::new(large("mechanics", &[("scene", "spring")]), vec2(1024.0, 768.0));
    rig.press(&["Show", "Present"]);
    let widths: Vec<_> =
        rig.harness.get_all_by_role(Role::Slider).map(|it| it.rect().width()).collect();
    assert!(widths.len() == 3 && widths.iter().all(|&width| width > 170.0), "{widths:?}");
}

#[test]
fn it_describes_its_scene_and_reads_out_its_values() {
    let mut rig = Rig::new(large("mechanics", &[("scene", "pendulum")]), DESKTOP);
    assert!(rig.news().contains("Free to move: bob. A rod joins a fixed point and bob."));
    rig.keys("g");
    rig.wait(8.0, 240);
    assert_eq!(rig.news(), "Pendulum, running.");
    rig.keys("p");
    for words in ["paused at ", "bob is ", "the total is 17.18 J", "(formula 3.196 s)"] {
        assert!(rig.news().contains(words), "{}", rig.news());
    }
    rig.press(&["Hide answer"]);
    assert!(!rig.outside.borrow().announced.contains("formula"));
}
