//! Mechanics with no display: its scene files, outputs, replays and saves.

use crate::Desk;

const SCENE: &str = r#"{"mechanics": 1, "bodies": [
    {"name": "=1+1", "shape": "disc", "radius": 0.1, "at": [1, 4], "velocity": [2, 0]},
    {"name": "<b>", "shape": "box", "size": [0.5, 0.5], "at": [4, 1], "soft": {"stiffness": 500}}]}"#;

fn desk() -> Desk {
    let desk = Desk::new();
    std::fs::write(desk.path("own.json"), SCENE).unwrap();
    desk
}

#[test]
fn a_scene_file_runs_and_gives_every_output() {
    let desk = desk();
    let state = desk.state(
        "pocketcade run mechanics --scene own.json --keys 'g wait:30' \
            --trace run.csv --plot run.svg --png end.png --gif run.gif --record run.replay",
    );
    let [disc, jelly] = [0, 1].map(|index| &state["bodies"][index]);
    assert_eq!(
        (&state["frame"], &state["time"], state["stopped"].is_null()),
        (&30.into(), &0.5.into(), true)
    );
    assert!((disc["y"].as_f64().unwrap() - (4.0 - 9.81 / 8.0)).abs() < 1e-12);
    assert_eq!((disc.get("outline"), jelly["outline"].as_array().map(Vec::len)), (None, Some(16)));

    let text = |name| String::from_utf8(desk.read(name)).unwrap();
    assert!(text("run.csv").starts_with("time,'=1+1.x,") && text("run.csv").lines().count() == 32);
    assert!(text("run.svg").contains("&lt;b&gt;") && !text("run.svg").contains("<b>"));
    assert!(
        desk.read("end.png").starts_with(b"\x89PNG") && desk.read("run.gif").starts_with(b"GIF89a")
    );
    assert_eq!(desk.state("rm own.json; pocketcade replay run.replay"), state);
}

