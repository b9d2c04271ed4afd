//! Changes to a scene file's JSON.

use pocketcade_bodies::{End, Link, Scene};
use serde_json::{Map, Value, json};

use crate::file::Setup;

/// Changes that are made together, each a JSON pointer and its new value.
///
/// `null` removes what is there, and a pointer that ends in `/-` adds to a list.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Edit(pub(crate) Map<String, Value>);

impl Edit {
    /// The same with one more change.
    pub(crate) fn set(mut self, pointer: impl Into<String>, value: impl Into<Value>) -> Edit {
        self.0.insert(pointer.into(), value.into());
        self
    }

    /// The same, and then the changes that turn the file `from` into `to`.
    pub(crate) fn towards(self, from: &Value, to: &Value) -> Edit {
        let fields = [from, to].into_iter().filter_map(Value::as_object).flat_map(Map::keys);
        let changed = fields.filter(|field| from[field] != to[field]);
        changed.fold(self, |edit, field| edit.set(format!("/{field}"), to[field].clone()))
    }

    /// Removes a body, with the links that end on it. A rope that went around it stays.
    pub(crate) fn remove_body(scene: &Scene, index: usize) -> Edit {
        let (name, mut edit) = (&scene.bodies[index].name, Edit::default());
        for (rope, at) in scene.ropes.iter().zip(0..).filter(|(it, _)| it.around.contains(name)) {
            let rest: Vec<_> = rope.around.iter().filter(|own| *own != name).collect();
            edit = edit.set(format!("/ropes/{at}/around"), json!(rest));
        }
        let holds = |&link: &Link| ends_of(scene, link).iter().any(|end| end.body() == Some(name));
        let links: Vec<_> = scene.links().filter(holds).collect();
        // The later ones go first, so that the others keep their places.
        let edit =
            links.into_iter().rev().fold(edit, |edit, it| edit.set(link_pointer(it), Value::Null));
        edit.set(format!("/bodies/{index}"), Value::Null)
    }

    /// Renames a body, also in the links that name it.
    pub(crate) fn rename_body(scene: &Scene, index: usize, name: &str) -> Edit {
        let (old, mut pointers) = (&scene.bodies[index].name, Vec::new());
        for link in scene.links() {
            let ends = ends_of(scene, link).into_iter().enumerate();
            for (side, end) in ends.filter(|(_, end)| end.body() == Some(old)) {
                let field = match (link, end) {
                    (Link::Hinge(_), _) => ["bodies/0", "bodies/1"],
                    (_, End::On { .. }) => ["from/body", "to/body"],
                    _ => ["from", "to"],
                };
                pointers.push(format!("{}/{}", link_pointer(link), field[side]));
            }
        }
        for (at, rope) in scene.ropes.iter().enumerate() {
            let places = rope.around.iter().zip(0..).filter(|(own, _)| *own == old);
            pointers.extend(places.map(|(_, place)| format!("/ropes/{at}/around/{place}")));
        }
        pointers.push(format!("/bodies/{index}/name"));
        pointers.into_iter().fold(Edit::default(), |edit, pointer| edit.set(pointer, name))
    }

    /// The changed JSON, or the pointer that leads nowhere.
    pub(crate) fn apply(&self, setup: &Setup) -> Result<Value, &str> {
        let mut source = setup.source.clone();
        for (pointer, value) in &self.0 {
            change(&mut source, pointer, value).ok_or(pointer.as_str())?;
        }
        Ok(source)
    }

    /// The body that it has moved to give a rod another length, and how far.
    pub(crate) fn moved_by_rod(&self, before: &Scene, after: &Scene) -> Option<(String, f64)> {
        self.0
            .keys()
            .find(|pointer| pointer.starts_with("/rods/") && pointer.ends_with("/length"))?;
        let mut bodies = before.bodies.iter().zip(&after.bodies);
        let (old, new) = bodies.find(|(old, new)| old.name == new.name && old.at != new.at)?;
        Some((new.name.clone(), (new.at - old.at).length()))
    }

    /// Whether it changes the room or what that holds.
    pub(crate) fn is_physical(&self) -> bool {
        self.0
            .keys()
            .any(|pointer| Setup::PHYSICS.contains(&pointer.split('/').nth(1).unwrap_or("")))
    }
}

/// Where a link is in a scene's JSON.
pub(crate) fn link_pointer(link: Link) -> String {
    match link {
        Link::Spring(index) => format!("/springs/{index}"),
        Link::Rod(index) => format!("/rods/{index}"),
        Link::Rope(index) => format!("/ropes/{index}"),
        Link::Hinge(index) => format!("/hinges/{index}"),
    }
}

pub(crate) fn ends_of(scene: &Scene, link: Link) -> [End; 2] {
    match link {
        Link::Spring(index) => scene.springs[index].ends.clone(),
        Link::Rod(index) => scene.rods[index].ends.clone(),
        Link::Rope(index) => scene.ropes[index].ends.clone(),
        Link::Hinge(index) => scene.hinges[index].ends(),
    }
}

/// A ready scene after `edit`, without the sliders that no longer move anything in it. Each becomes
/// a value under `let`, so that the formulas which name it still read.
pub(crate) fn without_idle_sliders(setup: Setup, edit: &Edit) -> Setup {
    if setup.origin().is_none() || !edit.is_physical() {
        return setup;
    }
    let mut source = setup.source.clone();
    let sliders = setup.lesson.sliders.iter().enumerate().rev();
    for (index, slider) in sliders.filter(|&(index, _)| is_idle(&setup, index)) {
        let others = source["let"].as_object().cloned().unwrap_or_default();
        source["let"] =
            [(slider.name.clone(), json!(slider.value))].into_iter().chain(others).collect();
        change(&mut source, &format!("/sliders/{index}"), &Value::Null);
    }
    if source == setup.source { setup } else { Setup::from_source(source).unwrap_or(setup) }
}

/// Whether the scene is the same with this slider at an end of its range where it does not stand.
fn is_idle(setup: &Setup, index: usize) -> bool {
    let slider = &setup.lesson.sliders[index];
    let (&low, &high) = (slider.range.start(), slider.range.end());
    let other = if slider.value < high { high } else { low };
    let source = Edit::default().set(format!("/sliders/{index}/value"), other).apply(setup).ok();
    source.and_then(|it| Setup::from_source(it).ok()).is_some_and(|it| it.scene() == setup.scene())
}

fn change(source: &mut Value, pointer: &str, value: &Value) -> Option<()> {
    let (parent, last) = pointer.rsplit_once('/')?;
    if last == "-" && source.pointer(parent).is_none() {
        change(source, parent, &json!([]))?;
    }
    match (source.pointer_mut(parent)?, value) {
        (Value::Object(fields), Value::Null) => drop(fields.shift_remove(last)),
        (Value::Object(fields), _) => drop(fields.insert(last.into(), value.clone())),
        (Value::Array(list), _) if last == "-" => list.push(value.clone()),
        (Value::Array(list), Value::Null) => {
            drop(list.remove(last.parse().ok().filter(|at| *at < list.len())?))
        }
        (Value::Array(list), _) => *list.get_mut(last.parse::<usize>().ok()?)? = value.clone(),
        _ => return None,
    }
    Some(())
}
