//! Setting homework and doing it, as a teacher and a pupil would.

mod secrecy;

use pocketcade_console::{Change, Console, MemoryStorage};
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT, live};

use crate::window::tests::{game, open, type_into};

const NUMBER: &str = "Your number in the class";
const HOOKE: &str = "?game=mechanics&scene=hooke&homework=true";
const ANSWER: &str = "Your answer";

/// Lets the trials on screen come to their end.
fn settle(rig: &mut Rig) {
    let is_busy = |rig: &Rig| {
        ["Trying each pupil's scene…", "Checking…"].iter().any(|it| rig.texts().contains(*it))
    };
    for frames in 0.. {
        if !is_busy(rig) {
            break;
        }
        assert!(frames < 1000, "the trials never end");
        rig.frame([]);
    }
    rig.send([]);
}

fn set(rig: &mut Rig) {
    rig.press(&["Show", "Set as homework"]);
    settle(rig);
}

fn copied(rig: &mut Rig, button: &str) -> String {
    rig.press(&[button]);
    rig.outside.borrow_mut().clipboard.take().unwrap()
}

/// The last cell of this pupil's row in the downloaded key.
fn answer_of(rig: &mut Rig, pupil: usize) -> f64 {
    rig.press(&["Key as CSV"]);
    let csv = String::from_utf8(rig.outside.borrow_mut().saved.pop().unwrap().1).unwrap();
    let row = csv.lines().nth(pupil).unwrap();
    assert!(csv.starts_with("\u{FEFF}Pupil,") && row.starts_with(&format!("{pupil},")), "{csv}");
    row.rsplit(',').next().unwrap().parse().unwrap()
}

fn console(storage: &MemoryStorage, link: &str) -> Console {
    let mut console = live(crate::cartridge(), storage);
    console.change(Change::Switch("large-view", true));
    console.follow_link(link).unwrap();
    console
}

fn tab(storage: &MemoryStorage, link: &str) -> Rig {
    Rig::new(console(storage, link), UPRIGHT)
}

fn answer(rig: &mut Rig, typed: &str) {
    type_into(rig, ANSWER, typed);
    settle(rig);
}

#[test]
fn one_link_gives_a_pupil_their_own_task_and_marks_it_as_the_key_does() {
    let mut teacher = open("pendulum", UPRIGHT);
    set(&mut teacher);
    assert!(teacher.says("Ready: 30 pupils have 30 different answers."));
    let (link, right) = (copied(&mut teacher, "Copy the link"), answer_of(&mut teacher, 7));

    let mut pupil = tab(&MemoryStorage::default(), &link);
    type_into(&mut pupil, NUMBER, "7");
    assert!(pupil.shows(", in s.") && pupil.shows("Given: Length "));
    assert!(!pupil.shows("Edit") && !pupil.shows("Type: Length"));
    answer(&mut pupil, &format!("{:.3}", 1.03 * right));
    assert!(pupil.says("Not yet"));
    answer(&mut pupil, &format!("{:.3} s", 1.01 * right).replace('.', ","));
    assert!(pupil.says("Right: ") && pupil.shows("is within the tolerance"));
    assert_eq!(copied(&mut pupil, "Share"), link);
}

#[test]
fn homework_on_a_secret_slider_has_its_title_and_not_the_scenes_other_question() {
    let mut teacher = open("hooke", UPRIGHT);
    assert!(teacher.shows("twice the load"));
    set(&mut teacher);
    teacher.press(&["Stiffness (kept secret)"]);
    settle(&mut teacher);
    let mut pupil = tab(&MemoryStorage::default(), &copied(&mut teacher, "Copy the link"));
    type_into(&mut pupil, NUMBER, "7");
    assert!(pupil.shows("Find: Stiffness") && !pupil.shows("How much farther"));
    let saved = crate::save::write(game(&tab(&MemoryStorage::default(), HOOKE)));
    let title = crate::save::read(&saved, 0).unwrap().setup.lesson.title;
    assert_eq!(title, game(&teacher).setup.lesson.title);
}

