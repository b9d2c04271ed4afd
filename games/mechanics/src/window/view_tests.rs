//! The view of the room, the graphs and the gallery.

use egui::{
    Event, Modifiers, MouseWheelUnit, Pos2, Shape, TouchDeviceId, TouchId, TouchPhase, vec2,
};
use egui_kittest::kittest::Queryable;
use pocketcade_console::{Change, MemoryStorage};
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT, pointer};

use super::tests::{camera, game, open, spot, type_into};

/// Long enough for the rehearsal to end and the view to come to rest.
pub(super) fn settle(rig: &mut Rig) {
    rig.wait(3.0, 30);
}

#[test]
fn the_view_fits_a_swing_before_it_begins_and_holds_still_through_it() {
    let scene = r#"{"mechanics":1,"room":[20,20],"rods":[{"from":[10,12],"to":"bob"}],
        "bodies":[{"name":"bob","shape":"disc","radius":0.2,"at":[14,9]}]}"#;
    let mut rig = open(scene, DESKTOP);
    settle(&mut rig);
    let before = camera(&rig);
    assert!(before.extent().size().x < 15.0, "{before:?}");
    rig.keys("g");
    for _ in 0..8 {
        rig.wait(0.6, 6);
        assert!(before.extent().contains(game(&rig).world().body(0).centre()));
        assert!((camera(&rig).scale / before.scale - 1.0).abs() < 1e-3);
    }
}

#[test]
fn the_view_follows_a_body_out_of_a_room_without_walls() {
    let scene = r#"{"mechanics":2,"walls":false,"gravity":0,
        "bodies":[{"name":"ball","shape":"disc","radius":0.1,"at":[3,2],"velocity":[6,1]}]}"#;
    let mut rig = open(scene, UPRIGHT);
    rig.keys("g");
    for _ in 0..6 {
        rig.wait(1.0, 10);
        assert!(camera(&rig).extent().contains(game(&rig).world().body(0).centre()));
    }
    assert!(game(&rig).world().body(0).centre().x > 30.0);
}

#[test]
fn the_view_is_zoomed_and_panned_in_every_way_and_one_press_fits_it_again() {
    let mut rig = open("jelly", DESKTOP);
    let (fitted, empty) = (camera(&rig), spot(&rig, [1.0, 1.0]));
    rig.press(&["Zoom in"]);
    rig.keys("+ + -");
    assert!((camera(&rig).scale / fitted.scale - 2.25).abs() < 1e-3);
    rig.keys("0");
    assert_eq!(camera(&rig), fitted);

    let (unit, modifiers, phase) = (MouseWheelUnit::Point, Modifiers::NONE, TouchPhase::Move);
    let wheel = Event::MouseWheel {
        unit,
        delta: vec2(0.0, 4.0),
        modifiers,
        phase,
        source: egui::MouseWheelSource::Wheel,
    };
    rig.send([Event::PointerMoved(empty), wheel]);
    assert!(camera(&rig).scale > fitted.scale && spot(&rig, [1.0, 1.0]).distance(empty) < 0.1);

    rig.send(pointer(empty, true));
    rig.send([Event::PointerMoved(empty + vec2(80.0, -30.0))]);
    rig.send(pointer(empty + vec2(80.0, -30.0), false));
    assert!(spot(&rig, [1.0, 1.0]).distance(empty + vec2(80.0, -30.0)) < 0.1);
    rig.press(&["Fit the view"]);
    assert_eq!((camera(&rig), game(&rig).is_running()), (fitted, false));

    spread(&mut rig, empty);
    assert!((camera(&rig).scale / fitted.scale - 2.0).abs() < 1e-3);
}

/// Puts a finger down, and a second one that goes twice as far from it.
fn spread(rig: &mut Rig, first: Pos2) {
    let finger = |id, phase, x| {
        let (device_id, pos) = (TouchDeviceId(0), first + vec2(x, 0.0));
        Event::Touch { device_id, id: TouchId(id), phase, pos, force: None }
    };
    rig.send([finger(0, TouchPhase::Start, 0.0), pointer(first, true)[1].clone()]);
    rig.send([finger(1, TouchPhase::Start, 50.0)]);
    rig.send([finger(1, TouchPhase::Move, 100.0)]);
}

#[test]
fn a_tap_chooses_a_body_for_the_graph_and_neither_it_nor_a_pinch_moves_it() {
    let mut rig = open("atwood", UPRIGHT);
    rig.keys(". .");
    rig.press(&["Graphs"]);
    let (before, centre) = (rig.state(), game(&rig).world().body(2).centre());
    let body = spot(&rig, [centre.x, centre.y]);
    rig.send(pointer(body, true));
    rig.send(pointer(body + vec2(2.0, 1.0), false));
    assert!(rig.shows("right y") && !rig.shows("left y"));
    spread(&mut rig, body);
    rig.send([Event::PointerMoved(body - vec2(30.0, 0.0))]);
    assert!(!game(&rig).is_running() && game(&rig).world().held().is_none());
    assert_eq!(rig.state(), before);
}

