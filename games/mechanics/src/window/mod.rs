//! The room of Mechanics, with its instruments around it.

mod annotations;
#[cfg(test)]
mod arrow_tests;
mod arrows;
mod art;
mod camera;
mod column;
mod comparison;
mod controls;
mod editor;
mod field;
mod forces;
mod form;
mod gallery;
mod graphs;
mod hand;
mod homework;
mod lesson;
mod logbook;
mod measurements;
mod news;
mod notebook;
mod outputs;
mod overlays;
mod room;
mod sharing;
mod stage;
mod supports;
mod survey;
#[cfg(test)]
mod tests;
mod tools;
mod trails;
#[cfg(test)]
mod view_tests;
mod viewport;
mod workbench;
mod worksheet;

use egui::{Response, Ui};
use pocketcade_console::{Console, Request};
use pocketcade_kernel::Key;
use pocketcade_ui::words::text;
use pocketcade_ui::{GameView, Intents, Link, Module, Platform, View};
use pocketcade_words::Message;

use crate::action::Action;
use crate::cartridge::HIDE_ANSWER;
use crate::game::Mechanics;

pub(super) const VIEW: View =
    View { new: || Box::new(Lab::default()), art: art::art, dialog: gallery::dialog };

/// Reads and fits tables.
const ANALYSIS: Module = Module {
    name: "analysis",
    #[cfg(not(target_arch = "wasm32"))]
    work: pocketcade_analysis::work,
};

/// What the lab remembers between frames. Nothing here changes the motion.
#[derive(Default)]
struct Lab {
    tab: Tab,
    /// The ready scene that the instruments were last set for.
    scene: Option<&'static str>,
    /// The console's number for the open game.
    game: u64,
    /// Whether the room was last shown for the editor.
    was_edited: bool,
    survey: Option<survey::Survey>,
    viewport: viewport::Viewport,
    ruler: tools::Ruler,
    stopwatch: tools::Stopwatch,
    noted: tools::Noted,
    notebook: notebook::NotebookTab,
    measurements: measurements::Measurements,
    logbook: logbook::Logbook,
    overlays: overlays::Overlays,
    /// Those from before a reload, until the scene is shown.
    reopened: Option<overlays::Overlays>,
    graphs: graphs::Graphs,
    hand: hand::Hand,
    editor: editor::Editor,
    gallery: gallery::Gallery,
    assignment: homework::Assignment,
    pupil: homework::Pupil,
    lag: news::Lag,
    /// Whether something has been typed since a refusal, which makes that old news.
    is_retyping: bool,
    /// Whether the scene was being dragged when it was last shown.
    is_dragged: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Tab {
    #[default]
    Try,
    Graphs,
    Notebook,
    Show,
    Edit,
}

/// What every part of the lab reads, and where it sends what the player does.
struct Bench<'a> {
    game: &'a Mechanics,
    /// Changes when another game is opened, or another run begins.
    run: (u64, u32),
    hides_answer: bool,
    /// Whether the scene stands alone in another site's page.
    is_embedded: bool,
    /// Whether there is so little room that the workbench runs down one page.
    is_cramped: bool,
    /// The player's, as a document names it.
    language: &'static str,
    intents: &'a mut Intents,
    has_acted: bool,
}

impl Bench<'_> {
    fn act(&mut self, action: Action) {
        self.has_acted = true;
        self.intents.act(action);
    }

    /// What the scene asks, or else its title.
    fn question(&self) -> String {
        let lesson = &self.game.setup.lesson;
        text(lesson.question.as_ref().unwrap_or(&lesson.title))
    }

    fn press(&mut self, letter: char) {
        self.intents.input(Key::Char(letter));
    }
}

