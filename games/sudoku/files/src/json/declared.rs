//! The rules that JSON of no known format declares beside its grid. Each is kept or refused.

use pocketcade_sudoku_solver::{Grid, Rule};
use pocketcade_words::{Message, message};
use serde_json::Value;

use super::tree::{self, Event, is_set, items};
use crate::error::lacked;
use crate::large::{self, Symbol};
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

    pub(super) fn extend(&mut self, inner: Self) {
        self.rules.extend(inner.rules);
        self.map = inner.map.or(self.map.take());
    }

    /// Takes a member of an object. Returns whether it is a region map, and so no puzzle.
    pub(super) fn add(&mut self, key: &str, events: &[Event]) -> Result<bool, Message> {
        let words = words(key);
        let ends_in = |list| words.last().is_some_and(|word| has(list, word));
        let (is_groups, naming) = (words.iter().any(|word| has(GROUPS, word)), naming(key));
        let is_rule = match &naming {
            Naming::Rules(rules) => !rules.is_empty(),
            other => matches!(other, Naming::Foreign),
        };
        if !(is_rule
            || is_groups
            || [LISTS_RULES, MAY_NAME_RULE, MAY_BE_REGIONS].map(ends_in).contains(&true))
        {
            return Ok(false);
        }
        let value = tree::build(events);
        let is_on = value == true || (value == 1 || value == "true") && key.len() > 1;
        if let Some(map) = map(&value) {
            self.map = Some(map);
            return Ok(true);
        } else if is_on {
            self.add_name(key, is_groups && words.len() == 1)?;
        } else if ends_in(LISTS_RULES) || ends_in(MAY_NAME_RULE) {
            self.add_names(&value, ends_in(LISTS_RULES))?;
        } else if is_set(&value) && (value.is_array() || value.is_object()) {
            // Lists of cells count from 0 or from 1, by rows or by columns, and none says how.
            let is_group = |it: &Value| items(it).len() >= 4 || it.get("cells").is_some();
            let is_nested = |it: &Value| it.is_object() || items(it).iter().any(Value::is_array);
            let are_groups = items(&value).iter().any(|it| is_group(it) && is_nested(it));
            match naming {
                _ if is_groups || ends_in(MAY_BE_REGIONS) && are_groups => {
                    return Err(message!("puzzles-json-groups", key = Message::quoted(key)));
                }
                Naming::Foreign => return Err(lacked(&[key])),
                Naming::Rules(rules) if key.len() > 1 => self.rules.extend(rules),
                _ => {}
            }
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
            Value::Object(members) => members.iter().try_for_each(|(key, value)| match value {
                Value::String(_) if has("type name kind", key) => self.add_names(value, is_strict),
                Value::Bool(true) => self.add_name(key, is_strict),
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

/// The region map that `value` is, as one string, as rows, or as a list of labels.
fn map(value: &Value) -> Option<Grid> {
    fn gather(value: &Value, labels: &mut Vec<u8>) -> Option<()> {
        let symbols = match value {
            Value::Array(items) => return items.iter().try_for_each(|it| gather(it, labels)),
            Value::String(text) => large::split(text)?,
            other => vec![Symbol::parse(&other.to_string())?],
        };
        // Past ASCII, no label is taken for an empty cell.
        labels.extend(symbols.into_iter().map(|symbol| 128 + symbol.value()));
        Some(())
    }
    let mut labels = Vec::new();
    gather(value, &mut labels)?;
    region_map::written(&labels)
}
