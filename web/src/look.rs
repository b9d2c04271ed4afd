//! What the page around the canvas shares with the app: its colour, and the size of its text.

use egui::Color32;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::dom;

/// A browser's own font size, in CSS pixels, until the player changes it.
const USUAL_FONT_SIZE: f32 = 16.0;

/// Keeps the page's margins and the browser's bars in the app's background colour, which the
/// player may have chosen against the system's.
#[derive(Default)]
pub(crate) struct Surround(Color32);

impl Surround {
    pub(crate) fn follow(&mut self, colour: Color32) -> Option<()> {
        if std::mem::replace(&mut self.0, colour) == colour {
            return None;
        }
        let (document, hex) = (dom::document(), &colour.to_hex()[..7]);
        let metas = document.get_elements_by_name("theme-color");
        for meta in (0..metas.length()).filter_map(|index| metas.item(index)) {
            drop(meta.unchecked_into::<Element>().set_attribute("content", hex));
        }
        document.document_element()?.set_attribute("style", &format!("background: {hex}")).ok()
    }
}

/// How many times the usual font size the browser is set to.
pub(crate) fn text_scale() -> Option<f32> {
    let style = dom::window().get_computed_style(&dom::document().document_element()?).ok()??;
    let size = style.get_property_value("font-size").ok()?;
    Some(size.strip_suffix("px")?.parse::<f32>().ok()? / USUAL_FONT_SIZE)
}

/// Whether `event` asks the browser to zoom, as Ctrl with the wheel does.
pub(crate) fn is_zoom(event: &egui::Event) -> bool {
    match event {
        egui::Event::MouseWheel { modifiers, .. } => modifiers.ctrl,
        _ => matches!(event, egui::Event::Zoom(_)),
    }
}
