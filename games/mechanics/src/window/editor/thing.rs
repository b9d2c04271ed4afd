//! What can be chosen in the editor.

use pocketcade_bodies::{Link, Scene, Vector, World};
use pocketcade_console::program::{Message, Value, message};

use super::snap::nearest_on;
use crate::edit::{Edit, link_pointer};
use crate::words::body_name;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum Thing {
    Body(usize),
    Link(Link),
    Track(usize),
}

impl Thing {
    pub(super) fn all(scene: &Scene) -> impl Iterator<Item = Thing> + use<> {
        let bodies = (0..scene.bodies.len()).map(Thing::Body);
        let tracks = (0..scene.tracks.len()).map(Thing::Track);
        bodies.chain(scene.links().map(Thing::Link)).chain(tracks)
    }

    /// What a finger of this radius touches: a hinge before a body, and a body before the rest.
    pub(super) fn under(world: &World, at: Vector, finger: f64) -> Option<Thing> {
        let gap = |thing: &Thing| match *thing {
            Thing::Body(index) => world.body(index).distance(at),
            Thing::Link(Link::Hinge(index)) => {
                let hinge = &world.scene().hinges[index];
                let pin = world.place_of(&hinge.ends()[0]).unwrap_or_default();
                // An axle would hide the wheel that it holds, whose fields lead to it instead.
                let is_axle = world.bodies().any(|it| (it.centre() - pin).length() < 0.5 * finger);
                if is_axle || (pin - at).length() > 0.5 * finger { f64::MAX } else { f64::MIN }
            }
            Thing::Link(link) => {
                let strands = world.link(link).strands().into_iter();
                strands.map(|it| (nearest_on(it.points, at) - at).length()).fold(f64::MAX, f64::min)
            }
            Thing::Track(index) => {
                let pieces = world.scene().tracks[index].pieces().into_iter();
                pieces.map(|it| (it.nearest(at) - at).length()).fold(f64::MAX, f64::min)
            }
        };
        let near = Thing::all(world.scene()).filter(|thing| gap(thing) < 0.7 * finger);
        near.min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    pub(super) fn body(self) -> Option<usize> {
        if let Thing::Body(index) = self { Some(index) } else { None }
    }

    /// Where it is in the scene's JSON.
    pub(super) fn pointer(self) -> String {
        match self {
            Thing::Body(index) => format!("/bodies/{index}"),
            Thing::Link(link) => link_pointer(link),
            Thing::Track(index) => format!("/tracks/{index}"),
        }
    }

    pub(super) fn removal(self, scene: &Scene) -> Edit {
        match self {
            Thing::Body(index) => Edit::remove_body(scene, index),
            _ => Edit::default().set(self.pointer(), Value::Null),
        }
    }

    pub(super) fn kind_and_number(self) -> (&'static str, usize) {
        match self {
            Thing::Body(index) => ("body", index + 1),
            Thing::Link(Link::Spring(index)) => ("spring", index + 1),
            Thing::Link(Link::Rod(index)) => ("rod", index + 1),
            Thing::Link(Link::Rope(index)) => ("rope", index + 1),
            Thing::Link(Link::Hinge(index)) => ("hinge", index + 1),
            Thing::Track(index) => ("track", index + 1),
        }
    }

    pub(super) fn name(self, scene: &Scene) -> Message {
        let (kind, number) = self.kind_and_number();
        match self {
            Thing::Body(index) => body_name(&scene.bodies[index].name),
            _ => message!("mechanics-thing", kind = kind, number = number),
        }
    }

    pub(super) fn spoken(self, scene: &Scene) -> Message {
        message!("access-chosen", name = self.name(scene))
    }
}
