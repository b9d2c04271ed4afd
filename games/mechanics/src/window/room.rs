//! Paints the room and what it holds.

use egui::{Align2, Color32, Mesh, Painter, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};
use pocketcade_bodies::{BodyView, Look, Scene, Vector, World};
use pocketcade_ui::theme::{INK, MIST, PAPER, rgb, shade};
use pocketcade_ui::widgets::Text;
use pocketcade_ui::words::text;

use super::annotations::Annotations;
use super::camera::Camera;
use crate::figures::{self, Extent, Figure};
use crate::prefix::Prefixed;
use crate::words::{body_name, significant};

const WALL: Color32 = Color32::from_rgb(228, 229, 238);
const FLOOR: Color32 = Color32::from_rgb(230, 219, 198);
const SQUASHED: Color32 = Color32::from_rgb(214, 30, 60);
const STRETCHED: Color32 = Color32::from_rgb(255, 250, 200);
/// A strain of this much has half of its colour.
const HALF_STRAIN: f32 = 0.18;

/// The colour of lines that must show on the scene's background.
pub(super) fn ink(scene: &Scene) -> Color32 {
    if figures::is_space(scene) { MIST } else { INK }
}

pub(super) fn background(painter: &Painter, camera: Camera, scene: &Scene) {
    let rect = camera.rect;
    if !figures::is_space(scene) {
        painter.rect_filled(rect, 0.0, PAPER);
        return;
    }
    painter.rect_filled(rect, 0.0, rgb(figures::SPACE));
    for ([x, y], colour) in figures::stars() {
        let at = rect.lerp_inside(vec2(x as f32, y as f32));
        painter.circle_filled(at, 0.6 * camera.line(), rgb(colour));
    }
}

/// They cover the parts of fixed bodies that reach into them.
pub(super) fn walls(painter: &Painter, camera: Camera, scene: &Scene) {
    if !scene.walls {
        return;
    }
    let (all, inside) = (camera.rect, inside(camera, scene));
    let sides =
        [all.with_max_x(inside.min.x), all.with_min_x(inside.max.x), all.with_max_y(inside.min.y)];
    let floor = all.with_min_y(inside.max.y);
    for (part, fill) in sides.map(|side| (side, WALL)).into_iter().chain([(floor, FLOOR)]) {
        if part.is_positive() {
            painter.rect_filled(part, 0.0, fill);
        }
    }
    painter.rect_stroke(inside, 0.0, Stroke::new(1.0, shade(WALL, -0.25)), StrokeKind::Outside);
    let width = camera.line();
    painter.hline(all.x_range(), inside.max.y + width / 2.0, (width, shade(FLOOR, -0.5)));
}

fn inside(camera: Camera, scene: &Scene) -> Rect {
    Rect::from_two_pos(camera.at(Vector::ZERO), camera.at(scene.room))
}

/// Where the lines of the grid are, along x and along y.
fn grid_lines(camera: Camera, scene: &Scene) -> [Vec<f64>; 2] {
    let least = camera.metres(30.0 + 18.0 * camera.line());
    let power = 10f64.powf(least.log10().floor());
    let step = [1.0, 2.0, 5.0]
        .map(|it| it * power)
        .into_iter()
        .find(|&it| it >= least)
        .unwrap_or(10.0 * power);
    let seen = camera.extent();
    let Extent { low, high } = if scene.walls { seen.within(Extent::room(scene)) } else { seen };
    [(low.x, high.x), (low.y, high.y)].map(|(first, last)| {
        let counts = (first / step).floor() as i64 + 1..(last / step).ceil() as i64;
        counts.take(100).map(|count| count as f64 * step).collect()
    })
}

pub(super) fn grid(painter: &Painter, camera: Camera, scene: &Scene) {
    let (stroke, [across, up]) =
        (Stroke::new(1.0, ink(scene).gamma_multiply(0.1)), grid_lines(camera, scene));
    for x in across {
        painter.vline(camera.at(Vector::X * x).x, camera.rect.y_range(), stroke);
    }
    for y in up {
        painter.hline(camera.rect.x_range(), camera.at(Vector::Y * y).y, stroke);
    }
}

