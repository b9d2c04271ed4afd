//! The points of a scene's file, and what each of them moves with.

use pocketcade_bodies::{End, Leg, Link, Scene, Shape, Vector};

use super::sum::{Pair, pair};
use crate::edit::{ends_of, link_pointer};
use crate::window::editor::course::Course;
use crate::window::editor::snap::{nearest_on, outline};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    Room,
    Body(usize),
    /// Of the body with this index.
    Velocity(usize),
    /// A track, and an entry in its path.
    Path(usize, usize),
}

pub(super) struct Point {
    pub(super) pointer: String,
    pub(super) owner: Owner,
    pub(super) at: Pair,
}

impl Owner {
    pub(super) fn of(scene: &Scene, end: &End) -> Owner {
        end.body().and_then(|name| scene.find(name)).map_or(Owner::Room, Owner::Body)
    }
}

pub(super) fn points(scene: &Scene) -> Vec<Point> {
    let mut all = Vec::new();
    let mut add = |pointer, owner, at: Vector| all.push(Point { pointer, owner, at: pair(at) });
    for (index, body) in scene.bodies.iter().enumerate() {
        if let Shape::Polygon { .. } = body.shape {
            for (corner, at) in outline(body).into_iter().enumerate() {
                add(format!("/bodies/{index}/points/{corner}"), Owner::Body(index), at);
            }
        } else {
            add(format!("/bodies/{index}/at"), Owner::Body(index), body.at);
        }
        add(format!("/bodies/{index}/velocity"), Owner::Velocity(index), body.velocity);
    }
    for link in scene.links() {
        for (end, field) in ends_of(scene, link).iter().zip(["from/at", "to/at"]) {
            let field = if let Link::Hinge(_) = link { "at" } else { field };
            if let End::On { at, .. } = end {
                add(format!("{}/{field}", link_pointer(link)), Owner::of(scene, end), *at);
            }
        }
    }
    for (index, track) in scene.tracks.iter().enumerate() {
        for (entry, leg) in [Leg::Line(track.start)].iter().chain(&track.legs).enumerate() {
            let (field, at) = match *leg {
                Leg::Line(at) => ("", at),
                Leg::Arc { centre, .. } => ("/centre", centre),
            };
            add(format!("/tracks/{index}/path/{entry}{field}"), Owner::Path(index, entry), at);
        }
    }
    all
}

/// The moving bodies that lie on a track, each with the index of its stretch.
pub(super) fn track_riders(scene: &Scene, track: usize) -> impl Iterator<Item = (usize, usize)> {
    let course = Course::of(&scene.tracks[track]);
    let line = course.line();
    let each = line.len() / course.stretches.len().max(1);
    scene.bodies.iter().enumerate().filter(|it| !it.1.fixed).filter_map(move |(index, body)| {
        let touches = |&side: &[Vector; 2]| {
            (nearest_on(side, body.at) - body.at).length() < 1.05 * body.shape.radius()
        };
        Some((index, line.array_windows().position(touches)? / each))
    })
}
