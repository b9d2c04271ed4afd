//! Pocketcade in a web page: the window's own `App`, with the browser as
//! its platform. `cargo xtask web` builds it. For any target but WebAssembly it is empty.

#![cfg(target_arch = "wasm32")]

mod address;
mod attachments;
mod canvas;
mod clipboard;
mod controls;
mod dom;
mod embedding;
mod files;
mod jobs;
mod language;
mod link;
mod look;
mod mirror;
mod page;
mod photos;
mod platform;
mod recording;
mod storage;
mod touch;
mod typing;

use std::cell::RefMut;

use eframe::{WebOptions, WebRunner};
use gloo_events::EventListener;
use pocketcade_console::{Console, Script};
use pocketcade_runtime::Catalog;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};

use crate::page::Page;

/// The running console, which scripts know as `window.pocketcade`.
#[wasm_bindgen]
pub struct Pocketcade {
    runner: WebRunner,
}

#[wasm_bindgen]
impl Pocketcade {
    /// Opens what the address asks for in `canvas`, and keeps its text in `status`.
    ///
    /// `drawn` is called after the first frame. It fails where there is no WebGL.
    pub async fn start(
        canvas: HtmlCanvasElement,
        status: Element,
        #[wasm_bindgen(unchecked_param_type = "() => void")] drawn: js_sys::Function,
    ) -> Result<Pocketcade, JsValue> {
        if !embedding::is_asked_for() {
            attachments::load().await;
        }
        let runner = WebRunner::new();
        let options = WebOptions {
            dithering: false,
            should_prevent_default: Box::new(|event| !look::is_zoom(event)),
            ..WebOptions::default()
        };
        let for_page = canvas.clone();
        let create = move |new: &eframe::CreationContext| -> Result<Box<dyn eframe::App>, _> {
            Ok(Box::new(Page::new(&new.egui_ctx, for_page, &status, drawn)))
        };
        runner.start(canvas, options, Box::new(create)).await?;

        for name in ["visibilitychange", "pagehide"] {
            let runner = runner.clone();
            let suspend = move |_: &_| {
                if let Some(mut page) = runner.app_mut::<Page>() {
                    page.follow_visibility();
                }
            };
            EventListener::new(&dom::window(), name, suspend).forget();
        }
        Ok(Self { runner })
    }

    /// Whether the page is a frame that shows one game alone.
    #[wasm_bindgen(js_name = isEmbedded)]
    pub fn is_embedded() -> bool {
        embedding::is_asked_for()
    }

    /// The state of the game on screen, as JSON.
    pub fn state(&self) -> Result<String, JsError> {
        Ok(self.page()?.app.console().state().to_string())
    }

    /// What `pocketcade run` prints for the game that `query` names and the keys of `script`.
    /// It touches neither the screen nor the saves.
    pub fn run(&self, query: &str, script: &str) -> Result<String, JsError> {
        let mut console = Console::headless(Catalog::default());
        console.follow_link(query).map_err(|it| JsError::new(&console.words().text(it.cause())))?;
        let game = console.game().map_or("", |game| game.cartridge().name);
        let script = Script::check(script, console.catalog(), game)?;
        script
            .beats()
            .try_for_each(|beat| console.perform_checked(beat))
            .map_err(|it| JsError::new(&it))?;
        Ok(console.state().to_string())
    }

    /// What can be pressed on the next frame, as JSON: each label, and its box in CSS pixels.
    #[wasm_bindgen(unchecked_return_type = "Promise<string>")]
    pub fn controls(&self) -> Result<js_sys::Promise, JsError> {
        Ok(self.page()?.controls.after_next_frame())
    }

    fn page(&self) -> Result<RefMut<'_, Page>, JsError> {
        self.runner.app_mut().ok_or_else(|| JsError::new("Pocketcade has stopped"))
    }
}
