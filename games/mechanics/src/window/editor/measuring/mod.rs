//! Measurements that are put together from lists, and read back from their formulas.

mod choices;
mod laws;
mod setting;
#[cfg(test)]
mod tests;

use pocketcade_bodies::{Link, Scene};
use pocketcade_console::program::{Value, json};
use pocketcade_ui::words::say;

pub(super) use self::choices::{WHATS, WHENS, What, When};
pub(super) use self::laws::Law;
use self::setting::{Setting, bodies_of};
use super::grid::Grid;
use super::names::free_name;
use super::sliders::{Dial, primed};
use super::snap::is_pulley;
use super::thing::Thing;
use crate::edit::{Edit, link_pointer};
use crate::file::spelling;
use crate::game::Mechanics;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Measurement {
    pub(super) what: &'static What,
    /// The body whose motion gives the moment.
    pub(super) body: usize,
    /// The link that is measured, if one is.
    pub(super) link: Option<Link>,
    pub(super) when: &'static When,
    /// The seconds or the metres of a moment that has them.
    pub(super) number: f64,
}

impl Measurement {
    /// Of the first body or link that it suits, at the moment that a class would most likely choose.
    pub(super) fn first(game: &Mechanics, what: &'static What) -> Option<Self> {
        let (world, scene) = (&game.setup.start, game.setup.scene());
        let blank = Measurement { what, body: 0, link: None, when: &WHENS[0], number: 0.0 };
        let all = Self::subjects(scene, what).into_iter().filter_map(|it| blank.about(scene, it));
        let own = all.min_by_key(|it| is_pulley(scene, &scene.bodies[it.body]))?;
        let key = Setting::of(world, own.body).usual_moment(what.key);
        Some(own.at(scene, WHENS.iter().find(|when| when.key == key)?))
    }

    /// The bodies or the links of which `what` can be measured.
    pub(super) fn subjects(scene: &Scene, what: &What) -> Vec<Thing> {
        let suits = |thing: &Thing| match *thing {
            Thing::Body(index) => !what.is_of_link() && !scene.bodies[index].fixed,
            Thing::Link(link) => {
                let has_it = what.key == "tension" || matches!(link, Link::Spring(_));
                what.is_of_link() && has_it && bodies_of(scene, link).next().is_some()
            }
            Thing::Track(_) => false,
        };
        Thing::all(scene).filter(suits).collect()
    }

    pub(super) fn about(self, scene: &Scene, subject: Thing) -> Option<Self> {
        Some(match subject {
            Thing::Link(link) => {
                Self { body: bodies_of(scene, link).next()?, link: Some(link), ..self }
            }
            other => Self { body: other.body()?, link: None, ..self },
        })
    }

    pub(super) fn at(self, scene: &Scene, when: &'static When) -> Self {
        let (grid, start) = (Grid::of(scene), scene.bodies[self.body].at);
        let number = match when.key {
            "after" => 0.3 * scene.pace,
            "gone" => grid.steps(20.0),
            "passes" => grid.size(start.x + grid.steps(20.0)),
            _ => 0.0,
        };
        Measurement { when, number, ..self }
    }

    pub(super) fn subject(self) -> Thing {
        self.link.map_or(Thing::Body(self.body), Thing::Link)
    }

    /// The choices that give this entry of `predictions`, unless it was written by hand.
    pub(super) fn read(scene: &Scene, entry: &Value) -> Option<Self> {
        let (measure, moment) = (entry["measure"].as_str()?, entry["when"].as_str()?);
        let number = moment.trim_start_matches(['=', '(']).split([' ', ')']).next()?.parse();
        let all = WHATS.iter().flat_map(|what| Self::moments(what).map(move |when| (what, when)));
        let mut all = all.filter(|_| entry.get("count").is_none());
        all.find_map(|(what, when)| {
            let number = when.unit.and(number.clone().ok()).unwrap_or_default();
            let blank = Measurement { what, body: 0, link: None, when, number };
            let mut all =
                Self::subjects(scene, what).into_iter().filter_map(|it| blank.about(scene, it));
            all.find(|it| {
                it.filled(scene, what.formula, None) == measure
                    && it.filled(scene, when.formula, None) == moment
            })
        })
    }

