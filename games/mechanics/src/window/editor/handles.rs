//! The handles of what is chosen, and what dragging each one does.

use pocketcade_bodies::{Body, Link, Shape, Vector, World};
use pocketcade_console::program::Value;

use super::carry;
use super::course::Course;
use super::grid::{Grid, rounded};
use super::snap::{self, heading, rotated};
use super::thing::Thing;
use crate::edit::{Edit, ends_of};
use crate::game::Mechanics;

/// A part of a thing that can be dragged.
#[derive(Clone, Copy)]
pub(super) enum Grip {
    Whole,
    Turn,
    Resize,
    /// A polygon's corner, a link's end, or a point of a track.
    Point(usize),
}

/// They stand off from a body, so that a small one can still be moved.
pub(super) fn of(thing: Thing, world: &World, finger: f64) -> Vec<(Vector, Grip)> {
    let scene = world.scene();
    let numbered = |points: Vec<Vector>| points.into_iter().zip((0..).map(Grip::Point)).collect();
    match thing {
        Thing::Body(index) => {
            let body = &scene.bodies[index];
            let at = |offset| body.at + rotated(offset, body.angle);
            let half = body.shape.size() * 0.5;
            let is_clear = |at: &Vector| snap::bodies_near(world, *at, 0.7 * finger).is_empty();
            let (left, corner) =
                (Vector::new(-half.x - 1.4 * finger, 0.0), half + Vector::new(finger, finger));
            let sides = [left, -left, Vector::new(0.0, -half.y - 1.4 * finger)].map(at);
            let turn = (sides.into_iter().find(is_clear).unwrap_or(sides[0]), Grip::Turn);
            let resize = (at(corner), Grip::Resize);
            match body.shape {
                Shape::Disc { .. } => vec![resize],
                Shape::Box { .. } => vec![turn, resize],
                Shape::Polygon { .. } => numbered(snap::outline(body)),
            }
        }
        Thing::Link(Link::Hinge(index)) => vec![(scene.hinges[index].at, Grip::Whole)],
        Thing::Link(link) => {
            let strands = world.link(link).strands();
            let (Some(first), Some(last)) = (strands.first(), strands.last()) else {
                return Vec::new();
            };
            let ways = [first.points, [last.points[1], last.points[0]]].into_iter();
            let places = ways.zip(ends_of(scene, link)).map(|([own, next], end)| {
                let (along, length) = (next - own).direction_and_length();
                let is_on_body = end.body().is_some();
                own + along * if is_on_body { (1.4 * finger).min(0.4 * length) } else { 0.0 }
            });
            numbered(places.collect())
        }
        Thing::Track(index) => numbered(Course::of(&scene.tracks[index]).grips()),
    }
}

/// The edit for a drag by a finger of this radius, and a line that shows what it makes.
pub(super) fn dragged(
    game: &Mechanics,
    (thing, grip): (Thing, Grip),
    [from, to]: [Vector; 2],
    finger: f64,
) -> Option<(Edit, Vec<Vector>)> {
    let (world, scene) = (&game.setup.start, game.setup.scene());
    let grid = Grid::of(scene);
    let set =
        |field: &str, value| Edit::default().set(format!("{}/{field}", thing.pointer()), value);
    Some(match (thing, grip) {
        (Thing::Body(index), _) => {
            let body = dragged_body(world, &scene.bodies[index], grip, [from, to], finger);
            let mut line = snap::outline(&body);
            line.push(line[0]);
            (carry::reshape(game, index, &body), line)
        }
        (Thing::Link(Link::Hinge(index)), _) => {
            let body = &scene.bodies[scene.find(&scene.hinges[index].body)?];
            let at = snap::on_body(body, to, grid, finger);
            (set("at", grid.pair(at)), vec![scene.hinges[index].at, at])
        }
        (Thing::Link(link), Grip::Point(side)) => {
            let end = snap::end_at(world, to, finger);
            let line = [&ends_of(scene, link)[1 - side], &end].map(|it| scene.place_of(it));
            let edit = set(["from", "to"][side], grid.end(&end));
            let edit = edit.set(format!("{}/length", thing.pointer()), Value::Null);
            (edit, line.into_iter().flatten().collect())
        }
        (Thing::Link(_), _) => return None,
        (Thing::Track(index), _) => {
            let mut course = Course::of(&scene.tracks[index]);
            match grip {
                Grip::Point(point) => course.drag(point, to, grid),
                _ => course.start += grid.snap(to - from),
            }
            (set("path", course.path(grid)), course.line())
        }
    })
}

fn dragged_body(
    world: &World,
    old: &Body,
    grip: Grip,
    [from, to]: [Vector; 2],
    finger: f64,
) -> Body {
    let (scene, grid, mut body) = (world.scene(), Grid::of(world.scene()), old.clone());
    match grip {
        Grip::Whole => {
            let guides = snap::pulley_sides(scene).filter(|side| side.y != old.at.y);
            let guides = guides.chain(snap::hangers(scene, old));
            body.at = snap::in_line(old.at + (to - from), guides, grid, 0.3 * finger);
            // A rope runs level from the top of a pulley to a body beside it.
            let levels = world.moving_bodies().map(|(_, it)| it.centre().y - old.shape.radius());
            let mut levels = levels.filter(|&y| y != old.at.y - old.shape.radius());
            if snap::is_pulley(scene, old) {
                body.at.y =
                    levels.find(|y| (y - body.at.y).abs() < 0.3 * finger).unwrap_or(body.at.y);
            }
        }
        Grip::Turn => {
            let pivot = carry::pivot(world, old);
            let turn = heading(to - pivot) - heading(from - pivot);
            let angle = super::course::within_half_turn(rounded(old.angle + turn, 5.0));
            body = carry::turned(world, old, angle);
        }
        Grip::Resize => {
            let size = old.shape.size() + rotated(to - from, -old.angle) * 2.0;
            body.shape = match old.shape {
                Shape::Disc { .. } => {
                    Shape::Disc { radius: grid.size((size.x + size.y) / 2.0) / 2.0 }
                }
                _ => Shape::Box { size: Vector::new(grid.size(size.x), grid.size(size.y)) },
            };
        }
        Grip::Point(corner) => {
            let mut points = snap::outline(old);
            points[corner] = grid.snap(to);
            body.shape = Shape::Polygon { corners: points.iter().map(|&it| it - old.at).collect() };
            return body;
        }
    }
    if snap::pin_of(scene, old).is_none() {
        snap::onto_surface(&mut body, scene, 0.6 * finger, matches!(grip, Grip::Whole));
    }
    body
}
