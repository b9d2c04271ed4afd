//! Open Sudoku's collections, and the games that the app exports.

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::Message;
use quick_xml::events::BytesStart;

use super::attribute;
use crate::cells;
use crate::error::bad_xml;

/// The givens of a `<game>`.
pub(super) fn game(element: &BytesStart) -> Result<Grid, Message> {
    let data = attribute(element, "data")?.or(attribute(element, "cells_data")?);
    let data = data.ok_or_else(|| bad_xml("this game has no `data` attribute"))?;
    let mut cells: String = data.split_whitespace().collect();
    if cells.contains('|') {
        cells = exported(&data).ok_or_else(|| bad_xml("this game's `data` is damaged"))?;
    }
    cells::strict_grid(&cells)
}

/// After `version: N`, an exported cell is its value, its notes, and 1 if the player may change it.
fn exported(data: &str) -> Option<String> {
    let fields = data.split_whitespace().last()?.split('|').filter(|field| !field.is_empty());
    let fields: Vec<&str> = fields.take(81 * 8).collect();
    let per_cell =
        Some(fields.len() / 81).filter(|&count| count > 1 && count * 81 == fields.len())?;
    let given = |cell: &[&str]| match cell {
        [value, .., "0"] if value.len() == 1 => value.chars().next(),
        [.., "1"] => Some('.'),
        _ => None,
    };
    fields.chunks(per_cell).map(given).collect()
}
