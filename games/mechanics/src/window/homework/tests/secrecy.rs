//! Searches all that a pupil is shown, told or handed for what they must find out.

use pocketcade_testing::{DESKTOP, Rig, large, terminal};

use crate::file::Setup;
use crate::homework::{Key, options, proposal};
use crate::lesson::Ask;
use crate::window::tests::game;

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

/// The texts of every page with all its switches on, the downloads, the terminal and the state.
fn everything(rig: &mut Rig) -> Vec<String> {
    let mut seen = Vec::new();
    let pages = "Show|Velocity|Forces|Components|Torques|Run as CSV|Scene file|Worksheet|Graphs|Notebook|Task";
    for label in pages.split('|') {
        if rig.texts().contains(label) {
            let is_switch = ["Velocity", "Forces", "Components", "Torques"].contains(&label);
            if !is_switch || !rig.is_on(label) {
                rig.press(&[label]);
            }
            seen.extend(rig.texts());
        }
    }
    for (name, bytes) in rig.outside.borrow_mut().saved.drain(..) {
        seen.push(name);
        // The motion passes through every value on its way, so only its ends are searched.
        let text = String::from_utf8(bytes).unwrap_or_default();
        seen.extend(text.lines().take(2).chain(text.lines().last()).map(String::from));
    }
    seen.extend(terminal::rows(rig.console()).into_iter().chain([rig.state().to_string()]));
    seen
}

/// The first of the texts with a number that is `value` to all its figures, of which it has some.
fn giveaway(texts: &[String], value: f64) -> Option<&String> {
    let is_it = |digits: &str| {
        let figures = digits.trim_start_matches(['0', '.']).replace('.', "").len();
        let near =
            |it: f64| (it / value.abs() - 1.0).abs() < 0.5 * 10f64.powi(1 - figures.min(5) as i32);
        let rounded = crate::words::to_figures(value.abs(), figures.clamp(1, 15));
        figures >= 4 && digits.parse().is_ok_and(|it: f64| it == rounded || figures > 5 && near(it))
    };
    texts.iter().find(|text| text.split(|it: char| !it.is_ascii_digit() && it != '.').any(is_it))
}

/// Plays until a little after the answer has been measured.
fn search(set: &Setup, pupil: Option<u32>) -> Vec<String> {
    let options = options(set, pupil).0;
    let options = options.iter().take(1 + usize::from(pupil.is_some()));
    let options: Vec<_> = options.map(|(name, value)| (&**name, &**value)).collect();
    let mut console = large(crate::cartridge(), "mechanics", &options);
    let mut seen = vec![console.state().to_string(), console.output().spoken()];
    let frames = crate::trial::Trial::run(set).world().frame().min(500) + 7;
    pocketcade_testing::play(&mut console, &format!("g wait:{frames} p"));
    let mut rig = Rig::new(console, DESKTOP);
    assert_eq!(game(&rig).homework.is_some(), pupil.is_some());
    seen.extend(rig.texts().into_iter().chain(everything(&mut rig)));
    seen
}

#[test]
fn nothing_gives_away_the_answer_or_a_secret_in_any_ready_scene() {
    let mut found = Vec::new();
    for name in Setup::ready_names() {
        let sliders = Setup::ready(name).unwrap().lesson.sliders.len();
        for ask in [Ask::Prediction(0)].into_iter().chain((0..sliders).map(Ask::Slider)) {
            let set = homework(name, ask);
            let mut key = Key::new(&set, 1).unwrap();
            while key.advance() {}
            let seen = search(&set, Some(1));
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
    let seen = search(&set, None);
    assert!(giveaway(&seen, set.lesson.sliders[0].value).is_some());
    assert!(giveaway(&seen, set.lesson.predictions[0].value).is_some());
}

#[test]
fn labels_that_round_a_secret_mass_or_angle_are_left_off_the_drawing() {
    for (name, label) in [("atwood", "1.27 kg"), ("ramp", "25.7°")] {
        let set = homework(name, Ask::Slider(0));
        let has_label = |pupil| search(&set, pupil).iter().any(|text| text == label);
        assert!(has_label(None) && !has_label(Some(1)), "{name}");
    }
}

#[test]
fn what_is_first_offered_for_a_ready_scene_gives_every_pupil_an_answer() {
    let mut poor = Vec::new();
    for name in Setup::ready_names() {
        let ready = Setup::ready(name).unwrap();
        let source = proposal::first(&ready).unwrap().apply(&ready).unwrap();
        let set = Setup::from_source(source).unwrap();
        let mut key = Key::new(&set, proposal::PUPILS).unwrap();
        while key.advance() {}
        let different = proposal::count_different(key.answers());
        eprintln!(
            "{name} {different} {:?}",
            key.table.columns.iter().map(|it| &it.name).collect::<Vec<_>>()
        );
        // The pile's energy is the same wherever its sliders stand.
        if !key.faults.is_empty()
            || different < 15 && name != "pile"
            || set.has_unchecked_formulas()
        {
            poor.push((name, different, key.faults.len()));
        }
    }
    assert_eq!(poor, []);
}
