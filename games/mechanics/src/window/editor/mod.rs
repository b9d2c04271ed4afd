//! The editor: adding, copying and removing things, and choosing which one to change.

mod carry;
mod course;
mod fields;
mod glyphs;
mod grid;
mod handles;
mod joining;
mod measuring;
mod names;
mod palette;
mod parts;
mod pointer;
mod sliders;
mod snap;
#[cfg(test)]
mod tests;
mod thing;

use egui::{Event, Key, Modifiers, Ui};
use pocketcade_bodies::Scene;
use pocketcade_console::program::Message;
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{Button, Icon, Text};
use pocketcade_ui::words::say;

use self::joining::Joining;
use self::palette::Palette;
use self::thing::Thing;
use super::{Bench, form};
use crate::action::Action;
use crate::edit::Edit;
use crate::file::Setup;
use crate::game::Mechanics;

/// How many rows of fields a tap on a thing brings into view.
const FIRST_ROWS: f32 = 3.0;

#[derive(Default)]
pub(super) struct Editor {
    /// The console's number for the open game, and what that was opened as.
    opened: (u64, String),
    chosen: Option<Thing>,
    /// What the fields show. It follows `chosen` a frame late, so that what was being typed as
    /// another thing was chosen still goes to its own.
    shown: Option<Thing>,
    /// What the edit that has just been sent will add, unless it is refused.
    added: Option<Thing>,
    /// The link whose ends are being picked.
    joining: Option<Joining>,
    drag: Option<pointer::Drag>,
    palette: Palette,
    memory: fields::Memory,
    /// Whether the page of the lesson is shown, in place of that for building.
    pub(super) shows_lesson: bool,
    /// Whether a tap has just chosen something, whose fields are to come into view.
    was_tapped: bool,
}

impl Bench<'_> {
    /// What is edited is the start, so a run goes back to that.
    fn go_to_start(&mut self) {
        if self.game.world().frame() > 0 || self.game.is_running() {
            self.press('n');
        }
    }

    fn edit(&mut self, edit: Edit) {
        self.send(sliders::kept_working(self.game, edit));
    }

    /// An edit that has seen to the sliders itself.
    fn send(&mut self, edit: Edit) {
        self.go_to_start();
        self.act(Action::Edit(edit));
    }
}

impl Editor {
    /// Starts afresh with each scene that is opened. Returns whether that was a blank one, in which
    /// the editor should be in view.
    pub(super) fn opens_for(&mut self, session: u64, game: &Mechanics) -> bool {
        if (self.opened.0, &self.opened.1) == (session, &game.opened_as) {
            return false;
        }
        *self = Editor { opened: (session, game.opened_as.clone()), ..Editor::default() };
        let is_blank = |setup: &Setup| Thing::all(setup.scene()).next().is_none();
        is_blank(&game.setup) || Setup::read(&game.opened_as).is_ok_and(|it| is_blank(&it))
    }

    /// Chooses what was added, and forgets what an undo or another scene has taken away.
    fn check(&mut self, scene: &Scene) {
        let exists = |thing: &Thing| Thing::all(scene).any(|own| own == *thing);
        self.chosen = self.added.take().filter(exists).or(self.chosen.filter(exists));
        self.shown = self.shown.filter(exists);
        self.joining.take_if(|joining| !joining.suits(scene));
    }

    pub(super) fn spoken(&self, scene: &Scene) -> Option<Message> {
        let chosen = self.chosen.filter(|it| Thing::all(scene).any(|own| own == *it));
        let request = self.joining.as_ref().map(Joining::request);
        request.or_else(|| self.memory.notice()).or_else(|| Some(chosen?.spoken(scene)))
    }

