//! The page of one deck. Every change is stored as it is made.

use egui::{Id, ProgressBar, Rect, ScrollArea, Ui};
use pocketcade_ui::theme::palette;
use pocketcade_ui::widgets::{Button, Icon, note, places};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};
use pocketcade_words::Message;

use super::pictures::Pictures;
use super::settings;
use super::table::Table;
use crate::deck::label::LONGEST_NAME;
use crate::library::{Key, Own};
use crate::list::Layout;
use crate::window::{form, script};

const FAULTS_SHOWN: usize = 5;
/// A list of more bytes is shown only as the table, unless its text is asked for.
const LONGEST_IN_BOX: usize = 6000;

/// What the page asked for, which needs the console or the platform.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    Paste,
    ChoosePhotos,
    Print,
    Remove,
    Close,
}

enum Finish {
    More,
    Share,
    Done,
}

pub(super) struct Editor {
    pub(super) key: Key,
    /// What was left out of the last file, paste or choice of photos.
    pub(super) faults: Vec<Message>,
    /// A hash of the list, and the script in it that cannot be drawn.
    undrawn: (Id, Option<Message>),
    table: Table,
    pictures: Pictures,
    shows_more: bool,
    shows_long_text: bool,
    asks_to_remove: bool,
}

impl Editor {
    pub(super) fn new(key: Key) -> Self {
        let (faults, table, pictures) = Default::default();
        Self {
            key,
            faults,
            undrawn: (Id::NULL, None),
            table,
            pictures,
            shows_more: false,
            shows_long_text: false,
            asks_to_remove: false,
        }
    }

    /// It leaves out the count of photos until all have come.
    pub(super) fn spoken(&self, own: &Own, is_shrinking: bool) -> Vec<String> {
        let summary =
            summary(own).filter(|_| !is_shrinking).map(|it| it.unwrap_or_else(|fault| fault));
        let question = self.asks_to_remove.then(|| say!("access-confirm"));
        [say!("access-deck")]
            .into_iter()
            .chain(summary)
            .chain(self.faults())
            .chain(question)
            .collect()
    }