#[test]
fn pulls_sliders_and_edits_are_replayed() {
    let (desk, edit) = (desk(), r#"edit:{"/bodies/0/name":"a\u0020b"}"#);
    let keys = format!("set:E=4000 g grab:4,2.9 pull:2,1 wait:20 {edit} wait:20 rewind:5 g wait:9");
    let state =
        desk.state(&format!("pocketcade run mechanics --keys '{keys}' --record run.replay"));
    assert_eq!(state["bodies"][0]["name"], "a b");
    assert_eq!(desk.state("pocketcade replay run.replay"), state);
}

#[test]
fn a_wrong_scene_is_refused_by_name() {
    let desk = desk();
    for (line, status, expected) in [
        ("--scene pendulm", 2, "the ready ones are free-fall, "),
        ("--scene missing.json", 1, "missing.json"),
        ("--scene bad.json", 1, "bad.json: body `=1+1` has the unknown field `speed`"),
        ("--keys grab:here", 2, "`grab:` takes X,Y in metres"),
    ] {
        let outcome = desk.sh(&format!(
            "sed s/velocity/speed/ own.json > bad.json; pocketcade run mechanics {line}"
        ));
        assert!(
            outcome.status == status && outcome.errors.contains(expected),
            "{line}: {}",
            outcome.errors
        );
    }
}

#[test]
fn a_scenes_sliders_are_kept_and_so_are_its_edits() {
    let desk = desk();
    let slope = |keys: &str| {
        let line = format!("pocketcade run mechanics --scene ramp --data-dir data --keys '{keys}'");
        desk.state(&line)["bodies"][0]["angle"].as_f64().unwrap()
    };
    assert_eq!([slope("set:a=40"), slope("g")], [-40.0; 2]);
    assert_eq!([slope(r#"edit:{"/bodies/1/mass":3}"#), slope("g")], [-40.0; 2]);
}

#[test]
fn a_replay_holds_a_ready_scene_itself_and_not_only_its_name() {
    let desk = Desk::new();
    let state = desk.state("pocketcade run mechanics --scene ramp --keys 'g wait:30' --record r");
    assert_eq!(desk.state("sed 's/\"ramp\"/\"gone\"/' r | pocketcade replay -"), state);
}

/// The state that a replay prints, with its warning that the hashes are not checked.
#[track_caller]
fn unchecked(desk: &Desk, line: &str) -> String {
    let outcome = desk.sh(line);
    assert_eq!(outcome.status, 0, "{}", outcome.errors);
    assert!(outcome.errors.contains("hashes are not checked"), "{}", outcome.errors);
    outcome.out
}

#[test]
fn only_the_engine_that_made_a_recording_checks_its_hashes() {
    let desk = Desk::new();
    let state = desk.sh("pocketcade run mechanics --scene ramp --keys 'g wait:30' --record r").out;
    let wrong = desk.sh("sed 's/^end 30 .*/end 30 00000000/' r > wrong; pocketcade replay wrong");
    assert!(wrong.status == 1 && wrong.errors.contains("at tick 30"), "{}", wrong.errors);
    for change in ["s/^engine .*/engine 999/", "/^engine /d"] {
        assert_eq!(unchecked(&desk, &format!("sed '{change}' wrong | pocketcade replay -")), state);
    }
}

#[test]
fn a_recording_from_before_engines_had_versions_plays_unchecked() {
    let desk = Desk::new();
    let sample =
        include_str!("../../../../crates/runtime/tests/samples/replays-2/mechanics.replay");
    std::fs::write(desk.path("old"), sample).unwrap();
    let state = unchecked(&desk, "pocketcade replay old");
    assert!(state.starts_with(r#"{"game":"mechanics","frame":90,"time":1.5,"running":true,"#));
    // Version 1 is the engine that it was recorded with. Later ones may give other numbers.
    let recording = desk.sh("pocketcade run mechanics --record r > state; cat r").out;
    if recording.contains("\nengine 1\n") {
        assert_eq!(state, include_str!("../samples/replay-2-state.json"));
    }
}

#[test]
fn a_token_that_the_scene_refuses_is_an_error_that_names_it() {
    for token in ["set:a=600", "set:nothing=1", r#"edit:{"/bodies/1/mass":-1}"#] {
        let outcome =
            Desk::new().sh(&format!("pocketcade run mechanics --scene ramp --keys '{token}'"));
        assert!(outcome.status == 2 && outcome.errors.contains(token), "{}", outcome.errors);
    }
}

#[test]
fn control_characters_in_a_scene_reach_neither_its_plot_nor_its_json() {
    let desk = Desk::new();
    let scene = r#"{"mechanics": 1, "title": "a\u0001\uFFFF<b>", "bodies": [{"name": "x\u009b", "shape": "disc", "radius": 0.1, "at": [1, 2]}],
        "predictions": [{"label": "l\u001b[2J", "law": "\u0007\u009b", "unit": "m\u0000", "value": 1, "measure": "=t"}]}"#;
    std::fs::write(desk.path("odd.json"), scene).unwrap();
    let outcome =
        desk.sh("pocketcade run mechanics --scene odd.json --keys 'g wait:9' --plot p.svg");
    assert_eq!(outcome.status, 0, "{}", outcome.errors);
    let is_barred = |it: char| it.is_control() && it != '\n' || it == '\u{FFFF}';
    let svg = String::from_utf8(desk.read("p.svg")).unwrap();
    assert!(!svg.contains(is_barred) && !svg.contains("<b>"));
    assert!(!outcome.out.contains(is_barred) && !outcome.out.contains("\\u00"), "{}", outcome.out);
}

#[test]
fn a_rod_says_what_it_has_moved_and_which_velocity_it_forbids() {
    let desk = Desk::new();
    for (body, rod, note) in [
        ("", r#", "length": 1.04"#, "bob was moved"),
        (r#", "velocity": [0, 1]"#, "", "forbids the velocity of bob"),
    ] {
        let scene = format!(
            r#"{{"mechanics": 1, "bodies": [{{"name": "bob", "shape": "disc", "radius": 0.1, "at": [3, 3]{body}}}], "rods": [{{"from": [3, 4], "to": "bob"{rod}}}]}}"#
        );
        std::fs::write(desk.path("rod.json"), scene).unwrap();
        let errors = desk.sh("pocketcade run mechanics --scene rod.json").errors.replace('`', "");
        assert!(errors.contains(note), "{errors}");
    }
}

#[test]
fn the_key_has_the_values_that_each_pupil_runs_with_and_the_pupil_is_told_no_secret() {
    let desk = Desk::new();
    std::fs::write(desk.path("set.json"), include_str!("../samples/homework-1.json")).unwrap();
    let key = desk.sh("pocketcade mechanics key --scene set.json --pupils 40");
    assert_eq!((&*key.out, &*key.errors), (include_str!("../samples/homework-1.csv"), ""));

    let state = desk.state(
        "pocketcade run mechanics --scene set.json --pupil 2 --keys 'g wait:90' \
            --trace run.csv --plot run.svg --record run.replay",
    );
    let period = state["predictions"][0]["measured"].as_f64().unwrap();
    assert!((period - std::f64::consts::TAU * (0.6f64 / 78.25).sqrt()).abs() < 1e-6);
    assert!(state["predictions"][0]["predicted"].is_null() && state["energy"]["elastic"].is_null());
    let text = |name| String::from_utf8(desk.read(name)).unwrap();
    assert!(text("run.csv").lines().skip(1).all(|row| row.ends_with(",,,,,,,,")));
    assert!(text("run.svg").contains("bob") && !text("run.svg").contains("elastic"));
    assert_eq!(desk.state("pocketcade replay run.replay"), state);
    assert_eq!(desk.sh("pocketcade run mechanics --scene set.json --pupil 0").status, 2);
}

#[test]
fn trials_give_a_table_from_which_a_fit_finds_g() {
    let desk = desk();
    let trials = "pocketcade mechanics trials --scene pendulum --set a=2 --vary L=0.5:2:0.25";
    let fit = desk.state(&format!(
        "{trials} > exact.csv && pocketcade mechanics fit exact.csv --x L --y =T^2 --model line"
    ));
    let slope = fit["parameters"]["slope"]["value"].as_f64().unwrap();
    assert!((4.0 * std::f64::consts::PI.powi(2) / slope - 9.81).abs() < 0.002);
    assert_eq!(fit["points"], 7);
    assert!(desk.read("exact.csv").starts_with("L (m),a (°),m (kg),T (s)\n0.5,".as_bytes()));
}

#[test]
fn trials_scatter_by_the_seed_and_say_so() {
    let desk = desk();
    let [first, again, other] = [1, 1, 2].map(|seed| {
        desk.sh(&format!(
            "pocketcade mechanics trials --scene ramp --repeat 3 --scatter --seed {seed}"
        ))
    });
    assert!(first.out == again.out && first.out != other.out);
    assert_eq!(std::collections::BTreeSet::from_iter(first.out.lines()).len(), 4);
    assert!(first.errors.contains("scatter is on"));
}

#[test]
fn trials_keep_headings_as_text_and_tell_of_an_empty_cell() {
    let desk = desk();
    let never =
        r#""predictions": [{"label": "=A1", "value": 1, "measure": 1, "when": 1}], "bodies": []}"#;
    let scene = format!(
        r#"{{"mechanics": 1, "sliders": [{{"name": "k", "value": 1, "range": [0, 2]}}], {never}"#
    );
    std::fs::write(desk.path("never.json"), scene).unwrap();
    let outcome = desk.sh("pocketcade mechanics trials --scene never.json");
    assert_eq!((outcome.status, &*outcome.out), (0, "k,'=A1\n1.0,\n"));
    assert!(outcome.errors.contains("minute of play gave no reading"), "{}", outcome.errors);
    for (flags, expected) in [
        ("own.json", "measures nothing"),
        ("pendulum --set x=1", "no slider"),
        ("pendulum --vary L=1:9:1", "goes from 0.5 to 3.5"),
        ("pendulum --vary L=1:2:1e-9", "take a larger step"),
        ("pendulum --vary L=0,5:2:1", "decimal points"),
    ] {
        let outcome = desk.sh(&format!("pocketcade mechanics trials --scene {flags}"));
        assert!(outcome.status == 2 && outcome.errors.contains(expected), "{}", outcome.errors);
    }
}
