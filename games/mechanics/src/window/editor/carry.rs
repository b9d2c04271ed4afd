//! Moving, turning or resizing a body, with what is fastened to it or lies on it.

use pocketcade_bodies::{Body, End, Link, Shape, Vector, World};
use pocketcade_console::program::Value;

use super::grid::Grid;
use super::sliders::{moving_body, pendulum};
use super::snap::{outline, pin_of, rotated};
use crate::edit::{Edit, ends_of, link_pointer};
use crate::game::Mechanics;

/// How many steps above a body something still counts as lying on it.
const HOVER: f64 = 2.0;

/// The edit that makes the body with this index into `new`. What lies on it goes along if it can.
pub(super) fn reshape(game: &Mechanics, index: usize, new: &Body) -> Edit {
    let world = &game.setup.start;
    let old = world.body(index).description();
    let grown = (new.shape.size() - old.shape.size()) * 0.5;
    let mut whole = changes(Edit::default(), world, index, new);
    let alone = whole.clone();
    for rider in riders(world, index) {
        let mut body = world.scene().bodies[rider].clone();
        let local = rotated(body.at - old.at, -old.angle);
        let lift = if body.at.y > old.at.y { grown.y * local.y.signum() } else { 0.0 };
        body.at = new.at + rotated(local + Vector::new(0.0, lift), new.angle);
        body.angle += new.angle - old.angle;
        whole = changes(whole, world, rider, &body);
    }
    let fits = |edit| game.edited(edit).is_ok();
    if whole != alone && !fits(&whole) && fits(&alone) { alone } else { whole }
}

/// A body at another angle. One that is pinned to the room turns about its pin.
pub(super) fn turned(world: &World, body: &Body, angle: f64) -> Body {
    let pivot = pivot(world, body);
    Body { at: pivot + rotated(body.at - pivot, angle - body.angle), angle, ..body.clone() }
}

/// The edit that turns a pendulum by these degrees, counter-clockwise.
pub(super) fn swung(game: &Mechanics, link: Link, degrees: f64) -> Option<Edit> {
    let scene = game.setup.scene();
    let [pivot, bob] = pendulum(scene, link)?;
    let (index, arm) = (moving_body(scene, &bob)?, scene.place_of(&bob)? - scene.place_of(&pivot)?);
    let body = &scene.bodies[index];
    Some(reshape(game, index, &Body { at: body.at + rotated(arm, degrees) - arm, ..body.clone() }))
}

pub(super) fn pivot(world: &World, body: &Body) -> Vector {
    pin_of(world.scene(), body).map_or(body.at, |hinge| world.scene().hinges[hinge].at)
}

/// The moving bodies that lie on a body or are hinged to it, and those that ride on them in turn.
pub(super) fn riders(world: &World, index: usize) -> Vec<usize> {
    let (scene, hover) = (world.scene(), HOVER * Grid::of(world.scene()).step);
    let rides = |rider: usize, base: usize| {
        let [own, other] = [rider, base].map(|it| &scene.bodies[it]);
        let is_hinged = scene.hinges.iter().any(|hinge| {
            let ends = hinge.ends();
            [own, other].iter().all(|it| ends.iter().any(|end| end.body() == Some(&it.name)))
        });
        let lowered = Vector::new(0.0, -hover);
        let sinks = outline(own).iter().any(|&it| {
            [0.1, 0.5, 1.0]
                .iter()
                .any(|&share| world.body(base).distance(it + lowered * share) < 0.0)
        });
        let lies =
            sinks && own.collides && other.collides && (other.fixed || own.at.y > other.at.y);
        pin_of(scene, own).is_none() && (is_hinged || lies)
    };
    let (mut found, mut next) = (vec![index], 0);
    while let Some(&base) = found.get(next) {
        let others = world.moving_bodies().map(|(it, _)| it).filter(|it| !found.contains(it));
        found.extend(others.filter(|&rider| rides(rider, base)).collect::<Vec<_>>());
        next += 1;
    }
    found.split_off(1)
}

/// Adds only what differs, so that the sliders of the other fields go on working.
fn changes(mut edit: Edit, world: &World, index: usize, new: &Body) -> Edit {
    let (scene, grid) = (world.scene(), Grid::of(world.scene()));
    let old = &scene.bodies[index];
    let (moves, turns, grows) = (new.at != old.at, new.angle != old.angle, new.shape != old.shape);
    let mut fields = vec![(moves, "at", grid.pair(new.at)), (turns, "angle", new.angle.into())];
    match &new.shape {
        Shape::Disc { radius } => fields.push((grows, "radius", (*radius).into())),
        Shape::Box { size } => fields.push((grows, "size", grid.pair(*size))),
        Shape::Polygon { .. } => {
            let points = outline(new).into_iter().map(|it| grid.pair(it)).collect();
            fields = vec![(moves || turns || grows, "points", points)];
        }
    }
    for (_, field, value) in fields.into_iter().filter(|(differs, ..)| *differs) {
        edit = edit.set(format!("/bodies/{index}/{field}"), value);
    }

    let (before, after) = (old.shape.size(), new.shape.size());
    let carried = |point: Vector| {
        let local = rotated(point - old.at, -old.angle);
        let local = Vector::new(local.x * after.x / before.x, local.y * after.y / before.y);
        grid.pair(new.at + rotated(local, new.angle))
    };
    for link in scene.links() {
        let pointer = link_pointer(link);
        let ends = ends_of(scene, link).into_iter().zip(["from", "to"]);
        for (end, field) in ends.filter(|(end, _)| end.body() == Some(&old.name)) {
            if let End::On { at, .. } = end
                && carried(at) != grid.pair(at)
            {
                let field =
                    if let Link::Hinge(_) = link { "at".into() } else { format!("{field}/at") };
                edit = edit.set(format!("{pointer}/{field}"), carried(at));
            }
            // A rod is as long as its ends are apart.
            if matches!(link, Link::Rod(rod) if scene.rods[rod].length.is_some()) {
                edit = edit.set(format!("{pointer}/length"), Value::Null);
            }
        }
    }
    edit
}
