//! Carries out what the player asked for.

use egui::Context;
use pocketcade_console::program::{Input, Prompt, Refusal, message};
use pocketcade_console::screen::{Screen, Session};
use pocketcade_console::{Change, Console, Event};
use pocketcade_kernel::{Button, Key};
use pocketcade_ui::instruments::presentation;
use pocketcade_ui::widgets::drop_focus;
use pocketcade_ui::words::say;
use pocketcade_ui::{Intent, Intents};

use super::App;
use crate::chrome::{Toolbar, export_offer};
use crate::dialog::Opener;
use crate::keyboard::focus_buttons;

const EXPORT_NAME: &str = "pocketcade-export.json";

impl App {
    /// Returns whether there was anything to do.
    pub(super) fn handle_all(&mut self, ctx: &Context, intents: Intents) -> bool {
        let intents = intents.into_vec();
        let has_any = !intents.is_empty();
        for intent in intents {
            self.handle(ctx, intent);
        }
        if has_any {
            self.announcer.note_move();
        }
        has_any
    }

    pub(super) fn handle(&mut self, ctx: &Context, intent: Intent) {
        let is_play =
            matches!(intent, Intent::Event(_) | Intent::Input(_)) && self.console.game().is_some();
        if self.console.is_embedded()
            && !is_play
            && !matches!(intent, Intent::Change(_) | Intent::Open(_))
        {
            return;
        }
        let in_dialog = self.screen.in_dialog();
        let steered = match self.console.screen() {
            Screen::Scores(scores) if !in_dialog => self.screen.scores.steer(&scores, intent),
            Screen::Launcher(list) if !in_dialog => Some(self.screen.launcher.steer(list, intent)),
            _ => Some(intent),
        };
        let Some(mut intent) = steered else { return };
        if !in_dialog && self.asks_for_choices(&intent) {
            intent = Intent::Chooser;
        }
        if matches!(intent, Intent::Chooser | Intent::Settings) && !in_dialog {
            self.screen.opener = Opener::of_now(ctx);
        }
        match intent {
            Intent::Event(event) => self.handle_event(ctx, event),
            Intent::Input(_) if in_dialog => {}
            Intent::Input(input) => self.console.send(input),
            Intent::Paste => match self.platform.clipboard() {
                Some(text) => self.import(ctx, &mut text.as_bytes(), None),
                None => self.platform.ask_for_clipboard(),
            },
            Intent::Shortcut(key) => self.press_tool(ctx, key),
            Intent::Launch(entry) => self.launch(ctx, entry),
            Intent::Export => match self.console.export() {
                Ok(text) => {
                    self.platform.save_file(EXPORT_NAME, text.into());
                    self.note_backup(ctx);
                }
                Err(cause) => self.refuse(say!("window-not-saved", cause = cause)),
            },
            Intent::Open(request) => self.open(ctx, |console| console.open(&request)),
            Intent::Deal(request) => self.open(ctx, |console| console.open_afresh(&request)),
            Intent::Resume(slot) => self.open(ctx, |console| {
                console.resume(&slot);
                Ok(())
            }),
            Intent::Import(text) => {
                self.import(ctx, &mut text.as_bytes(), None);
                self.screen.chooser.forget_if_played(&mut self.console);
            }
            Intent::ChooseFile => self.platform.choose_file(),
            Intent::ChoosePicture => self.platform.choose_picture(),
            Intent::SaveFile(name, bytes) => self.platform.save_file(&name, bytes),
            Intent::Refuse(reason) => self.refuse(reason),
            Intent::Chooser | Intent::Settings => {
                let (had_chooser, had_settings) =
                    (self.screen.chooser.is_open, self.screen.has_settings);
                self.close_dialogs(ctx);
                self.screen.chooser.is_open = intent == Intent::Chooser && !had_chooser;
                self.screen.chooser.recall(&mut self.console);
                self.screen.has_settings = intent == Intent::Settings && !had_settings;
            }
            Intent::Change(change) => self.console.change(change),
            Intent::Licences => self.platform.open_licences(),
            Intent::Home => self.console.leave(),
            Intent::Share => self.share(),
            Intent::ShareFrame => self.share_frame(),
            Intent::StopOfferingExport => {
                let month = export_offer::month(&self.console);
                self.console.change(Change::Preference(export_offer::DECLINED, &month));
            }
            Intent::FullScreen => self.platform.toggle_full_screen(),
        }
    }

