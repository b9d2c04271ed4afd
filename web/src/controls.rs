//! Tells scripts where the canvas's buttons are, from egui's accessibility tree.

use egui::accesskit::{Action, Node, TreeUpdate};
use js_sys::{Function, Promise};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;

pub(crate) struct Controls {
    ctx: egui::Context,
    waiting: Vec<Function>,
}

impl Controls {
    pub(crate) fn new(ctx: &egui::Context) -> Self {
        Self { ctx: ctx.clone(), waiting: Vec::new() }
    }

    pub(crate) fn after_next_frame(&mut self) -> Promise {
        self.ctx.enable_accesskit();
        self.ctx.request_repaint();
        Promise::new(&mut |resolve, _| self.waiting.push(resolve))
    }

    pub(crate) fn answer(&mut self, tree: &TreeUpdate) {
        if self.waiting.is_empty() {
            return;
        }
        let zoom = f64::from(self.ctx.zoom_factor());
        let controls: Value = tree.nodes.iter().filter_map(|(_, it)| describe(it, zoom)).collect();
        for resolve in self.waiting.drain(..) {
            drop(resolve.call1(&JsValue::NULL, &controls.to_string().into()));
        }
    }
}

fn describe(node: &Node, zoom: f64) -> Option<Value> {
    let bounds = node.bounds().filter(|_| node.supports_action(Action::Click))?;
    Some(json!({
        "label": node.label().unwrap_or_default(),
        "x": bounds.x0 * zoom,
        "y": bounds.y0 * zoom,
        "width": bounds.width() * zoom,
        "height": bounds.height() * zoom,
    }))
}
