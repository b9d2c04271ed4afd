//! What can be laid over the room: the grid, trails, arrows, a ruler and a stopwatch.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Painter, Rect, Sense, Stroke, Ui, Vec2, vec2};
use pocketcade_bodies::{Vector, World};
use pocketcade_ui::theme::{GAP, GOLD, INK, TARGET, rgb};
use pocketcade_ui::widgets::{Button, Cut, announce_as, arrow_keys, row};
use pocketcade_ui::words::{say, text};

use super::annotations::Annotations;
use super::room::{self, Camera};
use super::{Bench, arrows};
use crate::figures;
use crate::game::Mechanics;
use crate::run::Run;
use crate::words::figure;

/// A trail has a dot for every tenth of a second, for this many frames back.
const STROBE: u64 = 6;
const TRAIL: u64 = 240;
const SCENES_WITH_TRAILS: [&str; 6] =
    ["free-fall", "projectile", "rolling", "bounce", "second-law", "double-pendulum"];

pub(super) struct Overlays {
    pub(super) grid: bool,
    trail: bool,
    velocity: bool,
    forces: bool,
    has_ruler: bool,
    has_stopwatch: bool,
    /// Its ends, as shares of the room's width and height.
    ruler: [Vector; 2],
    /// The scene's time when the stopwatch was started, and when it was stopped.
    stopwatch: [Option<f64>; 2],
    /// The run that it has timed.
    timed: (u64, u32),
}

impl Default for Overlays {
    fn default() -> Self {
        Self::for_scene("")
    }
}

impl Overlays {
    pub(super) fn for_scene(name: &str) -> Self {
        Self {
            grid: true,
            trail: SCENES_WITH_TRAILS.contains(&name),
            velocity: matches!(name, "projectile" | "collisions"),
            forces: matches!(name, "second-law" | "ramp" | "spring" | "pendulum"),
            has_ruler: false,
            has_stopwatch: false,
            ruler: [Vector::new(0.25, 0.6), Vector::new(0.5, 0.6)],
            stopwatch: [None; 2],
            timed: (0, 0),
        }
    }

    /// The proportions of the room, with a floor under it for the arrow of a weight that lies there.
    pub(super) fn shape(&self, world: &World) -> Vec2 {
        let floor = if self.forces { arrows::depth(world) } else { 0.0 };
        room::shape(world) + Vec2::Y * floor as f32
    }

    pub(super) fn switches(&mut self, ui: &mut Ui) {
        let switches = [
            (&mut self.velocity, say!("mechanics-velocity")),
            (&mut self.forces, say!("mechanics-forces")),
            (&mut self.trail, say!("mechanics-trail")),
            (&mut self.grid, say!("mechanics-grid")),
            (&mut self.has_ruler, say!("mechanics-ruler")),
            (&mut self.has_stopwatch, say!("mechanics-stopwatch")),
        ];
        let room = row(ui, 2.0 * TARGET + GAP);
        for (index, (is_on, label)) in switches.into_iter().enumerate() {
            if Button::new(index, label).on(*is_on).pressed(ui, room.piece(3, 2, index)) {
                *is_on = !*is_on;
            }
        }
    }

    pub(super) fn trails(&self, painter: &Painter, camera: Camera, game: &Mechanics) {
        let radius = 2.0 * camera.line() + 0.5;
        let trail = |run: &Run, first: u64, last: u64, strength: f32| {
            let worlds = run.moments().map(|moment| &moment.world);
            let is_dot = |frame| frame % STROBE == 0 && (first..=last).contains(&frame);
            for world in worlds.filter(|it| is_dot(it.frame())) {
                for (index, body) in world.moving_bodies() {
                    let colour = rgb(figures::colour(world, index)).gamma_multiply(strength);
                    painter.circle_filled(camera.at(body.centre()), radius, colour);
                }
            }
        };
        if self.trail {
            let now = game.world().frame();
            let first = now.saturating_sub(TRAIL);
            game.earlier_run.iter().for_each(|run| trail(run, first, first + TRAIL, 0.25));
            trail(&game.run, first, now, 0.85);
        }
    }

    pub(super) fn arrows(&self, camera: Camera, game: &Mechanics, notes: &mut Annotations<'_>) {
        if self.forces {
            arrows::forces(camera, game, notes);
        }
        if self.velocity {
            arrows::velocities(camera, game, notes);
        }
    }

    pub(super) fn tools(&mut self, ui: &mut Ui, camera: Camera, bench: &Bench, size: f32) {
        let (world, run) = (bench.game.world(), bench.run);
        // One that was started at time 0 is left to time the next run.
        if std::mem::replace(&mut self.timed, run) != run && self.stopwatch != [Some(0.0), None] {
            self.stopwatch = [None; 2];
        }
        if self.has_ruler {
            self.ruler(ui, camera, world.scene().room, size);
        }
        if self.has_stopwatch {
            let corner = Align2::LEFT_TOP
                .align_size_within_rect(vec2(150.0, TARGET), camera.rect.shrink(GAP));
            self.stopwatch(ui, corner, world.time());
        }
    }

    fn ruler(&mut self, ui: &Ui, camera: Camera, room: Vector, size: f32) {
        let ends = self.ruler.map(|end| Vector::new(end.x * room.x, end.y * room.y));
        let (length, [from, to]) =
            (text(&figure((ends[1] - ends[0]).length(), "m")), ends.map(|end| camera.at(end)));
        let painter = &ui.painter_at(camera.rect);
        painter.line_segment([from, to], Stroke::new(camera.line(), INK));
        for (index, at) in [from, to].into_iter().enumerate() {
            let grip = Rect::from_center_size(at, Vec2::splat(TARGET));
            let response = ui.interact(grip, ui.scope_id().with(("ruler", index)), Sense::drag());
            let name = say!("mechanics-ruler-end", number = index + 1);
            announce_as(&response, Role::Button, &name, &length);
            let radius = if response.has_focus() { 10.0 } else { 7.0 };
            painter.circle(at, radius, GOLD, Stroke::new(1.5, INK));
            let moved = (response.drag_delta() + arrow_keys(ui, &response) * 0.05 * camera.scale)
                / camera.rect.size();
            let end = &mut self.ruler[index];
            *end = Vector::new(
                (end.x + f64::from(moved.x)).clamp(0.0, 1.0),
                (end.y - f64::from(moved.y)).clamp(0.0, 1.0),
            );
            response.on_hover_cursor(CursorIcon::Move);
        }
        let mut notes = Annotations::new(painter, size + 2.0);
        notes.label(from.lerp(to, 0.5) + vec2(6.0, -6.0), Align2::LEFT_BOTTOM, length, INK);
        notes.paint();
    }

    /// It runs in the scene's time, so it stays true in slow motion.
    fn stopwatch(&mut self, ui: &mut Ui, rect: Rect, now: f64) {
        let [start, stop] = if self.stopwatch[0] > Some(now) { [None; 2] } else { self.stopwatch };
        let is_running = start.is_some() && stop.is_none();
        let seconds =
            figure(start.map_or(0.0, |start| stop.map_or(now, |stop| stop.min(now)) - start), "s");
        let label = say!("mechanics-watch", running = is_running, seconds = seconds);
        if Button::new("stopwatch", label).lit(is_running).pressed(ui, rect) {
            self.stopwatch = if is_running { [start, Some(now)] } else { [Some(now), None] };
        }
    }
}
