//! Where a table is worked on, be it of trials or of real measurements.

use egui::{Rect, Ui};
use pocketcade_analysis::{Column, Table};
use pocketcade_ui::widgets::{Button, Icon};
use pocketcade_ui::words::{has_decimal_comma, say};
use pocketcade_ui::{Intent, Platform};
use pocketcade_words::Message;

use super::folds::{Fold, Folds};
use super::offers;
use super::plotted::{Fitter, Plotted};
use super::range::Range;
use super::rows::Rows;
use crate::spelling::words;
use crate::study::{self, Study};
use crate::window::Bench;

/// A formula that is being typed is tried on this many rows.
const SAMPLE: usize = 200;

/// It keeps what is slow to work out. The table and the study belong to its owner, to whom it
/// returns each change of the study.
#[derive(Default)]
pub(in crate::window) struct Desk {
    edition: Option<u64>,
    pub(super) study: Study,
    /// With its computed columns.
    pub(super) table: Table,
    /// An error says which column of the study is missing.
    pub(super) plotted: Option<Result<Plotted, Message>>,
    pub(super) fitter: Fitter,
    pub(super) folds: Folds,
    pub(super) range: Range,
    /// How high the last fit's results were.
    pub(super) results_height: f32,
    rows: Rows,
}

impl Desk {
    /// Comes before its pages in each frame. `edition` changes whenever `table` would.
    pub(in crate::window) fn follow(
        &mut self,
        edition: u64,
        study: &Study,
        table: &dyn Fn() -> Table,
    ) {
        let is_new = self.edition.replace(edition) != Some(edition);
        if is_new || study.computed != self.study.computed {
            (self.table, self.plotted) = Default::default();
            self.table = study.extended(table());
        }
        // A derived quantity needs no new fit.
        self.study.derived.clone_from(&study.derived);
        if self.plotted.is_none() || *study != self.study {
            let points = study.points(&self.table);
            self.plotted = Some(points.map(|it| Plotted::new(&it, study.between, study.model)));
            self.study.clone_from(study);
        }
    }

    /// Gives its fit to a worker, and takes the answer.
    pub(in crate::window) fn update(&mut self, platform: &mut dyn Platform) {
        if let Some(Ok(plotted)) = &mut self.plotted {
            self.fitter.update(plotted, platform);
        }
    }

    /// Puts the buttons for a new column and for the CSV in two `places`. The file is named `stem`.
    pub(in crate::window) fn table_tools(
        &mut self,
        ui: &mut Ui,
        places: &[Rect],
        stem: &str,
        bench: &mut Bench,
    ) -> Option<Study> {
        self.folds.button(ui, places[0], Fold::Columns, say!("notebook-add-column"), "");
        let download = Button::new("csv", say!("notebook-csv")).icon(Icon::Download);
        if download.text_size(14.0).pressed(ui, places[1]) {
            let bytes = self.table.for_export().to_download(has_decimal_comma());
            bench.intents.push(Intent::SaveFile(format!("{stem}.csv"), bytes));
        }
        if self.folds.open() != Some(Fold::Columns) {
            return None;
        }
        let mut offers = self.offers(1);
        offers.extend(Vec::from_iter(self.offers(0).into_iter().filter(|it| !offers.contains(it))));
        let offered = self.folds.list(ui, &offers, None).map(|index| offers.swap_remove(index));
        if let Some(formula) = offered.or_else(|| self.typed_column(ui)) {
            return Some(self.with_column(formula).0);
        }
        let removal = |formula: &String| say!("notebook-remove-column", name = &**formula);
        let removals = Vec::from_iter(self.study.computed.iter().map(removal));
        self.folds.list(ui, &removals, None).map(|index| self.without(index))
    }

    /// Returns the row that is to be removed.
    pub(in crate::window) fn rows(&mut self, ui: &mut Ui, can_remove: bool) -> Option<usize> {
        let (across, up) = (self.column_on(0), self.column_on(1));
        self.rows.show(ui, &self.table, across, up.unwrap_or(0), can_remove)
    }

