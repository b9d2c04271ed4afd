//! What screen readers are told of things that are only painted.

use egui::accesskit::{self, Role};
use egui::{
    AsIdSalt, EventFilter, Key, Rect, Response, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

/// Gives what is painted in `rect` a role, a name and, unless that is empty, a value.
pub fn describe(ui: &mut Ui, rect: Rect, role: Role, name: &str, value: &str) {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    announce_as(&ui.interact(rect, id, Sense::hover()), role, name, value);
}

/// The same for a widget that is there already.
pub fn announce_as(widget: &Response, role: Role, name: &str, value: &str) {
    widget.widget_info(|| WidgetInfo {
        current_text_value: (!value.is_empty()).then(|| value.to_owned()),
        ..WidgetInfo::labeled(role, true, name)
    });
}

/// Names the picture in `rect`.
pub fn picture(ui: &mut Ui, rect: Rect, name: &str) {
    describe(ui, rect, Role::Image, name, "");
}

/// A `Ui` whose widgets are the parts of one thing, such as a grid or a list of tabs.
pub fn group(ui: &mut Ui, id: impl AsIdSalt, rect: Rect, role: Role, name: &str) -> Ui {
    let id = ui.scope_id().with(id);
    let builder = UiBuilder::new().scope_id(id).max_rect(rect);
    let mut group = ui.new_child(builder.accessibility_role(role).accessibility_label(name));
    group.expand_to_include_rect(rect);
    let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
    ui.ctx().accesskit_node_builder(id, |node| node.set_bounds(accesskit::Rect { x0, y0, x1, y1 }));
    group
}

/// Gives the keyboard back to the game.
pub fn drop_focus(ctx: &egui::Context) {
    ctx.memory_mut(|memory| memory.focused().map(|widget| memory.surrender_focus(widget)));
}

/// Keeps the arrow keys from moving the focus away from `widget`, which has a use for them.
pub fn keep_arrows(widget: &Response, vertical_arrows: bool) {
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows, ..EventFilter::default() };
    widget.ctx.memory_mut(|memory| memory.set_focus_lock_filter(widget.id, arrows));
}

/// The way that the arrow keys ask a focused grip to go, with y down.
pub fn arrow_keys(ui: &Ui, grip: &Response) -> Vec2 {
    if !grip.has_focus() {
        return Vec2::ZERO;
    }
    keep_arrows(grip, true);
    let count = |key| ui.input(|input| input.num_presses(key)) as f32;
    let along = |forward, back| count(forward) - count(back);
    vec2(along(Key::ArrowRight, Key::ArrowLeft), along(Key::ArrowDown, Key::ArrowUp))
}