#[test]
fn a_pupils_number_and_work_outlast_reloads_and_leave_the_teachers_copy_alone() {
    let storage = MemoryStorage::default();
    let mut teacher = tab(&storage, "?game=mechanics&scene=spring");
    set(&mut teacher);
    teacher.press(&["Stiffness (kept secret)"]);
    settle(&mut teacher);
    let (link, source) =
        (copied(&mut teacher, "Copy the link"), game(&teacher).setup.source.clone());
    let work = |rig: &Rig| game(rig).homework.as_ref().map(|it| (it.pupil, it.answer));

    let mut pupil = tab(&storage, &link);
    type_into(&mut pupil, NUMBER, "12");
    answer(&mut pupil, "41,5");
    pupil.press(&["Pupil 12: change the number"]);
    type_into(&mut pupil, NUMBER, "21");
    assert_eq!(work(&pupil), Some((Some(21), None)));
    pupil.press(&["Pupil 21: change the number"]);
    type_into(&mut pupil, NUMBER, "12");
    let address = pupil.console().output().address().unwrap().link(&[]);
    for again in [pupil, tab(&storage, &address), tab(&storage, &link)] {
        assert_eq!(work(&again), Some((Some(12), Some(41.5))));
    }

    let mut back = tab(&storage, &link);
    back.press(&["Scenes", "Homework: A mass on a spring, pupil 21"]);
    assert_eq!(work(&back), Some((Some(21), None)));
    back.press(&["Scenes"]);
    let own = back.into_console().saved_rounds().into_iter().filter_map(|round| {
        let game = (round.program as Box<dyn std::any::Any>).downcast::<crate::game::Mechanics>();
        game.ok().filter(|it| it.homework.is_none()).map(|it| it.setup.source)
    });
    assert_eq!(Vec::from_iter(own), [source]);
}

#[test]
fn a_secret_leaves_the_graphs_and_the_arrows_that_are_needed_to_find_it() {
    let mut rig = open("spring", DESKTOP);
    set(&mut rig);
    rig.press(&["Stiffness (kept secret)"]);
    settle(&mut rig);
    rig.press(&["Try as pupil 1", "Show"]);
    assert!(rig.shows("Stopwatch") && rig.shows("Velocity"));
    assert!(["Forces", "Scene file", "Present", "Set as homework"].iter().all(|it| !rig.shows(it)));
    rig.press(&["Graphs", "This scene's"]);
    assert!(rig.shows("Position"));
    assert!(["Energy", "Acceleration", "Momentum"].iter().all(|it| !rig.shows(it)));
}

#[test]
fn only_the_teacher_who_tries_the_homework_has_a_way_back_to_setting_it() {
    const BACK: &str = "Back to setting the homework";
    let storage = MemoryStorage::default();
    let mut rig = tab(&storage, "?game=mechanics&scene=spring");
    set(&mut rig);
    type_into(&mut rig, "Type: Pupils in the class", "4");
    settle(&mut rig);
    let (link, undos) = (copied(&mut rig, "Copy the link"), game(&rig).undos.is_empty());
    rig.press(&["Try as pupil 1", "Pupil 1: change the number"]);
    type_into(&mut rig, NUMBER, "2");
    rig.press(&[BACK]);
    assert!(rig.says("Ready: 4 pupils") && game(&rig).undos.is_empty() == undos);
    assert_eq!(copied(&mut rig, "Copy the link"), link);
    rig.press(&["Try as pupil 1"]);
    pocketcade_ui::widgets::drop_focus(&rig.harness.ctx);
    rig.send([]);
    rig.keys("Escape");
    assert!(rig.says("Ready: 4 pupils"));

    rig.press(&["Try as pupil 1", "All games", "Mechanics"]);
    assert!(rig.shows("Find: ") && !rig.shows(BACK), "the device may have changed hands");

    let pupil = tab(&storage, &link);
    assert!(pupil.shows("Find: ") && !pupil.shows(BACK));
}

#[test]
fn a_teacher_is_told_what_is_missing_and_gets_no_link_while_a_pupil_has_no_answer() {
    let ball = r#""bodies": [{"name": "ball", "shape": "disc", "radius": 0.2, "at": [1, HEIGHT]}]"#;
    let mut rig = open(&format!(r#"{{"mechanics": 2, {}}}"#, ball.replace("HEIGHT", "2")), DESKTOP);
    set(&mut rig);
    assert!(rig.says("no measurement yet") && rig.shows("no slider yet") && !rig.shows("Copy"));
    rig.press(&["Open the editor"]);
    assert!(rig.is_on("Edit"));

    let slider = r#""sliders": [{"name": "h", "value": 2, "range": [-1, 4], "step": 0.1}]"#;
    let ball = ball.replace("HEIGHT", r#""=h""#);
    let mut rig = open(&format!(r#"{{"mechanics": 2, {slider}, {ball}}}"#), DESKTOP);
    set(&mut rig);
    rig.press(&["h (kept secret)"]);
    settle(&mut rig);
    assert!(rig.says("No link yet: pupils ") && rig.says("lies outside the room"));
    rig.click("Copy the link");
    assert_eq!(rig.outside.borrow().clipboard, None);
    type_into(&mut rig, "h: lowest value", "0,5");
    type_into(&mut rig, "Type: Tolerance (%)", "5");
    settle(&mut rig);
    assert!(rig.says("Ready: 30 pupils have 30"));
    assert_eq!(game(&rig).setup.source["sliders"][0]["tolerance"], "5%");
    rig.press(&["Try as pupil 1"]);
    assert!(rig.shows("Find: h.") && rig.state()["bodies"][0]["y"].is_null());
}
