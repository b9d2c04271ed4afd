//! Mechanics, by pointer and by keyboard.

use egui::{Event, Pos2, Shape};
use egui_kittest::kittest::Queryable;
use pocketcade_testing::{DESKTOP, Rig, SIDEWAYS, UPRIGHT, large, pointer};

use crate::file::Setup;
use crate::game::Mechanics;

pub(super) fn open(scene: &str, size: egui::Vec2) -> Rig {
    Rig::new(large(crate::cartridge(), "mechanics", &[("scene", scene)]), size)
}

pub(super) fn game(rig: &Rig) -> &Mechanics {
    rig.console().playing().unwrap()
}

pub(super) fn spot(rig: &Rig, [x, y]: [f64; 2]) -> Pos2 {
    camera(rig).at(pocketcade_bodies::Vector::new(x, y))
}

pub(super) fn camera(rig: &Rig) -> super::camera::Camera {
    rig.harness.ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap()
}

pub(super) fn drag(rig: &mut Rig, from: [f64; 2], to: [f64; 2], seconds: f64) {
    let (from, to) = (spot(rig, from), spot(rig, to));
    rig.send(pointer(from, true));
    rig.send([Event::PointerMoved(to)]);
    rig.wait(seconds, (seconds * 60.0) as u32);
    rig.send(pointer(to, false));
}

pub(super) fn type_into(rig: &mut Rig, label: &str, text: &str) {
    rig.ask(label, egui::accesskit::Action::Focus, None);
    rig.send([Event::Text(text.into())]);
    rig.keys("Enter");
}

#[test]
fn a_value_is_typed_with_a_comma_and_the_measurement_meets_the_formula() {
    let mut rig = open("ramp", DESKTOP);
    type_into(&mut rig, "Type: Friction", "0,1");
    assert_eq!(rig.value("Friction"), "0.1");
    rig.press(&["Go"]);
    rig.wait(0.6, 36);
    assert!(
        rig.shows("Measured 3.257 m/s². The formula a = g (sin α − μ cos α) gives 3.257 m/s².")
    );
    rig.press(&["Hide answer"]);
    assert!(!rig.shows("3.257"));
    type_into(&mut rig, "Type: Slope", "99");
    assert!(rig.shows("Slope goes from 0 to 50"));
}

#[test]
fn enter_leaves_the_focus_in_a_field_and_tells_of_a_fault_there() {
    let mut rig = open("ramp", DESKTOP);
    type_into(&mut rig, "Type: Slope", "35");
    for (typed, slope) in [("2,500", 35.0), ("20", 20.0)] {
        rig.send([Event::Text(typed.into())]);
        rig.keys("Enter");
        assert!(rig.has_focus("Type: Slope"));
        assert_eq!(game(&rig).setup.lesson.sliders[0].value, slope);
        assert_eq!(rig.shows("2500"), typed == "2,500");
    }
}

#[test]
fn a_hidden_answer_asks_for_a_guess_only_before_the_run() {
    let mut rig = open("ramp", DESKTOP);
    rig.press(&["Hide answer"]);
    assert!(rig.shows("Guess first"));
    rig.press(&["Go"]);
    rig.wait(0.6, 36);
    assert!(rig.shows("Was your guess right?") && !rig.shows("Guess first"));
}

#[test]
fn a_typed_value_is_taken_before_whatever_is_clicked_next() {
    let begin_typing = |rig: &mut Rig, label, text: &str| {
        rig.ask(label, egui::accesskit::Action::Focus, None);
        rig.send([Event::Text(text.into())]);
    };
    for (next, runs) in [("Go", true), ("Graphs", false)] {
        let mut rig = open("ramp", DESKTOP);
        begin_typing(&mut rig, "Type: Slope", "35");
        rig.click(next);
        assert_eq!(game(&rig).setup.lesson.sliders[0].value, 35.0, "{next}");
        assert_eq!(game(&rig).is_running(), runs, "{next}");
    }

    let mut rig = open("collisions", DESKTOP);
    rig.press(&["Edit", "Next"]);
    begin_typing(&mut rig, "Type: Mass (kg)", "7");
    let other = game(&rig).world().body(1).centre();
    let other = spot(&rig, [other.x, other.y]);
    rig.send([pointer(other, true), pointer(other, false)].concat());
    assert_eq!(game(&rig).setup.scene().bodies[0].mass, 7.0);
    assert_eq!(rig.value("Type: Name"), "right");
}