    /// The points in the range.
    pub(in crate::window) fn points(&self) -> Option<&study::Points> {
        Some(&self.plotted()?.points)
    }

    pub(super) fn plotted(&self) -> Option<&Plotted> {
        self.plotted.as_ref()?.as_ref().ok()
    }

    /// The index of the column that goes across, which is axis 0, or up.
    pub(super) fn column_on(&self, axis: usize) -> Option<usize> {
        let points = &self.plotted()?.points;
        let heading = [&points.x, &points.y][axis].heading();
        self.table.columns.iter().position(|it| it.heading() == heading)
    }

    /// The formula of the column with this index, if it is computed.
    fn formula_of(&self, index: usize) -> Option<&str> {
        let measured = self.table.columns.len() - self.study.computed.len();
        Some(&self.study.computed[index.checked_sub(measured)?])
    }

    /// The formulas of the columns on the axes.
    pub(super) fn drawn_formulas(&self) -> impl Iterator<Item = &str> {
        [1, 0].into_iter().filter_map(|axis| self.formula_of(self.column_on(axis)?))
    }

    /// Whether the column with this index is on an axis, or in the formula of one that is.
    pub(super) fn draws(&self, index: usize) -> bool {
        let name = &self.table.columns[index].name;
        (0..2).any(|axis| self.column_on(axis) == Some(index))
            || self.drawn_formulas().flat_map(words).any(|word| word == name)
    }

    /// `study` with the column of this `name` on an axis. What was worked out from the fit would
    /// be nonsense for a column of another unit, so it then goes.
    pub(super) fn with_axis(&self, mut study: Study, axis: usize, name: String) -> Study {
        let old = self.column_on(axis).map(|index| &self.table.columns[index].unit);
        if study::column(&self.table, &name).is_ok_and(|new| Some(&new.unit) != old) {
            study.derived.clear();
        }
        match axis {
            0 => Study { x: name, between: None, ..study },
            _ => Study { y: name, ..study },
        }
    }

    /// New columns that could be computed from the one on an axis, or from the one of which that
    /// is computed.
    pub(super) fn offers(&self, axis: usize) -> Vec<String> {
        let Some(index) = self.column_on(axis) else { return Vec::new() };
        let measured = &self.table.columns[..self.table.columns.len() - self.study.computed.len()];
        let column = measured.get(index).or_else(|| {
            let mut words = words(self.formula_of(index)?);
            words.find_map(|word| measured.iter().find(|it| it.name == word))
        });
        let offers = column.into_iter().flat_map(offers::columns);
        offers.filter(|it| !self.study.computed.contains(it)).collect()
    }

    pub(super) fn typed_column(&mut self, ui: &mut Ui) -> Option<String> {
        let fault = |typed: &str| {
            let start = |it: &Column| Column {
                name: it.name.clone(),
                unit: it.unit.clone(),
                values: it.values.iter().copied().take(SAMPLE).collect(),
            };
            let sample = Table { columns: self.table.columns.iter().map(start).collect() };
            study::column(&sample, &format!("={}", typed.trim())).err()
        };
        let caption = say!("notebook-column-formula");
        self.folds.formula(ui, caption, "", &fault).filter(|it| !it.is_empty())
    }

    /// The study with a computed column, and the name by which an axis finds that.
    pub(super) fn with_column(&self, formula: String) -> (Study, String) {
        let (mut study, name) = (self.study.clone(), format!("={formula}"));
        if !study.computed.contains(&formula) {
            study.computed.push(formula);
        }
        (study, name)
    }

    /// The study without one of its computed columns.
    fn without(&self, index: usize) -> Study {
        let mut study = self.study.clone();
        let column = Some(self.table.columns.len() - study.computed.len() + index);
        study.computed.remove(index);
        if self.column_on(0) == column {
            (study.x, study.between) = Default::default();
        }
        if self.column_on(1) == column {
            study.y.clear();
        }
        study
    }
}
