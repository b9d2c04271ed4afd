//! Text and files that are pasted, dropped or chosen.

use std::io::{self, BufReader, Read};

use egui::{Context, Event, Key, OutputCommand};
use pocketcade_console::{Request, is_export};
use pocketcade_ui::words::say;
use pocketcade_ui::{Intent, take_paste};
use pocketcade_words::Message;

use super::App;

/// Pasted text of more bytes is a list, which is played at once and not put in the text box.
const LONGEST_TO_EDIT: usize = 4000;

impl App {
    pub(super) fn take_files(&mut self, ctx: &Context) {
        let (is_wanted, is_editing) =
            (self.console.output().takes_files(), ctx.text_edit_focused());
        let is_a_file = |text: &str| is_wanted && (!is_editing || text.len() > LONGEST_TO_EDIT);
        if let Some(text) = take_paste(ctx, is_a_file) {
            self.import(ctx, &mut text.as_bytes(), None);
        }
        if let Some(file) = ctx.input(|input| input.raw.dropped_files.first().cloned()) {
            self.platform.open_dropped(file);
        }
        match self.platform.take_file() {
            Some(Ok(mut file)) => self.import(ctx, &mut file, self.platform.file_name()),
            Some(Err(error)) => self.refuse_file(&error),
            None => {}
        }
    }

    /// Text that is refused is left in the dialog's box, where it can be put right. A browser hands
    /// over its clipboard as a file, so files come this way too.
    pub(super) fn import(&mut self, ctx: &Context, file: &mut dyn Read, name: Option<String>) {
        if self.console.playback().is_some() {
            return;
        }
        let mut start = Vec::new();
        if let Err(error) = file.take(LONGEST_TO_EDIT as u64 + 1).read_to_end(&mut start) {
            return self.refuse_file(&error);
        }
        let (file, open) = (start.chain(file), self.console.game().map(|it| it.cartridge().name));
        match self.screen.views.claimant(&start, open) {
            Some((game, limit)) => self.give_to_view(ctx, game, file.take((limit << 20) + 1), name),
            None => {
                let opened = self.console.open_file(BufReader::new(file));
                if opened.is_ok() && is_export(&String::from_utf8_lossy(&start)) {
                    self.note_backup(ctx);
                }
                self.open(ctx, |_| opened);
            }
        }
        if let Some(text) = str::from_utf8(&start).ok().filter(|it| it.len() <= LONGEST_TO_EDIT) {
            self.screen.chooser.keep_refused(text);
        }
    }

    /// Whoever has just made or used an export needs no offer of one this month.
    pub(super) fn note_backup(&mut self, ctx: &Context) {
        if self.platform.may_delete_saves() {
            self.handle(ctx, Intent::StopOfferingExport);
        }
    }

    fn give_to_view(
        &mut self,
        ctx: &Context,
        game: &str,
        mut file: impl Read,
        name: Option<String>,
    ) {
        let mut bytes = Vec::new();
        if let Err(error) = file.read_to_end(&mut bytes) {
            return self.refuse_file(&error);
        }
        if self.console.game().is_none() {
            self.open(ctx, |console| console.open(&Request::new(game)));
        }
        let needs_dialog = self.screen.views.get(game).is_some_and(|it| it.open_file(bytes, name));
        if needs_dialog != self.screen.chooser.is_open {
            self.handle(ctx, Intent::Chooser);
        }
        ctx.request_repaint();
    }

    fn refuse_file(&mut self, error: &io::Error) {
        self.refuse(say!("window-no-file", cause = Message::from(error)));
    }

    pub(super) fn refuse(&mut self, reason: String) {
        if self.screen.chooser.is_open {
            self.screen.chooser.refusal = Some(reason);
        } else {
            self.screen.notices.refusal = Some(reason);
        }
    }

    /// Makes Ctrl-C, Ctrl-X and Ctrl-V a copy, a cut and a paste. A browser does so itself.
    pub(super) fn take_clipboard_keys(&mut self, ctx: &Context) {
        let is_pressed = |letter, own| {
            let is_it = |event: &Event| match *event {
                Event::Key { key, pressed: true, repeat: false, modifiers, .. } => {
                    key == own || key == letter && modifiers.command
                }
                _ => false,
            };
            ctx.input(|input| input.events.iter().any(is_it))
        };
        let pasted = is_pressed(Key::V, Key::Paste).then(|| self.platform.clipboard()).flatten();
        let is_own = !self.platform.is_browser();
        let events = [
            (is_own && is_pressed(Key::C, Key::Copy)).then_some(Event::Copy),
            (is_own && is_pressed(Key::X, Key::Cut)).then_some(Event::Cut),
            pasted.map(|text| Event::Paste(text.replace("\r\n", "\n"))),
        ];
        ctx.input_mut(|input| input.events.extend(events.into_iter().flatten()));
    }

    pub(super) fn copy_to_platform(&mut self, ctx: &Context) {
        for command in ctx.output(|output| output.commands.clone()) {
            if let OutputCommand::CopyText(text) = command {
                self.platform.set_clipboard(&text);
            }
        }
    }
}
