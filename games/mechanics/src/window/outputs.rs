//! The ways out of the workbench: the presentation, and the files that a run gives.

use egui::Ui;
use pocketcade_ui::Intent;
use pocketcade_ui::instruments::presentation;
use pocketcade_ui::theme::TARGET;
use pocketcade_ui::widgets::{Button, Cut, Icon, row};
use pocketcade_ui::words::{has_decimal_comma, say};

use super::logbook::{Logbook, stem};
use super::{Bench, worksheet};

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, logbook: &Logbook) {
    let room = row(ui, TARGET);
    let is_pupil = bench.game.homework.is_some();
    if !is_pupil {
        presentation::button(ui, room.piece(4, 1, 0));
    }
    let mut download = |id, label, place| {
        let place = if is_pupil { room.piece(2, 1, place - 1) } else { room.piece(4, 1, place) };
        Button::new(id, label).icon(Icon::Download).pressed(ui, place)
    };
    if download("run", say!("mechanics-run-file"), 1) {
        let (name, bytes) = logbook.csv(bench.game, has_decimal_comma());
        bench.intents.push(Intent::SaveFile(name, bytes));
    }
    if download("worksheet", say!("worksheet"), 2)
        && let Some(pdf) = worksheet::pdf(bench.game)
    {
        bench.intents.push(Intent::SaveFile(format!("{}.pdf", stem(bench.game)), pdf));
    }
    if !is_pupil && download("scene", say!("mechanics-scene-file"), 3) {
        let scene = bench.game.setup.write();
        bench.intents.push(Intent::SaveFile(format!("{}.json", stem(bench.game)), scene.into()));
    }
}
