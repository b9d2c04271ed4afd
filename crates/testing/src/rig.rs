//! An app in a harness, on a platform that the test controls.

use std::cell::RefCell;
use std::io::{self, Read};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape, UiBuilder, Vec2, ViewportId, vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use pocketcade_console::program::Message;
use pocketcade_console::{Change, Console, Request};
use pocketcade_gui::App;
use pocketcade_kernel::Button;
use pocketcade_photos::PhotoError;
use pocketcade_ui::Platform;
use pocketcade_ui::{Job, Module, PictureReader};
use serde_json::Value;

pub const DESKTOP: Vec2 = vec2(960.0, 680.0);
pub const UPRIGHT: Vec2 = vec2(360.0, 640.0);
pub const SIDEWAYS: Vec2 = vec2(844.0, 390.0);

#[derive(Default)]
pub struct Outside {
    pub hz: u16,
    pub edges: Vec<(Button, bool)>,
    pub announced: String,
    pub reduces_motion: bool,
    pub is_browser: bool,
    pub is_hidden: bool,
    pub is_full_screen: bool,
    pub clipboard: Option<String>,
    /// What the file chooser will give.
    pub disk: &'static [u8],
    pub file_name: Option<String>,
    /// The languages that there are voices for. With none there is no speech.
    pub voices: &'static [&'static str],
    /// Each text that was spoken, with its language.
    pub said: Vec<[String; 2]>,
    /// The files that were handed to the player.
    pub saved: Vec<(String, Vec<u8>)>,
    has_chosen: bool,
    /// The link of the frame that was copied last.
    pub frame: Option<String>,
    has_copied_link: bool,
    pub may_delete_saves: bool,
    /// It is 0 unless a test sets it, since time stands still between two clicks.
    pub double_tap_seconds: f64,
}

impl Outside {
    pub fn drop_file(&mut self, file: &'static [u8]) {
        (self.disk, self.has_chosen) = (file, true);
    }
}

struct Fake(Rc<RefCell<Outside>>);

impl Platform for Fake {
    fn set_buzzer(&mut self, hz: u16) {
        self.0.borrow_mut().hz = hz;
    }

    fn gamepad_edges(&mut self) -> Vec<(Button, bool)> {
        std::mem::take(&mut self.0.borrow_mut().edges)
    }

    fn can_share(&self) -> bool {
        true
    }

    fn copy_link(&mut self, request: &Request) {
        let mut outside = self.0.borrow_mut();
        (outside.clipboard, outside.has_copied_link) = (Some(request.link(&[])), true);
    }

    fn copy_frame(&mut self, request: &Request, _title: &str) {
        let mut outside = self.0.borrow_mut();
        (outside.frame, outside.has_copied_link) = (Some(request.link(&[])), true);
    }

    fn has_copied_link(&mut self) -> bool {
        std::mem::take(&mut self.0.borrow_mut().has_copied_link)
    }

    fn may_delete_saves(&self) -> bool {
        self.0.borrow().may_delete_saves
    }

    fn set_clipboard(&mut self, text: &str) {
        self.0.borrow_mut().clipboard = Some(text.into());
    }

    fn announce(&mut self, text: &str) {
        self.0.borrow_mut().announced = text.to_owned();
    }

    fn double_tap_seconds(&self) -> f64 {
        self.0.borrow().double_tap_seconds
    }

    fn reduces_motion(&self) -> bool {
        self.0.borrow().reduces_motion
    }

    fn is_browser(&self) -> bool {
        self.0.borrow().is_browser
    }

    fn is_hidden(&self) -> bool {
        self.0.borrow().is_hidden
    }

    fn clipboard(&mut self) -> Option<String> {
        self.0.borrow().clipboard.clone()
    }

    fn choose_file(&mut self) {
        self.0.borrow_mut().has_chosen = true;
    }

    fn take_file(&mut self) -> Option<io::Result<Box<dyn Read>>> {
        let mut outside = self.0.borrow_mut();
        std::mem::take(&mut outside.has_chosen).then(|| Ok(Box::new(outside.disk) as _))
    }

    fn file_name(&self) -> Option<String> {
        self.0.borrow().file_name.clone()
    }

    fn work(&mut self, module: Module, input: Vec<u8>) -> Job<Result<Vec<u8>, Message>> {
        Job::done(Ok((module.work)(&input)))
    }

    fn read_picture(
        &mut self,
        reader: PictureReader,
        file: Arc<[u8]>,
        numbers: Vec<f32>,
    ) -> Job<Result<Vec<u8>, PhotoError>> {
        Job::done(reader.run(&file, &numbers))
    }

