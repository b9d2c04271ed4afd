//! A scene's table of trials, with what is drawn and fitted from it.

mod change;
mod exactness;
mod practicals;
mod renaming;
mod rows;
mod scatter;
mod stored;
mod sweep;

use pocketcade_analysis::Table;
use pocketcade_words::Message;

pub(crate) use self::change::{Change, Instrument};
#[cfg(feature = "window")]
pub(crate) use self::practicals::{explanation, usual_sweep};
use self::rows::Rows;
pub(crate) use self::stored::Stored;
pub(crate) use self::sweep::{Outcome, Range, Sweep};
use crate::file::Setup;
use crate::gauge::Gauges;
use crate::lesson::{Lesson, Margin};
use crate::study::Study;

pub(crate) const MOST_ROWS: usize = 1000;

/// The same changes and ticks give the same table on every platform.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notebook {
    pub(crate) study: Study,
    pub(crate) has_scatter: bool,
    /// Whether it keeps to itself why a scene does not start, as that could name a secret value.
    pub(crate) hides_causes: bool,
    /// What the errors of readings are drawn from.
    pub(crate) seed: u32,
    /// How many errors have been drawn.
    draws: u32,
    rows: Rows,
    entry: Entry,
    sweep: Option<Sweep>,
    note: Option<Message>,
    /// The `table` option that it was opened with.
    pub(crate) opened_as: Option<String>,
}

/// Where the readings of the run on screen go.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Entry {
    #[default]
    NewRow,
    Row(usize),
    Nowhere,
}

impl Notebook {
    pub(crate) fn new(setup: &Setup, seed: u32) -> Notebook {
        let mut notebook = Notebook { study: practicals::study(setup), seed, ..Default::default() };
        notebook.rows.head(&setup.lesson);
        notebook
    }

    /// The scene's sliders and measurements, and then any other column that has a reading.
    pub(crate) fn table(&self) -> Table {
        self.rows.table()
    }

    /// A number that changes whenever the table does.
    pub(crate) fn edition(&self) -> u32 {
        self.rows.edition
    }

    /// Counts on from the `edition` of the notebook whose place it takes.
    pub(crate) fn count_from(&mut self, edition: u32) {
        self.rows.edition = edition.wrapping_add(1);
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.rows.can_undo()
    }

    /// How many trials of a sweep are done, and how many it has.
    pub(crate) fn progress(&self) -> Option<[usize; 2]> {
        self.sweep.as_ref().map(Sweep::progress)
    }

    /// Why a cell or a row is missing.
    pub(crate) fn note(&self) -> Option<Message> {
        self.note.clone()
    }

    /// The number of the row that the run on screen has added, from 1.
    pub(crate) fn new_row(&self) -> Option<usize> {
        let Entry::Row(row) = self.entry else { return None };
        self.rows.place_of(row).map(|place| place + 1)
    }

    /// What the run on screen has entered under this name, with its scatter.
    pub(crate) fn reading(&self, name: &str, unit: &str) -> Option<f64> {
        let Entry::Row(row) = self.entry else { return None };
        self.rows.cell(row, name, unit)
    }

    /// Whether it is as [`new`](Self::new) made it, so that there is nothing to keep.
    pub(crate) fn is_blank(&self, setup: &Setup) -> bool {
        self.len() == 0 && !self.has_scatter && self.study == practicals::study(setup)
    }

    pub(crate) fn change(&mut self, change: Change, setup: &Setup) -> Result<(), Message> {
        match change {
            Change::Sweep(range) => {
                let mut sweep = Sweep::new(setup, &range, MOST_ROWS)?;
                sweep.hides_causes = self.hides_causes;
                self.rows.check_room(sweep.progress()[1])?;
                self.sweep = Some(sweep);
            }
            Change::Stop => self.sweep = None,
            Change::Remove(row) => self.rows.remove(row)?,
            Change::Clear => {
                self.sweep = None;
                self.rows.clear();
            }
            Change::Undo => self.rows.undo()?,
            Change::Read(instrument, value) => self.read(instrument, value, &setup.lesson)?,
            Change::Scatter(is_on) => self.has_scatter = is_on,
            Change::Study(study) => self.study = stored::checked(study)?,
            Change::Restore(stored) if *stored == self.stored() => {}
            Change::Restore(stored) => self.restore(*stored, setup)?,
        }
        if self.rows.forget_removed() && self.entry != Entry::NewRow {
            self.entry = Entry::Nowhere;
        }
        self.note = None;
        Ok(())
    }

