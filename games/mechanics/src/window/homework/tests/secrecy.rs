//! Searches all that a pupil is shown, told or handed for what they must find out.

use std::collections::BTreeSet;

use egui::Event;
use egui::accesskit::{Action, ActionRequest, Toggled};
use egui_kittest::kittest::{AccessKitNode, NodeT, Queryable};
use pocketcade_console::Console;
use pocketcade_testing::{DESKTOP, Rig, large, terminal};

use crate::file::Setup;
use crate::homework::{Key, options, proposal};
use crate::lesson::Ask;

/// Moves a slider to a value that nothing else has by chance.
fn oddly(setup: &mut Setup, index: usize) {
    let slider = &setup.lesson.sliders[index];
    let way = if slider.value < *slider.range.end() { 1.0 } else { -1.0 };
    let mut source = setup.source.clone();
    source["sliders"][index]["value"] = (slider.value + way * 0.7319 * slider.step).into();
    *setup = Setup::from_source(source).unwrap();
}

/// The ready scene as homework that asks for this, with an odd value on every slider.
fn homework(name: &str, ask: Ask) -> Setup {
    let mut setup = Setup::ready(name).unwrap();
    (0..setup.lesson.sliders.len()).for_each(|index| oddly(&mut setup, index));
    let mut source = setup.source.clone();
    source["ask"] = setup.lesson.sought(ask).name.into();
    if let Ask::Slider(index) = ask {
        source["sliders"][index]["secret"] = true.into();
    }
    Setup::from_source(source).unwrap()
}

/// Presses those of these buttons that are there and not lit, and returns the texts after that.
fn press(rig: &mut Rig, labels: &[&str]) -> BTreeSet<String> {
    let is_meant = |it: &AccessKitNode<'_>| {
        it.data().supports_action(Action::Click)
            && it.toggled() != Some(Toggled::True)
            && it.label().is_some_and(|label| labels.contains(&&*label))
    };
    let click = |(target_node, target_tree)| {
        let request = ActionRequest { action: Action::Click, target_node, target_tree, data: None };
        Event::AccessKitActionRequest(request)
    };
    let nodes = rig.harness.query_all_by(is_meant).map(|it| it.accesskit_node().locate());
    let events: Vec<_> = nodes.map(click).collect();
    // There are many scenes, so it runs only the frames that a new screen needs.
    rig.harness.input_mut().events.extend(events);
    rig.frame([]);
    rig.frame([]);
    rig.texts()
}

/// The texts of every page with all its arrows, and the downloads.
fn on_screen(console: Console) -> Vec<String> {
    let mut rig = Rig::new(console, DESKTOP);
    let mut seen = Vec::from_iter(rig.texts());
    let shown = ["Velocity", "Forces", "Components", "Torques", "Run as CSV", "Scene file"];
    for labels in [&["Show"][..], &shown, &["Graphs"], &["Notebook"]] {
        seen.extend(press(&mut rig, labels));
    }
    for (name, bytes) in rig.outside.borrow_mut().saved.drain(..) {
        seen.push(name);
        // The motion passes through every value on its way, so only its ends are searched.
        let text = String::from_utf8(bytes).unwrap_or_default();
        seen.extend(text.lines().take(2).chain(text.lines().last()).map(String::from));
    }
    seen
}

/// The first of the texts with a number that is `value` to all its figures, of which it has some.
fn giveaway(texts: &[String], value: f64) -> Option<&String> {
    let is_it = |digits: &str| {
        let figures = digits.trim_start_matches(['0', '.']).replace('.', "").len();
        let near = |it: f64| (it / value.abs() - 1.0).abs() < 1e-6;
        let rounded = crate::words::to_figures(value.abs(), figures.clamp(1, 15));
        figures >= 4 && digits.parse().is_ok_and(|it: f64| it == rounded || figures > 5 && near(it))
    };
    texts.iter().find(|text| text.split(|it: char| !it.is_ascii_digit() && it != '.').any(is_it))
}

