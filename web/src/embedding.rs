//! The page as a frame in another site's page.

use pocketcade_console::Request;
use wasm_bindgen::JsValue;

use crate::{dom, link};

const PARAMETER: &str = "embed";

/// Whether the address asks for one game alone. The page then stores nothing.
pub(crate) fn is_asked_for() -> bool {
    link::parameter(PARAMETER).is_some() && link::parameter("game").is_some()
}

/// The HTML of a frame that shows `request`.
pub(crate) fn frame(request: &Request, title: &str) -> Result<String, JsValue> {
    let address = link::with(&request.link(&[(PARAMETER.into(), String::new())]));
    let style = "width: 100%; height: 640px; border: 0";
    let frame = dom::document().create_element("iframe")?;
    for (name, value) in [("src", &*address), ("title", title), ("style", style)] {
        frame.set_attribute(name, value)?;
    }
    Ok(frame.outer_html())
}
