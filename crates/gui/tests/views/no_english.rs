//! Presses every control that it can reach in Romanian, and reads all that is shown or spoken.

#[path = "../../../words/tests/romanian/mod.rs"]
mod romanian;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use egui::accesskit::{Action, ActionRequest, Role};
use egui::{Event, Shape, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use pocketcade_mechanics::Setup;
use pocketcade_runtime::{Console, MemoryRecording, MemoryStorage, Replay, Script};
use pocketcade_solver::Technique;

use self::romanian::Romanian;
use crate::rig::{DESKTOP, Rig, UPRIGHT, launcher};

/// A console after a link's query and a script, which a bar parts.
fn after(start: &str) -> Console {
    let (query, script) = start.split_once('|').unwrap_or((start, ""));
    let mut console = launcher();
    console.keep_saves(MemoryStorage::default());
    console.follow_link(&format!("?language=ro&{query}")).unwrap();
    let game = console.game().map_or("", |game| game.cartridge().name);
    for beat in Script::check(script, console.catalog(), game).unwrap().beats() {
        while console.game().is_some_and(|game| game.program().is_dealing()) {
            console.advance(Duration::ZERO);
        }
        console.perform(beat);
    }
    console
}

impl Rig {
    fn texts(&self) -> BTreeSet<String> {
        let nodes = self.harness.query_all_by(|_| true).map(|node| node.accesskit_node());
        let told = nodes.flat_map(|node| {
            let placeholder = node.placeholder().map(Into::into);
            // A run is one wrapped line of its parent's text, and may end within a word.
            let texts = [node.label(), node.value(), node.description(), placeholder];
            texts.into_iter().flatten().filter(move |_| node.role() != Role::TextRun)
        });
        let painted = self.harness.output().shapes.iter().filter_map(|it| match &it.shape {
            // A hint keeps room for its shapes with unseen digits, and its label has its words.
            Shape::Text(text)
                if text.galley.job.sections.iter().all(|it| it.format.color.a() > 0) =>
            {
                Some(text.galley.text().to_owned())
            }
            _ => None,
        });
        told.chain(painted).chain([self.outside.borrow().announced.clone()]).collect()
    }

    /// The name of all that can be pressed, and what presses it.
    fn controls(&self) -> Vec<(String, Event)> {
        let nodes = self.harness.query_all_by(|node| {
            let is_typed = node.is_text_input() || node.role() == Role::Slider;
            node.data().supports_action(Action::Click) && !node.is_disabled() && !is_typed
        });
        let controls = nodes.map(|node| node.accesskit_node()).filter_map(|node| {
            let (target_node, target_tree) = node.locate();
            let request =
                ActionRequest { action: Action::Click, target_node, target_tree, data: None };
            Some((node.label()?, Event::AccessKitActionRequest(request)))
        });
        controls.collect()
    }

    fn try_press(&mut self, wanted: &str) -> bool {
        let control = self.controls().into_iter().find(|(name, _)| name == wanted);
        let Some((_, press)) = control else { return false };
        // It is a slow test, so it runs only the frames that a new screen needs.
        self.frame([press]);
        self.frame([]);
        if self.console().sleep_for() == Some(Duration::ZERO) {
            self.send([]);
        }
        true
    }
}

struct Visitor {
    romanian: Romanian,
    /// Those whose controls are pressed. The launcher's name is empty.
    games: &'static [&'static str],
    /// The controls that have been found in each game, without their numbers: one cell stands for all.
    known: BTreeSet<(&'static str, String)>,
    /// Each word that is not Romanian, and a text that has it.
    strangers: BTreeMap<String, String>,
}

impl Visitor {
    fn new(games: &'static [&'static str]) -> Self {
        Self {
            romanian: Romanian::read(),
            games,
            known: BTreeSet::new(),
            strangers: BTreeMap::new(),
        }
    }

    fn read(&mut self, rig: &Rig) {
        for text in rig.texts() {
            let strangers = self.romanian.strangers(&text).into_iter();
            self.strangers.extend(strangers.map(|word| (word, text.clone())));
        }
    }

    /// Reads the screen, and returns the controls on it that were not known yet.
    fn discover(&mut self, rig: &Rig) -> Vec<String> {
        if rig.console().language() != "ro" {
            return Vec::new();
        }
        self.read(rig);
        let game = rig.console().game().map_or("", |game| game.cartridge().name);
        if !self.games.contains(&game) {
            return Vec::new();
        }
        let names = rig.controls().into_iter().map(|(name, _)| name);
        names.filter(|name| self.known.insert((game, name.replace(char::is_numeric, "")))).collect()
    }

    /// Presses each new control on the screen of `start`, and on each screen that those lead to.
    fn explore(&mut self, start: &str, size: Vec2) {
        let mut rig = Rig::new(after(start), size);
        let mut screens = vec![(Vec::<String>::new(), self.discover(&rig))];
        let mut pressed = Vec::new();
        while let Some((path, names)) = screens.pop() {
            for name in names {
                // Starting afresh is slow, so it waits until the control is out of reach.
                if rig.console().language() != "ro" || !rig.try_press(&name) {
                    (rig, pressed) = (Rig::new(after(start), size), path.clone());
                    assert!(path.iter().chain([&name]).all(|it| rig.try_press(it)), "{path:?}");
                }
                pressed.push(name);
                screens.push((pressed.clone(), self.discover(&rig)));
            }
        }
    }

    #[track_caller]
    fn has_seen_only_romanian(&self, controls: &[&str]) {
        assert!(self.strangers.is_empty(), "{:#?}", self.strangers);
        for control in controls {
            assert!(
                self.known.iter().any(|(_, name)| name == control),
                "no {control} among {:?}",
                self.known
            );
        }
    }
}

