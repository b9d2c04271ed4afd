//! The numbers of a scene's start by name, so that a formula stays true when they are edited.

use pocketcade_bodies::{Link, Scene, Vector, World};

use super::measured::spelling;
use crate::edit::ends_of;
use crate::quantity::{OF_BODY, Quantity};

/// What a formula may ask of a link, and of no body.
pub(super) const OF_LINK: [&str; 5] = ["force", "stretch", "length", "swing", "stiffness"];

/// The value of a name such as `ball.y0`, `ball.mass`, `rod.length` or `room.gravity`.
pub(super) fn named(name: &str, start: &World) -> Option<f64> {
    let ((owner, field), scene) = (name.rsplit_once('.')?, start.scene());
    if name == "room.gravity" {
        return Some(scene.gravity);
    }
    if OF_LINK.contains(&field) {
        let link = find_link(scene, owner)?;
        let [from, to] = start.link(link).strands().first()?.points;
        return match (field, link) {
            ("stiffness", Link::Spring(index)) => Some(scene.springs[index].stiffness),
            ("length", _) => Some((to - from).length()),
            ("swing", _) => {
                let way =
                    if ends_of(scene, link)[1].body().is_some() { to - from } else { from - to };
                Some(libm::atan2(way.x.abs(), -way.y).to_degrees())
            }
            _ => None,
        };
    }
    let index = find_body(scene, owner)?;
    let body = &scene.bodies[index];
    Some(match field {
        "mass" => body.mass,
        "mu" => body.friction,
        "push" => Vector::new(body.force[0].at(0.0), body.force[1].at(0.0)).length(),
        _ => {
            let quantity = Quantity::named(&OF_BODY, field.strip_suffix('0')?)?;
            quantity.read(start, &|| start.energy(), Some(index))
        }
    })
}

pub(super) fn find_body(scene: &Scene, name: &str) -> Option<usize> {
    scene.find(name).or_else(|| scene.bodies.iter().position(|it| spelling(&it.name) == name))
}

pub(super) fn find_link(scene: &Scene, name: &str) -> Option<Link> {
    let is_spelt = |&link: &Link| scene.name_of(link).is_some_and(|it| spelling(it) == name);
    scene.find_link(name).or_else(|| scene.links().find(is_spelt))
}
