//! The browser, as the app's surroundings.

use std::cell::Cell;
use std::io::{self, Cursor, Read};
use std::rc::Rc;
use std::sync::Arc;

use pocketcade_console::Request;
use pocketcade_console::program::Message;
use pocketcade_devices::{Gamepads, Speaker, Voices};
use pocketcade_kernel::Button;
use pocketcade_photos::PhotoError;
use pocketcade_ui::words::say;
use pocketcade_ui::{Job, Module, PictureReader, Platform};
use wasm_bindgen_futures::spawn_local;
use web_sys::MediaQueryList;

use crate::files::{Inbox, download};
use crate::mirror::Announcement;
use crate::photos::BrowserPhotos;
use crate::{attachments, clipboard, dom, embedding, jobs, link, look, photos};

pub(crate) struct Browser {
    ctx: egui::Context,
    is_copied: Rc<Cell<bool>>,
    speaker: Speaker,
    /// They are opened on first use.
    voices: Option<Option<Voices>>,
    gamepads: Gamepads,
    announcement: Announcement,
    less_motion: Option<MediaQueryList>,
    is_worked_by_touch: bool,
    text_scale: f32,
    inbox: Inbox,
    file_name: Option<String>,
    photos: BrowserPhotos,
    chooser: Option<gloo_events::EventListener>,
    failure_to_save: Option<io::Error>,
}

impl Browser {
    pub(crate) fn new(ctx: &egui::Context, announcement: Announcement) -> Self {
        let to_wake = ctx.clone();
        let media = |query: &str| dom::window().match_media(query).ok().flatten();
        Self {
            ctx: ctx.clone(),
            is_copied: Rc::default(),
            speaker: Speaker::open(),
            voices: None,
            gamepads: Gamepads::open(move || to_wake.request_repaint()),
            announcement,
            less_motion: media("(prefers-reduced-motion: reduce)"),
            is_worked_by_touch: media("(pointer: coarse)").is_some_and(|it| it.matches()),
            text_scale: look::text_scale().unwrap_or(1.0),
            inbox: Inbox::new(ctx),
            file_name: None,
            photos: BrowserPhotos::new(ctx),
            chooser: None,
            failure_to_save: None,
        }
    }

    /// Copies `text`, or else shows it under `label`.
    fn copy(&self, text: String, label: String) {
        let (ctx, is_copied) = (self.ctx.clone(), self.is_copied.clone());
        spawn_local(async move {
            is_copied.set(clipboard::copy(text, label, say!("window-close")).await.is_truthy());
            ctx.request_repaint();
        });
    }

    fn voices(&mut self) -> Option<&mut Voices> {
        let ctx = self.ctx.clone();
        self.voices.get_or_insert_with(|| Voices::open(move || ctx.request_repaint())).as_mut()
    }
}

impl Platform for Browser {
    fn set_buzzer(&mut self, hz: u16) {
        self.speaker.set_hz(hz);
    }

    fn has_sound(&self) -> bool {
        self.speaker.is_available()
    }

    fn gamepad_edges(&mut self) -> Vec<(Button, bool)> {
        self.gamepads.poll()
    }

    fn can_share(&self) -> bool {
        true
    }

    fn is_browser(&self) -> bool {
        true
    }

    fn is_worked_by_touch(&self) -> bool {
        self.is_worked_by_touch
    }

    fn copy_link(&mut self, request: &Request) {
        self.copy(link::with(&request.link(&[])), say!("page-copy-link"));
    }

    fn copy_frame(&mut self, request: &Request, title: &str) {
        if let Ok(html) = embedding::frame(request, title) {
            self.copy(html, say!("page-copy-frame"));
        }
    }

    fn has_copied_link(&mut self) -> bool {
        self.is_copied.take()
    }

    fn may_delete_saves(&self) -> bool {
        attachments::may_be_deleted()
    }

    fn announce(&mut self, text: &str) {
        self.announcement.set(Some(text.to_owned()));
    }

    fn text_scale(&self) -> f32 {
        self.text_scale
    }

    fn reduces_motion(&self) -> bool {
        self.less_motion.as_ref().is_some_and(MediaQueryList::matches)
    }

    fn is_hidden(&self) -> bool {
        dom::document().hidden()
    }

    fn ask_for_clipboard(&mut self) {
        self.inbox.paste();
    }

    fn choose_file(&mut self) {
        self.chooser = self.inbox.choose("");
    }

    fn choose_picture(&mut self) {
        // Android offers its camera only for this.
        self.chooser = self.inbox.choose("image/*");
    }

    fn work(&mut self, module: Module, input: Vec<u8>) -> Job<Result<Vec<u8>, Message>> {
        jobs::spawn(&self.ctx, jobs::run(module, input[..].into()))
    }

    fn read_picture(
        &mut self,
        reader: PictureReader,
        file: Arc<[u8]>,
        numbers: Vec<f32>,
    ) -> Job<Result<Vec<u8>, PhotoError>> {
        jobs::spawn(&self.ctx, async move { photos::reading(reader, &file, numbers).await })
    }

    fn open_dropped(&mut self, file: egui::DroppedFileHandle) {
        if let Some(file) = file.web_file() {
            self.inbox.open(file.clone());
        }
    }

    fn take_file(&mut self) -> Option<io::Result<Box<dyn Read>>> {
        let (name, bytes) = self.inbox.take()?;
        self.file_name = name;
        Some(bytes.map(|bytes| Box::new(Cursor::new(bytes)) as _))
    }

    fn file_name(&self) -> Option<String> {
        self.file_name.clone()
    }

    fn save_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.failure_to_save = download(name, &bytes).err();
    }

    fn take_notice(&mut self) -> Option<String> {
        Some(say!("window-not-saved", cause = Message::from(&self.failure_to_save.take()?)))
    }

    fn has_speech(&mut self) -> bool {
        self.voices().is_some()
    }

    fn has_voice(&mut self, language: &str) -> bool {
        self.voices().is_some_and(|voices| voices.has(language))
    }

    fn say(&mut self, text: &str, language: &str) {
        self.voices().into_iter().for_each(|voices| voices.say(text, language));
    }

    fn photos(&mut self) -> Option<&mut dyn pocketcade_ui::Photos> {
        Some(&mut self.photos)
    }

    fn open_licences(&mut self) {
        // In this tab, as a browser may block a new one. The saves bring the round back.
        drop(dom::window().location().assign("notices.html"));
    }

    fn can_fill_screen(&self) -> bool {
        dom::document().fullscreen_enabled()
    }

    fn toggle_full_screen(&mut self) {
        let document = dom::document();
        if document.fullscreen_element().is_some() {
            document.exit_fullscreen();
        } else if let Some(page) = document.document_element() {
            drop(page.request_fullscreen());
        }
    }
}
