//! The page on which a teacher sets a scene as homework.

use egui::accesskit::Role;
use egui::{Align2, Rect, Ui};
use pocketcade_ui::theme::{TARGET, least_target, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, group, places, row};
use pocketcade_ui::words::{say, text};
use pocketcade_words::Message;

use super::preview::Preview;
use super::{count_field, decimal, key, page, paragraph, work};
use crate::action::Action;
use crate::edit::Edit;
use crate::homework::{Key, proposal};
use crate::lesson::{Ask, Lesson, Margin, Slider};
use crate::window::notebook::Rows;
use crate::window::{Bench, form};
use crate::words::exact;

/// A longer key is for the command line.
const LARGEST_CLASS: u32 = 200;

/// What it chooses is kept in the scene.
pub(in crate::window) struct Assignment {
    pub(in crate::window) is_open: bool,
    /// Whether a link can be copied. If not, it is given as a file.
    pub(in crate::window) can_share: bool,
    pupils: Option<u32>,
    pub(super) key: Option<Key>,
    pub(super) rows: Rows,
    pub(super) preview: Preview,
}

impl Default for Assignment {
    fn default() -> Self {
        let (rows, preview) = (Rows::default(), Preview::Off);
        Self { is_open: false, can_share: false, pupils: None, key: None, rows, preview }
    }
}

impl Assignment {
    /// The button that opens the page.
    pub(in crate::window) fn button(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let room = row(ui, TARGET);
        if Button::new("homework", say!("homework-set")).icon(Icon::People).pressed(ui, room) {
            self.is_open = true;
            bench.press('n');
            if let Some(edit) = proposal::first(&bench.game.setup) {
                bench.act(Action::Edit(edit));
            }
        }
    }

    /// Returns whether the teacher asks for the editor.
    pub(in crate::window) fn show(&mut self, ui: &mut Ui, bench: &mut Bench) -> bool {
        let (setup, pupils) = (&bench.game.setup, self.pupils.unwrap_or(proposal::PUPILS));
        if self.key.as_ref().is_none_or(|it| it.pupils != pupils || it.set.source != setup.source) {
            self.key = Key::new(setup, pupils).ok();
        }
        work(ui, &mut || self.key.as_mut().is_some_and(Key::advance));
        let mut wants_editor = false;
        page(ui, "assignment", &mut |ui| {
            let mut top = row(ui, least_target(ui.ctx()));
            let close = Button::new("close", say!("homework-close")).only_icon(Icon::Close);
            self.is_open = !close.pressed(ui, top.cut_right(top.height()));
            Text::new(say!("homework-heading"), 24.0).bold().line(ui, top, Align2::LEFT_CENTER);
            if let Some(status) = bench.game.status().filter(|_| bench.game.refusal.is_some()) {
                paragraph(ui, Text::new(text(&status), 16.0).colour(palette().red));
            }
            wants_editor = lacks(ui, &setup.lesson);
            what_to_find(ui, bench);
            let Some(ask) = setup.lesson.ask.filter(|_| self.key.is_some()) else { return };
            sliders(ui, ask, bench);
            tolerance(ui, ask, bench);
            let (name, place) = field_row(ui, say!("homework-pupils"), "");
            self.pupils =
                count_field(ui, place, &name, Some(pupils), LARGEST_CLASS).or(self.pupils);
            self.link_and_key(ui, bench);
        });
        self.is_open &= !wants_editor;
        wants_editor
    }

    /// What a screen reader is told while it is open.
    pub(in crate::window) fn spoken(&self) -> Option<Vec<String>> {
        let state = || self.key.as_ref().map_or(say!("homework-no-measurement"), key::status);
        self.is_open.then(|| vec![say!("homework-spoken"), state()])
    }
}

/// Says what the scene still needs, and returns whether the way to the editor was taken.
fn lacks(ui: &mut Ui, lesson: &Lesson) -> bool {
    let lacks = [
        lesson.ask.is_none().then(|| say!("homework-no-measurement")),
        lesson.sliders.is_empty().then(|| say!("homework-no-slider")),
    ];
    let has_lack = lacks.iter().any(Option::is_some);
    lacks.into_iter().flatten().for_each(|lack| paragraph(ui, Text::new(lack, 16.0)));
    has_lack && {
        let room = row(ui, TARGET);
        Button::new("editor", say!("homework-editor")).icon(Icon::Pencil).pressed(ui, room)
    }
}