    pub(super) fn page(&mut self, ui: &mut Ui, bench: &mut Bench) {
        // What was added in this frame is not in the scene yet.
        if self.added.is_none() {
            self.check(bench.game.setup.scene());
        }
        if self.joining.is_some() {
            return self.picks(ui, bench);
        }
        self.shows_lesson &= !self.was_tapped;
        self.memory.follow(ui, &bench.game.setup);
        if self.shows_lesson {
            self.commands(ui, bench);
            return fields::show_lesson(ui, &mut self.memory, bench);
        }
        let shown = self.shown;
        self.palette(ui, bench);
        self.commands(ui, bench);
        if shown.is_none() {
            form::hint(ui, 36.0, Text::new(say!("mechanics-edit-hint"), 13.0));
        }
        if std::mem::take(&mut self.was_tapped) {
            let size = egui::vec2(1.0, FIRST_ROWS * (TARGET + GAP));
            ui.scroll_to_rect(egui::Rect::from_min_size(ui.cursor().min, size), None);
        }
        let led_to = fields::show(ui, shown, &mut self.memory, bench);
        self.chosen = led_to.or(self.chosen);
        if self.shown != self.chosen {
            self.shown = self.chosen;
            ui.ctx().request_repaint();
        }
    }

    fn commands(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let (scene, places) = (bench.game.setup.scene(), palette::tiles(ui, 6));
        let (can_undo, can_redo) = (!bench.game.undos.is_empty(), !bench.game.redos.is_empty());
        let chosen = self.chosen.filter(|_| !self.shows_lesson);
        let body = chosen.and_then(Thing::body);
        let [undo_key, redo_key, delete_key] = keys(ui);
        let buttons = [
            (say!("mechanics-undo"), Icon::Undo, can_undo),
            (say!("mechanics-redo"), Icon::Redo, can_redo),
            (say!("mechanics-next-thing"), Icon::Forward, !self.shows_lesson),
            (say!("mechanics-copy"), Icon::Plus, body.is_some()),
            (say!("mechanics-delete"), Icon::Close, chosen.is_some()),
        ];
        let mut place = 0..;
        let [undo, redo, next, copy, delete] = buttons.map(|(label, icon, is_enabled)| {
            let place = place.next().unwrap_or_default();
            Button::new(("command", place), label)
                .icon(icon)
                .text_size(14.0)
                .enabled(is_enabled)
                .pressed(ui, places[place])
        });
        let lesson = Button::new("lesson", say!("mechanics-lesson")).icon(Icon::Bulb);
        if lesson.on(self.shows_lesson).text_size(14.0).pressed(ui, places[5]) {
            self.shows_lesson ^= true;
            ui.scroll_to_rect(
                ui.min_rect().with_max_y(ui.min_rect().min.y),
                Some(egui::Align::Min),
            );
        }
        ui.add_space(GAP);
        match (chosen, body) {
            _ if undo || undo_key => bench.act(Action::Undo),
            _ if redo || redo_key => bench.act(Action::Redo),
            (None, _) if next => self.chosen = Thing::all(scene).next(),
            (Some(own), _) if next => {
                self.chosen = Thing::all(scene).skip_while(|it| *it != own).nth(1)
            }
            (_, Some(index)) if copy => self.added = Some(parts::copy(index, bench)),
            (Some(thing), _) if delete || delete_key => {
                bench.edit(thing.removal(scene));
                (self.chosen, self.shown) = (None, None);
            }
            _ => {}
        }
    }
}

/// Whether the keys ask to undo, to redo and to delete. While no button has the focus, the game
/// takes the first two itself, and the third is left only in the raw input.
fn keys(ui: &Ui) -> [bool; 3] {
    if ui.ctx().text_edit_focused() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return [false; 3];
    }
    ui.input_mut(|input| {
        let redo = input.consume_key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            || input.consume_key(Modifiers::COMMAND, Key::Y);
        let erases = |event: &Event| {
            matches!(event, Event::Key { key: Key::Delete | Key::Backspace, pressed: true, .. })
        };
        [input.consume_key(Modifiers::COMMAND, Key::Z), redo, input.raw.events.iter().any(erases)]
    })
}