    /// Its scene is left, which ends any sweep.
    pub(crate) fn closed(self) -> Notebook {
        Notebook { sweep: None, note: None, opened_as: None, ..self }
    }

    /// The run on screen starts afresh, or else it is no longer a trial of the sliders' values.
    pub(crate) fn begin_run(&mut self, is_trial: bool) {
        self.entry = if is_trial { Entry::NewRow } else { Entry::Nowhere };
        self.note.take_if(|_| self.sweep.is_none());
    }

    /// Enters the results of the run on screen, each of them once.
    pub(crate) fn record(&mut self, lesson: &Lesson, gauges: &Gauges) {
        // What is measured in every frame never finishes, so it only joins the row of another.
        let mut timed = lesson.measurements().filter(|(_, it)| it.when.is_some());
        if self.entry == Entry::NewRow && timed.any(|(index, _)| gauges.result(index).is_some()) {
            self.note = self.rows.check_room(1).err();
            self.entry = match self.note {
                Some(_) => Entry::Nowhere,
                None => Entry::Row(self.rows.add(lesson)),
            };
        }
        if let Entry::Row(row) = self.entry {
            self.fill(row, lesson, gauges);
        }
    }

    /// Does a slice of the sweep, if there is one.
    pub(crate) fn tick(&mut self) {
        let Some(mut sweep) = self.sweep.take() else { return };
        for outcome in sweep.slice() {
            if let Err(full) = self.rows.check_room(1) {
                return self.note = Some(full);
            }
            self.add(&outcome);
            self.note = outcome.note.or(self.note.take());
        }
        self.sweep = Some(sweep).filter(|it| !it.is_finished());
    }

    /// Adds the row of a trial, however many there are.
    pub(crate) fn add(&mut self, outcome: &Outcome) {
        let row = self.rows.add(&outcome.lesson);
        self.fill(row, &outcome.lesson, &outcome.gauges);
    }

    /// Keeps the columns in step with a scene that has changed. No cell is lost.
    pub(crate) fn follow(&mut self, before: &Setup, after: &Setup) {
        let edition = self.edition();
        for [old, new, unit] in renaming::columns(before, after) {
            if self.rows.rename(old, new, unit) {
                renaming::in_study(&mut self.study, old, new);
            }
        }
        self.rows.head(&after.lesson);
        // Its rows would bring back the old columns.
        self.sweep.take_if(|_| self.rows.edition != edition);
    }

    fn fill(&mut self, row: usize, lesson: &Lesson, gauges: &Gauges) {
        for (index, it) in lesson.measurements() {
            let is_empty = |_: &f64| self.rows.cell(row, &it.name, &it.unit).is_none();
            if let Some(result) = gauges.result(index).filter(is_empty) {
                self.enter(row, (&it.name, &it.unit), result, it.scatter);
            }
        }
    }

    /// A reading joins the row of the run on screen, unless that has one already.
    fn read(&mut self, instrument: Instrument, value: f64, lesson: &Lesson) -> Result<(), Message> {
        let (name, unit) = instrument.heading();
        let row = match self.entry {
            Entry::Row(row) if self.rows.is_shown(row) && self.reading(name, unit).is_none() => row,
            _ => self.rows.check_room(1).map(|()| self.rows.add(lesson))?,
        };
        if self.entry == Entry::NewRow {
            self.entry = Entry::Row(row);
        }
        self.enter(row, (name, unit), value, Margin::SCATTER);
        Ok(())
    }

    fn enter(&mut self, row: usize, (name, unit): (&str, &str), mut value: f64, scatter: Margin) {
        if self.has_scatter {
            self.draws = self.draws.wrapping_add(1);
            value += scatter.of(value) * scatter::error(self.seed, self.draws);
            self.rows.mark_scattered(row);
        }
        self.rows.set(row, name, unit, value);
    }
}
