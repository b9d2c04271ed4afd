//! One scene in another site's page.

use egui_kittest::kittest::Queryable;
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT};

use crate::large;

fn embedded(scene: &str, size: egui::Vec2) -> Rig {
    let mut console = large("mechanics", &[("scene", scene)]);
    console.embed();
    Rig::new(console, size)
}

#[test]
fn it_has_the_sliders_and_the_graph_and_nothing_of_the_console() {
    for size in [DESKTOP, UPRIGHT] {
        let rig = embedded("pendulum", size);
        let has = |label| rig.harness.query_all_by_label_contains(label).next().is_some();
        for label in ["Go", "Length", "Displacement"] {
            assert!(has(label), "{label}");
        }
        for label in ["Settings", "Share", "Scenes", "Edit"] {
            assert!(!has(label), "{label}");
        }
    }
}

#[test]
fn no_key_leads_out_of_the_scene() {
    let mut rig = embedded("pendulum", DESKTOP);
    let before = rig.state();
    rig.keys("Escape Home F4 F10 ] [ [");
    assert_eq!(rig.state(), before);
    rig.keys("g");
    assert_eq!(rig.state()["running"], true);
}

#[test]
fn share_offers_the_frame_once() {
    let mut rig = Rig::new(large("mechanics", &[("scene", "ramp")]), UPRIGHT);
    let offer = "Copy as code for a class’s site";
    assert!(!rig.shows(offer));
    rig.press(&["Share", offer]);
    assert_eq!(rig.outside.borrow().frame.as_deref(), Some("?game=mechanics&scene=ramp"));
    assert!(!rig.shows(offer));
}
