//! The app, and what the page around it does after each frame.

use std::any::Any;

use eframe::Frame;
use egui::{Context, FullOutput, RawInput, Ui, Visuals};
use js_sys::{Function, Reflect};
use pocketcade_console::program::Message;
use pocketcade_console::{Cartridges, Change, Console};
use pocketcade_gui::App;
use pocketcade_runtime::Catalog;
use pocketcade_ui::words::say;
use pocketcade_words::Words;
use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlCanvasElement};

use crate::address::Address;
use crate::controls::Controls;
use crate::look::Surround;
use crate::mirror::Mirror;
use crate::platform::Browser;
use crate::recording::Recording;
use crate::storage::LocalStorage;
use crate::touch::{FirstTouch, remove_echoes};
use crate::typing::Insertions;
use crate::{canvas, dom, embedding, language, link, typing};

pub(crate) struct Page {
    pub(crate) app: App,
    pub(crate) controls: Controls,
    ctx: Context,
    canvas: HtmlCanvasElement,
    surround: Surround,
    first_touch: FirstTouch,
    insertions: Insertions,
    /// A frame has none, as its history is that of the page around it.
    address: Option<Address>,
    mirror: Mirror,
    recording: Option<Recording>,
    /// To be called after the first frame.
    drawn: Option<Function>,
}

impl Page {
    pub(crate) fn new(
        ctx: &Context,
        canvas: HtmlCanvasElement,
        status: &Element,
        drawn: Function,
    ) -> Self {
        let fresh_seed = || (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let mut console =
            Console::live(Cartridges::from(Catalog::default()).with_calendar(today), fresh_seed);
        console.change(Change::DefaultLanguage(Words::first_language(language::of_browser())));
        match embedding::is_asked_for() {
            true => console.embed(),
            false => console.keep_saves(LocalStorage::new(link::parameter("data-dir").as_deref())),
        }
        let recording = link::parameter("record").map(|name| Recording::start(&mut console, &name));
        let mirror = Mirror::new(ctx, &canvas, status);
        let mut app = App::new(ctx, console, Browser::new(ctx, mirror.announcement()));
        let address = if app.console().is_embedded() {
            app.follow_link(&link::of_page());
            None
        } else {
            Some(Address::open(ctx, &mut app, link::lasting()))
        };
        if link::parameter("terminal").is_some() {
            app.notify(say!("page-no-terminal"));
        }
        if is_too_old() {
            app.notify(say!("page-old-browser"));
        }
        Self {
            app,
            controls: Controls::new(ctx),
            ctx: ctx.clone(),
            canvas,
            surround: Surround::default(),
            first_touch: FirstTouch::listen(),
            insertions: Insertions::listen(ctx),
            address,
            mirror,
            recording,
            drawn: Some(drawn),
        }
    }

    /// A page that is hidden or closed may never run another frame, and one that is back needs one.
    pub(crate) fn follow_visibility(&mut self) {
        self.app.suspend();
        self.ctx.request_repaint();
    }
}

impl eframe::App for Page {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        canvas::match_pixel_ratio(&self.canvas, ctx, input);
        remove_echoes(&mut input.events);
        self.first_touch.announce_in(&mut input.events);
        self.insertions.paste_into(&mut input.events);
        if !ctx.text_edit_focused() {
            typing::put_keys_first(&mut input.events);
        }
        self.mirror.begin_frame(ctx, input);
    }

    fn logic(&mut self, ctx: &Context, frame: &mut Frame) {
        self.app.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        self.address.iter_mut().for_each(|address| address.lead(&self.ctx, &mut self.app));
        self.app.ui(ui, frame);
        self.surround.follow(ui.visuals().panel_fill);
        self.address.iter_mut().for_each(|address| address.follow(&self.ctx, &self.app));
        language::follow(self.app.console());
        if let Some(Err(error)) = self.recording.as_mut().map(|it| it.follow(self.app.console())) {
            self.app.notify(say!("page-no-recording", cause = Message::from(&error)));
        }
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let tree = output.platform_output.accesskit_update.as_ref();
        self.mirror.end_frame(ctx, tree, self.app.console().output().takes_tab());
        if let Some(tree) = tree {
            self.controls.answer(tree);
        }
        if let Some(drawn) = self.drawn.take() {
            drop(drawn.call0(&JsValue::NULL));
        }
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}

/// Of all that the page uses, these came last to Safari and to Firefox.
fn is_too_old() -> bool {
    let (window, has) = (dom::window(), |object: &JsValue, name: &str| {
        Reflect::has(object, &name.into()) == Ok(true)
    });
    !has(&window, "OffscreenCanvas")
        || window.is_secure_context() && !has(&window.navigator().clipboard(), "readText")
}

/// The date where the player is.
fn today() -> String {
    let now = js_sys::Date::new_0();
    format!("{:04}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}