    /// `progress` is how many photos have been dealt with, and how many there are.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        own: &mut Own,
        progress: Option<[usize; 2]>,
        can_share: bool,
        intents: &mut Intents,
    ) -> Option<Task> {
        if self.shows_long_text || own.sheet().list.len() <= LONGEST_IN_BOX {
            self.words(ui, own);
        }
        let added = self.adders(ui, own, intents);
        match (progress, summary(own)) {
            (Some([done, all]), _) => {
                let label = ui.label(say!("pairs-own-progress", done = done, all = all));
                ui.add(ProgressBar::new(done as f32 / all as f32)).labelled_by(label.id);
            }
            (_, Some(Ok(summary))) => _ = ui.label(summary),
            (_, Some(Err(fault))) => form::fault(ui, &fault),
            _ => {}
        }
        self.faults().for_each(|fault| form::fault(ui, &fault));
        let list = Id::NULL.with(&own.sheet().list);
        if self.undrawn.0 != list {
            self.undrawn =
                (list, own.list.pairs().flatten().find_map(|it| script::undrawn(ui.ctx(), it)));
        }
        if let Some(script) = self.undrawn.1.clone() {
            form::fault(ui, &say!("pairs-script-deck", script = script));
        }
        let finished = self.finishers(ui, own, can_share, intents);
        let more = self.shows_more.then(|| self.more(ui, own)).flatten();
        self.pictures.show(ui, own);
        self.table.show(ui, own);
        added.or(finished).or(more)
    }

    fn faults(&self) -> impl Iterator<Item = String> {
        let more = self.faults.len().saturating_sub(FAULTS_SHOWN);
        let rest = (more > 0).then(|| say!("pairs-own-more-faults", count = more));
        self.faults.iter().take(FAULTS_SHOWN).map(text).chain(rest)
    }

    fn words(&mut self, ui: &mut Ui, own: &mut Own) {
        let (label, mut list) = (note(ui, say!("pairs-own-words")), own.sheet().list.clone());
        let area =
            ScrollArea::vertical().id_salt("words").max_height(120.0).min_scrolled_height(100.0);
        let shown =
            area.show(ui, |ui| form::lines_box(ui, &mut list, say!("pairs-own-words-hint")));
        if shown.inner.labelled_by(label.id).changed() {
            // The box must not go from under someone who types.
            self.shows_long_text |= list.len() < own.sheet().list.len() + 100;
            (self.faults, self.table) = Default::default();
            own.change(|sheet| {
                sheet.layout =
                    if list.trim().is_empty() { Layout::default() } else { sheet.layout };
                sheet.list = list.replace("\r\n", "\n").replace('\r', "\n");
            });
        }
    }

    fn adders(&mut self, ui: &mut Ui, own: &mut Own, intents: &mut Intents) -> Option<Task> {
        let places = places(ui, 4, 76.0);
        let mut is_pressed =
            |index: usize, button: Button| button.text_size(15.0).pressed(ui, places[index]);
        let paste = is_pressed(0, Button::new("paste", say!("window-paste")));
        if is_pressed(1, Button::new("file", say!("pairs-own-open-file"))) {
            intents.push(Intent::ChooseFile);
        }
        let photos = is_pressed(2, Button::new("photos", say!("pairs-own-photos")));
        let offers = &mut self.pictures.offers_built_in;
        *offers ^=
            is_pressed(3, form::quiet_switch("pictures", say!("pairs-own-pictures"), *offers));
        self.pictures.offer(ui, own);
        paste.then_some(Task::Paste).or(photos.then_some(Task::ChoosePhotos))
    }

    fn finishers(
        &mut self,
        ui: &mut Ui,
        own: &Own,
        can_share: bool,
        intents: &mut Intents,
    ) -> Option<Task> {
        let is_ready = own.deck.is_ok();
        let more = form::quiet_switch("more", say!("pairs-view-more"), self.shows_more);
        let share = Button::new("share", say!("pairs-own-share")).enabled(is_ready);
        let done = Button::new("done", say!("pairs-own-done")).lit(is_ready);
        let buttons = [
            Some((more.icon(Icon::Dots), Finish::More)),
            can_share.then_some((share.icon(Icon::Share), Finish::Share)),
            Some((done.icon(Icon::Tick), Finish::Done)),
        ];
        match form::buttons(ui, 100.0, buttons.into_iter().flatten().collect())? {
            Finish::More => (self.shows_more, self.asks_to_remove) = (!self.shows_more, false),
            Finish::Share => intents.push(Intent::Share),
            Finish::Done => return Some(Task::Close),
        }
        None
    }

    fn more(&mut self, ui: &mut Ui, own: &mut Own) -> Option<Task> {
        settings::layout(ui, own);
        settings::languages(ui, own);
        if own.sheet().list.len() > LONGEST_IN_BOX {
            self.shows_long_text ^=
                form::switch(ui, "text", say!("pairs-own-as-text"), self.shows_long_text);
        }
        let print = Button::new("print", say!("pairs-view-print")).icon(Icon::Download);
        let remove = Button::new("remove", say!("pairs-own-remove")).icon(Icon::Close);
        let buttons = vec![(print.enabled(own.deck.is_ok()), Task::Print), (remove, Task::Remove)];
        let task = form::buttons(ui, 120.0, buttons);
        self.asks_to_remove ^= task == Some(Task::Remove);
        // The second button is in another place, so that a double tap removes nothing.
        let sure = Button::new("sure", say!("pairs-own-remove-sure")).fill(palette().red);
        let removal =
            self.asks_to_remove.then(|| form::buttons(ui, 120.0, vec![(sure, Task::Remove)]));
        task.filter(|&task| task != Task::Remove).or(removal.flatten())
    }
}

pub(super) fn name(ui: &mut Ui, place: Rect, own: &mut Own) {
    let mut name = own.sheet().name.clone();
    if form::line_box(ui, place, &say!("pairs-own-name"), &mut name, LONGEST_NAME).changed() {
        own.change(|sheet| (sheet.name, sheet.is_unnamed) = (name, false));
    }
}

/// How many pairs it has, or why it makes no deck. Nothing is said of an empty one.
fn summary(own: &Own) -> Option<Result<String, String>> {
    let deck = own.deck.as_ref().map_err(|cause| say!("pairs-own-refused", cause = cause.clone()));
    (!own.sheet().is_empty())
        .then(|| deck.map(|deck| say!("pairs-view-size", pairs = deck.pairs.len())))
}