    /// Whether `intent` takes New game in the pause menu, for a view that starts in its dialog.
    fn asks_for_choices(&mut self, intent: &Intent) -> bool {
        let button = match *intent {
            Intent::Input(Input::Key(key)) | Intent::Event(Event::Press(key)) => key.button(),
            Intent::Event(Event::Button(button, true)) => Some(button),
            _ => None,
        };
        let is_chosen =
            |menu: Prompt| menu.items.get(menu.chosen) == Some(&message!("pause-new-game"));
        let console = &self.console;
        button == Some(Button::Select)
            && console.game().and_then(Session::pause_prompt).is_some_and(is_chosen)
            && self.screen.views.shown(console).is_some_and(|view| view.starts_in_dialog(console))
    }

    /// Offers `key` to the view that is shown, and tells whether that took it.
    fn offer_key(&mut self, ctx: &Context, key: Key) -> bool {
        let (mut intents, view) = (Intents::default(), self.screen.views.shown(&self.console));
        let is_taken = view.is_some_and(|view| view.takes_key(key, &self.console, &mut intents));
        self.handle_all(ctx, intents);
        is_taken
    }

    fn handle_event(&mut self, ctx: &Context, event: Event) {
        use Event::{Button as Pad, Press, Repeat};
        let (in_dialog, has_page) = (self.screen.in_dialog(), self.screen.views.has_page());
        match if !in_dialog && self.screen.views.is_turned() { turned(event) } else { event } {
            Pad(Button::Menu, true) if in_dialog => self.close_dialogs(ctx),
            Pad(button, true) if in_dialog => self.keyboard.press_for_gamepad(ctx, button),
            Press(_) | Repeat(_) | Pad(..) if in_dialog => {}
            Press(Key::Esc) if presentation::takes_escape(ctx) => presentation::stop(ctx),
            Press(Key::Tab) if !self.console.output().takes_tab() => focus_buttons(ctx),
            Press(Key::Esc) | Pad(Button::Menu, true) if has_page => self.go_back(ctx),
            // They would choose and deal a table that is out of sight.
            Press(_) | Repeat(_) | Pad(_, true) if has_page => {}
            Press(key) if self.offer_key(ctx, key) => {}
            event => self.console.input(event),
        }
    }

    pub(super) fn open(
        &mut self,
        ctx: &Context,
        open: impl FnOnce(&mut Console) -> Result<(), Refusal>,
    ) {
        match open(&mut self.console) {
            Ok(()) => {
                self.screen.notices.refusal = None;
                // The keys are for the new round.
                self.screen.opener = Opener::default();
                self.close_dialogs(ctx);
            }
            Err(error) => {
                let import = matches!(self.console.screen(), Screen::Scores(_));
                self.refuse(say!("window-refused", import = import, cause = error.cause().clone()));
            }
        }
    }

    pub(super) fn close_dialogs(&mut self, ctx: &Context) {
        self.screen.has_settings = false;
        (self.screen.chooser.is_open, self.screen.chooser.refusal) = (false, None);
        self.console.input(Event::Unfocused);
        drop_focus(ctx);
    }

    fn press_tool(&mut self, ctx: &Context, key: egui::Key) {
        let toolbar = Toolbar::new(&self.console, &*self.platform);
        if let Some(intent) = toolbar.intent_of(key) {
            self.handle(ctx, intent);
        }
    }
}

/// `event` on a board whose rows run down the screen.
fn turned(event: Event) -> Event {
    fn swapped<T: PartialEq + Copy>(it: T, arrows: [T; 4]) -> T {
        arrows.iter().position(|&arrow| arrow == it).map_or(it, |index| arrows[index ^ 1])
    }
    let keys = [Key::Up, Key::Left, Key::Down, Key::Right];
    let buttons = [Button::Up, Button::Left, Button::Down, Button::Right];
    match event {
        Event::Press(key) => Event::Press(swapped(key, keys)),
        Event::Repeat(key) => Event::Repeat(swapped(key, keys)),
        Event::Button(button, is_down) => Event::Button(swapped(button, buttons), is_down),
        other => other,
    }
}
