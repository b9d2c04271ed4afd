//! Finds the grids among the events of a JSON parser.

use json_event_parser::JsonEvent;
use pocketcade_sudoku_solver::Grid;
use pocketcade_words::Message;

use super::array::{Array, Part, Row, Sum, is_large_row};
use crate::cells::{self, all_cells, excerpt};
use crate::error::{AtLine, bad_json};
use crate::shelf::names_solutions;
use crate::{Puzzle, field, hodoku, large, link, sheet};

/// Keys under which other programs keep what is no grid of givens.
const NO_GIVENS: [&str; 5] = ["candidates", "notes", "marks", "history", "moves"];

/// A grid of a value.
pub(crate) enum Found {
    Puzzle(Puzzle),
    /// A full grid under a key such as `solution`.
    Solution(Puzzle),
}

/// What the keys above a value say that it is.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Role {
    Any,
    Solution,
    Ignored,
}

enum Frame {
    Array(Array),
    Object(Object),
}

#[derive(Default)]
struct Object {
    key: String,
    /// The last grid under one of its keys, which the next may turn out to be the start of.
    grid: Option<Puzzle>,
    position: Option<Row>,
    value: Option<u8>,
    is_fixed: Option<bool>,
}

pub(super) struct Values {
    /// The open arrays and objects, and the role of what is in each.
    frames: Vec<(Frame, Role)>,
    outer_role: Role,
    /// Whether there has been a key, a grid, or a row inside an array.
    pub(super) is_surely_data: bool,
}

impl Values {
    /// For a value that is given this `name`.
    pub(super) fn new(name: &str) -> Self {
        Self { frames: Vec::new(), outer_role: role_of(name), is_surely_data: false }
    }

    pub(super) fn event(
        &mut self,
        event: &JsonEvent<'_>,
        line: u64,
        found: &mut Vec<Found>,
    ) -> Result<(), Message> {
        let role = self.role();
        let sum = match event {
            JsonEvent::StartArray | JsonEvent::StartObject => {
                let frame = match event {
                    JsonEvent::StartArray => Frame::Array(Array::new(line)),
                    _ => Frame::Object(Object::default()),
                };
                self.frames.push((frame, role));
                return Ok(());
            }
            JsonEvent::EndArray | JsonEvent::EndObject => match self.frames.pop() {
                Some((Frame::Array(array), role)) if role != Role::Ignored => {
                    array.sum(self.is_in_array())?
                }
                Some((Frame::Object(object), _)) => Sum::Part(object.close(found)?),
                _ => Sum::Part(Part::Other),
            },
            JsonEvent::ObjectKey(key) => {
                if let Some((Frame::Object(object), _)) = self.frames.last_mut() {
                    object.key = key.to_string();
                }
                return Ok(());
            }
            JsonEvent::Boolean(is_true) => {
                if let Some((Frame::Object(object), _)) = self.frames.last_mut()
                    && object.key == "fixed"
                {
                    object.is_fixed = Some(*is_true);
                }
                Sum::Part(Part::Other)
            }
            JsonEvent::Null => Sum::Part(Part::Cell(b'.')),
            _ if role == Role::Ignored => Sum::Part(Part::Other),
            JsonEvent::Number(text) => number(text, line)?,
            JsonEvent::String(text) => {
                string(text, line, self.is_in_array()).map_err(|cause| cause.at(line))?
            }
        };
        match sum {
            Sum::Grid(line, grid) => self.add_grid(Puzzle::new(grid, line), found),
            Sum::Part(part) => self.add_part(part, line),
        }
        Ok(())
    }

    fn is_in_array(&self) -> bool {
        matches!(self.frames.last(), Some((Frame::Array(_), _)))
    }

    pub(super) fn ignores_next(&self) -> bool {
        self.role() == Role::Ignored
    }

    /// The role of the value that comes next.
    fn role(&self) -> Role {
        match self.frames.last() {
            Some((Frame::Object(object), Role::Any)) => role_of(&object.key),
            Some((_, role)) => *role,
            None => self.outer_role,
        }
    }