#[test]
fn a_run_that_began_with_a_drag_says_why_it_measures_nothing() {
    let mut rig = open("pendulum", DESKTOP);
    drag(&mut rig, [4.85, 1.75], [3.0, 1.8], 0.5);
    assert!(rig.shows("You moved a body by hand"));
    rig.press(&["Reset"]);
    assert!(!rig.shows("You moved a body by hand"));
}

#[test]
fn a_presentation_keeps_its_question_and_its_switch_under_large_text() {
    for size in [egui::vec2(683.0, 512.0), egui::vec2(512.0, 384.0), UPRIGHT] {
        let mut rig = open("collisions", size);
        rig.press(&["Show", "Present"]);
        let question =
            pocketcade_ui::words::text(game(&rig).setup.lesson.question.as_ref().unwrap());
        for label in [&*question, "Hide answer"] {
            assert!(
                rig.harness.ctx.content_rect().contains_rect(rig.rect(label)),
                "{label} {size}"
            );
        }
    }
}

#[test]
fn a_drag_starts_the_scene_and_lifts_a_body() {
    let mut rig = open("bounce", UPRIGHT);
    drag(&mut rig, [0.6, 4.15], [4.0, 3.0], 1.0);
    let centre = game(&rig).world().body(0).centre();
    assert!((centre.x - 4.0).abs() < 0.05 && (centre.y - 3.0).abs() < 0.05, "{centre:?}");
    assert!(game(&rig).world().held().is_none());
}

#[test]
fn a_scene_is_built_from_nothing_and_a_box_snaps_onto_a_ramp() {
    let mut rig = open("jelly", DESKTOP);
    rig.press(&["Scenes", "Build your own"]);
    rig.wait(1.0, 1);
    rig.press(&["Ramp", "Box"]);
    let at = game(&rig).world().body(1).centre();
    drag(&mut rig, [at.x, at.y], [4.0, 2.55], 0.0);
    let (ramp, block) = (game(&rig).world().body(0), game(&rig).world().body(1));
    assert_eq!(block.angle(), -20.0);
    assert!((ramp.distance(block.centre()) - 0.2).abs() < 1e-4);

    type_into(&mut rig, "Type: Mass (kg)", "2.5");
    rig.press(&["Copy", "Spring", "box2", "The ceiling"]);
    let scene = game(&rig).setup.scene();
    assert_eq!((scene.bodies.len(), scene.bodies[2].mass, scene.springs.len()), (3, 2.5, 1));
    rig.press(&["Delete", "Undo", "Undo", "Undo"]);
    assert_eq!(game(&rig).setup.scene().bodies.len(), 2);
}

#[test]
fn the_run_and_the_scene_are_handed_over_as_files() {
    let mut rig = open("spring", DESKTOP);
    rig.keys(". . .");
    rig.press(&["Show", "Run as CSV", "Scene file"]);
    let saved = &rig.outside.borrow().saved;
    let [(table, rows), (scene, json)] =
        [0, 1].map(|at| (&*saved[at].0, std::str::from_utf8(&saved[at].1).unwrap()));
    assert_eq!(
        (table, rows.lines().count(), scene),
        ("spring m=2 k=40 c=0 run 1.csv", 5, "spring.json")
    );
    assert_eq!(Setup::read(json).unwrap().ready_name(), Some("spring"));
}

