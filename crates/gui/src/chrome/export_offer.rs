//! The offer of an export, under the launcher of a browser that may delete the saves.

use egui::{Rect, Ui};
use pocketcade_console::Console;
use pocketcade_console::screen::Screen;
use pocketcade_ui::widgets::{Button, Cut};
use pocketcade_ui::words::say;
use pocketcade_ui::{Intent, Intents};

use super::banner::{Answer, Banner};

/// The preference that holds the month in which it was last declined, or an export made or used.
pub(crate) const DECLINED: &str = "export-offered";

/// Such as `2026-03`.
pub(crate) fn month(console: &Console) -> String {
    console.output().today().unwrap_or_default().chars().take("YYYY-MM".len()).collect()
}

pub(crate) fn show(ui: &mut Ui, room: &mut Rect, console: &Console, intents: &mut Intents) {
    let has_work = matches!(console.screen(), Screen::Launcher(launcher) if launcher.has_work);
    if !has_work || console.settings().preference(DECLINED) == Some(&month(console)) {
        return;
    }
    let button = Button::new("offer", say!("window-export-now"));
    let banner = Banner::offer(Some(say!("window-export-offer")), button);
    let Some(answer) = banner.show(ui, room, Rect::cut_bottom) else { return };
    if matches!(answer, Answer::Taken) {
        intents.push(Intent::Export);
    }
    intents.push(Intent::StopOfferingExport);
}
