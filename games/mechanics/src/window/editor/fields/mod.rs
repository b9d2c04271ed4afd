//! The values of the room or of what is chosen, each with its unit, for typing.

mod body;
mod links;
mod sheet;
mod track;

use egui::Ui;
use pocketcade_bodies::Vector;
use pocketcade_console::program::json;
use pocketcade_ui::words::text;

use self::sheet::Sheet;
use super::thing::Thing;
use crate::window::Bench;
use crate::words::to_figures;

/// A side that is typed this many times longer or shorter than the other takes that with it.
const OTHER_SCALE: f64 = 20.0;

/// Returns another thing that a button among them has led to.
pub(super) fn show(
    ui: &mut Ui,
    thing: Option<Thing>,
    shows_all: &mut bool,
    bench: &mut Bench,
) -> Option<Thing> {
    let mut sheet = Sheet::new(ui, bench, thing, shows_all);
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
        let (scene, row) = (self.scene, self.row());
        if let Some(title) = self.words("title", &text(&self.bench.game.setup.lesson.title), row) {
            self.set("title", title);
        }
        if let Some(typed) = self.typed_pair("room", ["width", "height"], "m", scene.room) {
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
