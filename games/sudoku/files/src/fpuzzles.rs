//! The JSON of f-puzzles, which SudokuPad reads too.

use pocketcade_sudoku_solver::{Diagonal, Grid, HouseKind, Rules};
use pocketcade_words::{Message, message};
use serde_json::{Map, Value, json};

use crate::error::{bad_field, lacked, not_a_cell, not_square};
use crate::json::tree::{is_set, items, whole_number};
use crate::rule_names::foreign_in_prose;
use crate::shapes::{self, fault, usual_box};

const DIAGONALS: [(&str, Diagonal); 2] =
    [("diagonal+", Diagonal::Rising), ("diagonal-", Diagonal::Falling)];
/// The keys that are read, and those that only set up an editor. Any other is a rule or draws one.
const KNOWN: [&str; 10] = [
    "grid",
    "diagonal+",
    "diagonal-",
    "killercage",
    "extraregion",
    "solution",
    "metadata",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];
/// The keys of a cell that are no rule.
const KNOWN_IN_CELL: [&str; 9] = [
    "value",
    "given",
    "region",
    "c",
    "cArray",
    "highlight",
    "candidates",
    "centerPencilMarks",
    "cornerPencilMarks",
];

/// Whether `file` is meant as one of f-puzzles. Other programs keep cells in objects too.
pub(crate) fn is_meant(file: &Value) -> bool {
    let cells = || items(&file["grid"]).iter().flat_map(items);
    let keys = || cells().filter_map(Value::as_object).flat_map(Map::keys);
    let is_known = |key: &String| KNOWN_IN_CELL.contains(&&**key) || key == "givenPencilMarks";
    let has_only_values = keys().next().is_some() && keys().all(|key| key == "value");
    cells().next().is_some()
        && cells().all(Value::is_object)
        && (keys().any(|key| key == "given")
            || keys().all(is_known) && (file["size"].is_number() || !has_only_values))
}

pub(crate) fn read(file: &Value) -> Result<Grid, Message> {
    let rows = items(&file["grid"]);
    let size =
        if file["size"].is_null() { Some(rows.len() as u64) } else { whole_number(&file["size"]) };
    let mut rules = shapes::lines(size.ok_or_else(|| bad_field("size"))?.min(9999) as usize)?;
    let size = rules.size();
    if let Some(row) = rows.iter().map(items).find(|row| row.len() != rows.len()) {
        return Err(not_square(rows.len(), row.len()));
    } else if rows.len() != usize::from(size) {
        return Err(bad_field("size"));
    }
    let cells = Vec::from_iter(rows.iter().flat_map(items));
    refuse_other_rules(file, &cells)?;
    rules = with_regions(rules, &cells)?;
    for (_, diagonal) in DIAGONALS.into_iter().filter(|(key, _)| is_set(&file[key])) {
        rules = rules.with_diagonal(diagonal);
    }
    for key in ["killercage", "extraregion"].into_iter().filter(|key| is_set(&file[key])) {
        for group in file[key].as_array().ok_or_else(|| bad_field(key))? {
            let cells = items(&group["cells"]).iter().map(|name| cell(name.as_str()?, size));
            let cells: Vec<u8> = cells.collect::<Option<_>>().ok_or_else(|| bad_field(key))?;
            rules = match key {
                "killercage" => rules.with_cage(&cells, sum(&group["value"])?).map_err(fault)?,
                _ => shapes::with_extra(rules, &cells)?,
            };
        }
    }
    let given = |cell: &&Value| match &cell["value"] {
        value if !is_set(&cell["given"]) || !is_set(value) => Ok(0),
        value => small(value).ok_or_else(|| not_a_cell(crate::cells::excerpt(&value.to_string()))),
    };
    shapes::filled(rules, &cells.iter().map(given).collect::<Result<Vec<_>, _>>()?)
}

