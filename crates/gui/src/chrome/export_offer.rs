//! The offer of an export, under the launcher of a browser that may delete the saves.

use egui::{Align2, Rect, Ui, Vec2};
use pocketcade_console::Console;
use pocketcade_console::screen::Screen;
use pocketcade_ui::theme::{GAP, INK, PAPER, RADIUS, TARGET};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text};
use pocketcade_ui::words::say;
use pocketcade_ui::{Intent, Intents};

use super::notices::is_dismissed;

/// The preference that holds the month in which it was last taken or declined.
pub(crate) const DECLINED: &str = "export-offered";
const BUTTON_WIDTH: f32 = 84.0;
/// In less, the words go above the button.
const WIDTH_FOR_ONE_ROW: f32 = 300.0;

/// Such as `2026-03`.
pub(crate) fn month(console: &Console) -> String {
    console.output().today().unwrap_or_default().chars().take("YYYY-MM".len()).collect()
}

pub(crate) fn show(ui: &mut Ui, room: &mut Rect, console: &Console, intents: &mut Intents) {
    let has_work = matches!(console.screen(), Screen::Launcher(launcher) if launcher.has_work);
    if !has_work || console.settings().preference(DECLINED) == Some(&month(console)) {
        return;
    }
    let words = Text::new(say!("window-export-offer"), 13.0).colour(INK);
    let is_row = room.width() >= WIDTH_FOR_ONE_ROW;
    let beside = if is_row { BUTTON_WIDTH + TARGET + GAP } else { 0.0 };
    let height = words.galley(ui.painter(), room.width() - beside - 3.0 * GAP).size().y + GAP;
    let mut strip = room.cut_bottom(if is_row { height.max(TARGET) } else { height + TARGET });
    ui.painter().rect_filled(strip, RADIUS, PAPER);
    let buttons = if is_row {
        strip.cut_right(beside - GAP)
    } else {
        strip.split_top_bottom_at_y(strip.max.y - TARGET).1
    };
    strip.max.y = strip.min.y + if is_row { strip.height() } else { height };
    words.wrapped(ui, strip.shrink2(Vec2::X * 1.5 * GAP), Align2::LEFT_CENTER);
    let export = Button::new("offer", say!("window-export-now")).icon(Icon::Download).fill(PAPER);
    let is_taken = export.pressed(ui, buttons.with_max_x(buttons.max.x - TARGET));
    if is_taken {
        intents.push(Intent::Export);
    }
    if is_dismissed(ui, "offer", buttons) || is_taken {
        intents.push(Intent::StopOfferingExport);
    }
}
