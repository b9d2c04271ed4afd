//! The cells of a table of trials. A column is known by its name and unit, and outlasts its slider.

use pocketcade_analysis::{Column, Table};
use pocketcade_words::{Message, message};

use super::MOST_ROWS;
use crate::lesson::Lesson;

/// No row is added to a table that edits of its scene have made this wide.
pub(super) const MOST_COLUMNS: usize = 100;
/// So many removed rows can be brought back.
const MOST_REMOVED: usize = 2 * MOST_ROWS;

#[derive(Clone, Debug, Default)]
pub(super) struct Rows {
    /// With the removed rows, so that a row keeps its index.
    columns: Vec<Column>,
    /// For each row, the number of the removal that took it, or 0.
    removals: Vec<u32>,
    /// For each row, whether a reading in it has scatter.
    scattered: Vec<bool>,
    /// The columns of the scene as it is now.
    own: Vec<usize>,
    pub(super) edition: u32,
}

impl Rows {
    /// Takes other `columns`, with a flag for each of their rows.
    pub(super) fn replace(&mut self, columns: Vec<Column>, scattered: Vec<bool>) {
        let removals = vec![0; scattered.len()];
        *self = Rows { columns, removals, scattered, own: Vec::new(), edition: self.edition };
        self.touch();
    }

    pub(super) fn table(&self) -> Table {
        let shown = |index: usize| {
            let Column { name, unit, values } = &self.columns[index];
            let values = self.shown().map(|row| values[row]).collect();
            Column { name: name.clone(), unit: unit.clone(), values }
        };
        let columns = self.own.iter().copied().chain(self.others()).map(shown).collect();
        Table { columns }
    }

    pub(super) fn len(&self) -> usize {
        self.shown().count()
    }

    pub(super) fn is_shown(&self, row: usize) -> bool {
        self.removals[row] == 0
    }

    /// Its place among the rows that are shown, unless it has been removed.
    pub(super) fn place_of(&self, row: usize) -> Option<usize> {
        self.shown().position(|own| own == row)
    }

    /// Whether each row that is shown has scatter.
    pub(super) fn scattered(&self) -> impl Iterator<Item = bool> {
        self.shown().map(|row| self.scattered[row])
    }

    pub(super) fn mark_scattered(&mut self, row: usize) {
        self.scattered[row] = true;
    }

    fn shown(&self) -> impl Iterator<Item = usize> {
        (0..self.removals.len()).filter(|&row| self.is_shown(row))
    }

    /// The columns that are not the scene's, but have a reading.
    pub(super) fn others(&self) -> impl Iterator<Item = usize> {
        let is_used = |&at: &usize| self.shown().any(|row| !self.columns[at].values[row].is_nan());
        (0..self.columns.len()).filter(|index| !self.own.contains(index)).filter(is_used)
    }

    pub(super) fn check_room(&self, more: usize) -> Result<(), Message> {
        if self.len() + more > MOST_ROWS || self.others().count() > MOST_COLUMNS {
            return Err(message!("table-full", rows = MOST_ROWS, columns = MOST_COLUMNS));
        }
        Ok(())
    }

    /// Gives the sliders and the measurements of `lesson` the first columns.
    pub(super) fn head(&mut self, lesson: &Lesson) {
        let own = lesson.headings().map(|(name, unit)| self.column(name, unit)).collect();
        if self.own != own {
            self.own = own;
            self.touch();
        }
    }

    /// Tells whether it could. Readings that already have the new name are not mixed with others.
    pub(super) fn rename(&mut self, old: &str, new: &str, unit: &str) -> bool {
        let (Some(index), taken) = (self.find(old, unit), self.find(new, unit)) else {
            return false;
        };
        if let Some(taken) = taken {
            if self.columns[taken].values.iter().any(|value| !value.is_nan()) {
                return false;
            }
            self.columns[taken].name = old.into();
        }
        self.columns[index].name = new.into();
        self.touch();
        true
    }

    /// Adds a row with the sliders' values, and returns its index.
    pub(super) fn add(&mut self, lesson: &Lesson) -> usize {
        let row = self.removals.len();
        self.removals.push(0);
        self.scattered.push(false);
        self.columns.iter_mut().for_each(|column| column.values.push(f64::NAN));
        lesson.sliders.iter().for_each(|it| self.set(row, &it.name, &it.unit, it.value));
        self.touch();
        row
    }

    pub(super) fn cell(&self, row: usize, name: &str, unit: &str) -> Option<f64> {
        Some(self.columns[self.find(name, unit)?].values[row]).filter(|value| !value.is_nan())
    }

    pub(super) fn set(&mut self, row: usize, name: &str, unit: &str, value: f64) {
        let index = self.column(name, unit);
        self.columns[index].values[row] = value;
        self.touch();
    }

    /// Removes the row at this `place` among those that are shown.
    pub(super) fn remove(&mut self, place: usize) -> Result<(), Message> {
        let missing = || message!("table-no-row", row = place.saturating_add(1));
        let row = self.shown().nth(place).ok_or_else(missing)?;
        self.removals[row] = self.last_removal() + 1;
        self.touch();
        Ok(())
    }

    pub(super) fn clear(&mut self) {
        self.renumber(0, self.last_removal() + 1);
    }

    pub(super) fn can_undo(&self) -> bool {
        self.last_removal() > 0
    }

    /// Brings the rows of the last removal back to their places.
    pub(super) fn undo(&mut self) -> Result<(), Message> {
        let last = self.last_removal();
        if last > 0 {
            self.check_room(self.removals.iter().filter(|own| **own == last).count())?;
            self.renumber(last, 0);
        }
        Ok(())
    }

    /// Drops the oldest removals while there are too many, and tells whether rows have moved.
    pub(super) fn forget_removed(&mut self) -> bool {
        let before = self.removals.len();
        while self.removals.len() - self.len() > MOST_REMOVED {
            let oldest = self.removals.iter().copied().filter(|own| *own > 0).min();
            for column in &mut self.columns {
                let mut removals = self.removals.iter().copied();
                column.values.retain(|_| removals.next() != oldest);
            }
            let mut removals = self.removals.iter().copied();
            self.scattered.retain(|_| removals.next() != oldest);
            self.removals.retain(|own| Some(*own) != oldest);
        }
        self.removals.len() < before
    }

    fn last_removal(&self) -> u32 {
        self.removals.iter().copied().max().unwrap_or(0)
    }

    fn renumber(&mut self, from: u32, to: u32) {
        self.removals.iter_mut().filter(|own| **own == from).for_each(|own| *own = to);
        self.touch();
    }

    fn find(&self, name: &str, unit: &str) -> Option<usize> {
        self.columns.iter().position(|it| it.name == name && it.unit == unit)
    }

    /// The index of a column, which is added if there is none.
    fn column(&mut self, name: &str, unit: &str) -> usize {
        self.find(name, unit).unwrap_or_else(|| {
            let values = vec![f64::NAN; self.removals.len()];
            self.columns.push(Column { name: name.into(), unit: unit.into(), values });
            self.columns.len() - 1
        })
    }

    fn touch(&mut self) {
        self.edition = self.edition.wrapping_add(1);
    }
}
