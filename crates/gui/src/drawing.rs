//! The view of a game that brings a drawing, and has no view here.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Rect, Sense, Ui, Vec2, WidgetInfo};
use pocketcade_console::program::Mark;
use pocketcade_ui::Intents;
use pocketcade_ui::theme::{TARGET, rgb};
use pocketcade_ui::widgets::{Cut, Text, picture};
use pocketcade_ui::words::text;

/// Shows `marks` as large as fits, with what the game says of them as a caption.
pub(crate) fn show(
    ui: &mut Ui,
    canvas: [u16; 2],
    marks: &[Mark],
    caption: &str,
    intents: &mut Intents,
) {
    let (mut room, canvas) = (ui.max_rect(), Vec2::from(canvas.map(f32::from)));
    let words = Text::new(caption, 17.0);
    let below = room.cut_bottom(words.height(ui.painter(), room.width()).max(TARGET));
    let scale = (room.size() / canvas).min_elem().max(0.0);
    let sheet = room.at_most(canvas * scale);
    picture(ui, sheet, caption);
    for (index, mark) in marks.iter().enumerate() {
        let corner = sheet.min + Vec2::from(mark.corner) * scale;
        let rect = Rect::from_min_size(corner, Vec2::from(mark.size) * scale).intersect(sheet);
        ui.painter().rect_filled(rect, 0.0, rgb(mark.rgb));
        // Not a button of egui's, since the game has drawn its face.
        let Some((name, input)) = &mark.button else { continue };
        let response = ui.interact(rect, ui.scope_id().with(index), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, text(name)));
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            intents.input(input.clone());
        }
    }
    words.wrapped(ui, below, Align2::CENTER_CENTER);
}