fn what_to_find(ui: &mut Ui, bench: &mut Bench) {
    let (setup, lesson) = (&bench.game.setup, &bench.game.setup.lesson);
    let measurements = lesson.measurements().map(|(index, _)| Ask::Prediction(index));
    let asks: Vec<_> = measurements.chain((0..lesson.sliders.len()).map(Ask::Slider)).collect();
    if asks.is_empty() {
        return;
    }
    let name = say!("homework-what");
    paragraph(ui, Text::new(&name, 16.0).bold());
    let label = |&ask: &Ask| {
        let (label, is_slider) = (lesson.sought(ask).label.clone(), matches!(ask, Ask::Slider(_)));
        say!("homework-choice", label = label, is_slider = is_slider)
    };
    let labels = Vec::from_iter(asks.iter().map(label));
    let places = form::places_for(ui, &labels, 160.0);
    let all = places[0].union(places[asks.len() - 1]);
    let ui = &mut group(ui, "asks", all, Role::RadioGroup, &name);
    for (index, (ask, place)) in asks.into_iter().zip(places).enumerate() {
        let is_chosen = lesson.ask == Some(ask);
        let button = Button::new(index, &labels[index]).text_size(14.0);
        if button.role(Role::RadioButton).on(is_chosen).pressed(ui, place) && !is_chosen {
            bench.act(Action::Edit(proposal::asking(setup, ask)));
        }
    }
}

fn sliders(ui: &mut Ui, ask: Ask, bench: &mut Bench) {
    let sliders = &bench.game.setup.lesson.sliders;
    if !sliders.is_empty() {
        paragraph(ui, Text::new(say!("homework-sliders"), 16.0).bold());
        paragraph(ui, Text::new(say!("homework-sliders-hint"), 13.0).dim());
    }
    for (index, slider) in sliders.iter().enumerate() {
        ui.push_id(index, |ui| {
            let label = text(&slider.label);
            let flags = [("draw", slider.draw), ("secret", slider.secret)];
            for ((field, is_on), place) in flags.into_iter().zip(flag_places(ui, &label)) {
                let is_needed = field == "secret" && ask == Ask::Slider(index);
                let button = Button::new(field, say!("homework-flag", flag = field)).value(&label);
                if button.on(is_on).enabled(!is_needed).text_size(14.0).pressed(ui, place) {
                    bench.act(Action::Edit(proposal::flag(Edit::default(), index, field, !is_on)));
                }
            }
            if slider.draw {
                range(ui, index, slider, bench);
            }
        });
    }
}

/// Writes a slider's `label`, and returns the places of its two switches beside or under that.
fn flag_places(ui: &mut Ui, label: &str) -> Vec<Rect> {
    let label = Text::new(label, 14.0);
    if form::is_narrow(ui) {
        paragraph(ui, label);
        return places(ui, 2, 60.0);
    }
    let mut places = places(ui, 3, 90.0);
    let place = places.remove(0);
    label.fitting(ui.painter(), place).wrapped(ui, place, Align2::LEFT_CENTER);
    places
}

/// The ends of the range that a slider is drawn from.
fn range(ui: &mut Ui, index: usize, slider: &Slider, bench: &mut Bench) {
    let mut ends = [*slider.range.start(), *slider.range.end()];
    for (end, cell) in places(ui, 2, 140.0).into_iter().enumerate() {
        let (_, place) = form::caption(ui, cell, say!("homework-end", end = end), &slider.unit);
        let name = say!("homework-end-of", end = end, label = slider.label.clone());
        if let Some(value) = form::number(ui, end, place, &name, ends[end]) {
            ends[end] = value;
            let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
            // A step that the file leaves out would change with the range.
            let edit = Edit::default()
                .set(format!("/sliders/{index}/range"), [low, high])
                .set(format!("/sliders/{index}/step"), slider.step)
                .set(format!("/sliders/{index}/value"), slider.value.clamp(low, high));
            bench.act(Action::Edit(edit));
        }
    }
}

/// A bare number keeps the kind that the tolerance has, so that 5 typed over 2% is 5%.
fn tolerance(ui: &mut Ui, ask: Ask, bench: &mut Bench) {
    let sought = bench.game.setup.lesson.sought(ask);
    let (value, unit) = match sought.tolerance {
        Margin::Percent(percent) => (percent, "%"),
        Margin::Absolute(width) => (width, sought.unit),
    };
    let read = |typed: &str| {
        let is_percent = typed.contains('%') || unit == "%" && decimal(typed, "").is_ok();
        let number = decimal(typed, if is_percent { "%" } else { sought.unit })?.abs();
        Ok(if is_percent { format!("{number}%").into() } else { serde_json::Value::from(number) })
    };
    let (name, place) = field_row(ui, say!("homework-tolerance"), unit);
    let shown = text(&Message::verbatim(exact(value)));
    let typed = form::field(ui, "tolerance", place, &name, &shown, &|typed| read(typed).err());
    if let Some(Ok(margin)) = typed.as_deref().map(read) {
        let pointer = match ask {
            Ask::Prediction(index) => format!("/predictions/{index}/tolerance"),
            Ask::Slider(index) => format!("/sliders/{index}/tolerance"),
        };
        bench.act(Action::Edit(Edit::default().set(pointer, margin)));
    }
}

fn field_row(ui: &mut Ui, name: String, unit: &str) -> (String, Rect) {
    let room = row(ui, TARGET);
    form::caption(ui, room, name, unit)
}
