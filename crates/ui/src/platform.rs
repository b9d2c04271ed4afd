//! What differs between the desktop and the page.

use std::io::{self, Read};
use std::sync::Arc;

use egui::{Context, DroppedFileHandle, Event};
use pocketcade_console::Request;
use pocketcade_kernel::Button;
use pocketcade_photos::PhotoError;
use pocketcade_words::Message;

use crate::{Job, Module, PictureReader};

/// The surroundings of an app. Each default is that of a place without the thing.
///
/// The app sleeps while nothing changes. A platform that has news for it, such as a gamepad's
/// button or a file, wakes it with [`egui::Context::request_repaint`].
pub trait Platform {
    /// Sounds `hz` until the next call. 0 is silence.
    fn set_buzzer(&mut self, _hz: u16) {}

    /// Whether a tone would be heard. If not, the buzzer is shown.
    fn has_sound(&self) -> bool {
        false
    }

    /// The gamepads' buttons that went down (`true`) or came up since the last call, in order.
    fn gamepad_edges(&mut self) -> Vec<(Button, bool)> {
        Vec::new()
    }

    /// Whether there are links, and so a Share button.
    fn can_share(&self) -> bool {
        false
    }

    /// Copies the link that opens `request`, or else shows it for the player to copy.
    fn copy_link(&mut self, _request: &Request) {}

    /// The same for an `iframe` with this `title`, which embeds what `request` opens.
    fn copy_frame(&mut self, _request: &Request, _title: &str) {}

    /// Whether either has reached the clipboard since the last call.
    fn has_copied_link(&mut self) -> bool {
        false
    }

    /// Whether it may delete the saves by itself, as a browser does that has not agreed to keep them.
    fn may_delete_saves(&self) -> bool {
        false
    }

    /// Gives a screen reader the screen's text. It is called when the text changes.
    fn announce(&mut self, _text: &str) {}

    /// Two taps within this many seconds are a double tap, whose second never acts on a screen
    /// that its first brought up.
    fn double_tap_seconds(&self) -> f64 {
        0.4
    }

    /// Whether a browser lies between the keyboard and the app, and may keep function keys.
    fn is_browser(&self) -> bool {
        false
    }

    /// Whether a finger is the main pointer, so that there may well be no keyboard.
    fn is_worked_by_touch(&self) -> bool {
        false
    }

    /// How many times larger than usual the player has asked for text to be, outside the app.
    fn text_scale(&self) -> f32 {
        1.0
    }

    /// Whether the player has asked for less motion.
    fn reduces_motion(&self) -> bool {
        false
    }

    /// Whether the app is out of sight in a way that egui's viewport does not report.
    fn is_hidden(&self) -> bool {
        false
    }

    /// The clipboard's text, where pasting does not arrive as [`egui::Event::Paste`].
    fn clipboard(&mut self) -> Option<String> {
        None
    }

    /// Puts `text` on the clipboard, where egui's own output does not.
    fn set_clipboard(&mut self, _text: &str) {}

    /// Fetches the clipboard's text for [`take_file`](Self::take_file), where
    /// [`clipboard`](Self::clipboard) cannot have it at once.
    fn ask_for_clipboard(&mut self) {}

    /// Lets the player choose a file, for [`take_file`](Self::take_file). It must not wait.
    fn choose_file(&mut self) {}

    /// The same for a picture, which a phone offers to take.
    fn choose_picture(&mut self) {
        self.choose_file();
    }

    /// Gives `input` to `module`. The job fails only where the module cannot be loaded.
    fn work(&mut self, module: Module, input: Vec<u8>) -> Job<Result<Vec<u8>, Message>>;

    /// Starts `reader` on the picture in `file`.
    fn read_picture(
        &mut self,
        reader: PictureReader,
        file: Arc<[u8]>,
        numbers: Vec<f32>,
    ) -> Job<Result<Vec<u8>, PhotoError>>;

    /// Opens a file that was dropped on the app, for [`take_file`](Self::take_file).
    fn open_dropped(&mut self, _file: DroppedFileHandle) {}

    /// A file that was chosen or dropped, once it is ready to be read.
    fn take_file(&mut self) -> Option<io::Result<Box<dyn Read>>> {
        None
    }

    /// The name of the file that [`take_file`](Self::take_file) gave last, if it had one.
    fn file_name(&self) -> Option<String> {
        None
    }

    /// Lets the player keep `bytes` as a file, and suggests `name` for it. It must not wait.
    fn save_file(&mut self, _name: &str, _bytes: Vec<u8>) {}

    /// What the player should be told, such as that a file could not be saved. Each comes once.
    fn take_notice(&mut self) -> Option<String> {
        None
    }

    /// What brings the player's photos in.
    fn photos(&mut self) -> Option<&mut dyn crate::Photos> {
        None
    }

    /// Whether the device can speak.
    fn has_speech(&mut self) -> bool {
        false
    }

    /// Whether a voice on the device speaks the language with this ISO 639-1 code.
    fn has_voice(&mut self, _language: &str) -> bool {
        false
    }

    /// Says `text` with such a voice, if there is one. It must not wait.
    fn say(&mut self, _text: &str, _language: &str) {}

    /// Shows the licences of the fonts and libraries, outside the app. It must not wait.
    fn open_licences(&mut self) {}

    /// Whether the app can fill the screen.
    fn can_fill_screen(&self) -> bool {
        false
    }

    /// Goes to full screen, or back.
    fn toggle_full_screen(&mut self) {}
}

/// Takes the text that was pasted out of this frame's input, if it `is_wanted`.
pub fn take_paste(ctx: &Context, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    let is_taken = |event: &mut Event| matches!(event, Event::Paste(text) if is_wanted(text));
    let taken = ctx.input_mut(|input| input.events.extract_if(.., is_taken).next());
    if let Some(Event::Paste(text)) = taken { Some(text) } else { None }
}
