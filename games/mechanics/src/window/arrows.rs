//! Arrows for velocities, and for each force and torque by name, to scale.

use egui::{Align, Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2};
use pocketcade_bodies::{Force, Vector, World};
use pocketcade_ui::theme::{PAPER, rgb, shade};
use pocketcade_ui::words::{say, text};

use super::annotations::Annotations;
use super::camera::{Camera, on_screen};
use super::forces::{self, Applied};
use super::survey::Survey;
use crate::figures;
use crate::words::brief;

const VELOCITY: Color32 = Color32::from_rgb(0, 112, 74);
const TORQUE: Color32 = Color32::from_rgb(0, 104, 128);
/// With more bodies than this, the words of their arrows would hide them.
const FEW: usize = 4;
/// A velocity's arrow reaches to where the body would be after this long on screen, if that gives
/// the fastest a useful length.
const SECONDS: f64 = 0.25;

/// A force's name in messages, and a colour that reads on paper.
fn style(force: Force) -> (&'static str, Color32) {
    let (name, colour) = match force {
        Force::Weight => ("weight", [20, 70, 190]),
        Force::Normal => ("normal", [130, 40, 170]),
        Force::Friction => ("friction", [200, 30, 40]),
        Force::Spring => ("spring", [160, 80, 0]),
        Force::Rod => ("rod", [160, 80, 0]),
        Force::Tension => ("tension", [160, 80, 0]),
        Force::Hinge => ("hinge", [130, 40, 170]),
        Force::Drag => ("drag", [200, 30, 40]),
        Force::Push => ("push", [170, 20, 120]),
        Force::Hand => ("hand", [60, 60, 70]),
    };
    (name, rgb(colour))
}

/// The points that the arrow of the greatest weight or push takes in this field.
pub(super) fn yardstick(field: Rect) -> f32 {
    0.2 * field.size().min_elem()
}

/// The arrows of one frame. Their words are placed once all are drawn, to keep clear of them.
pub(super) struct Arrows<'a, 'b> {
    camera: Camera,
    world: &'a World,
    survey: &'a Survey,
    notes: &'a mut Annotations<'b>,
    words: Vec<(Pos2, Vec2, String, Color32)>,
}

impl<'a, 'b> Arrows<'a, 'b> {
    pub(super) fn new(
        camera: Camera,
        world: &'a World,
        survey: &'a Survey,
        notes: &'a mut Annotations<'b>,
    ) -> Self {
        Self { camera, world, survey, notes, words: Vec::new() }
    }

    pub(super) fn velocities(&mut self) {
        let (world, yardstick) = (self.world, f64::from(yardstick(self.camera.rect)));
        let natural = SECONDS * world.scene().pace * f64::from(self.camera.scale);
        let fastest = self.survey.speeds.length() * natural / yardstick;
        let points =
            if fastest > 1e-6 { natural * fastest.clamp(0.6, 2.0) / fastest } else { natural };
        for (_, body) in world.moving_bodies() {
            let words = text(&brief(body.velocity().length(), "m/s"));
            self.straight(body.centre(), body.velocity() * points, VELOCITY, words, false);
        }
    }

    /// All share one scale. If they are `split`, each that is aslant of a body's surface also shows
    /// as its two components.
    pub(super) fn forces(&mut self, are_split: bool) {
        let (world, &Survey { load, pull, .. }) = (self.world, self.survey);
        let newtons = Some(load.max(pull / 2.0)).filter(|it| *it > 0.0).unwrap_or(1.0);
        let points = f64::from(yardstick(self.camera.rect)) / newtons;
        for (index, _) in world.moving_bodies() {
            let all = forces::on(world, index);
            let across = forces::across(&all).filter(|_| are_split);
            for Applied { kind, at, force } in all {
                let (name, colour) = style(kind);
                let words = |part, force: Vector| {
                    let name = if name == "weight" && world.scene().attraction > 0.0 {
                        "gravity"
                    } else {
                        name
                    };
                    say!(
                        "mechanics-force",
                        name = say!("mechanics-force-name", name = name),
                        part = part,
                        size = brief(force.length(), "N")
                    )
                };
                self.straight(at, force * points, colour, words("whole", force), false);
                let Some(across) = across else { continue };
                let parts = [("along", across.perp()), ("across", across)]
                    .map(|(part, way)| (part, way * force.dot(way)));
                if parts.iter().all(|(_, part)| part.length() > 0.02 * force.length()) {
                    for (name, part) in parts {
                        self.straight(at, part * points, colour, words(name, part), true);
                    }
                }
            }
        }
    }

