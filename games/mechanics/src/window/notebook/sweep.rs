//! The button that fills the table for a range of one slider, and the fields for that range.

use egui::{Rect, Ui};
use pocketcade_ui::widgets::{Button, Icon, places};
use pocketcade_ui::words::{say, text};

use crate::file::Setup;
use crate::lesson::Slider;
use crate::notebook::{Range, usual_sweep};
use crate::window::form;
use crate::words::to_figures;

/// A sweep takes about this many steps, unless it is told otherwise.
const STEPS: f64 = 10.0;

#[derive(Default)]
pub(super) struct Sweep {
    /// What has been chosen in the fields.
    range: Option<Range>,
    is_open: bool,
}

impl Sweep {
    /// Puts two buttons in `places`, and returns the range if it is to be swept.
    pub(super) fn buttons(
        &mut self,
        ui: &mut Ui,
        places: &[Rect],
        setup: &Setup,
        is_next: bool,
    ) -> Option<Range> {
        let (slider, range) = self.chosen(setup)?;
        let label = say!("notebook-sweep", slider = slider.label.clone());
        let sweep =
            Button::new("sweep", label).icon(Icon::Play).lit(is_next).pressed(ui, places[0]);
        let fold = Button::new("values", say!("notebook-sweep-values")).on(self.is_open);
        self.is_open ^= fold.text_size(14.0).pressed(ui, places[1]);
        self.is_open &= !sweep;
        sweep.then_some(range)
    }

    pub(super) fn fields(&mut self, ui: &mut Ui, setup: &Setup) {
        let sliders = &setup.lesson.sliders;
        let Some((chosen, mut range)) = self.chosen(setup).filter(|_| self.is_open) else { return };
        let labels = Vec::from_iter(sliders.iter().map(|slider| text(&slider.label)));
        let places_of_sliders = form::places_for(ui, &labels, 104.0);
        for ((slider, label), place) in sliders.iter().zip(labels).zip(places_of_sliders) {
            let button = Button::new(("slider", &slider.name), label).text_size(14.0);
            if button.on(slider.name == chosen.name).pressed(ui, place) {
                range = whole(slider);
            }
        }
        let names = [say!("notebook-from"), say!("notebook-to"), say!("notebook-step")];
        let values = [&mut range.from, &mut range.to, &mut range.step];
        for ((name, value), cell) in names.into_iter().zip(values).zip(places(ui, 3, 150.0)) {
            let (name, place) = form::caption(ui, cell, name, &chosen.unit);
            *value = form::number(ui, &name, place, &name, *value).unwrap_or(*value);
        }
        self.range = Some(range);
    }

    /// What was chosen, or else the range of the scene's practical, or else all of the first slider.
    fn chosen<'a>(&self, setup: &'a Setup) -> Option<(&'a Slider, Range)> {
        let sliders = &setup.lesson.sliders;
        let ranges = [self.range.clone(), usual_sweep(setup), sliders.first().map(whole)];
        let with_slider =
            |range: Range| Some((sliders.iter().find(|it| it.name == range.slider)?, range));
        ranges.into_iter().flatten().find_map(with_slider)
    }
}

fn whole(slider: &Slider) -> Range {
    let (from, to) = (*slider.range.start(), *slider.range.end());
    let notches = ((to - from) / slider.step / STEPS).round().max(1.0);
    Range { slider: slider.name.clone(), from, to, step: to_figures(notches * slider.step, 12) }
}
