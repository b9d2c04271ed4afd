//! The values of the room or of what is chosen, each with its unit, for typing.

mod body;
mod lesson;
mod links;
mod sheet;
mod sliding;
mod track;

use egui::{Event, Ui};
use pocketcade_bodies::Vector;
use pocketcade_console::program::{Message, Value, json};
use pocketcade_ui::words::text;

use self::sheet::Sheet;
use super::sliders::{self, Dial, Dials};
use super::thing::Thing;
use crate::file::Setup;
use crate::window::Bench;
use crate::words::to_figures;

/// A side that is typed this many times longer or shorter than the other takes that with it.
const OTHER_SCALE: f64 = 20.0;

/// What the fields remember between frames.
#[derive(Default)]
pub(super) struct Memory {
    /// Whether the fields that are seldom needed are unfolded.
    shows_all: bool,
    /// The file for which `dials` were found.
    source: Value,
    dials: Dials,
    /// What came of the last press, and the dial under whose field that is said.
    notice: Option<(Dial, Message)>,
    lesson: lesson::Folds,
}

impl Memory {
    pub(super) fn follow(&mut self, ui: &Ui, setup: &Setup) {
        let is_press = |event: &Event| matches!(event, Event::Key { pressed: true, .. });
        if ui.input(|input| input.pointer.any_click() || input.events.iter().any(is_press)) {
            self.notice = None;
        }
        if self.source != setup.source {
            (self.source, self.dials) = (setup.source.clone(), sliders::dials(setup));
            self.lesson.trial = None;
        }
    }

    pub(super) fn notice(&self) -> Option<Message> {
        self.notice.as_ref().map(|(_, said)| said.clone())
    }
}

pub(super) fn show_lesson(ui: &mut Ui, memory: &mut Memory, bench: &mut Bench) {
    Sheet::new(ui, bench, None, memory).lesson();
}

/// Returns another thing that a button among them has led to.
pub(super) fn show(
    ui: &mut Ui,
    thing: Option<Thing>,
    memory: &mut Memory,
    bench: &mut Bench,
) -> Option<Thing> {
    let mut sheet = Sheet::new(ui, bench, thing, memory);
    match thing {
        None => sheet.room(),
        Some(Thing::Body(index)) => return sheet.body(index),
        Some(Thing::Link(link)) => sheet.link(link),
        Some(Thing::Track(index)) => sheet.track(index),
    }
    None
}

impl Sheet<'_, '_> {
    fn room(&mut self) {
        let scene = self.scene;
        if let Some(title) = self.words("title", &text(&self.bench.game.setup.lesson.title)) {
            self.set("title", title);
        }
        if let Some(typed) =
            self.typed_pair(self.halves_of("room"), ["width", "height"], "m", scene.room)
        {
            let Vector { x, y } = scene.room;
            let scale = if typed.x == x { typed.y / y } else { typed.x / x };
            match typed.x.max(typed.y) > OTHER_SCALE * typed.x.min(typed.y) && scale > 0.0 {
                true => self.set("room", json!([x, y].map(|it| to_figures(it * scale, 12)))),
                false => self.set_pair("room", scene.room, typed),
            }
        }
        self.number("gravity", "m/s²", scene.gravity);
        self.number("drag", "N·s/m", scene.drag);
        if self.unfolds() {
            self.flag("walls", scene.walls, true);
            self.number("pace", "", scene.pace);
            self.number("attraction", "N·m²/kg²", scene.attraction);
        }
    }
}
