//! The clipboard, and what stands in where the browser keeps it from the page: see `clipboard.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    pub(crate) async fn copy(text: String, label: String, close: String) -> JsValue;
    pub(crate) fn watch(take: JsValue);
    pub(crate) async fn paste(label: String) -> JsValue;
}
