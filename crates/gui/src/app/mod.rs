//! One frame: time passes, input is taken, the screen is drawn, and the app goes back to sleep.

mod announcer;
mod files;
mod going_back;
mod intents;
mod launching;
mod sharing;

use std::time::Duration;

use egui::{Context, Id, Ui};
use pocketcade_console::{Change, Console, Event};
use pocketcade_ui::instruments::presentation;
use pocketcade_ui::words::{self, say};
use pocketcade_ui::{Intents, Platform, Pointer, keyed_hand, theme};

use self::announcer::{Announcer, with_full_stop};
use self::sharing::Copied;
use crate::keyboard::{Keyboard, buttons_key, name_of};
use crate::screen::{Screen, shows_large};
use crate::settings::look;
use crate::zoom::Zoom;

/// The console in a window or on a page.
pub struct App {
    console: Console,
    platform: Box<dyn Platform>,
    keyboard: Keyboard,
    screen: Screen,
    zoom: Zoom,
    /// egui's time at the last frame, unless the app has been hidden since.
    last_seen: Option<f64>,
    /// The time of the input that eframe gathered last.
    input_time: Option<f64>,
    announcer: Announcer,
    copied: Copied,
}

impl App {
    /// Shows `console`, and gives `ctx` Pocketcade's look.
    pub fn new(ctx: &Context, mut console: Console, platform: impl Platform + 'static) -> Self {
        theme::install(ctx);
        words::set(console.words().clone());
        console.change(Change::DefaultLargeView);
        ctx.add_plugin(Pointer::default());
        Self {
            screen: Screen::new(&console),
            console,
            platform: Box::new(platform),
            keyboard: Keyboard::default(),
            zoom: Zoom::default(),
            last_seen: None,
            input_time: None,
            announcer: Announcer::default(),
            copied: Copied::Link,
        }
    }

    /// The console that is shown.
    pub fn console(&self) -> &Console {
        &self.console
    }

    /// Changes a setting, as the player does in the settings.
    pub fn change(&mut self, change: Change<'_>) {
        self.console.change(change);
    }

    /// Ends the app. The console is left open.
    pub fn into_console(self) -> Console {
        self.console
    }

    /// Shows `message` as plain text, until the player dismisses it.
    pub fn notify(&mut self, message: impl Into<String>) {
        self.screen.notices.add(message.into());
    }

    /// Saves, falls silent and stops the clock until the next frame in view.
    ///
    /// The app does this by itself when it finds that it is hidden. It is for a host that may run
    /// no further frame, such as a page that is being closed.
    pub fn suspend(&mut self) {
        if self.last_seen.take().is_some() {
            self.console.input(Event::Unfocused);
            self.console.input(Event::Hidden);
            self.platform.set_buzzer(0);
        }
    }

    /// Runs one frame in `ui`, as eframe does.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.follow_language();
        let is_hidden = self.suspend_if_hidden(&ctx);
        if !is_hidden {
            self.pass_time(&ctx);
            self.take_input(&ctx);
        }
        theme::follow(ui, look::theme(&self.console));
        self.zoom.follow(&ctx, &*self.platform, look::text_scale(&self.console));

