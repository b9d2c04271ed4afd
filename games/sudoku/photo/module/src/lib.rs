//! The reader of Sudoku photos as a module of the page. For any target but WebAssembly it is empty.

#![cfg(target_arch = "wasm32")]

use pocketcade_sudoku_photo::Finding;
use wasm_bindgen::prelude::wasm_bindgen;

/// As [`Finding::encode`].
#[wasm_bindgen]
pub fn read(width: usize, levels: &[u8], corners: &[f32]) -> Vec<u8> {
    Finding::encode(width, levels, corners)
}
