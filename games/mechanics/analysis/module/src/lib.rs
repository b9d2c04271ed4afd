//! Reading and fitting as a module of the page. For any target but WebAssembly it is empty.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::wasm_bindgen;

/// As [`pocketcade_analysis::work`].
#[wasm_bindgen]
pub fn work(job: &[u8]) -> Vec<u8> {
    pocketcade_analysis::work(job)
}