        let mut intents = Intents::default();
        self.screen.show(ui, &self.console, &*self.platform, &self.keyboard, &mut intents);
        self.keyboard.end_frame(&ctx);
        keyed_hand::end_frame(&ctx);
        if self.handle_all(&ctx, intents) {
            ctx.request_repaint();
        }
        self.screen.chooser.store(&mut self.console);
        self.copy_to_platform(&ctx);
        if self.platform.has_copied_link() {
            self.confirm_copy(&ctx);
        }
        for notice in self.console.take_notices().into_iter().chain(self.platform.take_notice()) {
            self.notify(notice);
            ctx.request_repaint();
        }
        self.announce(&ctx);
        Pointer::note_stage(&ctx, self.stage(&ctx), self.platform.double_tap_seconds());
        if is_hidden || self.screen.in_dialog() {
            self.platform.set_buzzer(0);
        } else {
            self.platform.set_buzzer(self.console.output().buzzer_hz());
            self.console.input(Event::DrawnLarge(shows_large(&self.console)));
            if let Some(sleep) = self.console.output().sleep_for() {
                ctx.request_repaint_after(sleep);
            }
        }
    }

    /// A refusal is finished text, so it goes with the language that it was in.
    fn follow_language(&mut self) {
        if words::set(self.console.words().clone()) {
            (self.screen.notices.refusal, self.screen.chooser.refusal) = (None, None);
        }
    }

    fn suspend_if_hidden(&mut self, ctx: &Context) -> bool {
        // Wayland never says that a window is hidden. It withholds the frame, and eframe then runs
        // `logic` without giving egui the input.
        let is_frame_withheld =
            self.input_time.is_some_and(|time| ctx.input(|input| input.time < time));
        let is_hidden = self.platform.is_hidden()
            || is_frame_withheld
            || ctx.input(|input| input.viewport().visible() == Some(false));
        if is_hidden {
            self.suspend();
            // What is pressed meanwhile is meant for some other program.
            self.platform.gamepad_edges();
        }
        is_hidden
    }

    fn pass_time(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        if self.last_seen.is_none() {
            self.console.input(Event::Focused);
        }
        let elapsed = now - self.last_seen.replace(now).unwrap_or(now);
        let elapsed = if self.screen.in_dialog() { 0.0 } else { elapsed };
        self.console.advance(Duration::try_from_secs_f64(elapsed).unwrap_or_default());
    }

    fn take_input(&mut self, ctx: &Context) {
        for (is_focused, event) in [(false, Event::Unfocused), (true, Event::Focused)] {
            if ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(is_focused))) {
                self.console.input(event);
            }
        }
        let mut intents = Intents::default();
        for (button, is_down) in self.platform.gamepad_edges() {
            intents.push(Event::Button(button, is_down));
        }
        if !self.platform.is_browser() {
            look::take_size_keys(ctx, &self.console, &mut intents);
        }
        self.take_clipboard_keys(ctx);
        let mut view =
            self.console.game().and_then(|it| self.screen.views.get(it.cartridge().name));
        if let Some(view) = &mut view {
            view.update(ctx, &mut self.console, &mut *self.platform, &mut intents);
        }
        if !view.is_some_and(|view| view.opens_files()) && !self.console.is_embedded() {
            self.take_files(ctx);
        }
        self.keyboard.read(ctx, self.screen.in_dialog(), &mut intents);
        self.handle_all(ctx, intents);
    }

    /// A number that changes when a tap would come to mean something else.
    fn stage(&self, ctx: &Context) -> u64 {
        let stages = (self.console.output().stage(), self.screen.views.stages());
        Id::NULL.with((stages, self.depth(ctx), self.screen.notices.first())).value()
    }

    fn announce(&mut self, ctx: &Context) {
        let parts = self.screen.spoken().unwrap_or_else(|| {
            let key = name_of(buttons_key(&self.console), self.platform.is_browser());
            let mut parts = vec![self.console.output().spoken()];
            parts.extend(self.screen.views.spoken(&self.console).iter().map(words::text));
            parts.extend(self.console.output().cannot_save().then(|| say!("window-not-saving")));
            parts.extend(presentation::is_on(ctx).then(|| say!("access-presenting")));
            parts.push(say!("access-buttons-key", key = key));
            parts
        });
        let screen = parts.into_iter().map(with_full_stop).collect::<Vec<_>>().join(" ");
        let has_notices = !self.console.is_embedded() || self.console.game().is_none();
        let notices = self.screen.flash.words().into_iter().chain(self.screen.notices.first());
        let notices = notices.filter(|_| has_notices);
        if let Some(text) = self.announcer.follow(notices, screen) {
            self.platform.announce(text);
        }
        self.announcer.publish(ctx);
    }
}

#[cfg(feature = "eframe")]
impl eframe::App for App {
    fn raw_input_hook(&mut self, _ctx: &Context, input: &mut egui::RawInput) {
        self.input_time = input.time;
    }

    /// While the app is hidden, eframe calls only this.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.suspend_if_hidden(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
