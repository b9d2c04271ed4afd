//! The sliders on the page of the lesson.

use pocketcade_console::program::message;
use pocketcade_ui::widgets::Icon;
use pocketcade_ui::words::say;

use super::Opener;
use crate::window::editor::fields::sheet::Sheet;
use crate::window::editor::sliders::{self, Offer};
use crate::words::setting;

impl Sheet<'_, '_> {
    pub(super) fn sliders(&mut self) {
        let setup = &self.bench.game.setup;
        self.heading(say!("mechanics-sliders"));
        for (index, slider) in setup.lesson.sliders.iter().enumerate() {
            self.base = format!("/sliders/{index}");
            let [low, high] = [slider.range.start(), slider.range.end()];
            let (label, low, high) =
                (slider.label.clone(), setting(*low, ""), setting(*high, &slider.unit));
            if self.entry(say!("mechanics-slider-entry", label = label, low = low, high = high)) {
                self.slider(index);
            }
        }
        let mut offers = Offer::common(self.scene);
        offers.retain(|offer| sliders::slider_of(setup, &self.memory.dials, &offer.dial).is_none());
        let labels = Vec::from_iter(offers.iter().map(|offer| offer.label(self.scene)));
        let opener = Opener::new("add-slider", say!("mechanics-add-slider")).icon(Icon::Plus);
        if let Some(index) = self.choose(opener, &labels, 100.0) {
            self.add_slider(&offers[index]);
        }
        if self.memory.lesson.list == "add-slider" {
            self.note(say!("mechanics-slider-hint"));
        }
        offers.iter().for_each(|offer| self.notice(&offer.dial));
    }

    fn slider(&mut self, index: usize) {
        let setup = &self.bench.game.setup;
        let own = &setup.lesson.sliders[index];
        let (low, high) = (*own.range.start(), *own.range.end());
        let typed = [
            self.plain("low", "low", "", low).map(|it| [it, high.max(it + own.step)]),
            self.plain("high", "high", "", high).map(|it| [low.min(it - own.step), it]),
        ];
        for range in typed.into_iter().flatten() {
            let edit = sliders::set(setup, index, own.value.clamp(range[0], range[1]), range);
            let after = self.bench.game.edited(&edit).ok();
            let is_cut =
                after.is_some_and(|it| it.0.lesson.sliders[index].range != (range[0]..=range[1]));
            self.memory.notice =
                is_cut.then(|| (self.dial("range"), message!("mechanics-slider-cut")));
            self.bench.send(edit);
        }
        self.notice(&self.dial("range"));
        if let Some(step) = self.plain("step", "step", "", own.step) {
            self.put("step", step);
        }
        self.unit(&own.unit);
        self.label(&own.label);
        if let Some(name) = self.word("name", &own.name) {
            self.bench.send(sliders::rename(setup, index, name.trim()));
        }
        if self.removes() {
            self.bench.send(sliders::remove(setup, index));
        }
    }
}
