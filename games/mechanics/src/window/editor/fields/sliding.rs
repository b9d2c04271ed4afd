//! Fields whose names are switches that make them sliders.

use egui::{Rect, vec2};
use pocketcade_console::program::message;
use pocketcade_ui::theme::{GOLD, ink_on, palette};
use pocketcade_ui::widgets::{Button, Cut, Sketch, Text};
use pocketcade_ui::words::{say, text};

use super::sheet::Sheet;
use crate::window::editor::sliders::{self, Dial, Offer};
use crate::window::form;

/// What the picture and the margins of a switch take from its name.
const BESIDE_NAME: f32 = 32.0;

impl Sheet<'_, '_> {
    /// A field for a number. In a scene of one's own, what is typed for a slider moves that.
    pub(super) fn typed(&mut self, dial: Dial, key: &str, unit: &str, value: f64) -> Option<f64> {
        let (cell, setup) = (self.cell(), &self.bench.game.setup);
        let offer = self.offer(dial, key, unit, value);
        let (label, place) = self.slider_switch(cell, &offer);
        let typed = form::number(self.ui, (&self.base, offer.id()), place, &label, value);
        self.notice(&offer.dial);
        let own = sliders::slider_of(setup, &self.memory.dials, &offer.dial);
        let Some(index) = own.filter(|_| setup.origin().is_none()) else { return typed };
        let range = &setup.lesson.sliders[index].range;
        self.bench.send(sliders::set(setup, index, typed?, [*range.start(), *range.end()]));
        None
    }

    pub(super) fn offer<'a>(
        &self,
        dial: Dial,
        key: &'a str,
        unit: &'a str,
        value: f64,
    ) -> Offer<'a> {
        Offer { dial, thing: self.thing, key, unit, value }
    }

    /// Puts it on the left of `cell`, or in all of it, and returns the label and the place of the field.
    pub(super) fn slider_switch(&mut self, mut cell: Rect, offer: &Offer) -> (String, Rect) {
        let setup = &self.bench.game.setup;
        let name = form::with_unit(say!("mechanics-field", name = offer.key), offer.unit);
        let place = match self.is_too_long(&name, 0.6 * cell.width() - BESIDE_NAME) {
            true => self.row(),
            false => cell.cut_right(0.4 * cell.width()),
        };
        let own = sliders::slider_of(setup, &self.memory.dials, &offer.dial);
        let label = say!("mechanics-as-slider", name = &*name);
        let button = Button::new(("slider", offer.id()), label).blank().fill(palette().background);
        let is_pressed = button.on(own.is_some()).pressed(self.ui, cell);

        let ink = if own.is_some() { ink_on(GOLD) } else { palette().dim_text };
        let mut face = cell.shrink2(vec2(3.0, 1.0));
        let glyph = Sketch::new(self.ui.painter(), face.cut_left(14.0));
        glyph.line(&[[-1.0, 0.0], [1.0, 0.0]], 0.2, ink);
        glyph.disc([0.3, 0.0], 0.45, ink);
        Text::new(&name, 13.0).colour(ink).inscribe_lines(
            self.ui.painter(),
            face,
            egui::Align2::LEFT_CENTER,
        );
        match own {
            Some(index) if is_pressed => {
                self.memory.notice = None;
                self.bench.send(sliders::remove(setup, index));
            }
            None if is_pressed && self.add_slider(offer) => {
                self.memory.notice = Some((offer.dial.clone(), message!("mechanics-slider-made")));
            }
            _ => {}
        }
        (say!("mechanics-type", name = name), place)
    }

    /// Tells whether it could.
    pub(super) fn add_slider(&mut self, offer: &Offer) -> bool {
        let added = sliders::add(self.bench.game, offer).map(|edit| self.bench.send(edit));
        let refusal = added.err().map(|cause| message!("mechanics-refused", cause = cause));
        self.memory.notice = refusal.map(|said| (offer.dial.clone(), said));
        self.memory.notice.is_none()
    }

    /// Says what came of the last press, if that was for this dial, until something else is done.
    pub(super) fn notice(&mut self, dial: &Dial) {
        if let Some((_, said)) = self.memory.notice.clone().filter(|(own, _)| own == dial) {
            let spare = self.spare;
            self.note(text(&said));
            self.spare = spare;
        }
    }
}
