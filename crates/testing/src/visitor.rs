//! Presses every control that it can reach in Romanian, and reads all that is shown or spoken.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use egui::accesskit::{Action, ActionRequest, Role};
use egui::{Event, Shape, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use pocketcade_console::Cartridges;

use crate::console::in_romanian;
use crate::rig::{DESKTOP, Rig, UPRIGHT};
use crate::romanian::Romanian;

impl Rig {
    pub fn texts(&self) -> BTreeSet<String> {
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
        if self.console().output().sleep_for() == Some(Duration::ZERO) {
            self.send([]);
        }
        true
    }
}

pub struct Visitor {
    catalog: Cartridges,
    pub romanian: Romanian,
    /// Those whose controls are pressed. The launcher's name is empty.
    games: &'static [&'static str],
    /// The controls that have been found in each game, without their numbers: one cell stands for all.
    known: BTreeSet<(&'static str, String)>,
    /// Each word that is not Romanian, and a text that has it.
    strangers: BTreeMap<String, String>,
}

impl Visitor {
    pub fn new(catalog: impl Into<Cartridges>, games: &'static [&'static str]) -> Self {
        let catalog = catalog.into();
        Self {
            romanian: Romanian::read(&catalog),
            catalog,
            games,
            known: BTreeSet::new(),
            strangers: BTreeMap::new(),
        }
    }

    /// Leaves out a control that leads to more screens than can be explored, and has a walk of its own.
    pub fn pass_over(&mut self, game: &'static str, control: &str) {
        self.known.insert((game, control.into()));
    }

    pub fn read(&mut self, rig: &Rig) {
        // A link that Share has copied may be pasted into a text box, and is in no language.
        for text in rig.texts().into_iter().filter(|text| !text.starts_with("?game=")) {
            let strangers = self.romanian.strangers(&text).into_iter();
            self.strangers.extend(strangers.map(|word| (word, text.clone())));
        }
    }

    /// Reads the screen, and returns the controls on it that were not known yet.
    fn discover(&mut self, rig: &Rig) -> Vec<String> {
        if rig.console().settings().language() != "ro" {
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

    /// Explores from each start on a phone, and then adds what only a desktop shows.
    pub fn explore_all(&mut self, starts: impl IntoIterator<Item: AsRef<str>>) {
        for start in starts {
            [UPRIGHT, DESKTOP].into_iter().for_each(|size| self.explore(start.as_ref(), size));
        }
    }

    /// Presses each new control on the screen of `start`, and on each screen that those lead to.
    fn explore(&mut self, start: &str, size: Vec2) {
        let mut rig = Rig::new(in_romanian(self.catalog.clone(), start), size);
        let mut screens = vec![(Vec::<String>::new(), self.discover(&rig))];
        let mut pressed = Vec::new();
        while let Some((path, names)) = screens.pop() {
            for name in names {
                // Starting afresh is slow, so it waits until the control is out of reach.
                if rig.console().settings().language() != "ro" || !rig.try_press(&name) {
                    (rig, pressed) =
                        (Rig::new(in_romanian(self.catalog.clone(), start), size), path.clone());
                    assert!(path.iter().chain([&name]).all(|it| rig.try_press(it)), "{path:?}");
                }
                pressed.push(name);
                screens.push((pressed.clone(), self.discover(&rig)));
            }
        }
    }

    #[track_caller]
    pub fn has_seen_only_romanian(&self, controls: &[&str]) {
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