#[test]
fn a_graph_s_lines_have_the_colours_of_their_weights_and_a_pinned_pulley_has_none() {
    let mut rig = open("atwood", DESKTOP);
    rig.press(&["Graphs", "This scene's", "Velocity"]);
    assert!(!rig.shows("pulley y"));
    rig.press(&["Bodies", "pulley"]);
    let colour = |name: &str| {
        let shapes = rig.painted_in(rig.harness.ctx.content_rect());
        shapes.into_iter().find_map(|shape| match shape {
            Shape::Text(it) if it.galley.text().starts_with(name) => {
                let own = it.galley.job.sections[0].format.color;
                Some(it.override_text_color.unwrap_or(if own == egui::Color32::PLACEHOLDER {
                    it.fallback_color
                } else {
                    own
                }))
            }
            _ => None,
        })
    };
    let palette = pocketcade_ui::theme::palette();
    assert_eq!(["left y", "right y"].map(colour), [palette.red, palette.blue].map(Some));
}

#[test]
fn a_graph_names_its_axes_adds_up_its_bodies_and_keeps_a_tapped_reading() {
    let mut rig = open("collisions", DESKTOP);
    rig.keys("g");
    rig.wait(2.0, 20);
    rig.keys("p");
    rig.press(&["Graphs", "This scene's", "Momentum"]);
    for words in ["left x -1.000 kg·m/s", "right x 3.000 kg·m/s", "Total x 2.000 kg·m/s"] {
        assert!(rig.shows(words), "{words}");
    }
    let early =
        rig.rect("Graph of Momentum (kg·m/s) against Time (s)").lerp_inside(vec2(0.17, 0.5));
    rig.send([Event::PointerMoved(early)]);
    rig.send([pointer(early, true), pointer(early, false)].concat());
    rig.send([Event::PointerGone]);
    assert!(rig.shows("left x 2.000 kg·m/s") && rig.shows("right x 0.000 kg·m/s"));
    rig.press(&["Bodies", "right"]);
    assert!(!rig.shows("right x"));
}

#[test]
fn a_named_rope_s_force_is_graphed() {
    let mut rig = open("atwood", DESKTOP);
    rig.keys(". .");
    rig.press(&["Graphs", "This scene's", "Force"]);
    // m₁(g − a), with a = 0.2 g / 2.3.
    assert!(rig.shows("rope 10.75 N"));
}

#[test]
fn a_presentation_shows_the_formula_and_says_why_it_has_no_result() {
    let mut rig = open("satellite", DESKTOP);
    type_into(&mut rig, "Type: Speed", "11");
    rig.press(&["Show", "Present"]);
    assert!(rig.shows("T = 2π √(a³ / GM)") && rig.shows("A formula does not apply"));
}

#[test]
fn a_link_carries_what_is_shown_only_where_the_scene_would_open_otherwise() {
    let shared = |rig: &mut Rig| {
        rig.press(&["Share"]);
        rig.outside.borrow().clipboard.clone().unwrap()
    };
    let mut rig = open("ramp", DESKTOP);
    assert!(!shared(&mut rig).contains("show"));
    rig.press(&["Show", "Forces", "Stopwatch"]);
    let link = shared(&mut rig);
    let mut console = pocketcade_testing::live(crate::cartridge(), &MemoryStorage::default());
    assert!(console.follow_link("?game=mechanics&show=force").is_err());
    console.follow_link(&link).unwrap();
    let mut sent = Rig::new(console, DESKTOP);
    assert!(sent.shows("Start · ") && link.contains("show=grid%2Cstopwatch"), "{link}");
    assert_eq!(shared(&mut sent), link);
}

#[test]
fn the_address_keeps_what_a_link_shows_for_a_reload() {
    let mut console = pocketcade_testing::live(crate::cartridge(), &MemoryStorage::default());
    console.follow_link("?game=mechanics&scene=ramp&show=velocity").unwrap();
    let mut rig = Rig::new(console, DESKTOP);
    let address = |rig: &Rig| rig.app().address().unwrap().link(&[]);
    assert_eq!(address(&rig), "?game=mechanics&scene=ramp&show=velocity");
    let bookmark = rig.console().output().bookmark();
    rig.press(&["Scenes", "Pendulum"]);
    assert_eq!(address(&rig), "?game=mechanics&scene=pendulum");
    assert!(!bookmark.is_some_and(|it| rig.into_console().reopen(&it)), "the address is followed");
}

