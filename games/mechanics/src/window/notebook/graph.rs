//! The page of a desk that draws one column against another, and fits them.

use egui::{Rect, Ui};
use pocketcade_analysis::Model;
use pocketcade_ui::Intent;
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{Button, Icon, Text, describe, places, row};
use pocketcade_ui::words::{say, text};
use pocketcade_words::Message;

use super::chart::{Axes, Chart};
use super::desk::Desk;
use super::folds::{Fold, sentence};
use super::plotted::Plotted;
use super::{offers, picture};
use crate::study::{self, Study};
use crate::window::{Bench, form};

const RESIDUALS: f32 = 150.0;

impl Desk {
    /// The picture has a `title`, and its file is named `stem`.
    pub(in crate::window) fn graph(
        &mut self,
        ui: &mut Ui,
        [title, stem]: [&str; 2],
        bench: &mut Bench,
    ) -> Option<Study> {
        let mut study = self.choose_axes(ui);
        let plotted = match self.plotted.as_ref()? {
            Ok(plotted) if !plotted.all.is_empty() => plotted,
            other => {
                let why = other.as_ref().err().map(|cause| text(&sentence(cause.clone())));
                form::paragraph(
                    ui,
                    Text::new(why.unwrap_or_else(|| say!("notebook-no-points")), 15.0),
                );
                return study;
            }
        };
        if plotted.wanted().is_some() && self.fitter.is_idle() {
            ui.ctx().request_repaint();
        }
        let is_ranging = self.folds.open() == Some(Fold::Range);
        let height = (ui.clip_rect().height() - 8.0 * (TARGET + GAP)).clamp(200.0, 340.0);
        let room = row(ui, height);
        let axes = show(ui, room, &charts(plotted, is_ranging)[0]);
        let extent = plotted.extent;

        self.buttons(ui);
        study = study.or(match self.folds.open() {
            Some(Fold::Model) => self.choose_model(ui),
            Some(Fold::Derived) => self.choose_derived(ui),
            Some(Fold::Range) if is_ranging => {
                let between = self.range.show(ui, axes, extent, self.study.between);
                (between != self.study.between).then(|| Study { between, ..self.study.clone() })
            }
            _ => None,
        });
        self.results(ui);

        let (place, plotted) = (row(ui, TARGET), self.plotted()?);
        let is_ready = self.study.model.is_none() || plotted.fitted.is_some();
        let download = Button::new("picture", say!("notebook-picture")).icon(Icon::Download);
        if download.text_size(14.0).enabled(is_ready).pressed(ui, place) {
            let lines = Vec::from_iter(self.findings().iter().map(text));
            let file = picture::pdf(title, &charts(plotted, false), &lines, bench.language);
            file.into_iter()
                .for_each(|it| bench.intents.push(Intent::SaveFile(format!("{stem}.pdf"), it)));
        }
        study
    }

    fn choose_axes(&mut self, ui: &mut Ui) -> Option<Study> {
        let headings = Vec::from_iter(self.table.columns.iter().map(|it| it.heading()));
        for (axis, place) in [1, 0].into_iter().zip(places(ui, 2, 120.0)) {
            let heading = self.plotted().map(|it| [&it.points.x, &it.points.y][axis].heading());
            let label =
                say!("notebook-axis", up = axis == 1, column = heading.unwrap_or("…".into()));
            self.folds.button(ui, place, [Fold::Across, Fold::Up][axis], label, "");
        }
        let axis = [Fold::Across, Fold::Up].iter().position(|&it| Some(it) == self.folds.open())?;
        let labels = [&headings[..], &self.offers(axis)].concat();
        let (mut study, name) = match self.folds.list(ui, &labels, self.column_on(axis)) {
            Some(index) if index >= headings.len() => self.with_column(labels[index].clone()),
            Some(index) if Some(index) == self.column_on(axis) => return None,
            Some(index) => (self.study.clone(), self.name_of(index)),
            None => self.typed_column(ui).map(|formula| self.with_column(formula))?,
        };
        if axis == 0 {
            (study.x, study.between) = (name, None);
        } else {
            study.y = name;
        }
        Some(study)
    }

    /// A column's heading, which holds while others come and go, or else its number.
    fn name_of(&self, index: usize) -> String {
        let heading = self.table.columns[index].heading();
        let is_found = study::column(&self.table, &heading).is_ok_and(|it| it.heading() == heading);
        if is_found { heading } else { (index + 1).to_string() }
    }

