//! Keys, sliders, the hand, edits and rewinding.

use pocketcade_bodies::Vector;

use super::*;
use crate::action::Action;
use crate::edit::Edit;

fn sample(script: &str) -> Mechanics {
    play(start(Setup::read(SAMPLE).unwrap()), script)
}

#[test]
fn nothing_moves_until_g_and_keys_pause_step_and_go_back() {
    for (script, frame) in [
        ("wait:9", 0),
        ("p wait:9", 0),
        ("g wait:9", 9),
        ("g wait:9 p wait:9", 9),
        ("g wait:9 p p wait:9", 18),
        ("g wait:9 . . wait:9", 11),
        ("g wait:9 , wait:9", 8),
        ("g wait:9 n wait:9", 0),
        ("slow:4 g wait:9", 2),
    ] {
        assert_eq!(sample(script).world().frame(), frame, "{script}");
    }
}

#[test]
fn a_hand_leaves_only_the_running_total_and_what_was_measured_before_it() {
    let measured = |scene, script: &str| {
        play(start(Setup::ready(scene).unwrap()), script).run.now().measured(0)
    };
    let swung = "grab:4.85,1.75 g pull:3,1.8 wait:60 do:release wait:400";
    assert_eq!(measured("pendulum", swung), None);
    let period = measured("pendulum", "g wait:400");
    assert!(period.is_some());
    assert_eq!(measured("pendulum", &format!("{swung} n g wait:400")), period);
    assert_eq!(measured("pendulum", &format!("g wait:192 {swung}")), period);
    let total = measured("jelly", "grab:4,2.9 g pull:2,3 wait:30 do:release wait:30").unwrap();
    assert!((total / (15.0 * 9.81 * 2.92) - 1.0).abs() < 1e-3, "{total}");
}

#[test]
fn a_rewound_run_goes_on_with_the_same_bits() {
    assert_eq!(sample("g wait:90 rewind:50 g wait:60").state(), sample("g wait:100").state());
    assert_eq!(play(ready("spring"), "g wait:4000 rewind:9999").world().frame(), 400);
}

#[test]
fn a_slider_starts_again_keeps_the_run_before_and_is_undone_in_one() {
    let game = play(ready("ramp"), "g wait:30 set:a=30 set:a=35");
    assert_eq!((game.world().frame(), game.setup.scene().bodies[0].angle), (0, -35.0));
    assert_eq!(game.earlier_run.as_ref().map(|run| run.now().world.frame()), Some(30));
    assert_eq!(play(game.clone(), "do:undo").setup.ready_name(), Some("ramp"));
    assert_eq!(play(game.clone(), "do:undo do:redo").setup.source, game.setup.source);
    assert_eq!(
        play(game, "set:a=99").refusal.as_ref().map(english).unwrap(),
        "Slope goes from 0 to 50"
    );
}

#[test]
fn the_hands_work_is_added() {
    let game = sample("g grab:1.3,2.43 pull:1.3,4 wait:60 do:release");
    assert!((game.world().body(1).centre().y - 4.0).abs() < 0.01);
    assert!((game.run.now().energy.added - 9.81 * 1.57).abs() < 0.1);
}

