//! The room, the bodies, the springs and the rods of a scene file.

use pocketcade_bodies::{Body, End, Item, Rod, Scene, Shape, Soft, Spring};
use pocketcade_words::{Message, message};
use serde_json::Value;

use super::fields::{Fields, Read};
use crate::words::item;

const BODY: &str =
    "name shape size radius at mass velocity angle spin force fixed friction bounce soft";

pub(super) fn read(file: &Fields<'_>) -> Read<Scene> {
    let mut scene = Scene::default();
    scene.room = file.vector("room")?.unwrap_or(scene.room);
    scene.gravity = file.number("gravity")?.unwrap_or(scene.gravity);
    scene.drag = file.number("drag")?.unwrap_or(scene.drag);
    for (value, number) in file.list("bodies", 100)? {
        let name = value.get("name").and_then(Value::as_str);
        let named = name.map_or(Message::verbatim(number), Message::quoted);
        let item = message!("scene-item-body", name = named);
        scene.bodies.push(body(&Fields::new(value, item, BODY, file.names)?)?);
    }
    for (value, number) in file.list("springs", 200)? {
        let known = "from to stiffness length damping";
        let fields = Fields::new(value, item(&Item::Spring(number)), known, file.names)?;
        let (from, to) = (fields.needed("from", end)?, fields.needed("to", end)?);
        let mut spring = Spring::new(from, to, fields.needed("stiffness", Fields::number)?);
        spring.length = fields.number("length")?;
        spring.damping = fields.number("damping")?.unwrap_or(spring.damping);
        scene.springs.push(spring);
    }
    for (value, number) in file.list("rods", 200)? {
        let fields = Fields::new(value, item(&Item::Rod(number)), "from to length", file.names)?;
        let mut rod = Rod::new(fields.needed("from", end)?, fields.needed("to", end)?);
        rod.length = fields.number("length")?;
        scene.rods.push(rod);
    }
    Ok(scene)
}

fn body(fields: &Fields<'_>) -> Read<Body> {
    let name = fields.needed("name", Fields::text)?;
    let mut body = Body::new(name, shape(fields)?, fields.needed("at", Fields::vector)?);
    body.mass = fields.number("mass")?.unwrap_or(body.mass);
    body.velocity = fields.vector("velocity")?.unwrap_or(body.velocity);
    body.angle = fields.number("angle")?.unwrap_or(body.angle);
    body.spin = fields.number("spin")?.unwrap_or(body.spin);
    body.force = fields.vector("force")?.map_or(body.force, |it| [it.x.into(), it.y.into()]);
    body.fixed = fields.flag("fixed")?.unwrap_or(body.fixed);
    body.friction = fields.number("friction")?.unwrap_or(body.friction);
    body.bounce = fields.number("bounce")?.unwrap_or(body.bounce);
    if let Some(value) = fields.get("soft") {
        let item = message!("scene-item-soft", body = fields.item.clone());
        let fields = Fields::new(value, item, "stiffness damping", fields.names)?;
        let soft = body.soft.insert(Soft::new(fields.needed("stiffness", Fields::number)?));
        soft.damping = fields.number("damping")?.unwrap_or(soft.damping);
    }
    Ok(body)
}

fn shape(fields: &Fields<'_>) -> Read<Shape> {
    let name = fields.needed("shape", Fields::text)?.trim().to_ascii_lowercase();
    let (own, other) = match name.as_str() {
        "disc" => ("radius", "size"),
        "box" => ("size", "radius"),
        _ => return Err(fields.wrong("shape", "shape")),
    };
    if fields.get(other).is_some() {
        let item = fields.item.clone();
        return Err(message!(
            "scene-other-shape",
            item = item,
            shape = name,
            own = own,
            other = other
        ));
    }
    Ok(match own {
        "radius" => Shape::Disc { radius: fields.needed(own, Fields::number)? },
        _ => Shape::Box { size: fields.needed(own, Fields::vector)? },
    })
}

fn end(fields: &Fields<'_>, field: &str) -> Read<Option<End>> {
    match fields.get(field) {
        Some(Value::String(name)) => Ok(Some(End::Body(name.clone()))),
        Some(Value::Array(_)) | None => Ok(fields.vector(field)?.map(End::Point)),
        Some(_) => Err(fields.wrong(field, "end")),
    }
}
