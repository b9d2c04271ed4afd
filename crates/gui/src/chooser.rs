//! The dialog that starts another round, or another way to play. The game waits while it is open.

use egui::{Context, RichText, TextEdit, TextStyle, Ui};
use pocketcade_console::Console;
use pocketcade_console::program::GameOption;
use pocketcade_ui::theme::{GAP, palette};
use pocketcade_ui::widgets::{Button, Icon, note, places};
use pocketcade_ui::words::say;
use pocketcade_ui::{Dialog, Intent, Intents, View, derived_choices};

use crate::dialog;
use crate::views::Views;

/// The key of the note that holds what has been typed.
const TYPED: &str = "typed";

#[derive(Default)]
pub(crate) struct Chooser {
    pub(crate) is_open: bool,
    /// Why the last text or file was refused.
    pub(crate) refusal: Option<String>,
    shown_refusal: Option<String>,
    typed: String,
    /// The game that it was typed for.
    game: &'static str,
    is_unstored: bool,
}

/// The dialog of the open game, if it has anything to choose.
pub(crate) fn dialog_of(console: &Console) -> Option<Dialog> {
    let game = console.game().filter(|_| console.playback().is_none())?.cartridge();
    let is_offered = |option: &GameOption| option.row.is_some();
    (game.ways().len() > 1 || game.options.iter().any(is_offered) || game.file_option().is_some())
        .then(|| game.extension::<View>().map_or_else(Dialog::default, |view| (view.dialog)()))
}

impl Chooser {
    /// What was typed stays until it has been played, however the dialog is closed meanwhile.
    pub(crate) fn forget_if_played(&mut self, console: &mut Console) {
        if !self.is_open {
            (self.typed, self.is_unstored) = (String::new(), true);
            self.store(console);
        }
    }

    /// Puts `text`, if it has just been refused, in a box that is still empty.
    pub(crate) fn keep_refused(&mut self, text: &str) {
        if self.refusal.is_some() && self.typed.trim().is_empty() {
            (self.typed, self.is_unstored) = (text.into(), true);
        }
    }

    /// Takes what was typed for the open game before, if the dialog has just opened.
    pub(crate) fn recall(&mut self, console: &mut Console) {
        let game = console.game().filter(|_| self.is_open).map(|game| game.cartridge().name);
        let Some(game) = game else { return };
        let stored = console.shelf().note(game, TYPED);
        // Where nothing can be stored, the text at least outlasts the dialog.
        if std::mem::replace(&mut self.game, game) != game || !stored.is_empty() {
            self.typed = stored;
        }
    }

    pub(crate) fn store(&mut self, console: &mut Console) {
        if std::mem::take(&mut self.is_unstored) && !self.game.is_empty() {
            console.shelf().set_note(self.game, TYPED, &self.typed);
        }
    }

    /// For a screen reader, while it is open.
    pub(crate) fn spoken(&self) -> Option<String> {
        self.is_open.then(|| self.refusal.clone().unwrap_or_else(|| say!("window-dialog-spoken")))
    }

    pub(crate) fn show(
        &mut self,
        ctx: &Context,
        console: &Console,
        views: &mut Views,
        has_keyboard: bool,
        intents: &mut Intents,
    ) {
        let (Some(game), Some(dialog)) = (console.game(), dialog_of(console)) else {
            self.is_open = false;
            return;
        };
        let title = views.page_title();
        let title = title.as_ref().unwrap_or(&dialog.title);
        let is_closed = dialog::show(ctx, "chooser", title, has_keyboard, |ui| {
            let has_own_files =
                views.get(game.cartridge().name).is_some_and(|view| view.opens_files());
            if let Some(refusal) = self.refusal.as_ref().filter(|_| has_own_files) {
                ui.label(RichText::new(refusal).color(palette().red));
            }
            let first = match views.get(game.cartridge().name) {
                Some(view) => view.choices(ui, console, intents),
                None => derived_choices(ui, console, intents),
            };
            if console.output().takes_files() && !has_own_files && !views.has_page() {
                self.text_box(ui, &dialog.text_box, intents);
            }
            first
        });
        if is_closed {
            intents.push(Intent::Chooser);
        }
    }

    fn text_box(&mut self, ui: &mut Ui, [heading, hint]: &[String; 2], intents: &mut Intents) {
        let heading = note(ui, heading);
        let text_box = TextEdit::multiline(&mut self.typed)
            .font(TextStyle::Monospace)
            .hint_text(hint)
            .desired_width(f32::INFINITY)
            .desired_rows(2)
            .margin(GAP)
            .show(ui);
        if text_box.response.response.labelled_by(heading.id).changed() {
            (self.refusal, self.is_unstored) = (None, true);
        }
        if let Some(refusal) = &self.refusal {
            ui.label(RichText::new(refusal).color(palette().red));
        }
        let (buttons, has_text) = (places(ui, 3, 96.0), !self.typed.trim().is_empty());
        // A refusal pushes the buttons down, and so does a text that has been put in the box.
        if self.shown_refusal != self.refusal {
            self.shown_refusal.clone_from(&self.refusal);
            if self.refusal.is_some() {
                ui.scroll_to_rect(buttons[0].union(buttons[2]), None);
            }
        }
        if Button::new("paste", say!("window-paste")).pressed(ui, buttons[0]) {
            intents.push(Intent::Paste);
        }
        if Button::new("file", say!("window-open-file")).pressed(ui, buttons[1]) {
            intents.push(Intent::ChooseFile);
        }
        let play = Button::new("play", say!("window-play-it"))
            .icon(Icon::Play)
            .lit(has_text)
            .enabled(has_text);
        if play.pressed(ui, buttons[2]) {
            intents.push(Intent::Import(self.typed.clone()));
        }
    }
}
