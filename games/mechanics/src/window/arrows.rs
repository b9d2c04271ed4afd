//! Arrows for velocities, and for each force and torque by name, to scale.

use egui::{Align, Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2};
use pocketcade_bodies::{BodyView, Force, Vector, World};
use pocketcade_ui::theme::{PAPER, rgb, shade};
use pocketcade_ui::words::{say, text};

use super::annotations::Annotations;
use super::camera::{Camera, on_screen};
use super::forces::{self, Applied};
use super::survey::Survey;
use crate::figures;
use crate::words::brief;

const VELOCITY: Color32 = Color32::from_rgb(0, 112, 74);
const TORQUE: Color32 = Color32::from_rgb(160, 70, 0);
/// With more bodies than this, the words of their arrows would hide them.
const FEW: usize = 4;
/// A velocity's arrow reaches to where the body would be after this long on screen, if that gives
/// the fastest a useful length.
const SECONDS: f64 = 0.25;
/// An arrow of fewer points is left out.
const SHORTEST: f32 = 2.0;

/// A force's name in messages, and a colour that reads on paper.
fn style(force: Force) -> (&'static str, Color32) {
    let (name, colour) = match force {
        Force::Weight => ("weight", [20, 70, 190]),
        Force::Normal => ("normal", [130, 40, 170]),
        Force::Friction => ("friction", [200, 30, 40]),
        Force::Spring => ("spring", [0, 104, 128]),
        Force::Rod => ("rod", [0, 104, 128]),
        Force::Tension => ("tension", [0, 104, 128]),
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

/// What one arrow stands for.
struct Legend {
    words: String,
    colour: Color32,
    is_dashed: bool,
    /// Whether its words go beside it, since a link or its mount goes on from its tip.
    is_beside: bool,
}

impl Legend {
    fn new(words: String, colour: Color32) -> Self {
        Self { words, colour, is_dashed: false, is_beside: false }
    }
}

/// The arrows of one frame. Their words are placed once all are drawn, to keep clear of them.
pub(super) struct Arrows<'a, 'b> {
    camera: Camera,
    world: &'a World,
    survey: &'a Survey,
    notes: &'a mut Annotations<'b>,
    /// Each with the point that its words start from, and the way that they lie from there.
    legends: Vec<(Legend, Pos2, Vec2)>,
}

impl<'a, 'b> Arrows<'a, 'b> {
    pub(super) fn new(
        camera: Camera,
        world: &'a World,
        survey: &'a Survey,
        notes: &'a mut Annotations<'b>,
    ) -> Self {
        Self { camera, world, survey, notes, legends: Vec::new() }
    }

    pub(super) fn velocities(&mut self) {
        let (world, yardstick) = (self.world, f64::from(yardstick(self.camera.rect)));
        let natural = SECONDS * world.scene().pace * f64::from(self.camera.scale);
        let fastest = self.survey.speeds.length() * natural / yardstick;
        let points =
            if fastest > 1e-6 { natural * fastest.clamp(0.8, 2.0) / fastest } else { natural };
        for (_, body) in world.moving_bodies() {
            let legend = Legend::new(text(&brief(body.velocity().length(), "m/s")), VELOCITY);
            self.straight(body, body.centre(), body.velocity() * points, legend);
        }
    }

    /// All share one scale. If they are `split`, each that is aslant of a body's surface also shows
    /// as its two components.
    pub(super) fn forces(&mut self, are_split: bool) {
        let (world, &Survey { load, pull, .. }) = (self.world, self.survey);
        let newtons = Some(load.max(pull / 2.0)).filter(|it| *it > 0.0).unwrap_or(1.0);
        let points = f64::from(yardstick(self.camera.rect)) / newtons;
        for (index, body) in world.moving_bodies() {
            let all = forces::shown(world, index);
            let across = forces::across(&all).filter(|_| are_split);
            for Applied { kind, at, force } in all {
                let (name, colour) = style(kind);
                let is_far = kind == Force::Weight && world.scene().attraction > 0.0;
                let name =
                    say!("mechanics-force-name", name = if is_far { "gravity" } else { name });
                let legend = |part, force: Vector| {
                    let size = brief(force.length(), "N");
                    Legend::new(
                        say!("mechanics-force", name = &*name, part = part, size = size),
                        colour,
                    )
                };
                let is_beside =
                    matches!(kind, Force::Spring | Force::Rod | Force::Tension | Force::Hinge);
                // A hinge at the edge of the view is pushed from the other side.
                let tip = self.camera.at(at) + on_screen(force * points);
                let is_cut = kind == Force::Hinge && !self.camera.rect.contains(tip);
                let back = force * (points * self.camera.metres(1.0));
                let at =
                    if is_cut && self.camera.extent().contains(at - back) { at - back } else { at };
                self.straight(
                    body,
                    at,
                    force * points,
                    Legend { is_beside, ..legend("whole", force) },
                );
                // A surface's own forces are its two components already.
                let is_contact = matches!(kind, Force::Normal | Force::Friction);
                let Some(across) = across.filter(|_| !is_contact) else { continue };
                let parts = [("along", across.perp()), ("across", across)]
                    .map(|(part, way)| (part, way * force.dot(way)));
                let least = (0.02 * force.length()).max(f64::from(SHORTEST) / points);
                if parts.iter().all(|(_, part)| part.length() > least) {
                    for (name, part) in parts {
                        self.straight(
                            body,
                            at,
                            part * points,
                            Legend { is_dashed: true, ..legend(name, part) },
                        );
                    }
                }
            }
        }
    }

    pub(super) fn torques(&mut self) {
        let (world, camera) = (self.world, self.camera);
        for (index, body) in world.moving_bodies() {
            let (about, all) = forces::torques(world, index);
            let noticeable = 1e-4 * self.survey.load * body.description().shape.radius();
            let all = all.into_iter().filter(|(_, torque)| torque.abs() > noticeable);
            for ((side, torque), ring) in all.zip(0u8..4) {
                let radius = yardstick(camera.rect) * (0.8 + 0.15 * f32::from(ring));
                let arm = side.direction_and_length().0 * camera.metres(radius);
                let turn = torque.signum();
                let start = about + arm.rotate(Vector::from_angle(-0.5 * turn));
                let path = camera.path(&figures::arc(about, start, turn));
                let legend = Legend::new(
                    say!("mechanics-torque", size = brief(torque.abs(), "N·m")),
                    TORQUE,
                );
                let tail = path[0];
                self.paint(path, &legend);
                self.legends.push((legend, tail, (tail - camera.at(about)).normalized()));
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
        for (Legend { words, colour, .. }, at, way) in self.legends.into_iter().filter(|_| is_few) {
            let at = self.camera.rect.clamp(at + way * 4.0 * self.camera.line());
            self.notes.label(at, Align2([side(way.x), side(way.y)]), words, colour);
        }
    }

    /// `way` is in points, with y up.
    fn straight(&mut self, body: BodyView<'_>, from: Vector, way: Vector, legend: Legend) {
        // The blow of a hit would cross the whole screen.
        let (camera, yardstick) = (self.camera, yardstick(self.camera.rect));
        let way = on_screen(way * (4.0 * f64::from(yardstick) / way.length()).min(1.0));
        let (start, along) = (camera.at(from), way.normalized());
        if way.length() < SHORTEST || !camera.rect.contains(start) {
            return;
        }
        self.paint(vec![start, start + way], &legend);
        // The two ends of a short link share their words.
        let is_twin = |(other, at, _): &(Legend, Pos2, Vec2)| {
            other.words == legend.words && at.distance(start + way) < 0.6 * yardstick
        };
        if legend.is_beside && self.legends.iter().any(is_twin) {
            return;
        }
        self.legends.push(if legend.is_beside {
            let outward = along.rot90().dot(start - camera.rect.center()).signum();
            (legend, start + way * 0.8, along.rot90() * outward)
        } else {
            // A short arrow ends inside its body, and its words go outside.
            let mut reaches =
                (0u8..8).map(|step| start + way + along * yardstick * f32::from(step) / 8.0);
            let outside = reaches.find(|&at| body.distance(camera.point(at)) > 0.0);
            (legend, outside.unwrap_or(start + way), along)
        });
    }

    fn paint(&mut self, mut path: Vec<Pos2>, legend: &Legend) {
        let [.., before, tip] = path[..] else { return };
        let width = if legend.is_dashed { 1.0 } else { 1.5 } * self.camera.line();
        let head = (tip - before).normalized() * (3.0 * width + 3.0).min(path[0].distance(tip));
        for share in [0.2, 0.45, 0.7, 0.95] {
            let on_shaft = path[0].lerp(tip, share);
            self.notes.avoid(Rect::from_center_size(on_shaft, Vec2::splat(width)));
        }
        path.retain(|point| point.distance(tip) > head.length());
        path.push(tip - head);
        let is_space = figures::is_space(self.world.scene());
        let colour = if is_space { shade(legend.colour, 0.5) } else { legend.colour };
        let (stroke, marks) = (Stroke::new(width, colour), &mut self.notes.marks);
        if legend.is_dashed {
            marks.extend(Shape::dashed_line(&path, stroke, 3.0 * width, 2.0 * width));
        } else {
            // A pale edge keeps it apart from a body of its own colour.
            let edge = Stroke::new(width + 1.5, PAPER.gamma_multiply(0.6));
            marks.extend((!is_space).then(|| Shape::line(path.clone(), edge)));
            marks.push(Shape::line(path, stroke));
        }
        let corners = vec![tip, tip - head - head.rot90() * 0.5, tip - head + head.rot90() * 0.5];
        marks.push(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }
}