#[test]
fn the_forces_on_a_cart_are_whole_and_their_labels_apart() {
    for size in [UPRIGHT, DESKTOP] {
        let mut rig = open("second-law", size);
        type_into(&mut rig, "Type: Friction", "0.1");
        let (mut labels, mut heads) = (std::collections::BTreeMap::new(), 0);
        for shape in rig.painted_in(rig.rect("Room")) {
            match &shape {
                Shape::Text(text) => {
                    _ = labels.insert(text.galley.text().to_owned(), shape.visual_bounding_rect())
                }
                Shape::Path(path) => heads += usize::from(path.points.len() == 3),
                _ => {}
            }
        }
        assert_eq!((heads, labels.keys().filter(|it| it.ends_with('N')).count()), (4, 4));
        for (words, rect) in &labels {
            let under = labels.values().filter(|other| other.intersects(*rect));
            assert_eq!(under.count(), 1, "{words} at {size}");
        }
    }
}

#[test]
fn every_ready_scene_fills_a_projector_and_every_tab_fits_a_phone() {
    let mut rig = open(Setup::ready_names()[0], egui::vec2(1920.0, 1080.0));
    rig.press(&["Show", "Present"]);
    for name in Setup::ready_names() {
        assert_eq!(game(&rig).setup.ready_name(), Some(name));
        let share = rig.rect("Room").area() / rig.harness.ctx.content_rect().area();
        assert!(share >= 0.7, "{name} fills {share}");
        rig.frame(pocketcade_testing::typing("]"));
        rig.frame([]);
    }
    for size in [UPRIGHT, SIDEWAYS] {
        let mut rig = open("ramp", size);
        for label in
            ["Graphs", "This scene's", "Momentum", "Bodies", "Show", "Ruler", "Edit", "Next", "Try"]
        {
            rig.press(&[label]);
            rig.harness.check_accessibility();
        }
    }
}

#[test]
fn the_csv_has_a_whole_long_run_and_after_a_reset_the_last_one() {
    let mut rig = open("spring", DESKTOP);
    rig.keys("g");
    rig.wait(70.0, 700);
    rig.keys("p");
    let frames = game(&rig).world().frame() as usize;
    rig.press(&["Show", "Run as CSV", "Reset", "Run as CSV"]);
    let saved = &rig.outside.borrow().saved;
    let table = std::str::from_utf8(&saved[0].1).unwrap();
    assert!(frames > 3600 && table.starts_with("\u{FEFF}time (s),"));
    assert_eq!((table.lines().count(), &saved[1]), (frames + 2, &saved[0]));
}

#[test]
fn a_number_that_may_be_a_thousand_or_one_is_asked_about() {
    let mut rig = open("spring", DESKTOP);
    let before = rig.state();
    type_into(&mut rig, "Type: Mass", "1,000");
    assert!(rig.shows("Do you mean 1000 or 1?") && rig.state() == before);
}

#[test]
fn the_stopwatch_of_a_new_run_stands_at_zero() {
    let mut rig = open("pendulum", DESKTOP);
    rig.press(&["Show", "Stopwatch", "Try", "Go"]);
    let watch = |rig: &Rig| rig.harness.get_by_label_contains("Start · ").rect().center();
    let place = watch(&rig);
    for _ in 0..2 {
        rig.send([true, false].into_iter().flat_map(|is_down| pointer(place, is_down)));
        rig.wait(1.0, 10);
    }
    type_into(&mut rig, "Type: Length", "1");
    rig.press(&["Go"]);
    rig.wait(3.0, 30);
    assert!(rig.shows("Start · 0.000 s"));
}

#[test]
fn another_length_for_a_rod_says_what_it_has_moved() {
    let mut rig = open("pendulum", DESKTOP);
    rig.press(&["Edit", "Next", "Next"]);
    type_into(&mut rig, "Type: Length (m)", "2");
    assert!(rig.shows("was moved by 0.500 m"));
    assert!(game(&rig).setup.lesson.sliders.iter().all(|slider| slider.name != "L"));
}
