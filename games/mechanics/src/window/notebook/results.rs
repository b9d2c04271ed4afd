//! What a desk has found: its graphs and the figures of its fit, on screen and as a file.

use egui::{Align2, Ui};
use pocketcade_ui::Intent;
use pocketcade_ui::theme::{GAP, TARGET, palette};
use pocketcade_ui::widgets::{Button, Icon, Text, row};
use pocketcade_ui::words::{say, text};
use pocketcade_words::{Message, message};

use super::chart::Chart;
use super::desk::Desk;
use super::folds::sentence;
use super::picture;
use super::plotted::Plotted;
use crate::window::{Bench, form};

const RESIDUALS: f32 = 150.0;

impl Desk {
    pub(super) fn results(&mut self, ui: &mut Ui) {
        let Some(plotted) = self.plotted().filter(|_| self.study.model.is_some()) else { return };
        if plotted.fitted.is_none() {
            // The page keeps its length, and so its place, until the answer comes.
            let room = row(ui, self.results_height.max(TARGET));
            Text::new(say!("notebook-fitting"), 15.0).dim().wrapped(ui, room, Align2::LEFT_TOP);
            return;
        }
        let top = ui.cursor().min.y;
        let has_derived = !self.study.derived.is_empty() && plotted.fitted().is_some();
        for (index, finding) in self.findings().iter().map(text).enumerate() {
            let line = match index == 0 && has_derived {
                true => Text::new(finding, 18.0).bold().colour(palette().accent),
                false => Text::new(finding, 15.0),
            };
            form::paragraph(ui, line);
        }
        if let Some(residuals) = charts(plotted, false).get(1) {
            residuals.show(ui, RESIDUALS);
        }
        self.results_height = ui.cursor().min.y - top - GAP;
    }

    pub(super) fn download(&self, ui: &mut Ui, title: &str, stem: &str, bench: &mut Bench) {
        let Some(plotted) = self.plotted() else { return };
        let (place, is_ready) =
            (row(ui, TARGET), self.study.model.is_none() || plotted.fitted.is_some());
        let button = Button::new("picture", say!("notebook-picture")).icon(Icon::Download);
        if button.text_size(14.0).enabled(is_ready).pressed(ui, place) {
            let formulas = self.drawn_formulas().chain([self.study.derived.as_str()]);
            let formulas = formulas.filter(|it| it.contains('=')).map(String::from);
            let lines = Vec::from_iter(self.findings().iter().map(text).chain(formulas));
            if let Some(file) = picture::pdf(title, &charts(plotted, false), &lines, bench.language)
            {
                bench.intents.push(Intent::SaveFile(format!("{stem}.pdf"), file));
            }
        }
    }

    /// What was worked out, the equation and each parameter, or else why there is no fit.
    pub(in crate::window) fn findings(&self) -> Vec<Message> {
        let Some(Plotted { points, fitted: Some(fitted), .. }) = self.plotted() else {
            return Vec::new();
        };
        let fit = match fitted {
            Ok(fitted) => &fitted.fit,
            Err(cause) => return vec![sentence(cause.clone())],
        };
        let derived = Some(&self.study.derived).filter(|it| !it.is_empty());
        let derived =
            derived.map(|it| points.derived(fit, it).map_or_else(sentence, |it| it.message()));
        let parameters = points.parameters(fit).into_iter().map(|mut parameter| {
            parameter.name = say!("notebook-parameter", name = parameter.name);
            parameter.message()
        });
        let count = message!("notebook-fitted", points = fit.points);
        derived.into_iter().chain([points.equation(fit)]).chain(parameters).chain([count]).collect()
    }
}

/// The graph of the range or of all points, and then that of the residuals if there is a fit.
pub(super) fn charts(plotted: &Plotted, shows_all: bool) -> Vec<Chart<'_>> {
    let (fitted, y) = (plotted.fitted(), &plotted.points.y);
    let titles = |up| [plotted.points.x.heading(), up];
    let points =
        if shows_all || plotted.chosen.is_empty() { &plotted.all } else { &plotted.chosen };
    let graph =
        Chart { titles: titles(y.heading()), points, curve: fitted.map_or(&[], |it| &it.curve) };
    let residuals = fitted.map(|it| Chart {
        titles: titles(say!("notebook-residuals", column = y.heading())),
        points: &it.residuals,
        curve: &[],
    });
    [graph].into_iter().chain(residuals).collect()
}
