//! The desktop's sound, gamepads, clipboard and files.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use arboard::Clipboard;
use egui::{Context, DroppedFileHandle, ViewportCommand};
use pocketcade_devices::{Gamepads, Speaker, Voices};
use pocketcade_kernel::Button;
use pocketcade_photos::PhotoError;
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Job, Module, Photos, PictureReader, Platform};
use pocketcade_words::{Message, message};
use rfd::FileDialog;

use super::background::{Background, ask, spawn};
use super::licences;
use super::photos::DiskPhotos;

pub(super) struct Desktop {
    ctx: Context,
    photos: DiskPhotos,
    /// On X11, what was copied lasts only as long as this.
    clipboard: Option<Clipboard>,
    /// Opened on first use, so that a window that fails leaves the devices to the terminal.
    devices: OnceCell<(Speaker, Gamepads)>,
    voices: Option<Option<Voices>>,
    file_name: Option<String>,
    pasted: Option<Vec<u8>>,
    opening: Background<Result<PathBuf, Message>>,
    /// These two give only what the player must be told of a failure.
    saving: Background<Message>,
    licences: Background<Message>,
}

impl Desktop {
    pub(super) fn new(ctx: &Context) -> Self {
        let (opening, photos) = (Background::new(ctx), DiskPhotos::new(ctx));
        let [saving, licences] = [ctx; 2].map(Background::new);
        Self {
            ctx: ctx.clone(),
            photos,
            clipboard: None,
            devices: OnceCell::new(),
            voices: None,
            file_name: None,
            pasted: None,
            opening,
            saving,
            licences,
        }
    }

    fn system_clipboard(&mut self) -> Option<&mut Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| Clipboard::new().ok());
        self.clipboard.as_mut()
    }

    fn devices(&self) -> &(Speaker, Gamepads) {
        self.devices.get_or_init(|| {
            let ctx = self.ctx.clone();
            (Speaker::open(), Gamepads::open(move || ctx.request_repaint()))
        })
    }

    fn voices(&mut self) -> Option<&mut Voices> {
        let ctx = self.ctx.clone();
        self.voices.get_or_insert_with(|| Voices::open(move || ctx.request_repaint())).as_mut()
    }
}

impl Platform for Desktop {
    fn set_buzzer(&mut self, hz: u16) {
        self.devices().0.set_hz(hz);
    }

    fn has_sound(&self) -> bool {
        self.devices().0.is_available()
    }

    fn gamepad_edges(&mut self) -> Vec<(Button, bool)> {
        self.devices().1.poll()
    }

    /// A picture on it comes as a file.
    fn clipboard(&mut self) -> Option<String> {
        let Some(clipboard) = self.system_clipboard() else { return Some(String::new()) };
        let text = clipboard.get_text().ok();
        let picture = text.is_none().then(|| clipboard.get_image().ok()).flatten();
        self.pasted =
            picture.and_then(|it| pocketcade_photos::png([it.width, it.height], &it.bytes));
        self.ctx.request_repaint();
        self.pasted.is_none().then(|| text.unwrap_or_default())
    }

    fn set_clipboard(&mut self, text: &str) {
        self.system_clipboard().map(|clipboard| clipboard.set_text(text));
    }

    fn choose_file(&mut self) {
        let chooser = FileDialog::new().set_title(say!("window-choose-file"));
        self.opening.start(|| ask(|| chooser.pick_file(), message!("window-no-file-chooser")));
    }

    fn save_file(&mut self, name: &str, bytes: Vec<u8>) {
        // Without a filter, Windows leaves the ending off a name that the player types.
        let ending = name.rsplit('.').next().unwrap_or_default();
        let chooser =
            FileDialog::new().set_file_name(name).add_filter(ending.to_uppercase(), &[ending]);
        self.saving.start(|| {
            let path = ask(|| chooser.save_file(), message!("window-no-chooser-to-save"))?;
            let write = |path| std::fs::write(path, bytes).map_err(|error| Message::from(&error));
            Some(message!("window-not-saved", cause = path.and_then(write).err()?))
        });
    }

    fn take_notice(&mut self) -> Option<String> {
        Some(text(&self.saving.results.try_iter().chain(self.licences.results.try_iter()).next()?))
    }

    fn open_licences(&mut self) {
        self.licences.start(licences::open);
    }

    fn open_dropped(&mut self, file: DroppedFileHandle) {
        // The receiver is a field of this very value, so it is still there.
        let _ = self.opening.sender.send(Ok(file.path().to_owned()));
    }

    fn take_file(&mut self) -> Option<io::Result<Box<dyn Read>>> {
        if let Some(picture) = self.pasted.take() {
            return Some(Ok(Box::new(Cursor::new(picture))));
        }
        let path = self.opening.results.try_recv().ok()?;
        self.file_name =
            path.as_ref().ok().and_then(|it| Some(it.file_name()?.to_string_lossy().into()));
        Some(path.map_err(io::Error::from).and_then(|path| open(&path)))
    }

    fn file_name(&self) -> Option<String> {
        self.file_name.clone()
    }

    fn work(&mut self, module: Module, input: Vec<u8>) -> Job<Result<Vec<u8>, Message>> {
        spawn(&self.ctx, move || Ok((module.work)(&input)))
    }

    fn read_picture(
        &mut self,
        reader: PictureReader,
        file: Arc<[u8]>,
        numbers: Vec<f32>,
    ) -> Job<Result<Vec<u8>, PhotoError>> {
        spawn(&self.ctx, move || reader.run(&file, &numbers))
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

    fn photos(&mut self) -> Option<&mut dyn Photos> {
        Some(&mut self.photos)
    }

    fn can_fill_screen(&self) -> bool {
        true
    }

    fn toggle_full_screen(&mut self) {
        let is_full = self.ctx.input(|input| input.viewport().fullscreen == Some(true));
        self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
    }
}

/// A pipe or a device could keep the window waiting for ever.
fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if !path.metadata()?.is_file() {
        return Err(message!("window-not-a-file", path = path.display().to_string()).into());
    }
    Ok(Box::new(File::open(path)?))
}
