//! Arrows for velocities and for each force by name, to scale.

use egui::{Align, Align2, Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use pocketcade_mechanics::Mechanics;
use pocketcade_mechanics::bodies::{Force, Vector, World};
use pocketcade_runtime::games::mechanics::setting;

use super::labels::Labels;
use super::room::{Camera, FEW, moving};
use crate::words::{say, text};

const VELOCITY: Color32 = Color32::from_rgb(0, 112, 74);
/// Each force's name in messages, and a colour that reads on paper.
const FORCES: [(Force, &str, [u8; 3]); 8] = [
    (Force::Weight, "weight", [20, 70, 190]),
    (Force::Normal, "normal", [130, 40, 170]),
    (Force::Friction, "friction", [200, 30, 40]),
    (Force::Spring, "spring", [160, 80, 0]),
    (Force::Rod, "rod", [160, 80, 0]),
    (Force::Drag, "drag", [200, 30, 40]),
    (Force::Push, "push", [170, 20, 120]),
    (Force::Hand, "hand", [60, 60, 70]),
];

/// A velocity's arrow reaches to where the body would be after this long.
const SECONDS: f64 = 0.25;

pub(super) fn velocities(
    painter: &Painter,
    camera: Camera,
    game: &Mechanics,
    labels: &mut Labels<'_>,
) {
    let is_few = moving(game.world()).count() <= FEW;
    for (_, body) in moving(game.world()) {
        let words = is_few.then(|| rounded(body.velocity().length(), "m/s"));
        arrow(painter, camera, [body.centre(), body.velocity() * SECONDS], VELOCITY, words, labels);
    }
}

/// In metres, the arrow of the largest weight or push: a fifth of the room's height.
pub(super) fn longest_steady(world: &World) -> f64 {
    0.2 * world.scene().room.y.max(0.55 * world.scene().room.x)
}

/// All share one scale.
pub(super) fn forces(painter: &Painter, camera: Camera, game: &Mechanics, labels: &mut Labels<'_>) {
    // Before the start, a look at the first frame lets the arrows follow the sliders.
    let mut ahead = game.world().clone();
    if ahead.frame() == 0
        && ahead.bodies().count() <= FEW
        && ahead.bodies().all(|it| it.description().soft.is_none())
    {
        ahead.tick();
    }
    let world = &ahead;
    let steady = moving(world)
        .flat_map(|(_, body)| [Force::Weight, Force::Push].map(|it| body.force(it).length()));
    let metres = longest_steady(world) / steady.fold(1.0, f64::max);
    let is_few = moving(world).count() <= FEW / 2;
    for (index, body) in moving(world) {
        for (force, name, [red, green, blue]) in FORCES {
            let force = body.force(force);
            let words = is_few
                .then(|| say!("mechanics-force", name = name, size = rounded(force.length(), "N")));
            // The blow of a hit would cross the whole screen.
            let way = force * metres.min(2.0 * world.scene().room.length() / force.length());
            arrow(
                painter,
                camera,
                [game.world().body(index).centre(), way],
                Color32::from_rgb(red, green, blue),
                words,
                labels,
            );
        }
    }
}

fn rounded(value: f64, unit: &str) -> String {
    text(&setting((value * 10.0).round() / 10.0, unit))
}

fn arrow(
    painter: &Painter,
    camera: Camera,
    [from, way]: [Vector; 2],
    colour: Color32,
    words: Option<String>,
    labels: &mut Labels<'_>,
) {
    let (start, tip, width) = (camera.at(from), camera.at(from + way), 1.5 * camera.line());
    if start.distance(tip) < 2.0 {
        return;
    }
    let along = (tip - start).normalized();
    let head = along * (3.0 * width + 3.0).min(start.distance(tip));
    painter.line_segment([start, tip - head], Stroke::new(width, colour));
    let corners: Vec<Pos2> =
        vec![tip, tip - head - head.rot90() * 0.5, tip - head + head.rot90() * 0.5];
    painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    let side = |share: f32| match share {
        ..-0.4 => Align::Max,
        0.4.. => Align::Min,
        _ => Align::Center,
    };
    if let Some(words) = words {
        let beyond: Vec2 = along * vec2(5.0, 4.0);
        labels.add(tip + beyond, Align2([side(along.x), side(along.y)]), words, colour);
    }
}