    /// The time after a whole swing is the period, and no other time is.
    pub(super) fn moments(what: &What) -> impl Iterator<Item = &'static When> {
        WHENS.iter().filter(move |when| match what.key {
            "time" => !when.is_cycle() && when.key != "after",
            "period" => when.is_cycle(),
            _ => true,
        })
    }

    /// The school's formulas for it.
    pub(super) fn laws(self, game: &Mechanics) -> Vec<Law> {
        laws::laws([Setting::of(&game.setup.start, self.body).key, self.what.key, self.when.key])
    }

    /// Writes it as the prediction with this index, which may be a new one. What was typed for an
    /// old one stays for as long as it measures the same.
    pub(super) fn write(self, game: &Mechanics, index: usize, law: Option<Law>) -> Edit {
        let (setup, scene) = (&game.setup, game.setup.scene());
        let (old, setting) =
            (&setup.source["predictions"][index], Setting::of(&setup.start, self.body));
        let was = Self::read(scene, old).filter(|it| it.what == self.what);
        let mut entry = was.map_or_else(|| self.blank(game, old), |_| old.clone());
        entry["measure"] = self.filled(scene, self.what.formula, None).into();
        entry["when"] = self.filled(scene, self.when.formula, None).into();
        if let Some(law) = law {
            let value = self.filled(scene, law.value, Some(&setting));
            (entry["law"], entry["value"]) = (law.written.into(), value.into());
        } else if let Some(fields) = entry.as_object_mut().filter(|_| laws::has(&old["law"])) {
            fields.retain(|field, _| field != "law" && field != "value");
        }

        // A pendulum that hangs straight would never reach the moment.
        let swing = setting.link.filter(|_| {
            old.is_null()
                && self.when.key != "after"
                && scene.bodies[self.body].velocity.length() == 0.0
        });
        let mut edit =
            swing.and_then(|link| primed(game, &Dial::Swing(link, 1.0))).unwrap_or_default();
        for link in self.link.into_iter().chain(law.and(setting.link)) {
            if scene.name_of(link).is_none() {
                edit = edit.set(format!("{}/name", link_pointer(link)), link_name(scene, link));
            }
        }
        if !old.is_null() && setup.source.get("ask") == old.get("name") && old.get("name").is_some()
        {
            edit = edit.set("/ask", entry["name"].clone());
        }
        edit.set(
            if old.is_null() { "/predictions/-".into() } else { format!("/predictions/{index}") },
            entry,
        )
    }

    fn blank(self, game: &Mechanics, old: &Value) -> Value {
        let name = match old["name"] == self.what.name {
            true => self.what.name.to_owned(),
            false => free_name(&game.setup, self.what.name),
        };
        let label = say!("mechanics-what", what = self.what.key);
        json!({"name": name, "label": label, "unit": self.what.unit})
    }

    /// A formula of the lists as a scene file has it. A law also needs the `setting`.
    fn filled(self, scene: &Scene, formula: &str, setting: Option<&Setting>) -> String {
        let body = |index: usize| spelling(&scene.bodies[index].name);
        let link = self.link.or(setting.and_then(|it| it.link));
        let number = self.number.to_string();
        let mut text = format!("={formula}");
        for (short, long) in laws::SHORTHANDS.into_iter().filter(|_| setting.is_some()) {
            text = text.replace(short, long);
        }
        text.replace('#', &number)
            .replace("{B}", &body(self.body))
            .replace("{O}", &setting.and_then(|it| it.other).map(body).unwrap_or_default())
            .replace("{L}", &link.map(|it| spelling(&link_name(scene, it))).unwrap_or_default())
    }
}

/// Its own name, or the one that it is given so that a formula can name it.
fn link_name(scene: &Scene, link: Link) -> String {
    let (kind, number) = Thing::Link(link).kind_and_number();
    let mut names = (number..).map(|number| format!("{kind}{number}"));
    let own = scene.name_of(link).map(str::to_owned);
    own.or_else(|| names.find(|name| scene.find_link(name).is_none())).unwrap_or_default()
}
