//! Lays fields out two to a row where there is room, and sends what is typed into them.

use egui::{Align2, Rect, Ui};
use pocketcade_bodies::{Drive, Scene, Vector};
use pocketcade_console::program::{Value, json};
use pocketcade_ui::theme::{GAP, least_target};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, row};
use pocketcade_ui::words::{say, text};

use super::Memory;
use crate::edit::Edit;
use crate::window::editor::grid::Grid;
use crate::window::editor::sliders::Dial;
use crate::window::editor::thing::Thing;
use crate::window::{Bench, form};

/// The width of the name before a field for words.
const CAPTION: f32 = 56.0;

pub(super) struct Sheet<'a, 'b> {
    pub(super) ui: &'a mut Ui,
    pub(super) bench: &'a mut Bench<'b>,
    pub(super) scene: &'b Scene,
    pub(super) grid: Grid,
    /// The pointer to what the fields belong to.
    pub(super) base: String,
    /// The right half of the last row, while it is free.
    pub(super) spare: Option<Rect>,
    pub(super) thing: Option<Thing>,
    pub(super) memory: &'a mut Memory,
}

impl<'a, 'b> Sheet<'a, 'b> {
    pub(super) fn new(
        ui: &'a mut Ui,
        bench: &'a mut Bench<'b>,
        thing: Option<Thing>,
        memory: &'a mut Memory,
    ) -> Self {
        let (scene, base) =
            (bench.game.setup.scene(), thing.map(Thing::pointer).unwrap_or_default());
        Sheet { ui, bench, scene, grid: Grid::of(scene), base, spare: None, thing, memory }
    }

    pub(super) fn row(&mut self) -> Rect {
        self.spare = None;
        row(self.ui, least_target(self.ui.ctx()))
    }

    pub(super) fn cell(&mut self) -> Rect {
        if form::is_narrow(self.ui) {
            return self.row();
        }
        self.spare.take().unwrap_or_else(|| {
            let row = self.row();
            self.spare = Some(row.piece(2, 1, 1));
            row.piece(2, 1, 0)
        })
    }

    /// A whole row for a button with this `label`.
    pub(super) fn row_for(&mut self, label: &str) -> Rect {
        self.spare = None;
        form::row_for(self.ui, label)
    }

    /// Whether a field's `name` needs a row to itself, as it has only this `width` beside the field.
    pub(super) fn is_too_long(&self, name: &str, width: f32) -> bool {
        form::is_narrow(self.ui) && Text::new(name, 13.0).width(self.ui.painter()) > 1.2 * width
    }

    /// A line of small print, which also ends the row before it.
    pub(super) fn note(&mut self, words: String) {
        self.spare = None;
        form::hint(self.ui, 0.0, Text::new(words, 13.0));
    }

    pub(super) fn pointer(&self, field: &str) -> String {
        format!("{}/{field}", self.base)
    }

    pub(super) fn edit(&self, field: &str, value: impl Into<Value>) -> Edit {
        Edit::default().set(self.pointer(field), value)
    }

    pub(super) fn set(&mut self, field: &str, value: impl Into<Value>) {
        self.bench.edit(self.edit(field, value));
    }

    /// The switch for the fields that are seldom needed. Returns whether they are shown.
    pub(super) fn unfolds(&mut self) -> bool {
        let is_on = self.memory.shows_all;
        self.memory.shows_all ^= self.switch("all", is_on);
        is_on
    }

    /// Returns whether it was pressed.
    pub(super) fn switch(&mut self, name: &str, is_on: bool) -> bool {
        let (cell, button) = (self.cell(), Button::new(name, say!("mechanics-field", name = name)));
        button.on(is_on).text_size(14.0).pressed(self.ui, cell)
    }

    /// A switch for a field that is left out while it has its `usual` value.
    pub(super) fn flag(&mut self, field: &str, is_on: bool, usual: bool) {
        if self.switch(field, is_on) {
            self.set(field, (is_on == usual).then_some(!usual));
        }
    }

    /// A button that goes on to the next choice, or leads elsewhere.
    pub(super) fn onward(&mut self, id: &str, label: String, place: Rect) -> bool {
        Button::new(id, label).icon(Icon::Forward).text_size(14.0).pressed(self.ui, place)
    }

    /// A field for a name or a unit.
    pub(super) fn word(&mut self, field: &str, value: &str) -> Option<String> {
        if form::is_narrow(self.ui) {
            return self.words(field, value);
        }
        let cell = self.cell();
        self.words_at(field, value, cell)
    }

