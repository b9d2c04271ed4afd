//! The rules that JSON of no known format declares beside its grid. Each is kept or refused.

use json_event_parser::JsonEvent;
use pocketcade_sudoku_solver::{Grid, Rule};
use pocketcade_words::{Message, message};
use serde_json::Value;

use super::tree::{self, Event, is_set, items};
use crate::error::lacked;
use crate::large;
use crate::rule_names::{Naming, foreign_in_prose, has, naming, words};
use crate::{region_map, shapes};

/// The last words of keys whose every value is a rule.
const LISTS_RULES: &str = "variant variants variation constraint constraints rule rules ruleset";
/// Those of keys whose value may be a rule, or something else such as `daily`.
const MAY_NAME_RULE: &str = "type kind mode gametype puzzletype sudokutype gamemode category";
/// Words of keys whose value is groups of cells.
const GROUPS: &str = "cage cages killercage killercages killer region regions regionmap jigsaw \
    irregular extraregion extraregions extra windows diagonals";
/// Keys whose value may be regions, or the boxes of an ordinary grid.
const MAY_BE_REGIONS: &str = "boxes blocks areas zones groups houses layout shapes";
/// A longer value is prose, and no name.
const LONGEST_NAME: usize = 4;

#[derive(Default)]
pub(super) struct Declared {
    rules: Vec<Rule>,
    map: Option<Grid>,
}

impl Declared {
    pub(super) fn is_empty(&self) -> bool {
        self.rules.is_empty() && self.map.is_none()
    }

    pub(super) fn take_map(&mut self) -> Option<Grid> {
        self.map.take()
    }

    pub(super) fn extend(&mut self, inner: Self) {
        self.rules.extend(inner.rules);
        self.map = inner.map.or(self.map.take());
    }

    /// Takes a member of an object. Returns whether it is a region map, and so no puzzle.
    pub(super) fn add(&mut self, key: &str, events: &[Event]) -> Result<bool, Message> {
        let words = words(key);
        if let Some(map) = map(events).filter(|_| !words.iter().any(|word| word.contains("cage"))) {
            self.map = Some(map);
            return Ok(true);
        }
        let ends_in = |list| words.last().is_some_and(|word| has(list, word));
        if ends_in(LISTS_RULES) || ends_in(MAY_NAME_RULE) {
            self.add_names(&tree::build(events), ends_in(LISTS_RULES))?;
        }
        let naming = naming(key);
        let is_rule = !matches!(&naming, Naming::Unknown) && naming != Naming::Rules(Vec::new());
        if !(is_rule || names_groups(key) || ends_in(MAY_BE_REGIONS)) {
            return Ok(false);
        }
        let value = tree::build(events);
        let is_group =
            |it: &Value| it.get("cells").is_some() || items(it).len() >= 4 && !it[0].is_number();
        match &value {
            // A key `x` may be a coordinate.
            _ if !is_set(&value) || key.len() == 1 && value != true => {}
            Value::Array(_) | Value::Object(_) if naming == Naming::Foreign => {
                return Err(lacked(&[key]));
            }
            // Lists of cells count from 0 or from 1, by rows or by columns, and none says how.
            Value::Array(_) | Value::Object(_) => {
                if is_rule || names_groups(key) || items(&value).iter().any(is_group) {
                    return Err(message!("puzzles-json-groups", key = Message::quoted(key)));
                }
            }
            Value::String(text) if has("no none off", &text.to_lowercase()) => {}
            Value::String(text) if !has("true yes on both", &text.to_lowercase()) => {
                if is_rule || names_groups(key) && text.len() >= 16 {
                    return Err(message!("puzzles-json-groups", key = Message::quoted(key)));
                }
            }
            Value::Number(_) if value != 1 || !is_rule => {}
            _ => self.add_name(key, names_groups(key) && words.len() == 1)?,
        }
        Ok(false)
    }

    /// With `is_strict`, a name that is not known is refused too.
    fn add_names(&mut self, value: &Value, is_strict: bool) -> Result<(), Message> {
        match value {
            Value::String(text) if words(text).len() > LONGEST_NAME => {
                let is_own = |word: &String| has("diagonal diagonals cage cages windoku", word);
                let own = || words(text).into_iter().find(is_own);
                match (foreign_in_prose(text), own()) {
                    (Some(name), _) => Err(lacked(&[name])),
                    (_, Some(name)) => Err(message!("puzzles-rule-unstated", rule = name)),
                    _ => Ok(()),
                }
            }
            Value::String(name) => self.add_name(name, is_strict),
            Value::Array(names) => names.iter().try_for_each(|it| self.add_names(it, is_strict)),
            _ if let Some(name) = ["type", "name", "kind"].iter().find_map(|it| value.get(it)) => {
                self.add_names(name, is_strict)
            }
            Value::Object(members) => members.iter().try_for_each(|(key, value)| match value {
                Value::Bool(true) => self.add_name(key, is_strict),
                // Regions and cages are judged when their own member is taken.
                Value::Array(list) if !list.is_empty() && !names_groups(key) => {
                    self.add_name(key, is_strict)
                }
                _ => Ok(()),
            }),
            _ => Ok(()),
        }
    }

    fn add_name(&mut self, name: &str, is_strict: bool) -> Result<(), Message> {
        match naming(name) {
            Naming::Rules(rules) => self.rules.extend(rules),
            Naming::Unknown if !is_strict => {}
            Naming::Unknown | Naming::Foreign => return Err(lacked(&[name])),
        }
        Ok(())
    }

    pub(super) fn apply(&self, grid: &Grid) -> Result<Grid, Message> {
        let grid = self.map.as_ref().map_or(Ok(grid.clone()), |it| region_map::join(grid, it))?;
        let mut rules = grid.rules().clone();
        for &rule in &self.rules {
            rules = match rule {
                Rule::X => shapes::with_diagonals(rules),
                _ if rules.names().contains(&rule) => rules,
                Rule::Windoku => rules.with_windows().map_err(shapes::fault)?,
                Rule::Jigsaw if self.map.is_some() => rules,
                _ => return Err(message!("puzzles-rule-unstated", rule = rule.to_string())),
            };
        }
        Ok(grid.clone().with_rules(rules).unwrap_or(grid))
    }
}

/// Whether `key` says that its value is groups of cells.
pub(super) fn names_groups(key: &str) -> bool {
    words(key).iter().any(|word| has(GROUPS, word))
}

/// The region map that a value is, as one string, as rows, or as a list of labels.
fn map(events: &[Event]) -> Option<Grid> {
    let mut labels = Vec::new();
    for (event, _) in events {
        match event {
            JsonEvent::StartArray | JsonEvent::EndArray => {}
            JsonEvent::String(text) | JsonEvent::Number(text)
                if labels.len() < Grid::MOST_CELLS =>
            {
                labels.extend(large::split(text)?.into_iter().map(|symbol| symbol.value()));
            }
            _ => return None,
        }
    }
    region_map::of_labels(&labels)
}
