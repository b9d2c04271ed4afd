//! The room, the bodies and the tracks of a scene file.

use pocketcade_bodies::{Body, Item, Leg, Look, Scene, Shape, Soft, Track};
use pocketcade_words::{Message, message};
use serde_json::Value;

use super::fields::{Fields, Read};
use super::links;
use crate::words::item;

const BODY: &str = "name shape size radius at mass velocity angle spin force fixed friction bounce soft \
    | points inertia torque static_friction sticky collides look";

pub(super) fn read(file: &Fields<'_>) -> Read<Scene> {
    let mut scene = Scene::default();
    scene.room = file.vector("room")?.unwrap_or(scene.room);
    scene.walls = file.flag("walls")?.unwrap_or(scene.walls);
    scene.gravity = file.number("gravity")?.unwrap_or(scene.gravity);
    scene.attraction = file.number("attraction")?.unwrap_or(scene.attraction);
    scene.drag = file.number("drag")?.unwrap_or(scene.drag);
    scene.pace = file.number("pace")?.unwrap_or(scene.pace);
    for (value, number) in file.list("bodies", 100)? {
        let name = value.get("name").and_then(Value::as_str);
        let named = name.map_or(Message::verbatim(number), Message::quoted);
        let item = message!("scene-item-body", name = named);
        scene.bodies.push(body(&file.part(value, item, BODY)?)?);
    }
    links::read(file, &mut scene)?;
    for (value, number) in file.list("tracks", 50)? {
        let fields = file.part(value, item(&Item::Track(number)), "path friction bounce")?;
        scene.tracks.push(track(&fields)?);
    }
    Ok(scene)
}

fn body(fields: &Fields<'_>) -> Read<Body> {
    let mut body = shaped(fields)?;
    body.mass = fields.number("mass")?.unwrap_or(body.mass);
    body.inertia = fields.number("inertia")?;
    body.velocity = fields.vector("velocity")?.unwrap_or(body.velocity);
    body.angle = fields.number("angle")?.unwrap_or(body.angle);
    body.spin = fields.number("spin")?.unwrap_or(body.spin);
    body.force = fields.drives("force")?.unwrap_or(body.force);
    body.torque = fields.drive("torque")?.unwrap_or(body.torque);
    body.fixed = fields.flag("fixed")?.unwrap_or(body.fixed);
    body.collides = fields.flag("collides")?.unwrap_or(body.collides);
    body.sticky = fields.flag("sticky")?.unwrap_or(body.sticky);
    body.friction = fields.number("friction")?.unwrap_or(body.friction);
    body.static_friction = fields.number("static_friction")?;
    body.bounce = fields.number("bounce")?.unwrap_or(body.bounce);
    body.look = look(fields)?;
    if let Some(value) = fields.get("soft") {
        let item = message!("scene-item-soft", body = fields.item.clone());
        let fields = fields.part(value, item, "stiffness damping")?;
        let soft = body.soft.insert(Soft::new(fields.needed("stiffness", Fields::number)?));
        soft.damping = fields.number("damping")?.unwrap_or(soft.damping);
    }
    Ok(body)
}

/// A body with its name, its shape and its place.
fn shaped(fields: &Fields<'_>) -> Read<Body> {
    let name = fields.needed("name", Fields::text)?;
    let shape = fields.needed("shape", Fields::text)?.trim().to_ascii_lowercase();
    let (own, others): (_, &[_]) = match shape.as_str() {
        "disc" => ("radius", &["size", "points"]),
        "box" => ("size", &["radius", "points"]),
        // Its points already say where it is, and how it is turned.
        "polygon" => ("points", &["radius", "size", "at", "angle"]),
        _ => return Err(fields.wrong("shape", "shape")),
    };
    if let Some(&other) = others.iter().find(|other| fields.get(other).is_some()) {
        let item = fields.item.clone();
        return Err(message!(
            "scene-other-shape",
            item = item,
            shape = shape,
            own = own,
            other = other
        ));
    }
    let shape = match own {
        "radius" => Shape::Disc { radius: fields.needed(own, Fields::number)? },
        "size" => Shape::Box { size: fields.needed(own, Fields::vector)? },
        _ => {
            fields.get(own).ok_or_else(|| fields.missing(own))?;
            let points = fields.list(own, 12)?.map(|(it, _)| fields.vector_in(own, "points", it));
            return Ok(Body::polygon(name, &points.collect::<Read<Vec<_>>>()?));
        }
    };
    Ok(Body::new(name, shape, fields.needed("at", Fields::vector)?))
}

fn look(fields: &Fields<'_>) -> Read<Option<Look>> {
    let Some(name) = fields.text("look")? else { return Ok(None) };
    let found = Look::NAMED.iter().find(|(own, _)| own.eq_ignore_ascii_case(name.trim()));
    found.map(|&(_, look)| Some(look)).ok_or_else(|| {
        let (item, looks) = (fields.item.clone(), Look::NAMED.iter().map(|&(own, _)| own));
        let (name, looks) = (Message::quoted(&name), Message::all_of(looks));
        message!("scene-no-look", item = item, name = name, looks = looks)
    })
}

fn track(fields: &Fields<'_>) -> Read<Track> {
    fields.get("path").ok_or_else(|| fields.missing("path"))?;
    let mut path = fields.list("path", 129)?;
    let (start, _) = path.next().ok_or_else(|| fields.wrong("path", "path"))?;
    let leg = |(value, number): (&Value, usize)| {
        if !value.is_object() {
            return fields.vector_in("path", "path", value).map(Leg::Line);
        }
        let item = message!("scene-item-arc", number = number, track = fields.item.clone());
        let arc = fields.part(value, item, "centre turn")?;
        let centre = arc.needed("centre", Fields::vector)?;
        Ok(Leg::Arc { centre, turn: arc.needed("turn", Fields::number)? })
    };
    let start = fields.vector_in("path", "path", start)?;
    let mut track = Track::new(start, path.map(leg).collect::<Read<Vec<_>>>()?);
    track.friction = fields.number("friction")?.unwrap_or(track.friction);
    track.bounce = fields.number("bounce")?.unwrap_or(track.bounce);
    Ok(track)
}
