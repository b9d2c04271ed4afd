//! The player's tables of measurements, of which one is open.

use pocketcade_analysis::Table;
use pocketcade_console::{Console, Made};

use crate::cartridge::NAME;
use crate::dataset::Dataset;

#[derive(Default)]
pub(super) struct Library {
    /// Oldest first.
    all: Vec<(Made, Dataset)>,
    open: usize,
    /// The numbers of the open one, unless the saves lack them.
    table: Option<Table>,
    /// It changes when `table` does.
    edition: u64,
    is_unstored: bool,
    /// The one that was removed last, until another is chosen.
    removed: Option<(Dataset, Table)>,
}

impl Library {
    pub(super) fn datasets(&self) -> impl Iterator<Item = &Dataset> {
        self.all.iter().map(|it| &it.1)
    }

    pub(super) fn open_index(&self) -> usize {
        self.open
    }

    pub(super) fn open(&self) -> Option<&Dataset> {
        self.datasets().nth(self.open)
    }

    pub(super) fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub(super) fn edition(&self) -> u64 {
        self.edition
    }

    /// Replaces the open one, for [`store`](Self::store).
    pub(super) fn change(&mut self, changed: Dataset) {
        if let Some((_, dataset)) = self.all.get_mut(self.open).filter(|it| it.1 != changed) {
            (*dataset, self.is_unstored) = (changed, true);
        }
    }

    pub(super) fn store(&mut self, console: &mut Console) {
        if let Some((made, dataset)) = self.all.get_mut(self.open).filter(|_| self.is_unstored) {
            console.shelf().keep(NAME, made, dataset.item());
        }
        self.is_unstored = false;
    }

    /// Opens `table`. One that is here already keeps its study.
    pub(super) fn add(&mut self, console: &mut Console, name: String, table: &Table) {
        self.refresh(console);
        let (mut dataset, bytes) = Dataset::new(name.clone(), table);
        let is_same = |it: &Dataset| it.numbers == dataset.numbers && it.columns == dataset.columns;
        let known = self.datasets().position(is_same);
        let mut number = 1;
        while self.datasets().any(|it| it.name == dataset.name) {
            number += 1;
            dataset.name = format!("{name} ({number})");
        }
        if known.is_none() {
            let mut made = Made::default();
            console.shelf().keep(NAME, &mut made, dataset.item());
            self.all.push((made, dataset.clone()));
        }
        console.shelf().attach(&dataset.numbers, &bytes);
        self.choose(console, known.unwrap_or(self.all.len() - 1));
    }

    pub(super) fn choose(&mut self, console: &mut Console, index: usize) {
        self.store(console);
        (self.open, self.edition, self.removed) = (index, self.edition + 1, None);
        self.table = self.open().and_then(|it| it.table(&console.shelf().attachment(&it.numbers)?));
    }

    pub(super) fn remove_open(&mut self, console: &mut Console) {
        self.store(console);
        let mut removed = None;
        if self.all.get(self.open).is_some_and(|it| console.shelf().remove(NAME, &it.0)) {
            removed = Some(self.all.remove(self.open).1).zip(self.table.take());
            self.choose(console, self.all.len().saturating_sub(1));
        }
        self.refresh(console);
        self.removed = removed;
    }

    pub(super) fn can_bring_back(&self) -> bool {
        self.removed.is_some()
    }

    pub(super) fn bring_back(&mut self, console: &mut Console) {
        let Some((dataset, table)) = self.removed.take() else { return };
        self.add(console, dataset.name.clone(), &table);
        self.change(dataset);
        self.store(console);
    }

    /// Follows what other tabs, windows and imports have done.
    pub(super) fn refresh(&mut self, console: &mut Console) {
        self.store(console);
        let before = self.all.get(self.open).cloned();
        let known = self.all.drain(..).map(|it| it.0).collect();
        let read = |made: Made| Dataset::of(&made.item().text).map(|dataset| (made, dataset));
        self.all = console.shelf().items(NAME, known).into_iter().filter_map(read).collect();
        let same = before.and_then(|(made, dataset)| {
            self.all.iter().position(|(other, it)| {
                (other.slot(), &it.numbers, &it.columns)
                    == (made.slot(), &dataset.numbers, &dataset.columns)
            })
        });
        match same {
            Some(index) if self.table.is_some() => self.open = index,
            _ => self.choose(console, same.unwrap_or(self.all.len().saturating_sub(1))),
        }
    }
}
