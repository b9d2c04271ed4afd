//! The part of the saves that is in IndexedDB, and whether the browser keeps them: see `attachments.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./attachments.js")]
extern "C" {
    pub(crate) async fn load();
    pub(crate) fn keys() -> Vec<String>;
    pub(crate) fn get(key: &str) -> Option<String>;
    pub(crate) fn set(key: &str, text: Option<&str>);
    #[wasm_bindgen(js_name = isFailing)]
    pub(crate) fn is_failing() -> bool;
    #[wasm_bindgen(js_name = askToPersist)]
    pub(crate) fn ask_to_persist();
    #[wasm_bindgen(js_name = mayBeDeleted)]
    pub(crate) fn may_be_deleted() -> bool;
}
