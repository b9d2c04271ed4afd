//! The Sudoku of ipuz, whose `kind` names the variant.

use pocketcade_sudoku_solver::{Grid, Rules};
use pocketcade_words::{Message, message};
use serde_json::Value;

use crate::cells::excerpt;
use crate::error::{bad_field, lacked, not_a_cell, not_square};
use crate::json::tree::{is_set, items, whole_number};
use crate::shapes::{self, fault};

const KINDS: [&str; 7] = [
    "sudoku",
    "wordoku",
    "latinsquare",
    "diagonalsudoku",
    "hypersudoku",
    "jigsawsudoku",
    "killersudoku",
];
/// The styles of a cell that are rules.
const SIGNS: [&str; 3] = ["lessthan", "greaterthan", "equal"];

pub(crate) fn is_meant(file: &Value) -> bool {
    addresses(file).chain(file["version"].as_str()).any(|address| address.contains("ipuz.org/"))
}

pub(crate) fn read(file: &Value) -> Result<Grid, Message> {
    let kinds = Vec::from_iter(addresses(file).map(last_name));
    let others = kinds.iter().copied().filter(|kind| !KINDS.contains(kind));
    let others = Vec::from_iter(others.chain(SIGNS.into_iter().filter(|it| has_key(file, it))));
    if !others.is_empty() {
        return Err(lacked(&others));
    }
    let rows = items(&file["puzzle"]);
    if let Some(row) = rows.iter().map(items).find(|row| row.len() != rows.len()) {
        return Err(not_square(rows.len(), row.len()));
    }
    let rules = rules(file, &kinds, shapes::lines(rows.len())?)?;
    let givens = rows.iter().flat_map(items).map(|cell| given(cell, file));
    shapes::filled(rules, &givens.collect::<Result<Vec<_>, _>>()?)
}

fn addresses(file: &Value) -> impl Iterator<Item = &str> {
    items(&file["kind"]).iter().chain([&file["kind"]]).filter_map(Value::as_str)
}

/// Such as `killersudoku` of `http://ipuz.org/sudoku/killersudoku#1`.
fn last_name(address: &str) -> &str {
    let path = address.split('#').next().unwrap_or_default().trim_end_matches('/');
    path.rsplit('/').next().unwrap_or_default()
}

fn has_key(value: &Value, key: &str) -> bool {
    let members = value.as_object().into_iter().flat_map(|object| object.values());
    is_set(&value[key]) || members.chain(items(value)).any(|inner| has_key(inner, key))
}

fn rules(file: &Value, kinds: &[&str], mut rules: Rules) -> Result<Rules, Message> {
    let (size, is_jigsaw) = (rules.size(), kinds.contains(&"jigsawsudoku"));
    let cells = |key, group| cells(group, size).ok_or_else(|| bad_field(key));
    let zones = items(&file["zones"]).iter().map(|zone| cells("zones", zone));
    let mut zones: Vec<_> = zones.collect::<Result<_, _>>()?;
    for cage in items(&file["cages"]) {
        if is_set(&cage["operator"]) && cage["operator"] != "+" {
            return Err(lacked(&["calcudoku"]));
        }
        match &cage["value"] {
            Value::Null => zones.push(cells("cages", cage)?),
            sum => {
                let sum = whole_number(sum).and_then(|sum| sum.try_into().ok());
                let sum = Some(sum.ok_or_else(|| bad_field("cages"))?);
                rules = rules.with_cage(&cells("cages", cage)?, sum).map_err(fault)?;
            }
        }
    }
    let may_be_regions = file["boxes"].is_null() && zones.len() >= size.into();
    let lacks_boxes =
        is_jigsaw || !file["boxes"].as_bool().unwrap_or(!kinds.contains(&"latinsquare"));
    if !lacks_boxes && !may_be_regions {
        rules = shapes::with_usual_boxes(rules)?;
    }
    if kinds.contains(&"diagonalsudoku") {
        rules = shapes::with_diagonals(rules);
    }
    let has_own_windows = zones.iter().any(|cells| cells.len() == usize::from(size)) && size != 9;
    if kinds.contains(&"hypersudoku") && !has_own_windows {
        rules = rules.with_windows().map_err(fault)?;
    }
    rules = shapes::with_groups(rules, zones)?;
    match rules.region_of(0) {
        None if is_jigsaw => Err(message!("puzzles-rule-unstated", rule = "jigsaw")),
        _ if kinds.contains(&"killersudoku") && rules.cages().is_empty() => {
            Err(message!("puzzles-rule-unstated", rule = "killer"))
        }
        None if !lacks_boxes => shapes::with_usual_boxes(rules),
        _ => Ok(rules),
    }
}

/// The `cells` and the `rect` of a zone or a cage. Each place is a column and a row.
fn cells(group: &Value, size: u8) -> Option<Vec<u8>> {
    let numbers = |list: &Value| items(list).iter().map(whole_number).collect::<Option<Vec<_>>>();
    let place = |place: &Value| match numbers(place)?[..] {
        [column, row] => shapes::cell_at(row, column, size),
        _ => None,
    };
    let mut cells: Vec<u8> = items(&group["cells"]).iter().map(place).collect::<Option<_>>()?;
    if let [left, top, right, bottom] = numbers(&group["rect"])?[..] {
        shapes::cell_at(bottom, right, size)?;
        for row in top..=bottom {
            for column in left..=right {
                cells.push(shapes::cell_at(row, column, size)?);
            }
        }
    }
    (!cells.is_empty()).then_some(cells)
}

/// A character counts by its place in the file's `charset`.
fn given(cell: &Value, file: &Value) -> Result<u16, Message> {
    let cell = match cell {
        Value::Object(_) => ["given", "cell"].iter().find_map(|key| cell.get(key)),
        _ => Some(cell),
    };
    let Some(cell) = cell.filter(|it| !it.is_null() && **it != file["empty"]) else { return Ok(0) };
    let text = cell.as_str().map_or_else(|| cell.to_string(), str::to_owned);
    let mut charset = file["charset"].as_str().unwrap_or("123456789ABCDEFG").chars().take(16);
    let is_default_empty = *cell == 0 && file["empty"].is_null();
    let place = charset.position(|letter| text.chars().eq([letter]) && !is_default_empty);
    let number = || if text.is_empty() { Some(0) } else { text.parse().ok() };
    place.map(|place| place as u16 + 1).or_else(number).ok_or_else(|| not_a_cell(excerpt(&text)))
}