impl GameView for Lab {
    fn show(&mut self, ui: &mut Ui, console: &Console, intents: &mut Intents) {
        let Some((game, session)) = console.playing::<Mechanics>().zip(console.game()) else {
            return;
        };
        let (run, hides_answer) =
            ((session.number(), game.run_number), console.settings().is_on(HIDE_ANSWER));
        let is_embedded = console.is_embedded();
        let language = console.settings().language();
        let bench = &mut Bench {
            game,
            run,
            hides_answer,
            is_embedded,
            is_cramped: column::is_needed(ui),
            language,
            intents,
            has_acted: false,
        };
        self.logbook.follow(run, game);
        if self.game != run.0 {
            self.assignment.turn_to(game);
            self.tab = if game.homework.is_some() { Tab::Try } else { self.tab };
        }
        let is_new = std::mem::replace(&mut self.game, run.0) != run.0;
        if is_new || self.scene != game.setup.origin() {
            (self.survey, self.viewport, self.ruler, self.graphs) = Default::default();
            self.notebook.turn_to_start();
            self.measurements.turn_to_start();
        }
        self.follow_scene(game);
        let shown = session.request().options.iter().find(|(name, _)| is_new && name == "show");
        let sent = shown.map(|(_, list)| overlays::Overlays::named(list));
        self.overlays = sent.or(self.reopened.take()).unwrap_or(self.overlays);
        if self.measurements.take_arrival() {
            (self.tab, self.notebook.page) = (Tab::Notebook, notebook::Page::Table);
        }
        self.graphs.follow(bench);
        self.overlays.keep_to(game.sight);
        let may_edit = game.homework.is_none() && !is_embedded;
        let opens_editor = self.editor.opens_for(run.0, game) && may_edit;
        if opens_editor {
            self.tab = Tab::Edit;
        }
        self.lag.watch(ui, game);
        match &game.homework {
            Some(homework) if self.pupil.asks_for_number(homework) => {
                self.pupil.number_page(ui, homework, bench);
            }
            Some(_) => self.workbench(ui, bench),
            None if self.assignment.is_open => {
                let asks_for_editor = self.assignment.show(ui, bench);
                self.tab = if asks_for_editor { Tab::Edit } else { self.tab };
            }
            None if opens_editor || !self.present(ui, bench) => self.workbench(ui, bench),
            None => {}
        }
        let types = ui.input(|it| it.events.iter().any(|it| matches!(it, egui::Event::Text(_))));
        self.is_retyping |= types && ui.ctx().text_edit_focused();
        self.is_retyping &= game.refusal.is_some() && !bench.has_acted;
    }

    fn update(
        &mut self,
        ctx: &egui::Context,
        console: &mut Console,
        platform: &mut dyn Platform,
        intents: &mut Intents,
    ) {
        self.gallery.update(console);
        self.notebook.update(platform);
        self.pupil.update(console, intents);
        self.assignment.update(console, intents);
        self.assignment.can_share = platform.can_share();
        self.measurements.update(ctx, console, platform);
    }

    fn claims_file(&self, start: &[u8], is_open: bool) -> Option<u64> {
        self.measurements.claims(start, is_open, self.tab == Tab::Notebook)
    }

    fn open_file(&mut self, file: Vec<u8>, name: Option<String>) -> bool {
        self.measurements.open_file(file, name);
        false
    }

    fn link(&self, console: &Console) -> Option<Link> {
        sharing::link(self, console)
    }

    fn address(&self, console: &Console) -> Option<Request> {
        sharing::address(self, console)
    }

    fn bookmark(&self, console: &Console) -> Option<String> {
        sharing::bookmark(self, console)
    }

    fn reopen(&mut self, bookmark: &str) {
        self.reopened = Some(overlays::Overlays::named(bookmark));
    }

    fn page(&self) -> Option<Vec<String>> {
        self.assignment.spoken()
    }

    /// Whatever does not fit runs down a page of its own.
    fn least_height(&self, _: &Console, _: f32) -> f32 {
        100.0
    }

    fn stage(&self) -> u8 {
        u8::from(self.tab == Tab::Notebook) + 2 * u8::from(self.assignment.is_open)
    }

    fn spoken(&self, console: &Console) -> Vec<Message> {
        let Some(game) = console.playing::<Mechanics>() else { return Vec::new() };
        let noted = (self.tab == Tab::Notebook).then(|| self.measurements.spoken(&self.notebook));
        let noted = noted.into_iter().flatten();
        if game.homework.is_some() {
            return self.pupil.verdict().into_iter().chain(noted).collect();
        }
        let is_shown = !console.settings().is_on(HIDE_ANSWER) && !game.is_running();
        let results = lesson::results(game).filter(|_| is_shown);
        let chosen = self.editor.spoken(game.setup.scene()).filter(|_| self.tab == Tab::Edit);
        results.into_iter().chain(chosen).chain(noted).collect()
    }

    fn is_embeddable(&self) -> bool {
        !self.assignment.is_open
    }

    /// An embedded scene does not lead to others, and Esc ends a teacher's try of the homework.
    fn takes_key(&mut self, key: Key, console: &Console, _: &mut Intents) -> bool {
        match key {
            Key::Char('[' | ']') => console.is_embedded(),
            Key::Esc => self.assignment.end_preview(),
            _ => false,
        }
    }

    fn hide(&mut self) {
        self.lag = news::Lag::default();
        self.assignment.hide();
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        intents: &mut Intents,
    ) -> Option<Response> {
        self.gallery.show(ui, console, intents)
    }
}

impl Lab {
    /// Each ready scene opens on its lesson, with the instruments that teach it.
    fn follow_scene(&mut self, game: &Mechanics) {
        let scene = game.setup.origin();
        if std::mem::replace(&mut self.scene, scene) != scene
            && let Some(name) = scene
        {
            self.overlays = overlays::Overlays::for_scene(name);
            (self.tab, self.graphs) = Default::default();
        }
    }
}