/// Explores on a phone, and then adds what only a desktop shows.
fn explored(
    games: &'static [&'static str],
    starts: impl IntoIterator<Item: AsRef<str>>,
) -> Visitor {
    let mut visitor = Visitor::new(games);
    for start in starts {
        [UPRIGHT, DESKTOP].into_iter().for_each(|size| visitor.explore(start.as_ref(), size));
    }
    visitor
}

#[test]
fn the_launcher_and_the_two_lcd_games() {
    let starts = [
        "game=shape-sudoku&level=2|h h esc up select",
        "game=shape-sudoku&size=9|? ?",
        "game=shape-sudoku&daily=2026-12-25&grade=easy|h*200",
        "game=shape-sudoku&level=5|h*200",
        "game=shape-sudoku&enter|1 right 1",
        "game=shape-sudoku&puzzle=1.342.1..14.43.1|right 4 h",
        "game=shape-sudoku&level=2|h h esc",
        "game=matching-pairs&pairs=2&deck=counting&face-up&players=2",
        "game=matching-pairs&computer=perfect|select select right select wait:9000",
        "game=matching-pairs&pairs=2&seed=1|select down select wait:90 right select up select wait:90",
        "game=matching-pairs&pairs=2&seed=1&relaxed|select down select wait:90 right select up select wait:90",
        "game=matching-pairs&pairs=2&seed=1&players=2|select down select wait:90 right select up select wait:90",
        "game=matching-pairs&pairs=2&seed=1&computer=easy|select down select wait:90 right select up select wait:90",
    ];
    let practice =
        Technique::practised().map(|it| format!("game=shape-sudoku&practice={}|h", it.name()));
    let visitor = explored(
        &["", "shape-sudoku", "matching-pairs"],
        starts.map(String::from).into_iter().chain(practice),
    );
    visitor.has_seen_only_romanian(&["Tipărește", "Litere", "Adaugă cuvinte", "English"]);
}

#[test]
fn the_laboratories() {
    let square = ["", "C", "S", "R 1 2 3 g wait:90"].map(|keys| format!("game=soft-square|{keys}"));
    let scenes = Setup::ready_names().map(|name| format!("game=mechanics&scene={name}|g wait:45"));
    let refused = ["set:q=1", r#"edit:{"/bodies/0/mass":-1.5}"#]
        .map(|token| format!("game=mechanics&scene=ramp|{token}"));
    explored(&["soft-square", "mechanics"], square.iter().chain(&scenes).chain(&refused))
        .has_seen_only_romanian(&["Date în CSV"]);
}

#[test]
fn refusals_and_notices() {
    let mut visitor = Visitor::new(&[]);
    let pastes = [
        "1..4",
        "[[1, 2], [3",
        "<a><b",
        "11..............",
        "{\"mechanics\": 1,",
        "{\"pocketcade-export\":1,",
        "a,b,c\n\"d",
    ];
    for start in ["", "game=shape-sudoku", "game=matching-pairs", "game=mechanics"] {
        for paste in pastes {
            let mut rig = Rig::new(after(start), UPRIGHT);
            rig.send([Event::Paste(paste.into())]);
            visitor.read(&rig);
        }
    }

    let (mut played, recording) = (after(""), MemoryRecording::default());
    played.record(recording.clone());
    played.follow_link("?game=matching-pairs").unwrap();
    played.close().unwrap();
    let mut watching = after("");
    let replay = Replay::check(recording.text().as_bytes(), watching.catalog()).unwrap();
    watching.watch(replay).unwrap();
    visitor.read(&Rig::new(watching, UPRIGHT));
    visitor.has_seen_only_romanian(&[]);
}

#[test]
fn nothing_stays_in_english_after_a_change_of_language() {
    let mut visitor = Visitor::new(&[]);
    for game in [
        "",
        "game=shape-sudoku&size=9",
        "game=matching-pairs",
        "game=soft-square",
        "game=mechanics",
    ] {
        let mut console = after(game);
        console.set_language("en");
        let mut rig = Rig::new(console, DESKTOP);
        rig.keys("h");
        // A pasted list would open a new deck, whose name is the player's from then on.
        if !game.ends_with("pairs") {
            rig.send([Event::Paste("1..4".into())]);
        }
        assert!(rig.texts().iter().any(|text| !visitor.romanian.strangers(text).is_empty()));
        rig.harness.state_mut().as_mut().unwrap().follow_link("?language=ro");
        rig.send([]);
        visitor.read(&rig);
    }
    visitor.has_seen_only_romanian(&[]);
}