    fn add_grid(&mut self, puzzle: Puzzle, found: &mut Vec<Found>) {
        self.is_surely_data = true;
        if self.role() == Role::Solution && puzzle.grid.is_full() {
            return found.push(Found::Solution(puzzle));
        }
        let Some((Frame::Object(object), _)) = self.frames.last_mut() else {
            return found.push(Found::Puzzle(puzzle));
        };
        // Of a puzzle and the state of its play, the one with fewer shapes is the puzzle.
        let is_blank = |grid: &Grid| grid.count_filled() == 0 && grid.rules().is_plain();
        let yields = |a: &Grid, b: &Grid| {
            let keeps_rules = a.rules().is_plain() || a.rules() == b.rules();
            keeps_rules && (is_blank(a) || !is_blank(b) && a.extends(b))
        };
        match object.grid.take() {
            Some(held) if yields(&puzzle.grid, &held.grid) => object.grid = Some(held),
            held => {
                let other = held.filter(|held| !yields(&held.grid, &puzzle.grid));
                found.extend(other.map(Found::Puzzle));
                object.grid = Some(puzzle);
            }
        }
    }

    fn add_part(&mut self, part: Part, line: u64) {
        match self.frames.last_mut() {
            Some((Frame::Array(array), _)) => {
                array.push(part, line);
                self.is_surely_data |= array.has_rows();
            }
            Some((Frame::Object(object), _)) => match (object.key.as_str(), part) {
                ("position", Part::Row(row)) => object.position = Some(row),
                ("value", Part::Cell(value)) => object.value = Some(value),
                _ => {}
            },
            None => {}
        }
    }
}

impl Object {
    fn close(self, found: &mut Vec<Found>) -> Result<Part, Message> {
        found.extend(self.grid.map(Found::Puzzle));
        let (Some(position), Some(is_fixed)) = (self.position, self.is_fixed) else {
            return Ok(Part::Other);
        };
        match (&position.cells[..], self.value) {
            (&[row @ b'0'..=b'8', column @ b'0'..=b'8'], Some(value)) => Ok(Part::Placed {
                cell: usize::from(9 * (row - b'0') + (column - b'0')),
                given: if is_fixed { value } else { b'.' },
            }),
            _ => Err(bad_json("this cell has no place or value in a 9×9 grid").at(position.line)),
        }
    }
}

fn role_of(key: &str) -> Role {
    let lower = key.to_ascii_lowercase();
    if NO_GIVENS.iter().any(|name| lower.contains(name)) {
        Role::Ignored
    } else if names_solutions(key) {
        Role::Solution
    } else {
        Role::Any
    }
}

/// A number is a cell, or else all the cells of a 9×9 grid. Fewer digits are an ID or a time.
fn number(text: &str, line: u64) -> Result<Sum, Message> {
    if text.len() > 60 {
        return string(text, line, false).map_err(|cause| cause.at(line));
    }
    Ok(Sum::Part(sheet::cell(text).map_or_else(|| Part::Odd(excerpt(text)), Part::Cell)))
}

fn string(text: &str, line: u64, is_in_array: bool) -> Result<Sum, Message> {
    if let Some(cell) = sheet::cell(text) {
        return Ok(Sum::Part(Part::Cell(cell)));
    }
    if let Some(symbols) = large::split(text).filter(|row| is_in_array && is_large_row(row)) {
        let cells = if all_cells(text) && text.len() == 10 { text.into() } else { Vec::new() };
        let fault = field::grid(text).err().map(|cause| cause.at(line));
        return Ok(Sum::Part(Part::Row(Row { line, cells, symbols, fault, odd: None })));
    }
    let grid = match link::locate(text) {
        _ if let Some((grid, _)) = link::unpack(text)? => Some(grid),
        Some(place) => link::grids(&text[place])?.into_iter().min_by_key(Grid::is_full),
        None => hodoku::find(text)?.map_or_else(|| field::grid(text), |grid| Ok(Some(grid)))?,
    };
    let has_spaces_for_empty = text.len() <= 9 && !text.contains(['.', '0']);
    let row =
        if has_spaces_for_empty { text.replace(' ', ".") } else { cells::words(text).collect() };
    Ok(match grid {
        Some(grid) => Sum::Grid(line, grid),
        None if (4..=10).contains(&row.len()) && all_cells(&row) => {
            Sum::Part(Part::Row(Row { line, cells: row.into(), ..Row::default() }))
        }
        None => Sum::Part(Part::Odd(excerpt(text))),
    })
}
