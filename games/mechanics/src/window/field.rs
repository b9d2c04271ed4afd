//! The view of the room: what is painted on it, in which order, and who gets the pointer.

use egui::accesskit::Role;
use egui::{Align2, Margin, Painter, Rect, Response, Sense, Ui};
use pocketcade_ui::instruments::presentation;
use pocketcade_ui::keyed_hand::keyed_hand;
use pocketcade_ui::theme::{GAP, INK, least_target};
use pocketcade_ui::widgets::{announce_as, rim};
use pocketcade_ui::words::{say, text};

use super::annotations::Annotations;
use super::arrows::{self, Arrows};
use super::camera::Camera;
use super::hand::Gesture;
use super::news::News;
use super::survey::Survey;
use super::tools::Stopwatch;
use super::{Bench, Lab, Tab, room, trails};
use crate::figures::Extent;
use crate::spoken::readings;
use crate::words::clock;

impl Lab {
    pub(super) fn field(&mut self, ui: &mut Ui, rect: Rect, bench: &mut Bench, text_size: f32) {
        let (game, world) = (bench.game, bench.game.world());
        let response = ui.interact(rect, ui.scope_id().with("room"), Sense::drag());
        announce_as(&response, Role::Canvas, &say!("mechanics-room"), &text(&readings(game)));
        let is_edited = self.tab == Tab::Edit && !presentation::is_on(ui.ctx());
        let camera = self.camera(&response, bench, is_edited, text_size);
        #[cfg(test)]
        ui.data_mut(|data| _ = data.insert_temp(egui::Id::NULL, camera));

        rim(ui.painter(), rect, 0.0);
        let painter = &ui.painter_at(rect);
        let side = least_target(ui.ctx());
        let corner = self.viewport.corner(rect, side);
        let watch = self.overlays.stopwatch.then(|| Stopwatch::place(rect, side));
        self.is_dragged = response.dragged();
        // In a column the scene may be out of view, so the news is shown apart from it.
        let news = self.news(bench).filter(|_| !bench.is_cramped).map(|said| {
            let top = watch.map_or(rect.min.y, |it| it.max.y);
            let free = rect.with_max_x(corner.min.x).with_min_y(top).shrink(GAP);
            News::new(painter, said, text_size + 1.0, free, Align2::CENTER_TOP)
        });
        let mut notes = Annotations::new(painter, text_size);
        let covers = [Some(corner), watch, news.as_ref().map(|it| it.place)];
        covers.into_iter().flatten().for_each(|place| notes.reserve(place));
        if presentation::is_on(ui.ctx()) {
            notes.label(
                rect.min + egui::Vec2::splat(4.0),
                Align2::LEFT_TOP,
                text(&clock(world)),
                INK,
            );
        }
        self.paint(ui, painter, camera, bench, notes);

        let is_panned = if is_edited {
            self.editor.take_pointer(painter, camera, &response, bench)
        } else {
            let gesture = self.hand.take_pointer(painter, camera, &response, bench);
            if let (Some(Gesture::Tap(index)), Tab::Graphs) = (&gesture, self.tab) {
                self.graphs.single_out(&world.body(*index).description().name);
            }
            gesture == Some(Gesture::Pan)
        };
        self.viewport.take_pointer(ui, &response, world.scene(), is_panned, !bench.is_cramped);
        keyed_hand(ui, &response, || world.bodies().map(|it| camera.at(it.centre())).collect());
        if self.viewport.buttons(ui, rect, corner, world.scene()) {
            self.survey = None;
        }
        if let Some(place) = watch {
            self.stopwatch.show(ui, place, bench);
        }
        news.into_iter().for_each(|news| news.show(ui));
    }

    /// The editor gets the whole room, and a run the part of it in which things move.
    fn camera(
        &mut self,
        field: &Response,
        bench: &Bench,
        is_edited: bool,
        text_size: f32,
    ) -> Camera {
        let (game, scene) = (bench.game, bench.game.setup.scene());
        if std::mem::replace(&mut self.was_edited, is_edited) != is_edited {
            self.survey = None;
            self.viewport.cut();
        }
        let survey = self.survey.get_or_insert_with(|| Survey::new(game));
        if survey.follow(game) {
            field.ctx.request_repaint();
        }
        let mut margin =
            Margin::same((0.6 * text_size + 0.02 * field.rect.size().min_elem()) as i8);
        // The grid's figures go under the floor, and so does the weight of what lies on it.
        margin.bottom = margin.bottom.max((text_size + 4.0) as i8);
        let extent = match is_edited {
            true if scene.walls => Extent::room(scene),
            true => Extent::room(scene).union(Extent::of_contents(game.world())),
            false if self.overlays.has_forces() => {
                margin.bottom = (text_size + 0.85 * arrows::yardstick(field.rect)) as i8;
                survey.extent
            }
            false => survey.extent,
        };
        self.viewport.camera(field, scene, extent, margin)
    }

    fn paint(
        &mut self,
        ui: &Ui,
        painter: &Painter,
        camera: Camera,
        bench: &Bench,
        mut notes: Annotations<'_>,
    ) {
        let (game, world, shown) = (bench.game, bench.game.world(), &self.overlays);
        let scene = world.scene();
        world.moving_bodies().for_each(|(_, body)| notes.avoid(room::place(camera, body)));
        room::background(painter, camera, scene);
        if shown.grid {
            room::grid(painter, camera, scene);
        }
        if shown.areas {
            trails::areas(painter, camera, game);
        }
        if shown.trail {
            trails::dots(painter, camera, game);
        }
        room::contents(painter, camera, world, Some(&mut notes).filter(|_| game.sight.has_labels));
        room::walls(painter, camera, scene);
        if shown.ruler {
            self.ruler.show(ui, camera, scene, &mut notes);
        }
        if let Some(survey) = &self.survey {
            let mut arrows = Arrows::new(camera, world, survey, &mut notes);
            if shown.has_forces() {
                arrows.forces(shown.components);
            }
            if shown.torques {
                arrows.torques();
            }
            if shown.velocity {
                arrows.velocities();
            }
            arrows.label();
        }
        room::names(&mut notes, camera, world);
        if shown.grid {
            room::scale(painter, camera, scene, &mut notes);
        }
        notes.paint();
    }
}
