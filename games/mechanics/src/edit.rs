//! Changes to a scene file's JSON.

use pocketcade_bodies::{End, Scene, Vector};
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

    /// A point or a pair of numbers as a scene file has it, to a hundredth of a millimetre.
    pub(crate) fn pair(Vector { x, y }: Vector) -> Value {
        json!([x, y].map(|number| libm::round(number * 1e5) / 1e5 + 0.0))
    }

    /// Removes a body, with the springs and rods that end on it.
    pub(crate) fn remove_body(scene: &Scene, index: usize) -> Edit {
        let links = Edit::links_of(scene, index).into_iter().rev();
        let edit = links.fold(Edit::default(), |edit, (link, _)| edit.set(link, Value::Null));
        edit.set(format!("/bodies/{index}"), Value::Null)
    }

    /// Renames a body, and the ends that name it.
    pub(crate) fn rename_body(scene: &Scene, index: usize, name: &str) -> Edit {
        let links = Edit::links_of(scene, index).into_iter();
        let edit = links
            .fold(Edit::default(), |edit, (link, end)| edit.set(format!("{link}/{end}"), name));
        edit.set(format!("/bodies/{index}/name"), name)
    }

    /// The pointer to each spring and rod that ends on a body, with the field of that end.
    fn links_of(scene: &Scene, index: usize) -> Vec<(String, &'static str)> {
        let Some(own) = scene.bodies.get(index).map(|body| End::Body(body.name.clone())) else {
            return Vec::new();
        };
        let springs = scene.springs.iter().enumerate().map(|(at, it)| ("springs", at, &it.ends));
        let rods = scene.rods.iter().enumerate().map(|(at, it)| ("rods", at, &it.ends));
        let held = springs.chain(rods).filter_map(|(list, at, ends)| {
            let end = ends.iter().position(|end| *end == own)?;
            Some((format!("/{list}/{at}"), ["from", "to"][end]))
        });
        held.collect()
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

/// A ready scene after `edit`, without the sliders that no longer move anything in it. Each becomes
/// a value under `let`, so that the formulas which name it still read.
pub(crate) fn without_idle_sliders(setup: Setup, edit: &Edit) -> Setup {
    if setup.origin().is_none() || !edit.is_physical() {
        return setup;
    }
    let mut source = setup.source.clone();
    for (index, slider) in setup.lesson.sliders.iter().enumerate().rev() {
        let other = if slider.value < *slider.range.end() {
            slider.range.end()
        } else {
            slider.range.start()
        };
        let moved =
            Edit::default().set(format!("/sliders/{index}/value"), *other).apply(&setup).ok();
        if moved
            .and_then(|it| Setup::from_source(it).ok())
            .is_some_and(|it| it.scene() == setup.scene())
        {
            let others = source["let"].as_object().cloned().unwrap_or_default();
            source["let"] =
                [(slider.name.clone(), json!(slider.value))].into_iter().chain(others).collect();
            change(&mut source, &format!("/sliders/{index}"), &Value::Null);
        }
    }
    if source == setup.source { setup } else { Setup::from_source(source).unwrap_or(setup) }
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
