//! The springs, rods, ropes and hinges of a scene file.

use pocketcade_bodies::{End, Hinge, Item, Rod, Rope, Scene, Spring};
use pocketcade_words::message;
use serde_json::Value;

use super::fields::{Fields, Read};
use crate::words::item;

pub(super) fn read(file: &Fields<'_>, scene: &mut Scene) -> Read<()> {
    let list = |list, kind: fn(usize) -> Item, known| -> Read<Vec<_>> {
        let entries = file.list(list, 200)?;
        entries.map(|(value, number)| file.part(value, item(&kind(number)), known)).collect()
    };
    for fields in list("springs", Item::Spring, "from to stiffness length damping | name")? {
        scene.springs.push(spring(&fields)?);
    }
    for fields in list("rods", Item::Rod, "from to length | name")? {
        let (name, length) = (fields.text("name")?, fields.number("length")?);
        scene.rods.push(Rod { name, ends: ends(&fields)?, length });
    }
    for fields in list("ropes", Item::Rope, "name from around to length bounce")? {
        scene.ropes.push(rope(&fields)?);
    }
    for fields in list("hinges", Item::Hinge, "name bodies at torque damping motor")? {
        scene.hinges.push(hinge(&fields)?);
    }
    Ok(())
}

fn spring(fields: &Fields<'_>) -> Read<Spring> {
    let [from, to] = ends(fields)?;
    let mut spring = Spring::new(from, to, fields.needed("stiffness", Fields::number)?);
    spring.name = fields.text("name")?;
    spring.length = fields.number("length")?;
    spring.damping = fields.number("damping")?.unwrap_or(spring.damping);
    Ok(spring)
}

fn rope(fields: &Fields<'_>) -> Read<Rope> {
    let [from, to] = ends(fields)?;
    let mut rope = Rope::new(from, to);
    rope.name = fields.text("name")?;
    rope.around = fields.texts("around")?.unwrap_or_default();
    rope.length = fields.number("length")?;
    rope.bounce = fields.number("bounce")?.unwrap_or(rope.bounce);
    Ok(rope)
}

fn hinge(fields: &Fields<'_>) -> Read<Hinge> {
    let bodies = fields.needed("bodies", Fields::texts)?;
    let ([body] | [body, _]) = &bodies[..] else { return Err(fields.wrong("bodies", "hinged")) };
    let mut hinge = Hinge::new(body, fields.needed("at", Fields::vector)?);
    hinge.name = fields.text("name")?;
    hinge.other = bodies.get(1).cloned();
    hinge.torque = fields.drive("torque")?.unwrap_or(hinge.torque);
    hinge.damping = fields.number("damping")?.unwrap_or(hinge.damping);
    hinge.motor = fields.number("motor")?;
    Ok(hinge)
}

fn ends(fields: &Fields<'_>) -> Read<[End; 2]> {
    Ok([fields.needed("from", end)?, fields.needed("to", end)?])
}

fn end(fields: &Fields<'_>, field: &str) -> Read<Option<End>> {
    match fields.get(field) {
        Some(Value::String(name)) => Ok(Some(End::Body(name.clone()))),
        Some(Value::Array(_)) | None => Ok(fields.vector(field)?.map(End::Point)),
        Some(value @ Value::Object(_)) => {
            let item = message!("scene-item-end", field = field, link = fields.item.clone());
            let on = fields.part(value, item, "| body at")?;
            let body = on.needed("body", Fields::text)?;
            Ok(Some(End::On { body, at: on.needed("at", Fields::vector)? }))
        }
        Some(_) => Err(fields.wrong(field, "end")),
    }
}
