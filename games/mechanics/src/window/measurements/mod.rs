//! Real measurements in the notebook: files that are brought in, studied and laid over the run.

mod library;
mod page;
mod recognise;
#[cfg(test)]
mod tests;

use egui::{Context, Event};
use pocketcade_analysis::{self as analysis, Answer, LARGEST_MIB};
use pocketcade_console::Console;
use pocketcade_ui::words::say;
use pocketcade_ui::{Job, Platform};
use pocketcade_words::{Message, message};

use self::library::Library;
use self::recognise::{Place, is_table};
use super::ANALYSIS;
use super::graphs::Overlay;
use super::notebook::{Desk, NotebookTab, Page};
use crate::dataset::Dataset;
use crate::words::printable;

/// As many numbers as take the room of the largest file.
const MOST_CELLS: usize = (LARGEST_MIB as usize) << 17;

#[derive(Default)]
pub(super) struct Measurements {
    /// Whether the notebook shows these, and not the trials.
    is_on: bool,
    /// The open table, while it lies over the run.
    pub(super) overlay: Option<Overlay>,
    library: Library,
    desk: Desk,
    /// What `update` is to do, as only that may touch the saves.
    wish: Option<Wish>,
    reading: Option<Reading>,
    has_arrived: bool,
    /// Why the last file was refused.
    refusal: Option<Message>,
    is_listing: bool,
    /// Whether the library has been refreshed since the page came into view.
    is_fresh: bool,
    was_shown: bool,
}

/// A file that a worker has in hand.
struct Reading {
    name: String,
    job: Job<Result<Vec<u8>, Message>>,
}

enum Wish {
    Read(Option<String>, Vec<u8>),
    Choose(usize),
    Remove,
    BringBack,
}

impl Measurements {
    /// The limit in MiB, if the file that begins so is a table.
    pub(super) fn claims(
        &self,
        start: &[u8],
        is_in_lab: bool,
        is_in_notebook: bool,
    ) -> Option<u64> {
        let place = match is_in_lab {
            true if is_in_notebook && self.is_on => Place::Measurements,
            true => Place::Lab,
            false => Place::Launcher,
        };
        is_table(start, place).then_some(LARGEST_MIB)
    }

    pub(super) fn open_file(&mut self, file: Vec<u8>, name: Option<String>) {
        (self.wish, self.has_arrived) = (Some(Wish::Read(name, file)), true);
    }

    /// Tells once that a file has come, for which the notebook should open.
    pub(super) fn take_arrival(&mut self) -> bool {
        self.is_on |= self.has_arrived;
        std::mem::take(&mut self.has_arrived)
    }

    /// Whether one of these is in view, given whether the notebook is.
    pub(super) fn is_in_view(&self, is_in_notebook: bool) -> bool {
        self.overlay.is_some() || is_in_notebook && self.is_on && self.library.open().is_some()
    }

    /// Another scene has been opened.
    pub(super) fn turn_to_start(&mut self) {
        (self.is_on, self.overlay) = (false, None);
    }

    pub(super) fn update(
        &mut self,
        ctx: &Context,
        console: &mut Console,
        platform: &mut dyn Platform,
    ) {
        let (edition, is_shown) = (self.library.edition(), std::mem::take(&mut self.was_shown));
        if let Some((overlay, open)) = self.overlay.as_ref().zip(self.library.open()) {
            self.library.change(Dataset { alignment: overlay.alignment, ..open.clone() });
        }
        // A drag is stored once, as it ends.
        if !ctx.input(|input| input.pointer.any_down()) {
            self.library.store(console);
        }
        let has_returned = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)));
        if is_shown && (!self.is_fresh || has_returned) {
            self.library.refresh(console);
        }
        self.is_fresh = is_shown;
        match self.wish.take().inspect(|_| self.refusal = None) {
            Some(Wish::Read(name, file)) => {
                let job = platform.work(ANALYSIS, analysis::Job::read(&file));
                self.reading = Some(Reading { name: title(name), job });
            }
            Some(Wish::Choose(index)) => self.library.choose(console, index),
            Some(Wish::Remove) => self.library.remove_open(console),
            Some(Wish::BringBack) => self.library.bring_back(console),
            None => {}
        }
        if let Some(answer) = self.reading.as_mut().and_then(|it| it.job.take())
            && let Some(Reading { name, .. }) = self.reading.take()
        {
            let file = Message::quoted(&name);
            let refusal = |cause| message!("measured-refused", name = file, cause = cause);
            self.refusal = self.take_in(console, name, answer).map_err(refusal).err();
        }
        if self.library.edition() != edition {
            (self.desk, self.overlay, self.is_listing) = Default::default();
        }
        self.desk.update(platform);
    }

    fn take_in(
        &mut self,
        console: &mut Console,
        name: String,
        answer: Result<Vec<u8>, Message>,
    ) -> Result<(), Message> {
        let table = Answer::table(&answer?)?;
        if table.rows() * table.columns.len() > MOST_CELLS {
            return Err(message!("measured-too-many", most = MOST_CELLS));
        }
        self.library.add(console, name, &table);
        Ok(())
    }

    /// What a screen reader is told as it changes.
    pub(super) fn spoken(&self, notebook: &NotebookTab) -> Vec<Message> {
        match (&self.refusal, self.library.open().zip(self.library.table())) {
            _ if !self.is_on => notebook.spoken(),
            (Some(refusal), _) => vec![refusal.clone()],
            (_, Some(_)) if notebook.page == Page::Graph => self.desk.findings(),
            (_, Some((open, table))) => vec![
                message!("measured-open", name = Message::quoted(&open.name)),
                message!("notebook-rows", rows = table.rows()),
            ],
            _ => Vec::new(),
        }
    }
}

/// The name of a file without its ending.
fn title(file_name: Option<String>) -> String {
    let name = file_name.unwrap_or_else(|| say!("measured-pasted"));
    let stem = name.rsplit_once('.').map(|it| it.0).filter(|it| !it.is_empty()).unwrap_or(&name);
    printable(stem).chars().take(60).collect()
}
