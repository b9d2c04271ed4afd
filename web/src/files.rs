//! Files that the player chooses, drops or downloads. A browser reads them in the background.

use std::cell::Cell;
use std::io;
use std::rc::Rc;

use gloo_events::EventListener;
use pocketcade_console::program::message;
use pocketcade_ui::Module;
use pocketcade_ui::words::say;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlAnchorElement, Url};

use crate::dom::{self, failing_with};
use crate::{clipboard, jobs};

/// Every file goes through it, and all but text with a byte-order mark comes out unchanged.
const DECODER: Module = Module { name: "decoder" };
/// A file is read whole, and this is as much as an export may hold.
const LIMIT_MIB: u32 = 256;
/// The browser reads a download after the click, and Safari only once the player has agreed.
const DOWNLOAD_MILLISECONDS: i32 = 10 * 60 * 1000;

/// A file's name and its bytes. Pasted text has no name.
type Arrived = (Option<String>, io::Result<Vec<u8>>);

#[derive(Clone)]
pub(crate) struct Inbox {
    ctx: egui::Context,
    file: Rc<Cell<Option<Arrived>>>,
}

impl Inbox {
    pub(crate) fn new(ctx: &egui::Context) -> Self {
        let inbox = Self { ctx: ctx.clone(), file: Rc::default() };
        let own = inbox.clone();
        clipboard::watch(Closure::<dyn Fn(File)>::new(move |file| own.open(file)).into_js_value());
        inbox
    }

    pub(crate) fn choose(&self, accept: &str) -> Option<EventListener> {
        let inbox = self.clone();
        dom::choose_files(accept, false, move |files| {
            files.into_iter().for_each(|file| inbox.open(file))
        })
    }

    pub(crate) fn open(&self, file: File) {
        let inbox = self.clone();
        spawn_local(async move {
            inbox.file.set(Some((Some(file.name()), read(&file).await)));
            inbox.ctx.request_repaint();
        });
    }

    pub(crate) fn paste(&self) {
        let inbox = self.clone();
        spawn_local(async move {
            let pasted = clipboard::paste(say!("page-paste-here")).await;
            if let Some(text) = pasted.as_string() {
                inbox.file.set(Some((None, Ok(text.into_bytes()))));
                inbox.ctx.request_repaint();
            } else if let Ok(picture) = pasted.dyn_into() {
                inbox.open(picture);
            }
        });
    }

    pub(crate) fn take(&self) -> Option<Arrived> {
        self.file.take()
    }
}

async fn read(file: &File) -> io::Result<Vec<u8>> {
    if file.size() > f64::from(LIMIT_MIB << 20) {
        return Err(message!("page-file-too-large", mebibytes = LIMIT_MIB).into());
    }
    let bytes = JsFuture::from(file.array_buffer()).await;
    let bytes = bytes.map_err(failing_with(message!("page-file-unreadable")))?;
    Ok(jobs::run(DECODER, js_sys::Uint8Array::new(&bytes)).await?)
}

pub(crate) fn download(name: &str, bytes: &[u8]) -> io::Result<()> {
    let offer = || {
        let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
        let anchor: HtmlAnchorElement = dom::element("a")?;
        let blob = Blob::new_with_u8_array_sequence(&parts)?;
        anchor.set_href(&Url::create_object_url_with_blob(&blob)?);
        anchor.set_download(name);
        anchor.click();
        let revoke = Closure::once_into_js(move || drop(Url::revoke_object_url(&anchor.href())));
        let (window, revoke) = (dom::window(), revoke.unchecked_ref());
        window
            .set_timeout_with_callback_and_timeout_and_arguments_0(revoke, DOWNLOAD_MILLISECONDS)
            .map(drop)
    };
    offer().map_err(failing_with(message!("page-download-refused")))
}