    /// The torque that drives each body and, on one that is hinged to the room, that of each force.
    pub(super) fn torques(&mut self) {
        let world = self.world;
        for (index, body) in world.moving_bodies() {
            let pivot = forces::pivot(world, body);
            let about = pivot.unwrap_or(body.centre());
            let applied = forces::on(world, index).into_iter();
            let turning = applied.filter(|it| !matches!(it.kind, Force::Normal | Force::Friction));
            let turning = turning.chain(forces::loads(world, index)).filter(|_| pivot.is_some());
            let torques = turning.map(|it| (it.at - about, (it.at - about).cross(it.force)));
            let noticeable = 1e-4 * self.survey.load * body.description().shape.radius();
            let all =
                torques.chain([(Vector::Y, body.torque())]).filter(|it| it.1.abs() > noticeable);
            for ((side, torque), ring) in all.zip(0u8..4) {
                let radius = yardstick(self.camera.rect) * (0.75 + 0.2 * f32::from(ring));
                let arm = side.direction_and_length().0 * self.camera.metres(radius);
                let turn = 0.9 * torque.signum();
                let arc =
                    figures::arc(about, about + arm.rotate(Vector::from_angle(0.15 * turn)), turn);
                let words = say!("mechanics-torque", size = brief(torque.abs(), "N·m"));
                self.arrow(self.camera.path(&arc), TORQUE, words, false);
            }
        }
    }

    pub(super) fn label(self) {
        let side = |share: f32| match share {
            ..-0.4 => Align::Max,
            0.4.. => Align::Min,
            _ => Align::Center,
        };
        let is_few = self.world.moving_bodies().count() <= FEW;
        for (tip, along, words, colour) in self.words.into_iter().filter(|_| is_few) {
            self.notes.label(
                tip + along * 4.0,
                Align2([side(along.x), side(along.y)]),
                words,
                colour,
            );
        }
    }

    /// `way` is in points, with y up.
    fn straight(
        &mut self,
        from: Vector,
        way: Vector,
        colour: Color32,
        words: String,
        is_dashed: bool,
    ) {
        // The blow of a hit would cross the whole screen.
        let longest = 4.0 * f64::from(yardstick(self.camera.rect));
        let (start, way) =
            (self.camera.at(from), on_screen(way * (longest / way.length()).min(1.0)));
        if way.length() >= 2.0 && self.camera.rect.expand(longest as f32).contains(start) {
            self.arrow(vec![start, start + way], colour, words, is_dashed);
        }
    }

    fn arrow(&mut self, mut path: Vec<Pos2>, ink: Color32, words: String, is_dashed: bool) {
        let [.., before, tip] = path[..] else { return };
        let width = if is_dashed { 1.0 } else { 1.5 } * self.camera.line();
        let along = (tip - before).normalized();
        let head = along * (3.0 * width + 3.0).min(path[0].distance(tip));
        for share in [0.3, 0.6, 0.9] {
            let on_shaft = path[0].lerp(tip, share);
            self.notes.avoid(Rect::from_center_size(on_shaft, Vec2::splat(width)));
        }
        path.retain(|point| point.distance(tip) > head.length());
        path.push(tip - head);
        let is_space = figures::is_space(self.world.scene());
        let colour = if is_space { shade(ink, 0.5) } else { ink };
        let stroke = Stroke::new(width, colour);
        if is_dashed {
            self.notes.marks.extend(Shape::dashed_line(&path, stroke, 3.0 * width, 2.0 * width));
        } else {
            // A pale edge keeps it apart from a body of its own colour.
            let edge =
                Stroke::new(width + 1.5, PAPER.gamma_multiply(if is_space { 0.0 } else { 0.6 }));
            self.notes.marks.extend([Shape::line(path.clone(), edge), Shape::line(path, stroke)]);
        }
        let corners = vec![tip, tip - head - head.rot90() * 0.5, tip - head + head.rot90() * 0.5];
        self.notes.marks.push(Shape::convex_polygon(corners, colour, Stroke::NONE));
        self.words.push((tip, along, words, ink));
    }
}