#[test]
fn an_edit_in_a_run_is_booked_and_one_that_does_not_fit_changes_nothing() {
    let before = sample("g wait:20");
    let after = play(
        before.clone(),
        r#"edit:{"/bodies/-":{"name":"new","shape":"disc","radius":0.1,"at":[1,4]}}"#,
    );
    assert_eq!((after.world().frame(), after.world().bodies().count()), (20, 5));
    assert!((after.run.now().energy.added - 4.0 * 9.81).abs() < 1e-3);

    let refused = play(before.clone(), r#"edit:{"/bodies/1/at":[2.5,1.5]}"#);
    assert!(english(refused.refusal.as_ref().unwrap()).contains("overlap"));
    assert_eq!(refused.state(), before.state());
    assert!(refused.undos.is_empty() && refused.redos.is_empty());
}

#[test]
fn links_follow_a_body_that_is_renamed_or_removed() {
    let mut game = sample("");
    let rename = Action::Edit(Edit::rename_body(game.setup.scene(), 2, "my #1 bob"));
    assert_eq!(rename.to_string().parse(), Ok(rename.clone()));
    game = play(game, &rename.to_string());
    assert_eq!(game.setup.source["rods"][0]["to"], "my #1 bob");
    game.act(Action::Edit(Edit::remove_body(game.setup.scene(), 2)));
    assert_eq!((game.setup.scene().bodies.len(), game.setup.scene().rods.len()), (3, 0));
}

#[test]
fn an_edit_keeps_the_lesson_of_a_ready_scene_and_marks_it_unchecked() {
    let game = play(ready("ramp"), r#"edit:{"/bodies/1/friction":0.9} ]"#);
    let lesson = &game.setup.lesson;
    assert_eq!(lesson.predictions.len(), ready("ramp").setup.lesson.predictions.len());
    assert!(lesson.graph.is_some() && lesson.question.is_some());
    assert_eq!(game.state()["predictions"][0]["checked"], false);
    assert_eq!(
        lesson.sliders.iter().map(|it| &*it.name).collect::<Vec<_>>(),
        ["a", "m"],
        "the friction moves nothing now"
    );
}

#[test]
fn a_stopped_run_says_why_and_can_be_started_again() {
    let game = sample(
        r#"edit:{"/rods":null,"/bodies/2/mass":0.01,"/springs/0":{"from":[1,4],"to":"bob","length":0,"stiffness":1000}} g wait:9"#,
    );
    assert_eq!(
        (&game.state()["stopped"], game.is_running()),
        (&"bob would pass 200 m/s".into(), false)
    );
    assert_eq!(play(game, "n").world().stopped(), None);
}

#[test]
fn an_action_is_its_token_and_has_the_same_limits() {
    let at = Vector::new(0.1 + 0.2, -1e-7);
    let edit = Edit::default().set("/title", "a #1\u{a0}\n").set("/gravity", 0.1 + 0.2);
    for action in [
        Action::Grab(at),
        Action::Pull(at),
        Action::Release,
        Action::Undo,
        Action::Redo,
        Action::Set("μ".into(), 1e300),
        Action::Open("ramp"),
        Action::Edit(edit),
        Action::Slow(60),
        Action::Rewind(u32::MAX),
    ] {
        let token = action.to_string();
        assert!(!token.contains(|letter: char| letter.is_whitespace() || letter == '#'));
        assert_eq!(token.parse(), Ok(action));
    }
    let held = sample("g grab:1.3,2.43");
    for action in [Action::Slow(0), Action::Slow(61), Action::Pull(Vector::new(f64::NAN, 0.0))] {
        assert!(action.to_string().parse::<Action>().is_err());
        let mut game = held.clone();
        game.act(action);
        assert_eq!(play(game, "wait:9").state(), play(held.clone(), "wait:9").state());
    }
}

#[test]
fn an_edit_keeps_an_own_lesson_and_the_formulas_that_it_does_not_touch() {
    let scene = r#"{"mechanics": 1, "question": "Why?", "sliders": [{"name": "h", "value": 2, "range": [1, 3]}],
        "bodies": [{"name": "ball", "shape": "disc", "radius": 0.1, "at": [1, "=h"]}],
        "predictions": [{"label": "Height", "value": "=h", "measure": "=ball.y"}]}"#;
    let game = play(start(Setup::read(scene).unwrap()), r#"edit:{"/bodies/0/mass":3} set:h=3"#);
    let state = game.state();
    assert!(game.setup.lesson.question.is_some() && state["bodies"][0]["y"] == 3.0);
    assert_eq!(
        (&state["predictions"][0]["predicted"], state["predictions"][0].get("checked")),
        (&3.0.into(), None)
    );
}
