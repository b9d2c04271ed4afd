//! Saves in the browser's local storage, each the text of the desktop's file of that name.
//! Attachments are in IndexedDB, which has more room.

use std::io;
use std::sync::Once;

use pocketcade_console::program::message;
use pocketcade_console::{Item, Storage};
use wasm_bindgen::JsValue;

use crate::attachments;
use crate::dom::{self, failing_with};

pub(crate) struct LocalStorage {
    /// Sets the saves apart from whatever else the origin stores.
    prefix: String,
}

impl LocalStorage {
    /// Each `folder` has saves of its own, as with `--data-dir`.
    pub(crate) fn new(folder: Option<&str>) -> Self {
        let folder = folder.map(|folder| format!("{folder}/")).unwrap_or_default();
        Self { prefix: format!("pocketcade/{folder}") }
    }

    fn get(&self, name: &str) -> io::Result<Option<String>> {
        if is_attachment(name) {
            return Ok(attachments::get(&self.key(name)));
        }
        items()?.get_item(&self.key(name)).map_err(blocked)
    }

    /// The browser stores all of `text`, or leaves the old.
    fn set(&self, name: &str, text: &str) -> io::Result<()> {
        if is_attachment(name) {
            attachments::set(&self.key(name), Some(text));
            return Ok(());
        }
        items()?
            .set_item(&self.key(name), text)
            .map_err(failing_with(message!("page-storage-full")))
    }

    fn copy(&self, name: &str, to: &str) -> io::Result<()> {
        self.get(name)?.map_or(Ok(()), |text| self.set(to, &text))
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }
}

fn is_attachment(name: &str) -> bool {
    name.contains(Item::ATTACHMENT)
}

fn blocked(exception: JsValue) -> io::Error {
    failing_with(message!("page-storage-blocked"))(exception)
}

fn items() -> io::Result<web_sys::Storage> {
    dom::window().local_storage().ok().flatten().ok_or_else(|| blocked(JsValue::NULL))
}

impl Storage for LocalStorage {
    fn names(&mut self) -> io::Result<Vec<String>> {
        let items = items()?;
        let count = items.length().map_err(blocked)?;
        let keys = (0..count).filter_map(|index| items.key(index).ok()?).chain(attachments::keys());
        let names = keys.filter_map(|key| Some(key.strip_prefix(&self.prefix)?.to_owned()));
        Ok(names.filter(|name| !name.contains('/')).collect())
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(name)?.map(String::into_bytes))
    }

    fn write(&mut self, name: &str, backup: &str, text: &str) -> io::Result<()> {
        static ASKED: Once = Once::new();
        // The first backup means that the player has made a move, and so has something to lose.
        if self.get(name)?.is_some() {
            ASKED.call_once(attachments::ask_to_persist);
        }
        self.copy(name, backup)?;
        self.set(name, text)
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        self.copy(name, new_name)?;
        self.remove(name)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        if is_attachment(name) {
            attachments::set(&self.key(name), None);
            return Ok(());
        }
        items()?.remove_item(&self.key(name)).map_err(blocked)
    }

    fn late_error(&mut self, _wait: bool) -> Option<io::Error> {
        attachments::is_failing().then(|| message!("page-photos-unstored").into())
    }

    /// The standard library has no source of chance here.
    fn fresh_id(&mut self) -> u64 {
        let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
        half() << 32 | half()
    }
}
