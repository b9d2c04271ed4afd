//! Lets what is too tall for its room scroll up and down. Nothing scrolls sideways.

use std::sync::Arc;

use egui::style::ScrollStyle;
use egui::{Id, Key, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use crate::theme::palette;

/// A finger on a board plays, so the bar is wide enough to be dragged.
const BAR: f32 = 10.0;
const BESIDE_BAR: f32 = 2.0;
/// The share of its height by which a page key moves an area.
const PAGE: f32 = 0.8;

/// Gives `show` all of `ui` or, if that is lower than it needs, that height and a scroll bar.
/// Each `id` keeps its own place.
pub fn scroll_if_low<R>(ui: &mut Ui, id: Id, height: f32, show: impl FnOnce(&mut Ui) -> R) -> R {
    // Widgets keep their ids, and so the focus, when the bar or anything around it comes and goes.
    let content = UiBuilder::new().scope_id(ui.scope_id().with("content"));
    if height <= ui.available_height() {
        return show(&mut ui.new_child(content));
    }

    let usual = Arc::clone(ui.style());
    ui.spacing_mut().scroll = ScrollStyle {
        floating: false,
        bar_width: BAR,
        bar_inner_margin: BESIDE_BAR,
        bar_outer_margin: 0.0,
        ..usual.spacing.scroll
    };
    // egui would paint the handle in the colour of text.
    let widgets = &mut ui.visuals_mut().widgets;
    for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        state.fg_stroke.color = palette().grey;
    }
    let shown = ScrollArea::vertical().id_salt(id).min_scrolled_height(0.0).show(ui, |ui| {
        ui.set_style(Arc::clone(&usual));
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let shown = show(&mut ui.new_child(content.max_rect(rect)));
        follow_focus(ui, id, rect);
        shown
    });
    ui.set_style(usual);
    shown.inner
}

/// What that bar leaves of `width`.
pub fn width_beside_bar(width: f32) -> f32 {
    width - BAR - BESIDE_BAR
}

/// A list that scrolls by itself takes a widget's wish to be seen, so it is repeated here once
/// that list has settled.
fn follow_focus(ui: &Ui, id: Id, within: Rect) {
    const SETTLING: u64 = 3;
    let (focused, now) = (ui.memory(|memory| memory.focused()), ui.ctx().cumulative_pass_nr());
    let since = ui.data_mut(|data| {
        let last = data.get_temp_mut_or(id, (focused, now));
        if last.0 != focused {
            *last = (focused, now);
        }
        last.1
    });
    let widget = focused.and_then(|id| ui.ctx().read_response(id));
    let Some(widget) = widget.filter(|widget| within.intersects(widget.rect)) else { return };
    if now < since + SETTLING {
        ui.ctx().request_repaint();
    } else if now == since + SETTLING {
        ui.scroll_to_rect(widget.rect.expand(BAR), None);
    }
}

/// Scrolls to `rect` whenever `choice`, such as a cursor that stands for the focus, has changed.
pub fn follow_choice(ui: &Ui, choice: usize, rect: Rect) {
    let id = ui.scope_id().with("followed");
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, choice), choice)) != choice {
        ui.scroll_to_rect(rect, None);
    }
}

/// Lets Page Up and Page Down move the scroll area that `ui` fills. Text takes no focus, so nothing
/// else would bring it into view.
pub fn follow_page_keys(ui: &Ui) {
    let pages =
        ui.input(|it| it.num_presses(Key::PageUp) as f32 - it.num_presses(Key::PageDown) as f32);
    if pages != 0.0 {
        ui.scroll_with_delta(Vec2::Y * pages * PAGE * ui.clip_rect().height());
    }
}