/// The grid's figures, along the floor and the left wall or else the edges of the view. They keep
/// clear of the `notes`.
pub(super) fn scale(painter: &Painter, camera: Camera, scene: &Scene, notes: &mut Annotations<'_>) {
    let ([across, up], size) = (grid_lines(camera, scene), (0.75 * notes.size).max(10.0));
    let farthest = across.iter().chain(&up).fold(0.0, |most, it| it.abs().max(most));
    let (unit, rect) = (Prefixed::new(farthest, "m"), camera.rect);
    let frame = if scene.walls { inside(camera, scene) } else { rect };
    let (left, bottom) =
        (frame.min.x.max(rect.min.x), (frame.max.y + size + 5.0).min(rect.max.y - 3.0));
    let across = across.into_iter().map(|x| (x, pos2(camera.at(Vector::X * x).x + 3.0, bottom)));
    let up = up.into_iter().map(|y| (y, pos2(left + 3.0, camera.at(Vector::Y * y).y - 3.0)));
    let colour = if figures::is_space(scene) { MIST } else { shade(PAPER, -0.66) };
    for (metres, corner) in across.chain(up) {
        let figure = Text::new(text(&significant(metres, &unit, 6)), size).colour(colour);
        let place =
            Align2::LEFT_BOTTOM.anchor_size(corner, vec2(figure.width(painter) + 1.0, size));
        if notes.is_clear(place.expand(2.0)) {
            notes.reserve(place);
            figure.inscribe(painter, place, Align2::LEFT_CENTER);
        }
    }
}

/// Paints the bodies, links and tracks, and gives their words to the `notes`.
pub(super) fn contents(
    painter: &Painter,
    camera: Camera,
    world: &World,
    mut notes: Option<&mut Annotations<'_>>,
) {
    for figure in figures::drawing(world, camera.metres(camera.line())) {
        let points = |metres: f64| metres as f32 * camera.scale;
        painter.add(match figure {
            Figure::Area { corners, fill } => {
                // egui wants them clockwise on screen.
                let corners = corners.iter().rev().map(|&corner| camera.at(corner));
                Shape::convex_polygon(corners.collect(), rgb(fill), Stroke::NONE)
            }
            Figure::Disc { centre, radius, fill } => {
                Shape::circle_filled(camera.at(centre), points(radius), rgb(fill))
            }
            Figure::Line { points: path, width, colour } => {
                let stroke = Stroke::new(points(width), rgb(colour));
                match path.split_first() {
                    Some((first, rest)) if rest.last() == Some(first) => {
                        Shape::closed_line(camera.path(rest), stroke)
                    }
                    _ => Shape::line(camera.path(&path), stroke),
                }
            }
            Figure::Soft { index, fill } => strains(camera, world.body(index), rgb(fill)),
            Figure::Label { centre, width, words } => {
                notes
                    .iter_mut()
                    .for_each(|notes| notes.tag(camera.at(centre), points(width), text(&words)));
                continue;
            }
        });
    }
}

fn strains(camera: Camera, body: BodyView<'_>, fill: Color32) -> Shape {
    let mut mesh = Mesh::default();
    for (patch, first) in body.patches().iter().zip((0..).step_by(3)) {
        for (corner, strain) in patch.corners.into_iter().zip(patch.strains) {
            let share = strain.abs() as f32 / (strain.abs() as f32 + HALF_STRAIN);
            let tint = if strain < 0.0 { SQUASHED } else { STRETCHED };
            mesh.colored_vertex(camera.at(corner), fill.lerp_to_gamma(tint, share));
        }
        mesh.add_triangle(first, first + 1, first + 2);
    }
    Shape::mesh(mesh)
}

/// The box on screen that holds a body.
pub(super) fn place(camera: Camera, body: BodyView<'_>) -> Rect {
    Rect::from_points(&camera.path(&figures::edge(body)))
}

/// Names the bodies where two or three must be told apart, unless their looks do that.
pub(super) fn names(notes: &mut Annotations<'_>, camera: Camera, world: &World) {
    let is_plain = |body: &BodyView<'_>| {
        !matches!(
            figures::look(world.scene(), body.description()),
            Look::Bullet | Look::Pulley | Look::Plank | Look::Weight
        )
    };
    let named: Vec<_> = world.moving_bodies().map(|(_, body)| body).filter(is_plain).collect();
    for &body in named.iter().filter(|_| (2..=3).contains(&named.len())) {
        let corner = place(camera, body).right_top() + Vec2::X * 2.0;
        notes.label(corner, Align2::LEFT_BOTTOM, text(&body_name(&body.description().name)), INK);
    }
}