fn refuse_other_rules(file: &Value, cells: &[&Value]) -> Result<(), Message> {
    // SudokuPad keeps notes such as `msgcorrect: Well done` in cages that it does not draw.
    let is_note = |cage: &Value| cage["value"].as_str().is_some_and(|text| text.contains(": "));
    let is_rule = |(key, value): &(&String, &Value)| {
        let is_label = value.is_string() || value.is_number();
        let has_only_notes = *key == "cage" && items(value).iter().all(is_note);
        is_set(value) && !is_label && !has_only_notes && !KNOWN.contains(&key.as_str())
    };
    let entries = file.as_object().into_iter().flatten();
    let mut names = Vec::from_iter(entries.filter(is_rule).map(|(key, _)| key.clone()));
    let in_cells = ["givenPencilMarks", "cage"].into_iter();
    names.extend(in_cells.filter(|key| cells.iter().any(|it| is_set(&it[key]))).map(String::from));
    // A rule that needs no drawing may be stated in words alone.
    let texts = [&file["ruleset"], &file["metadata"]["rules"], &file["variant"], &file["type"]];
    let in_words = texts.into_iter().filter_map(Value::as_str).find_map(foreign_in_prose);
    names.extend(in_words.filter(|_| names.is_empty()));
    if names.is_empty() { Ok(()) } else { Err(lacked(&names)) }
}

/// A cell lies in its usual box unless it names a region, or `null` for none.
fn with_regions(rules: Rules, cells: &[&Value]) -> Result<Rules, Message> {
    let size = rules.size();
    let region = |(cell, keys): (u8, &&Value)| match keys.get("region") {
        None => Ok(Some(usual_region(cell, size))),
        Some(Value::Null) => Ok(None),
        Some(region) => {
            let label = small(region).and_then(|label| u8::try_from(label).ok());
            label.map(Some).ok_or_else(|| bad_field("region"))
        }
    };
    let regions: Vec<_> = (0..=u8::MAX).zip(cells).map(region).collect::<Result<_, _>>()?;
    match regions.iter().copied().collect::<Option<Vec<u8>>>() {
        Some(labels) if shapes::groups(&labels).iter().all(|it| it.len() == usize::from(size)) => {
            shapes::with_groups(rules, shapes::groups(&labels))
        }
        None if regions.iter().all(Option::is_none) => Ok(rules),
        _ => Err(message!("puzzles-regions", size = size)),
    }
}

/// Where no boxes tile the grid, the rows stand in for them.
fn usual_region(cell: u8, size: u8) -> u8 {
    let (rows, columns) = usual_box(size).unwrap_or((1, size));
    cell / size / rows * rows + cell % size / columns
}

fn cell(name: &str, size: u8) -> Option<u8> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    shapes::cell_at(row.parse().ok()?, column.parse().ok()?, size)
}

fn sum(value: &Value) -> Result<Option<u16>, Message> {
    let odd = || lacked(&[format!("killercage {}", value.as_str().unwrap_or_default())]);
    is_set(value).then(|| small(value).ok_or_else(odd)).transpose()
}

fn small(value: &Value) -> Option<u16> {
    whole_number(value)?.try_into().ok()
}

pub(crate) fn write(grid: &Grid) -> String {
    let (rules, size) = (grid.rules(), grid.size());
    let has_usual_boxes = grid.boxes().is_some() && grid.boxes() == usual_box(size);
    let cell = |cell: u8| {
        let mut keys = match grid.get(cell) {
            0 => json!({}),
            shape => json!({"value": shape, "given": true}),
        };
        if !has_usual_boxes {
            keys["region"] = json!(rules.region_of(cell).map(|house| house.index));
        }
        keys
    };
    let cells = Vec::from_iter(grid.indices().map(cell));
    let rows = Value::from_iter(cells.chunks(size.into()).map(<[Value]>::to_vec));
    let mut file = json!({"size": size, "grid": rows});
    for (key, _) in DIAGONALS.into_iter().filter(|&(_, diagonal)| rules.has_diagonal(diagonal)) {
        file[key] = true.into();
    }
    let group = |cells: &[u8], sum: Option<u8>| {
        let names = cells.iter().map(|cell| format!("R{}C{}", cell / size + 1, cell % size + 1));
        let mut keys = json!({"cells": Value::from_iter(names)});
        if let Some(sum) = sum {
            keys["value"] = sum.to_string().into();
        }
        keys
    };
    let cages = Value::from_iter(rules.cages().iter().map(|cage| group(cage.cells(), cage.sum)));
    let extras = rules.houses_of(HouseKind::Extra).iter();
    let extras = Value::from_iter(extras.map(|house| group(house.cells(), None)));
    for (key, groups) in [("killercage", cages), ("extraregion", extras)] {
        if is_set(&groups) {
            file[key] = groups;
        }
    }
    file.to_string()
}
