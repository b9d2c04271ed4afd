//! Lets what cannot shrink any further be moved about in a smaller room.

use egui::style::ScrollStyle;
use egui::{Align, Id, Key, Rect, Response, ScrollArea, Ui, UiBuilder, Vec2};

/// A finger on a board plays, so the bars are wide enough to be dragged.
const BAR: f32 = 12.0;
/// The room that a bar takes, with its margins.
pub const PAN_BAR: f32 = BAR + 6.0;
/// The share of its height by which a page key moves an area.
const PAGE: f32 = 0.8;

/// Gives `show` all of `ui`, or, if none of the sizes in `least` fits that, the one that comes
/// nearest and scroll bars. Each `id` keeps its own place.
pub fn pan<R>(ui: &mut Ui, id: Id, least: &[Vec2], show: impl FnOnce(&mut Ui) -> R) -> R {
    // Widgets keep their ids, and so the focus, when the bars or anything around them come and go.
    let content = UiBuilder::new().scope_id(ui.scope_id().with("content"));
    let room = ui.available_size();
    let area = |size: &&Vec2| size.max(room).x * size.max(room).y;
    let nearest = least.iter().min_by(|one, other| area(one).total_cmp(&area(other)));
    let Some(&least) = nearest.filter(|size| size.max(room) != room) else {
        return show(&mut ui.new_child(content));
    };

    let usual = ui.spacing().scroll;
    ui.spacing_mut().scroll = ScrollStyle { floating: false, bar_width: BAR, ..usual };
    let area = ScrollArea::both().id_salt(id).min_scrolled_width(0.0).min_scrolled_height(0.0);
    let shown = area.show(ui, |ui| {
        ui.spacing_mut().scroll = usual;
        let (_, rect) = ui.allocate_space(ui.available_size().max(least));
        let shown = show(&mut ui.new_child(content.max_rect(rect)));
        follow_focus(ui, id, rect);
        shown
    });
    shown.inner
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

/// Ends a list that scrolls in `window`. Where that is panned partly out of view, egui would scroll
/// too little for a newly focused widget, so it is brought to the top.
pub fn reveal_focus(ui: &Ui, window: Rect) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let is_new =
        |it: &Response| it.gained_focus() && ui.min_rect().expand(1.0).contains_rect(it.rect);
    if let Some(widget) =
        focused.filter(|it| ui.clip_rect().height() < window.height() - 1.0 && is_new(it))
    {
        ui.scroll_to_rect(widget.rect, Some(Align::TOP));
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
