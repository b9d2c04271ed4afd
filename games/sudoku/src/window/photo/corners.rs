//! The whole photo, with the grid's four corners to drag.

use egui::accesskit::Role;
use egui::{Pos2, Sense, Stroke, TextureHandle, Ui, Vec2, vec2};
use pocketcade_ui::theme::{GOLD, INK, TARGET};
use pocketcade_ui::widgets::{announce_as, arrow_keys, fit, picture, row};
use pocketcade_ui::words::say;

/// The share of the photo that an arrow key moves a corner by.
const STEP: f32 = 0.01;

pub(super) struct Corners {
    photo: TextureHandle,
    /// As shares of the photo's width and height.
    places: [Vec2; 4],
    pub(super) has_moved: bool,
}

impl Corners {
    pub(super) fn new(photo: TextureHandle, found: Option<[[f32; 2]; 4]>) -> Self {
        let places = found.unwrap_or([[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]]);
        Self { photo, places: places.map(Vec2::from), has_moved: false }
    }

    pub(super) fn numbers(&self) -> Vec<f32> {
        self.places.iter().flat_map(|place| [place.x, place.y]).collect()
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        let size = self.photo.resolution_vec2();
        let room = row(ui, (ui.available_width() * size.y / size.x).min(super::free_height(ui)));
        // The margin lets a corner be gripped, and be put where a cut border would have been.
        let rect = fit(size, room.shrink(TARGET / 3.0));
        super::paint_picture(ui, &self.photo, rect);
        picture(ui, rect, &say!("sudoku-photo-picture"));
        let spots = self.places.map(|place| room.clamp(rect.lerp_inside(place)));
        ui.painter().add(egui::Shape::closed_line(spots.into(), Stroke::new(2.0, GOLD)));
        for (index, (place, spot)) in self.places.iter_mut().zip(spots).enumerate() {
            let area = egui::Rect::from_center_size(spot, Vec2::splat(TARGET));
            let grip = ui.interact(area, ui.scope_id().with(("corner", index)), Sense::drag());
            // In a slow frame, the pointer's way to the ring would else count as a drag.
            let dragged = if grip.drag_started() { Vec2::ZERO } else { grip.drag_delta() };
            let moved: Pos2 = spot + dragged + STEP * arrow_keys(ui, &grip) * rect.size();
            if moved != spot {
                *place = (room.clamp(moved) - rect.min) / rect.size();
                self.has_moved = true;
                ui.ctx().request_repaint();
            }
            let percent = (*place * vec2(100.0, 100.0)).round();
            let value = say!("sudoku-photo-corner-at", x = percent.x as i32, y = percent.y as i32);
            announce_as(
                &grip,
                Role::Button,
                &say!("sudoku-photo-corner", number = index + 1),
                &value,
            );
            let width = if grip.has_focus() { 5.0 } else { 3.0 };
            ui.painter().circle_stroke(spot, 13.0, Stroke::new(width + 2.0, INK));
            ui.painter().circle_stroke(spot, 14.0, Stroke::new(width, GOLD));
        }
    }
}
