//! The ways out of the workbench: the presentation, and the files that a run gives.

use egui::Ui;
use pocketcade_ui::Intent;
use pocketcade_ui::instruments::presentation;
use pocketcade_ui::widgets::{Button, Icon, places};
use pocketcade_ui::words::{has_decimal_comma, say};

use super::logbook::{Logbook, stem};
use super::{Bench, worksheet};

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, logbook: &Logbook) {
    let is_pupil = bench.game.homework.is_some();
    let mut places = places(ui, if is_pupil { 2 } else { 4 }, 76.0);
    if !is_pupil {
        presentation::button(ui, places.remove(0));
    }
    let mut download =
        |id, label| Button::new(id, label).icon(Icon::Download).pressed(ui, places.remove(0));
    if download("run", say!("mechanics-run-file")) {
        let (name, bytes) = logbook.csv(bench.game, has_decimal_comma());
        bench.intents.push(Intent::SaveFile(name, bytes));
    }
    if download("worksheet", say!("worksheet"))
        && let Some(pdf) = worksheet::pdf(bench.game)
    {
        bench.intents.push(Intent::SaveFile(format!("{}.pdf", stem(bench.game)), pdf));
    }
    if !is_pupil && download("scene", say!("mechanics-scene-file")) {
        let scene = bench.game.setup.write();
        bench.intents.push(Intent::SaveFile(format!("{}.json", stem(bench.game)), scene.into()));
    }
}
