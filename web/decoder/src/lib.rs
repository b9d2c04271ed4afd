//! The decoder of text files as a module of the page. For any target but WebAssembly it is empty.

#![cfg(target_arch = "wasm32")]

use std::io::Read;

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// As [`pocketcade_text::transcode`].
#[wasm_bindgen]
pub fn work(file: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut decoded = Vec::with_capacity(file.len());
    pocketcade_text::transcode(file).read_to_end(&mut decoded)?;
    Ok(decoded)
}
