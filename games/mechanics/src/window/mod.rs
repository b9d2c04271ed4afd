//! The room of Mechanics, with its instruments around it.

mod annotations;
mod arrows;
mod art;
mod controls;
mod editor;
mod form;
mod gallery;
mod graphs;
mod hand;
mod lesson;
mod logbook;
mod news;
mod outputs;
mod overlays;
mod room;
mod stage;
#[cfg(test)]
mod tests;

use egui::accesskit::Role;
use egui::{Align2, Rect, Response, ScrollArea, Sense, Ui, UiBuilder};
use pocketcade_console::Console;
use pocketcade_kernel::Key;
use pocketcade_ui::keyed_hand::keyed_hand;
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{Cut, Text, announce_as, fit, follow_page_keys, rim, row};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{GameView, Intents, View, instruments};
use pocketcade_words::Message;

use self::room::Camera;
use crate::action::Action;
use crate::edit::Edit;
use crate::game::Mechanics;
use crate::program::HIDE_ANSWER;
use crate::spoken::readings;

pub(super) const VIEW: View =
    View { new: || Box::new(Lab::default()), art: art::art, dialog: gallery::dialog };

const PANEL_WIDTH: f32 = 340.0;
/// A page at least this high has room for the graph under the lesson.
const TALL_PAGE: f32 = 430.0;

/// What the lab remembers between frames. Nothing here changes the motion.
#[derive(Default)]
struct Lab {
    tab: Tab,
    /// The ready scene that the instruments were last set for.
    scene: Option<&'static str>,
    logbook: logbook::Logbook,
    overlays: overlays::Overlays,
    graphs: graphs::Graphs,
    hand: hand::Hand,
    editor: editor::Editor,
    gallery: gallery::Gallery,
    lag: news::Lag,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Tab {
    #[default]
    Try,
    Graphs,
    Show,
    Edit,
}

/// What every part of the lab reads, and where it sends what the player does.
struct Bench<'a> {
    game: &'a Mechanics,
    /// Changes when another game is opened, or another run begins.
    run: (u64, u32),
    hides_answer: bool,
    intents: &'a mut Intents,
}

impl Bench<'_> {
    fn act(&mut self, action: Action) {
        self.intents.act(action);
    }

    fn edit(&mut self, edit: Edit) {
        self.act(Action::Edit(edit));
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
        let bench = &mut Bench { game, run, hides_answer, intents };
        self.logbook.follow(run, game);
        self.follow_scene(game);
        self.lag.watch(ui, game);
        if !self.present(ui, bench) {
            self.workbench(ui, bench);
        }
    }

    fn spoken(&self, console: &Console) -> Vec<Message> {
        let Some(game) = console.playing::<Mechanics>() else { return Vec::new() };
        let is_shown = !console.settings().is_on(HIDE_ANSWER) && !game.is_running();
        let results = lesson::results(game).filter(|_| is_shown);
        let chosen = self.editor.spoken(game.setup.scene()).filter(|_| self.tab == Tab::Edit);
        results.into_iter().chain(chosen).collect()
    }

    fn hide(&mut self) {
        self.lag = news::Lag::default();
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
            (self.tab, self.graphs, self.editor) = Default::default();
        }
        if game.setup.scene().bodies.is_empty() && self.tab == Tab::Try {
            self.tab = Tab::Edit;
        }
    }

    fn workbench(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let (mut left, shape) = (ui.max_rect(), self.overlays.shape(bench.game.world()));
        let mut panel = if left.width() > 1.15 * left.height() {
            left.cut_right(PANEL_WIDTH.min(0.42 * left.width()))
        } else {
            let room = (left.width() * shape.y / shape.x).min(0.42 * left.height());
            left.cut_bottom(left.height() - room - 2.0 * TARGET - 3.0 * GAP)
        };
        let heading = left.cut_top(TARGET);
        let lesson = &bench.game.setup.lesson;
        let said = text(lesson.question.as_ref().unwrap_or(&lesson.title));
        let size = if heading.width() < 600.0 { 16.0 } else { 24.0 };
        Text::new(said, size).wrapped(ui, heading, Align2::CENTER_CENTER);
        controls::show(ui, left.cut_bottom(TARGET), bench);
        self.field(ui, fit(shape, left), bench, (left.width() / 34.0).clamp(11.0, 16.0));

        self.tabs(ui, panel.cut_top(TARGET), bench);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(panel).id_salt(self.tab));
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            follow_page_keys(ui);
            let top = ui.cursor().min.y;
            let rest = |ui: &Ui| panel.height() - (ui.cursor().min.y - top) - 1.0;
            match self.tab {
                Tab::Try => {
                    lesson::show(ui, bench);
                    if panel.height() >= TALL_PAGE {
                        let room = row(ui, rest(ui).max(150.0));
                        graphs::Graphs::default().plot(ui, room, bench.game, bench.hides_answer);
                    }
                }
                Tab::Graphs => {
                    self.graphs.choose(ui, bench.game);
                    let room = row(ui, rest(ui).max(150.0));
                    self.graphs.plot(ui, room, bench.game, bench.hides_answer);
                }
                Tab::Show => {
                    self.overlays.switches(ui);
                    outputs::show(ui, bench, &self.logbook);
                }
                Tab::Edit => self.editor.page(ui, bench),
            }
        });
    }

    fn field(&mut self, ui: &mut Ui, rect: Rect, bench: &mut Bench, text_size: f32) {
        let world = bench.game.world();
        let camera = Camera::new(rect, world);
        let response = ui.interact(rect, ui.scope_id().with("room"), Sense::drag());
        announce_as(&response, Role::Canvas, &say!("mechanics-room"), &text(&readings(world)));
        rim(ui.painter(), rect, 0.0);
        let painter = &ui.painter_at(rect);
        let mut notes = annotations::Annotations::new(painter, text_size);
        self.overlays.arrows(camera, bench.game, &mut notes);
        room::names(&mut notes, camera, world);
        room::background(painter, camera);
        if self.overlays.grid {
            room::grid(painter, camera, &notes, text_size);
        }
        self.overlays.trails(painter, camera, bench.game);
        room::contents(painter, camera, world);
        notes.paint();

        let is_at_start = world.frame() == 0 && !bench.game.is_running();
        if self.tab == Tab::Edit && is_at_start && !instruments::presentation::is_on(ui.ctx()) {
            self.editor.take_pointer(painter, camera, &response, bench);
        } else {
            self.hand.take_pointer(painter, camera, &response, bench);
        }
        keyed_hand(ui, &response, || world.bodies().map(|it| camera.at(it.centre())).collect());
        self.overlays.tools(ui, camera, bench, text_size);
        news::show(ui, rect, bench.game, &self.lag, text_size);
    }

    fn tabs(&mut self, ui: &mut Ui, room: Rect, bench: &mut Bench) {
        let tabs = [
            (Tab::Try, say!("mechanics-try")),
            (Tab::Graphs, say!("mechanics-graphs")),
            (Tab::Show, say!("mechanics-show")),
            (Tab::Edit, say!("mechanics-edit")),
        ];
        let pressed = instruments::tabs(ui, room, &say!("mechanics-tabs"), &tabs, self.tab, 16.0);
        self.tab = pressed.unwrap_or(self.tab);
        // What is edited is the start.
        if pressed == Some(Tab::Edit) {
            bench.press('n');
        }
    }
}