    fn has_speech(&mut self) -> bool {
        !self.0.borrow().voices.is_empty()
    }

    fn has_voice(&mut self, language: &str) -> bool {
        self.0.borrow().voices.contains(&language)
    }

    fn say(&mut self, text: &str, language: &str) {
        self.0.borrow_mut().said.push([text, language].map(String::from));
    }

    fn save_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.borrow_mut().saved.push((name.into(), bytes));
    }

    fn can_fill_screen(&self) -> bool {
        true
    }

    fn toggle_full_screen(&mut self) {
        self.0.borrow_mut().is_full_screen ^= true;
    }
}

pub fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

pub fn pointer(pos: Pos2, pressed: bool) -> [Event; 2] {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    [Event::PointerMoved(pos), Event::PointerButton { pos, button, pressed, modifiers }]
}

/// The events of keys named as egui names them, with spaces between.
pub fn typing(names: &str) -> Vec<Event> {
    let stroke = |name: &str| {
        let named = Key::from_name(name).unwrap();
        let text = if named == Key::Space { " " } else { name };
        let text = (text.len() == 1).then(|| Event::Text(text.to_owned()));
        [Some(key(named, true)), text, Some(key(named, false))]
    };
    names.split_whitespace().flat_map(stroke).flatten().collect()
}

/// Time stands still in it, except in [`wait`](Self::wait).
pub struct Rig {
    pub harness: Harness<'static, Option<App>>,
    pub outside: Rc<RefCell<Outside>>,
    /// Its size before the app's zoom.
    pub window: Vec2,
    now: f64,
}

impl Rig {
    pub fn new(console: Console, size: Vec2) -> Self {
        // The harness would keep margins, which no real window has.
        let show = |ui: &mut egui::Ui, app: &mut Option<App>| {
            let window = ui.ctx().content_rect();
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(window));
            ui.set_clip_rect(window);
            app.iter_mut().for_each(|app| app.show(ui));
        };
        let mut harness = Harness::builder().with_size(size).build_ui_state(show, None);
        let outside = Rc::<RefCell<Outside>>::default();
        *harness.state_mut() = Some(App::new(&harness.ctx, console, Fake(Rc::clone(&outside))));
        let mut rig = Self { harness, outside, window: size, now: 10.0 };
        rig.send([]);
        rig
    }

    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        let points = self.window / self.harness.ctx.zoom_factor();
        self.harness.input_mut().screen_rect = Some(Rect::from_min_size(Pos2::ZERO, points));
        self.harness.input_mut().time = Some(self.now);
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    /// Sends `events` in one frame, and lets the screen and any dealing catch up.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.frame(events);
        for _ in 0..5 {
            self.frame([]);
        }
        for frames in 0.. {
            if self.console().output().sleep_for() != Some(Duration::ZERO) {
                break;
            }
            assert!(frames < 1000, "dealing never ends");
            self.frame([]);
        }
    }

    pub fn keys(&mut self, names: &str) {
        self.send(typing(names));
    }

    pub fn click(&mut self, label: &str) {
        self.send(self.clicking(label));
    }

    pub fn clicking(&self, label: &str) -> Vec<Event> {
        [true, false]
            .into_iter()
            .flat_map(|down| pointer(self.rect(label).center(), down))
            .collect()
    }

    /// Lets `seconds` pass, in `frames` frames.
    pub fn wait(&mut self, seconds: f64, frames: u32) {
        for _ in 0..frames {
            self.now += seconds / f64::from(frames);
            self.frame([]);
        }
    }

    pub fn rect(&self, label: &str) -> Rect {
        self.harness.get_by_label(label).rect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    /// All that the last frame painted within `rect`.
    pub fn painted_in(&self, rect: Rect) -> Vec<Shape> {
        let shapes = self.harness.output().shapes.iter().map(|clipped| clipped.shape.clone());
        shapes.filter(|shape| rect.contains_rect(shape.visual_bounding_rect())).collect()
    }

    /// How long the last frame asked to sleep.
    pub fn sleep(&self) -> Duration {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    }

    pub fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    pub fn app_mut(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    pub fn console(&self) -> &Console {
        self.app().console()
    }

    pub fn change(&mut self, change: Change<'_>) {
        self.app_mut().change(change);
    }

    pub fn state(&self) -> Value {
        self.console().state()
    }

    pub fn into_console(self) -> Console {
        self.harness.into_state().unwrap().into_console()
    }
}
