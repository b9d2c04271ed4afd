//! A page that lies over the whole window until it is closed.

use egui::accesskit::Role;
use egui::{Align2, Color32, Context, Frame, Id, Modal, Response, ScrollArea, Ui, Vec2, vec2};
use pocketcade_ui::theme::{GAP, NARROW, RADIUS, TARGET, least_target, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, follow_page_keys, row};
use pocketcade_ui::words::say;

/// The help on keys must still read through it.
const BACKDROP: Color32 = Color32::from_black_alpha(48);
/// How far a focus ring reaches past its widget.
const RING: f32 = 2.0;
const WIDTH: f32 = 440.0;
const MARGIN: f32 = 12.0;
const TITLE_SIZE: f32 = 20.0;

/// The button from which the keyboard opened a dialog. It has the focus again after that.
#[derive(Default)]
pub(crate) struct Opener(Option<Id>);

impl Opener {
    pub(crate) fn of_now(ctx: &Context) -> Self {
        Self(ctx.memory(|memory| memory.focused()))
    }

    /// For each frame that has no dialog. egui keeps the focus from all else for one frame more.
    pub(crate) fn take_focus_back(&mut self, ctx: &Context) {
        let Some(button) = self.0 else { return };
        if ctx.memory(|memory| memory.top_modal_layer().is_none()) {
            ctx.memory_mut(|memory| memory.request_focus(button));
            self.0 = None;
        }
        ctx.request_repaint();
    }
}

/// `page` fills it, and returns the widget to focus first. Tells whether the player closed it.
pub(crate) fn show(
    ctx: &Context,
    id: &str,
    title: &str,
    has_keyboard: bool,
    page: impl FnOnce(&mut Ui) -> Option<Response>,
) -> bool {
    let window = ctx.content_rect().size();
    let (margin, outside) = if window.x < NARROW { (GAP, 0.0) } else { (MARGIN, GAP) };
    let room = (window - Vec2::splat(2.0 * (margin + outside))).max(vec2(TARGET, 2.0 * TARGET));
    let frame = Frame::new().fill(palette().panel).corner_radius(1.5 * RADIUS).inner_margin(margin);
    let id = Id::unique(id);
    let area = Modal::default_area(id).role(Role::Dialog).accessible_name(title);
    let modal = Modal::new(id).area(area).backdrop_color(BACKDROP).frame(frame).show(ctx, |ui| {
        ui.set_width(room.x.min(WIDTH));
        let (side, title) = (least_target(ctx), Text::new(title, TITLE_SIZE).bold());
        let height = title.height(ui.painter(), ui.available_width() - side - GAP).max(side);
        let mut heading = row(ui, height);
        let close =
            Button::new("close", say!("window-close")).only_icon(Icon::Close).fill(palette().panel);
        let corner = heading.cut_right(side).with_max_y(heading.min.y + side);
        let is_closed = close.pressed(ui, corner);
        title.wrapped(ui, heading, Align2::LEFT_CENTER);
        let height = (room.y - heading.height() - GAP).max(TARGET);
        let area = ScrollArea::vertical().content_margin(RING).max_height(height);
        area.min_scrolled_height(height).show(ui, |ui| {
            let first = page(ui);
            follow_page_keys(ui);
            // While it is being measured it is not in its place yet, and would scroll wrongly.
            let needs_focus = has_keyboard && ui.memory(|memory| memory.focused().is_none());
            if let Some(first) = first.filter(|_| needs_focus && !ui.is_sizing_pass()) {
                first.request_focus();
                first.scroll_to_me(None);
            }
        });
        is_closed
    });
    modal.inner || modal.should_close()
}
