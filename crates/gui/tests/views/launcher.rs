//! The launcher, as a player who has been here before finds it.

use egui::{OutputCommand, Rect, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use pocketcade_console::screen::Screen;
use pocketcade_console::{Cartridges, Change, Console, MemoryStorage};
use pocketcade_testing::{
    DESKTOP, Rig, SIDEWAYS, UPRIGHT, Walk, assert_all_text_has_a_node, assert_all_text_reads,
    assert_large_text_reflows, entries, finish_dealing, live, play, request, typing,
};

use crate::games;

const LATEST: &str = "Shape Sudoku: Level 1, 5 to fill, 0:00";
const OFFERS: [&str; 7] = [
    "Today’s puzzle",
    "Soft Square",
    "Shape Sudoku",
    "Matching Pairs",
    "Mechanics",
    "Play the handheld",
    "Build the handheld",
];

fn first_visit() -> Console {
    let games = Cartridges::from(games()).with_calendar(|| "2026-03-01".into());
    live(games, &MemoryStorage::default())
}

fn later_visit() -> Console {
    let mut console = first_visit();
    for (words, script) in [
        ("soft-square", "R 1 g wait:40"),
        ("mechanics scene=ramp", r#"edit:{"/bodies/1/mass":3}"#),
        ("matching-pairs", "select select right select"),
        ("shape-sudoku level=1", "h h"),
    ] {
        console.open(&request(words)).unwrap();
        finish_dealing(&mut console);
        play(&mut console, script);
        console.leave();
    }
    console
}

fn chosen(rig: &Rig) -> (usize, Rect) {
    let Screen::Launcher(launcher) = rig.console().screen() else { panic!("no launcher") };
    (launcher.chosen, rig.harness.get_by(|node| node.is_selected() == Some(true)).rect())
}

fn walks() -> Vec<Walk> {
    vec![(later_visit(), &["Remove Shape Sudoku: Level 1, 5 to fill, 0:00"])]
}

#[test]
fn the_first_screen_has_all_that_there_is_in_both_languages() {
    for size in [UPRIGHT, DESKTOP, SIDEWAYS, vec2(1280.0, 720.0)] {
        let mut rig = Rig::new(later_visit(), size);
        let ids = OFFERS
            .into_iter()
            .chain([LATEST])
            .map(|label| rig.harness.get_by_label(label).accesskit_node().locate());
        let ids = Vec::from_iter(ids);
        for language in ["en", "ro"] {
            rig.change(Change::Language(language));
            rig.send([]);
            for id in &ids {
                let card = rig.harness.get_by(|node| node.locate() == *id).rect();
                let window = rig.harness.ctx.content_rect();
                assert!(window.contains_rect(card), "{card} at {size} in {language}");
            }
        }
    }
}

#[test]
fn one_tap_opens_each() {
    for (label, address) in [
        ("Today’s puzzle", "daily=2026-03-01"),
        ("Soft Square", "game=soft-square"),
        ("Matching Pairs", "game=matching-pairs"),
        ("Play the handheld", "game=handheld"),
    ] {
        let mut rig = Rig::new(first_visit(), UPRIGHT);
        rig.click(label);
        let link = rig.console().output().address().unwrap().link(&[]);
        assert!(link.contains(address), "{link}");
    }
}

#[test]
fn a_card_opens_its_chooser_or_else_its_round() {
    for (console, depth) in [(first_visit(), 2), (later_visit(), 1)] {
        let mut rig = Rig::new(console, UPRIGHT);
        rig.click("Mechanics");
        assert_eq!(rig.app().depth(&rig.harness.ctx), depth);
    }
    let mut rig = Rig::new(first_visit(), UPRIGHT);
    rig.press(&["Shape Sudoku", "Start", "All games", "Shape Sudoku"]);
    assert_eq!(rig.state()["screen"], "title", "a board with no move is not worth going on with");
    for label in ["Shape Sudoku", LATEST] {
        let mut rig = Rig::new(later_visit(), UPRIGHT);
        assert!(rig.value(LATEST).ends_with("Today"));
        rig.click(label);
        assert_eq!((&rig.state()["screen"], &rig.state()["level"]), (&"paused".into(), &1.into()));
    }
}

#[test]
fn a_round_that_waits_says_which_it_is() {
    let mut rig = Rig::new(later_visit(), UPRIGHT);
    rig.click(LATEST);
    assert!(["Paused", "Shape Sudoku", "Level 1, 5 to fill, 0:00"].iter().all(|it| rig.shows(it)));
}

#[test]
fn the_scores_stand_above_the_saved_rounds() {
    let rig = Rig::new(later_visit(), UPRIGHT);
    assert!(rig.rect("Scores and settings").bottom() <= rig.rect("Saved rounds").top());
}

#[test]
fn the_scores_open_at_their_top_wherever_anything_was_scrolled() {
    let mut rig = Rig::new(later_visit(), UPRIGHT);
    let tops = [(); 2].map(|()| {
        rig.keys("ArrowUp");
        rig.press(&["Scores and settings"]);
        let top = rig.rect("Best scores and times").top();
        assert!(top > 0.0 && top < rig.rect("Text size, theme and language").top());
        rig.keys(&"ArrowDown ".repeat(10));
        assert!(rig.rect("Best scores and times").top() < top);
        rig.press(&["All games"]);
        top
    });
    assert_eq!(tops[0], tops[1]);
}

#[test]
fn the_arrows_reach_every_entry_and_go_the_way_that_they_point() {
    // So tall that nothing scrolls.
    for size in [vec2(360.0, 1400.0), vec2(600.0, 900.0), vec2(960.0, 900.0)] {
        let mut rig = Rig::new(later_visit(), size);
        let (count, top) = (entries(rig.console()).len(), chosen(&rig).1.top());
        for index in 0..count - 1 {
            let (place, before) = chosen(&rig);
            rig.keys("ArrowRight");
            let step = chosen(&rig).1.min - before.min;
            assert!(place == index && (step.y > 0.0 || step.y == 0.0 && step.x > 0.0), "{step}");
        }
        let bottom = chosen(&rig).1.top();
        for (key, way, end) in [("ArrowUp", -Vec2::Y, top), ("ArrowDown", Vec2::Y, bottom)] {
            while (chosen(&rig).1.top() - end).abs() > 1.0 {
                let before = chosen(&rig).1;
                rig.keys(key);
                assert!((chosen(&rig).1.min - before.min).dot(way) > 0.0, "{key} from {before}");
            }
        }
    }
}

#[test]
fn the_guide_opens_on_the_site_and_is_pointed_to_elsewhere() {
    let mut rig = Rig::new(first_visit(), DESKTOP);
    rig.keys("ArrowLeft ArrowLeft Enter");
    assert!(rig.shows("docs/handheld.md"));
    rig.outside.borrow_mut().is_browser = true;
    rig.frame(typing("Enter"));
    let is_guide = |it: &_| matches!(it, OutputCommand::OpenUrl(it) if it.url == "handheld.html");
    assert!(rig.harness.output().platform_output.commands.iter().any(is_guide));
}

#[test]
fn all_its_text_reads_and_has_a_node() {
    assert_all_text_reads(walks, "light");
    for (console, buttons) in walks() {
        assert_all_text_has_a_node(console, DESKTOP, buttons);
    }
}

#[test]
fn large_text_reflows() {
    assert_large_text_reflows(walks);
}
