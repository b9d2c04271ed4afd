//! Each scene has a notebook of its own, which is there again when the player comes back to it.

use super::Mechanics;
use crate::action::Action;
use crate::file::Setup;
use crate::notebook::{Change, Notebook, Stored};

impl Mechanics {
    /// The notebook, if there is anything in it to keep.
    pub(crate) fn kept_notebook(&self) -> Option<Stored> {
        (!self.notebook.is_blank(&self.setup)).then(|| self.notebook.stored())
    }

    /// What takes over the notebook of a `saved` game, if that has one of this scene.
    pub(crate) fn notebook_from(&self, saved: &Mechanics) -> Option<Action> {
        let stored =
            saved.kept_notebook().filter(|_| identity(&saved.setup) == identity(&self.setup))?;
        Some(Action::Notebook(Change::Restore(Box::new(stored))))
    }

    pub(super) fn turn_notebook_to(&mut self, next: &Setup) {
        let blank = Notebook::new(next, self.notebook.seed);
        let left = std::mem::replace(&mut self.notebook, blank);
        let edition = left.edition();
        if !left.is_blank(&self.setup) {
            self.closed_notebooks.push((identity(&self.setup), left.closed()));
        }
        let next = identity(next);
        if let Some(index) = self.closed_notebooks.iter().position(|(own, _)| *own == next) {
            self.notebook = self.closed_notebooks.remove(index).1;
        }
        self.notebook.count_from(edition);
    }
}

/// A ready scene is the same scene wherever its sliders stand.
fn identity(setup: &Setup) -> String {
    setup.lesson_name().map_or_else(|| setup.option_value(), str::to_owned)
}
