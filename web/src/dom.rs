//! The browser's globals and errors.

use std::io;

use gloo_events::EventListener;
use pocketcade_console::program::Message;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Document, File, HtmlInputElement, Window};

pub(crate) fn window() -> Window {
    web_sys::window().expect_throw("Pocketcade runs in a page")
}

pub(crate) fn document() -> Document {
    window().document().expect_throw("a page has a document")
}

/// Whether this is Safari, or any browser on an iPhone.
pub(crate) fn is_webkit() -> bool {
    let vendor = js_sys::Reflect::get(&window().navigator(), &"vendor".into());
    vendor.ok().and_then(|it| it.as_string()).is_some_and(|it| it.starts_with("Apple"))
}

/// A new element that is not in the page.
pub(crate) fn element<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    document().create_element(tag).map(JsCast::unchecked_into)
}

/// Replaces an exception, whose text is meant for programmers, with `message`.
pub(crate) fn failing_with(message: Message) -> impl Fn(JsValue) -> io::Error {
    move |_| message.clone().into()
}

/// Opens the browser's file chooser, which works for as long as the result is kept.
pub(crate) fn choose_files(
    accept: &str,
    takes_several: bool,
    take: impl Fn(Vec<File>) + 'static,
) -> Option<EventListener> {
    let input: HtmlInputElement = element("input").ok()?;
    input.set_type("file");
    input.set_accept(accept);
    input.set_multiple(takes_several);
    input.click();
    Some(EventListener::new(&input.clone(), "change", move |_| {
        take(input.files().map_or(Vec::new(), |it| (0..).map_while(|at| it.get(at)).collect()));
    }))
}
