//! Work for the site's other modules: see `jobs.js`.

use egui::Context;
use js_sys::Uint8Array;
use pocketcade_console::program::{Message, message};
use pocketcade_ui::{Job, Module};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    async fn work(module: &str, bytes: Uint8Array) -> JsValue;
}

/// Lets `future` run between frames.
pub(crate) fn spawn<T: 'static>(
    ctx: &Context,
    future: impl Future<Output = T> + 'static,
) -> Job<T> {
    let (job, finish) = Job::new(ctx);
    spawn_local(async move { finish(future.await) });
    job
}

pub(crate) async fn run(module: Module, input: Uint8Array) -> Result<Vec<u8>, Message> {
    answer(&work(module.name, input).await)
}

/// The bytes that a worker has sent back.
pub(crate) fn answer(sent: &JsValue) -> Result<Vec<u8>, Message> {
    let bytes = sent.dyn_ref().map(Uint8Array::to_vec);
    bytes.ok_or_else(|| message!("page-module-missing"))
}
