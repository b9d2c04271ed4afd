//! A small picture of a scene's start.

use egui::{Margin, Rect, Ui};
use pocketcade_ui::theme::GAP;

use crate::figures::Extent;
use crate::file::Setup;
use crate::window::{room, viewport};

pub(super) fn paint(ui: &Ui, rect: Rect, setup: &Setup) {
    let (world, scene, painter) = (&setup.start, setup.scene(), &ui.painter_at(rect));
    let camera =
        viewport::framing(rect, scene, Extent::of_contents(world), Margin::same(GAP as i8));
    room::background(painter, camera, scene);
    room::contents(painter, camera, world, None);
    room::walls(painter, camera, scene);
}