#[test]
fn a_saved_scene_keeps_what_it_shows_over_a_reload() {
    let storage = MemoryStorage::default();
    let tab = || pocketcade_testing::live(crate::cartridge(), &storage);
    let mut console = tab();
    console.follow_link("?game=mechanics&scene=ramp&show=velocity").unwrap();
    pocketcade_testing::play(&mut console, r#"edit:{"/bodies/1/mass":3}"#);
    let mut rig = Rig::new(console, DESKTOP);
    rig.press(&["Show", "Stopwatch"]);
    let bookmark = rig.app().bookmark().unwrap();
    rig.into_console().close().unwrap();

    let mut reloaded = Rig::new(tab(), DESKTOP);
    assert!(reloaded.app_mut().reopen(&bookmark));
    reloaded.send([]);
    let link = reloaded.app().address().unwrap().link(&[]);
    assert!(link.contains("&show=velocity%2Cstopwatch#"), "{link}");
}

#[test]
fn a_phone_says_without_scrolling_why_a_drag_measures_nothing() {
    for size in ["100", "200"] {
        let mut rig = open("pendulum", UPRIGHT);
        rig.change(Change::Preference("text-size", size));
        rig.send([]);
        super::tests::drag(&mut rig, [4.85, 1.75], [3.5, 1.8], 0.3);
        rig.wait(0.1, 2);
        let window = rig.harness.ctx.content_rect();
        let said = rig.harness.query_all_by_label_contains("You moved a body by hand");
        let news = said.map(|it| it.rect()).min_by(|a, b| a.min.y.total_cmp(&b.min.y)).unwrap();
        assert!(window.contains_rect(news), "{size}: {news}");
    }
}

/// Where the news says that a slope of 99° is too steep.
fn refusal(rig: &Rig) -> Option<egui::Rect> {
    let said = "Not done: Slope goes from 0 to 50.";
    rig.harness.query_by_role_and_label(egui::accesskit::Role::Label, said).map(|it| it.rect())
}

#[test]
fn news_keeps_clear_of_the_stopwatch_and_of_a_drag() {
    let mut rig = open("ramp", UPRIGHT);
    rig.press(&["Show", "Stopwatch", "Try"]);
    type_into(&mut rig, "Type: Slope", "99");
    assert!(!refusal(&rig).unwrap().intersects(rig.rect("Start · 0.000 s")));
    let floor = rig.rect("Room").left_bottom() + vec2(4.0, -4.0);
    rig.send(pointer(floor, true));
    assert_eq!(refusal(&rig), None);
    rig.send(pointer(floor, false));
    assert!(refusal(&rig).is_some());
}

#[test]
fn at_the_largest_text_the_scene_is_as_wide_as_a_phone_and_news_is_in_view() {
    let mut rig = open("ramp", UPRIGHT);
    rig.change(Change::Preference("text-size", "200"));
    rig.send([]);
    let (window, scene) = (rig.harness.ctx.content_rect(), rig.rect("Room"));
    assert!(scene.width() > 0.85 * window.width() && scene.height() > 0.6 * window.width());
    type_into(&mut rig, "Type: Slope", "99");
    assert!(window.contains_rect(refusal(&rig).unwrap()));
}

#[test]
fn copies_are_told_apart_and_even_the_open_one_is_removed_and_brought_back() {
    let mut console = pocketcade_testing::live(crate::cartridge(), &MemoryStorage::default());
    console.follow_link("?game=mechanics&scene=hooke").unwrap();
    let mut rig = Rig::new(console, DESKTOP);
    for part in ["Disc", "Box"] {
        rig.press(&["Scenes", "Pendulum", "Edit", part]);
    }
    let made = game(&rig).setup.source.clone();
    let (first, second) = ("Pendulum, my copy", "Pendulum, my copy (2)");
    rig.press(&["Scenes", &format!("Remove {first}"), &format!("Remove {second}")]);
    assert_eq!((game(&rig).setup.ready_name(), &*rig.value(first)), (Some("pendulum"), "Removed"));
    rig.press(&[&format!("Undo: bring back {second}")]);
    assert_eq!(game(&rig).setup.source, made);
    rig.press(&[second]);
    assert_eq!(game(&rig).setup.source, made);
    let mut console = rig.into_console();
    let slot = console.saved_rounds().remove(0).slot;
    assert!(console.remove_saved(&slot, "of a round that had this slot before").is_none());
    assert_eq!(console.saved_rounds().len(), 1);
}

#[test]
fn the_gallery_first_opens_at_its_top_and_the_launcher_says_what_a_copy_holds() {
    let console = pocketcade_testing::live(crate::cartridge(), &MemoryStorage::default());
    let mut rig = Rig::new(console, DESKTOP);
    rig.keys("Enter");
    assert!(rig.has_focus("Build your own"));
    rig.press(&["Pendulum", "Edit", "Disc"]);
    let mut console = rig.into_console();
    pocketcade_testing::play(&mut console, "scene:hooke table:ruler=1 table:ruler=2");
    console.leave();
    let rig = Rig::new(console, DESKTOP);
    assert!(rig.shows("Pendulum, my copy") && rig.shows("Hooke's law, my table (2 rows)"));
}

#[test]
fn the_gallery_has_chapters_and_opens_a_scene_of_one_s_own() {
    let storage = MemoryStorage::default();
    let mut console = pocketcade_testing::live(crate::cartridge(), &storage);
    let own = r#"{"mechanics":1,"title":"Mine","bodies":[{"name":"a","shape":"disc","radius":1,"at":[2,2]}]}"#;
    console.open_file(own.as_bytes()).unwrap();
    let mut rig = Rig::new(console, DESKTOP);
    rig.press(&["Scenes"]);
    assert!(rig.shows("Your scenes") && rig.shows("Gravitation"));
    rig.press(&["Projectile", "Scenes", "Mine"]);
    assert_eq!(game(&rig).setup.scene().bodies[0].name, "a");
}