    /// A field as wide as the page.
    pub(super) fn words(&mut self, field: &str, value: &str) -> Option<String> {
        self.spare = None;
        let row = form::row_to_type(self.ui, value, CAPTION + GAP);
        self.words_at(field, value, row)
    }

    fn words_at(&mut self, field: &str, value: &str, mut place: Rect) -> Option<String> {
        let name = say!("mechanics-field", name = field);
        let caption = place.cut_left(CAPTION);
        Text::new(&name, 13.0).dim().line(self.ui, caption, Align2::RIGHT_CENTER);
        form::words(
            self.ui,
            (&self.base, field),
            place,
            &say!("mechanics-type", name = name),
            value,
        )
    }

    /// A field for a number that no slider can set.
    pub(super) fn plain(&mut self, id: &str, name: &str, unit: &str, value: f64) -> Option<f64> {
        let cell = self.cell();
        let (label, place) =
            form::caption(self.ui, cell, say!("mechanics-field", name = name), unit);
        form::number(self.ui, (&self.base, id, name), place, &label, value)
    }

    pub(super) fn dial(&self, field: &str) -> Dial {
        Dial::Field(self.pointer(field))
    }

    pub(super) fn halves_of(&self, field: &str) -> [Dial; 2] {
        [0, 1].map(|axis| self.dial(&format!("{field}/{axis}")))
    }

    pub(super) fn number(&mut self, field: &str, unit: &str, value: f64) {
        let name = field.trim_start_matches("soft/");
        if let Some(typed) = self.typed(self.dial(field), name, unit, value) {
            self.set(field, typed);
        }
    }

    pub(super) fn typed_pair(
        &mut self,
        [first, second]: [Dial; 2],
        names: [&str; 2],
        unit: &str,
        Vector { x, y }: Vector,
    ) -> Option<Vector> {
        self.spare = None;
        let across = self.typed(first, names[0], unit, x);
        let up = self.typed(second, names[1], unit, y);
        across.or(up).map(|_| Vector::new(across.unwrap_or(x), up.unwrap_or(y)))
    }

    pub(super) fn pair(&mut self, field: &str, names: [&str; 2], unit: &str, value: Vector) {
        if let Some(typed) = self.typed_pair(self.halves_of(field), names, unit, value) {
            self.set_pair(field, value, typed);
        }
    }

    pub(super) fn set_pair(&mut self, field: &str, old: Vector, new: Vector) {
        self.set(field, self.halves(field, old, new));
    }

    /// A pair in which a half that has not changed stays as it is written, which may be a formula.
    pub(super) fn halves(&self, field: &str, old: Vector, new: Vector) -> Value {
        let half = |axis, old, new: f64| {
            self.written(&format!("{field}/{axis}")).filter(|_| old == new).unwrap_or(new.into())
        };
        json!([half(0, old.x, new.x), half(1, old.y, new.y)])
    }

    pub(super) fn written(&self, field: &str) -> Option<Value> {
        self.bench.game.setup.source.pointer(&self.pointer(field)).cloned()
    }

    /// A number or a formula of the time, for a `field` or for one half of a pair.
    pub(super) fn drive(
        &mut self,
        field: &str,
        axis: Option<usize>,
        name: &str,
        unit: &str,
        drive: &Drive,
    ) {
        let (row, whole) = (self.row(), self.written(field));
        let own = axis.map_or(whole.as_ref(), |axis| whole.as_ref()?.get(axis));
        let formula = own.and_then(Value::as_str).filter(|_| drive.varies());
        let shown = formula.map_or_else(|| form::digits(drive.at(0.0)), |it| it[1..].to_owned());
        let (pointer, game) = (self.pointer(field), self.bench.game);
        let edit = |typed: Value| {
            let mut pair = whole.clone().unwrap_or(json!([0, 0]));
            let value = axis.map_or(typed.clone(), |axis| {
                pair[axis] = typed;
                pair
            });
            Edit::default().set(&pointer, value)
        };
        let refusal = |typed| game.edited(&edit(typed)).err().map(|cause| text(&cause));
        let dial = axis.map_or(self.dial(field), |axis| self.dial(&format!("{field}/{axis}")));
        let offer = self.offer(dial, name, unit, drive.at(0.0));
        let (label, place) = self.slider_switch(row, &offer);
        if let Some(typed) =
            form::formula(self.ui, (&self.base, name), place, &label, &shown, &refusal)
        {
            self.bench.edit(edit(typed));
        }
        self.notice(&offer.dial);
    }
}
