//! Word lists and photos that are pasted, dropped or chosen, on their way into a deck.

use std::io::Read;

use egui::Context;
use pocketcade_console::Console;
use pocketcade_console::program::{Message, message};
use pocketcade_photos::Photo;
use pocketcade_ui::{Intent, Intents, PhotoNews, Platform, take_paste};

use super::{OwnDecks, Page};
use crate::deck::label::{name_of_file, tidy_name};
use crate::deck::photos::{attachment_name, photo_fault};
use crate::deck::{Deck, Face};
use crate::library::{Key, Own};
use crate::list::{Layout, WordList, read_text};

/// The photos that are on their way.
pub(super) struct Shrinking {
    /// The deck that they are for.
    pub(super) key: Key,
    /// How many files have been dealt with, and how many there are.
    pub(super) progress: [usize; 2],
}

impl OwnDecks {
    /// Tells whether something new has come, which the player should now be shown.
    pub(crate) fn take_in(
        &mut self,
        ctx: &Context,
        console: &mut Console,
        platform: &mut dyn Platform,
        intents: &mut Intents,
    ) -> bool {
        let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        if let Some(file) = dropped.first()
            && !platform.photos().is_some_and(|photos| photos.open_dropped(&dropped))
        {
            platform.open_dropped(file.clone());
        }
        let (is_editing, mut has_arrived) = (ctx.text_edit_focused(), false);
        let pasted =
            take_paste(ctx, |_| !is_editing).map(|text| (read_text(text.as_bytes()), None));
        let file = platform.take_file().map(|file| file.map_err(|error| Message::from(&error)));
        let file = file.map(|file| (file.and_then(read_text), platform.file_name()));
        for (text, file_name) in pasted.into_iter().chain(file) {
            match text {
                Ok(text) if is_for_console(console, &text) => intents.push(Intent::Import(text)),
                text => {
                    self.add_list(text, file_name);
                    has_arrived = true;
                }
            }
        }
        for news in platform.photos().map(|photos| photos.take_news()).unwrap_or_default() {
            has_arrived |= !matches!(news, PhotoNews::Shrunk(..));
            self.add_photo(news, console, platform);
        }
        has_arrived
    }

    pub(super) fn paste(&mut self, text: impl Read) {
        self.add_list(read_text(text), None);
    }

    /// Adds to the open deck, or to a new one.
    fn add_list(&mut self, text: Result<String, Message>, file_name: Option<String>) {
        let key = self.edited().unwrap_or_else(|| self.begin(false));
        let Some(own) = self.library.get_mut(key) else { return };
        let added = text.and_then(|text| add_list(own, text, file_name));
        if let Some(Page::Deck(editor)) = &mut self.page {
            editor.faults =
                added.unwrap_or_else(|cause| vec![message!("pairs-own-not-added", cause = cause)]);
        }
    }

    fn add_photo(&mut self, news: PhotoNews, console: &mut Console, platform: &mut dyn Platform) {
        let fault = match news {
            PhotoNews::Coming(count, folder) => {
                self.expect_photos(count, folder).inspect_err(|_| {
                    platform.photos().into_iter().for_each(|photos| photos.cancel());
                    self.shrinking = None;
                })
            }
            PhotoNews::Shrunk(file, photo) => {
                let Some(Shrinking { key, progress: [done, _] }) = &mut self.shrinking else {
                    return;
                };
                let key = *key;
                *done += 1;
                let photo = photo.map_err(|fault| photo_fault(&file, fault));
                photo.map(|photo| self.keep_photo(console, key, &file, &photo))
            }
            PhotoNews::Failed(cause) => Err(message!("window-no-file", cause = cause)),
        };
        self.shrinking.take_if(|Shrinking { progress: [done, all], .. }| done >= all);
        if let (Err(cause), Some(Page::Deck(editor))) = (fault, &mut self.page) {
            editor.faults.push(message!("pairs-own-not-added", cause = cause));
        }
    }

    fn expect_photos(&mut self, count: usize, folder: Option<String>) -> Result<(), Message> {
        let key = self
            .shrinking
            .as_ref()
            .map(|it| it.key)
            .or(self.edited())
            .unwrap_or_else(|| self.begin(true));
        self.edit(key);
        let Shrinking { progress: [done, all], .. } =
            self.shrinking.get_or_insert(Shrinking { key, progress: [0; 2] });
        *all += count;
        let Some(own) = self.library.get_mut(key) else { return Ok(()) };
        Deck::check_photos(own.sheet().photo_count() + *all - *done)?;
        if let Some(folder) = folder.filter(|_| own.sheet().is_unnamed && own.sheet().is_empty()) {
            own.change(|sheet| sheet.name = tidy_name(&folder));
        }
        Ok(())
    }

    /// The deck names the photo first, as a photo that nothing names is swept away.
    fn keep_photo(&mut self, console: &mut Console, key: Key, file: &str, photo: &Photo) {
        let Some(own) = self.library.get_mut(key) else { return };
        let is_it = |face: &Face| matches!(*face, Face::Photo { id, .. } if id == photo.id());
        if !own.sheet().pictures.iter().any(|picture| is_it(&picture.face)) {
            let name = name_of_file(&file.replace('_', " "));
            own.change(|sheet| sheet.pictures.push(Face::Photo { name, id: photo.id() }.into()));
        }
        self.library.store(console);
        console.shelf().attach(&attachment_name(photo.id()), photo.jpeg());
    }
}

/// Whether `text` is one of Pocketcade's links, or JSON such as an export.
fn is_for_console(console: &Console, text: &str) -> bool {
    let is_json =
        text.trim_start().strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"'));
    is_json || console.catalog().query_of_own_link(text).is_some()
}

/// Returns what there is to say of lines that the table will not show.
fn add_list(
    own: &mut Own,
    text: String,
    file_name: Option<String>,
) -> Result<Vec<Message>, Message> {
    let more = WordList::read(&text, Layout::default())?;
    if own.sheet().list.trim().is_empty() {
        own.change(|sheet| {
            let name = file_name.filter(|_| sheet.is_unnamed).map(|it| name_of_file(&it));
            sheet.name = name.unwrap_or(sheet.name.clone());
            (sheet.list, sheet.layout) = (text, Layout::default());
        });
        return Ok(Vec::new());
    }
    // A second list may be laid out in another way, so its pairs are written in that of the first.
    Deck::check_count(own.list.pairs().count() + more.pairs().count())?;
    let rows: String = more.pairs().map(|pair| own.list.row(pair, &[]) + "\n").collect();
    own.change_rows(|list| *list = format!("{}\n{rows}", list.trim_end_matches('\n')));
    Ok(more
        .notes()
        .map(|(line, note)| message!("pairs-own-added-note", note = note.on(line)))
        .collect())
}