/// The state, the speech and the terminal at the start and after the measurement, and then the window.
fn search(set: &Setup, pupil: Option<u32>, in_window: bool) -> Vec<String> {
    let options = options(set, pupil).0;
    let options = options.iter().take(1 + usize::from(pupil.is_some()));
    let options: Vec<_> = options.map(|(name, value)| (&**name, &**value)).collect();
    let mut console = large(crate::cartridge(), "mechanics", &options);
    let told = |console: &Console| {
        let state = console.state().to_string();
        terminal::rows(console).into_iter().chain([state, console.output().spoken()])
    };
    let mut seen = Vec::from_iter(told(&console));
    let frames = crate::trial::Trial::new(set).advance(200) + 7;
    pocketcade_testing::play(&mut console, &format!("g wait:{frames} p"));
    seen.extend(told(&console));
    seen.extend(in_window.then(|| on_screen(console)).into_iter().flatten());
    seen
}

#[test]
fn nothing_gives_away_the_answer_or_a_secret_in_any_ready_scene() {
    let mut found = Vec::new();
    // The pile is slow, and shows nothing that the single jelly does not.
    for (turn, name) in Setup::ready_names().into_iter().filter(|&name| name != "pile").enumerate()
    {
        let ready = Setup::ready(name).unwrap();
        for ask in proposal::first_ask(&ready)
            .into_iter()
            .chain((0..ready.lesson.sliders.len()).map(Ask::Slider))
        {
            // The window is slow, so the scenes take turns in showing it a secret and an answer.
            let in_window = if turn % 2 == 0 {
                ask == Ask::Slider(0)
            } else {
                matches!(ask, Ask::Prediction(_))
            };
            let set = homework(name, ask);
            let mut key = Key::new(&set, 1).unwrap();
            while key.advance() {}
            let seen = search(&set, Some(1), in_window);
            let laws = set.lesson.predictions.iter().map(|it| it.law.clone());
            let words: Vec<_> =
                laws.chain(set.lesson.answer.iter().map(crate::tests::english)).collect();
            let told = seen.iter().find(|text| words.iter().any(|it| text.contains(it)));
            let leak = told.or(giveaway(&seen, key.answers()[0]));
            found.extend(leak.map(|text| format!("{name} {ask:?} {}: {text}", key.answers()[0])));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_same_search_finds_them_on_the_teachers_screens() {
    let set = homework("atwood", Ask::Slider(0));
    let seen = search(&set, None, true);
    assert!(giveaway(&seen, set.lesson.sliders[0].value).is_some());
    assert!(giveaway(&seen, set.lesson.predictions[0].value).is_some());
}

#[test]
fn labels_that_round_a_secret_mass_or_angle_are_left_off_the_drawing() {
    for (name, label) in [("atwood", "1.27 kg"), ("ramp", "25.7°")] {
        let set = homework(name, Ask::Slider(0));
        let has_label = |pupil| search(&set, pupil, true).iter().any(|text| text == label);
        assert!(has_label(None) && !has_label(Some(1)), "{name}");
    }
}

#[test]
fn what_is_first_offered_for_a_ready_scene_gives_pupils_different_answers() {
    let mut poor = Vec::new();
    for name in Setup::ready_names() {
        let ready = Setup::ready(name).unwrap();
        let source = proposal::first(&ready).unwrap().apply(&ready).unwrap();
        let set = Setup::from_source(source).unwrap();
        let mut key = Key::new(&set, 4).unwrap();
        while key.advance() {}
        let different = proposal::count_apart(key.answers(), proposal::SAME);
        // The pile's energy is the same wherever its sliders stand.
        if !key.faults.is_empty() || different < 3 && name != "pile" || set.has_unchecked_formulas()
        {
            poor.push((name, different, key.faults.len()));
        }
    }
    assert_eq!(poor, []);
}
