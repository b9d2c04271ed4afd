//! The angle that a ramp makes with the level.

use pocketcade_bodies::{BodyView, Shape, Vector, World};

use super::colours::DARK;
use super::looks::is_slender;
use super::{Drawing, Figure, arc};
use crate::words::brief;

/// With more ramps than this, their angles would be clutter.
const MOST_RAMPS: usize = 3;
/// The tangent of about 75°. What is steeper is a wall or a stand.
const STEEPEST: f64 = 3.75;

impl Drawing {
    pub(super) fn slopes(&mut self, world: &World) {
        let ramps: Vec<_> = world.bodies().filter_map(incline).collect();
        for &[mut foot, top] in ramps.iter().filter(|_| ramps.len() <= MOST_RAMPS) {
            let scene = world.scene();
            let (uphill, length) = (top - foot).direction_and_length();
            if scene.walls {
                // A ramp may reach into the floor or a wall.
                let hidden = foot.within([Vector::ZERO, scene.room]) - foot;
                foot += uphill * (hidden.x / uphill.x).max(hidden.y / uphill.y).min(length);
            }
            let level = Vector::X * uphill.x.signum();
            let (angle, radius) = (libm::asin(uphill.y), 0.22 * length);
            self.line(vec![foot, foot + level * (1.15 * radius)], 0.6, DARK);
            self.line(arc(foot, foot + level * radius, angle * level.x), 0.6, DARK);
            // The words go where the wedge is high enough for them.
            let reach = (radius + 12.0 * self.pen).max(13.0 * self.pen / angle).min(0.8 * length);
            let centre = foot + (level + uphill).direction_and_length().0 * reach;
            let words = brief(angle.to_degrees(), "°");
            self.figures.push(Figure::Label { centre, width: length, words });
        }
    }
}

/// The lower and the upper end of the underside of a tilted beam, or of the slope of a wedge.
fn incline(body: BodyView<'_>) -> Option<[Vector; 2]> {
    let (own, outline) = (body.description(), body.outline());
    let sides = outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&from, &to)| [from, to]);
    // The outline runs counter-clockwise, so an underside runs to the right.
    let is_base = |[from, to]: [Vector; 2]| (to.y - from.y).abs() < 1e-3 * (to.x - from.x);
    let is_tilted = |[from, to]: &[Vector; 2]| {
        (0.015..STEEPEST).contains(&((to.y - from.y) / (to.x - from.x)).abs())
    };
    let is_under = match own.shape {
        Shape::Box { size } if own.fixed && is_slender(size) => true,
        Shape::Polygon { .. } if outline.len() <= 4 && sides.clone().any(is_base) => false,
        _ => return None,
    };
    let length = |[from, to]: &[Vector; 2]| (*to - *from).length();
    let facing = sides.filter(|[from, to]| (to.x > from.x) == is_under);
    let [from, to] = facing.max_by(|a, b| length(a).total_cmp(&length(b))).filter(is_tilted)?;
    Some(if from.y < to.y { [from, to] } else { [to, from] })
}