    fn buttons(&mut self, ui: &mut Ui) {
        let Study { model, between, derived, .. } = &self.study;
        let range = say!("notebook-range", whole = between.is_none());
        let buttons = [
            Some((Fold::Model, say!("notebook-fit"), model_name(*model))),
            model.map(|_| (Fold::Derived, say!("notebook-work-out"), derived.clone())),
            Some((Fold::Range, range, String::new())),
        ];
        let places = places(ui, buttons.iter().flatten().count(), 80.0);
        for ((fold, label, value), place) in buttons.into_iter().flatten().zip(places) {
            self.folds.button(ui, place, fold, label, &value);
        }
    }

    fn choose_model(&mut self, ui: &mut Ui) -> Option<Study> {
        let models = Vec::from_iter(Model::ALL.map(Some).into_iter().chain([None]));
        let labels = Vec::from_iter(models.iter().copied().map(model_name));
        let chosen = models.iter().position(|&it| it == self.study.model);
        let mut study =
            Study { model: models[self.folds.list(ui, &labels, chosen)?], ..self.study.clone() };
        // A line and a proportion both have a slope.
        let [old, new] = [&self.study, &study].map(|it| it.model.map(|it| it.parameters()[0]));
        if old != new {
            study.derived.clear();
        }
        Some(study)
    }

    fn choose_derived(&mut self, ui: &mut Ui) -> Option<Study> {
        let model = self.study.model?;
        let offers = Vec::from_iter(offers::derived(model).iter().map(|&it| String::from(it)));
        let chosen = offers.iter().position(|it| *it == self.study.derived);
        let plotted = self.plotted.as_ref()?.as_ref().ok()?;
        let fault = |typed: &str| plotted.points.derived(&plotted.fitted()?.fit, typed).err();
        let names = Message::all_of(model.parameters().iter().copied());
        let derived = match self.folds.list(ui, &offers, chosen) {
            Some(index) => offers[index].clone(),
            None => {
                let caption = say!("notebook-derived-formula", names = names);
                self.folds.formula(ui, caption, &self.study.derived, &fault)?
            }
        };
        Some(Study { derived, ..self.study.clone() })
    }

    fn results(&mut self, ui: &mut Ui) {
        let (top, findings) = (ui.cursor().min.y, self.findings());
        let Some(plotted) = self.plotted().filter(|_| self.study.model.is_some()) else { return };
        if plotted.fitted.is_none() {
            // The page keeps its length, and so its place, until the answer comes.
            let room = row(ui, self.results_height.max(TARGET));
            Text::new(say!("notebook-fitting"), 15.0).dim().wrapped(
                ui,
                room,
                egui::Align2::LEFT_TOP,
            );
            return;
        }
        self.show_findings(ui, &findings);
        if let Some(residuals) = charts(plotted, false).get(1) {
            let room = row(ui, RESIDUALS);
            show(ui, room, residuals);
        }
        self.results_height = ui.cursor().min.y - top - GAP;
    }

    fn show_findings(&self, ui: &mut Ui, findings: &[Message]) {
        let has_derived = !self.study.derived.is_empty() && findings.len() > 1;
        for (index, finding) in findings.iter().enumerate() {
            let line = match index == 0 && has_derived {
                true => Text::new(text(finding), 17.0)
                    .bold()
                    .colour(pocketcade_ui::theme::palette().accent),
                false => Text::new(text(finding), 15.0),
            };
            form::paragraph(ui, line);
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
        let count = pocketcade_words::message!("notebook-fitted", points = fit.points);
        derived.into_iter().chain([points.equation(fit)]).chain(parameters).chain([count]).collect()
    }
}

fn model_name(model: Option<Model>) -> String {
    say!("notebook-model", model = model.map_or("none", Model::name))
}

/// The graph of the range or of all points, and then that of the residuals if there is a fit.
fn charts(plotted: &Plotted, shows_all: bool) -> Vec<Chart<'_>> {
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

fn show(ui: &mut Ui, room: Rect, chart: &Chart<'_>) -> Axes {
    let [across, up] = &chart.titles;
    let name = say!("mechanics-graph-name", up = &**up, across = &**across);
    describe(ui, room, egui::accesskit::Role::Image, &name, "");
    chart.paint(ui.painter(), room)
}
