//! Holds each object whole, since a key that states a rule may follow the grid.

use json_event_parser::JsonEvent;
use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

use super::declared::{Declared, names_groups};
use super::tree::{self, Event, children, descent, members};
use super::values::{Found, Values};
use crate::error::AtLine;
use crate::{Puzzle, fpuzzles, ipuz};

/// An object that weighs more is a collection, and streams. An event weighs one, and its text.
const HEAVIEST: usize = 1 << 19;

pub(super) struct Records {
    pub(super) values: Values,
    /// The open object, or the open member of one that streams.
    held: Vec<Event>,
    depth: i32,
    weight: usize,
}

impl Records {
    /// For a value that is given this `name` on this `line`. Python's `cages =` counts as a key.
    pub(super) fn new(name: &str, line: u64) -> Self {
        let key = name.trim_end().strip_suffix('=').filter(|key| names_groups(key));
        let held = key.map(|key| (JsonEvent::ObjectKey(key.trim().to_owned().into()), line));
        Self { values: Values::new(name), held: Vec::from_iter(held), depth: 0, weight: 0 }
    }

    /// Whether what is held so far has a rule, which must not be lost if it is damaged.
    pub(super) fn has_rule(&self) -> bool {
        let mut declared = Declared::default();
        let closed = [&self.held[..], &[(JsonEvent::EndObject, 0)]].concat();
        let is_refused = members(&closed).any(|(key, it)| declared.add(key, it).is_err());
        is_refused || !declared.is_empty()
    }

    pub(super) fn event(&mut self, event: Event, found: &mut Vec<Found>) -> Result<(), Message> {
        let is_key = matches!(event.0, JsonEvent::ObjectKey(_));
        self.values.is_surely_data |= is_key;
        if self.held.is_empty() && !is_key && event.0 != JsonEvent::StartObject {
            return self.values.event(&event.0, event.1, found);
        }
        self.depth += descent(&event.0);
        self.weight += match &event.0 {
            JsonEvent::String(text) | JsonEvent::Number(text) | JsonEvent::ObjectKey(text) => {
                1 + text.len()
            }
            _ => 1,
        };
        self.held.push(event);
        let is_whole = self.depth == 0 && !is_key;
        if !is_whole && self.weight <= HEAVIEST {
            return Ok(());
        }
        let held = std::mem::take(&mut self.held);
        (self.depth, self.weight) = (0, 0);
        if is_whole && held[0].0 == JsonEvent::StartObject {
            return self.value(&held, found).map(drop);
        }
        let mut rest = held.into_iter();
        let Some((first, line)) = rest.next() else { return Ok(()) };
        self.values.event(&first, line, found)?;
        match first {
            JsonEvent::ObjectKey(key) if is_whole => {
                self.values.is_surely_data = true;
                let mut declared = Declared::default();
                declared.add(&key, rest.as_slice()).map_err(|cause| cause.at(line))?;
                match declared.take_map() {
                    Some(map) => found.push(Found::Puzzle(Puzzle::new(map, line))),
                    None => declared.extend(self.value(rest.as_slice(), found)?),
                }
                // The puzzles above it have been handed out.
                let cause = message!("puzzles-json-long", key = Message::quoted(&key));
                if declared.is_empty() { Ok(()) } else { Err(cause.at(line)) }
            }
            _ => rest.try_for_each(|event| self.event(event, found)),
        }
    }

    /// Reads a whole value, and returns the rules that it declares for a grid outside it.
    fn value(&mut self, events: &[Event], found: &mut Vec<Found>) -> Result<Declared, Message> {
        let mut declared = Declared::default();
        let [(first, line), .., (last, last_line)] = events else {
            events.iter().try_for_each(|(event, line)| self.values.event(event, *line, found))?;
            return Ok(declared);
        };
        let (is_object, is_ignored) =
            (*first == JsonEvent::StartObject, self.values.ignores_next());
        if is_object
            && !is_ignored
            && let Some(grid) = stated(events)
        {
            found.push(Found::Puzzle(Puzzle::new(grid.map_err(|cause| cause.at(*line))?, *line)));
            return Ok(declared);
        }
        // No grid is handed out until the rules beside it are known.
        let mut own = Vec::new();
        self.values.event(first, *line, &mut own)?;
        if is_object {
            let mut others = Vec::new();
            for (key, value) in members(events) {
                let at_line = |cause: Message| cause.at(value[0].1);
                if is_ignored || !declared.add(key, value).map_err(at_line)? {
                    others.push((key, value));
                }
            }
            for (key, value) in others {
                self.values.event(&JsonEvent::ObjectKey(key.into()), value[0].1, &mut own)?;
                declared.extend(self.value(value, &mut own)?);
            }
        } else {
            children(events).try_for_each(|item| self.value(item, &mut own).map(drop))?;
        }
        self.values.event(last, *last_line, &mut own)?;
        let mut is_used = false;
        for mut item in own {
            if let Found::Puzzle(puzzle) = &mut item {
                puzzle.grid = declared.apply(&puzzle.grid).map_err(|cause| cause.at(*line))?;
                is_used = true;
            }
            found.push(item);
        }
        Ok(if is_used { Declared::default() } else { declared })
    }
}

/// The puzzle of an object in a format that states its rules.
fn stated(object: &[Event]) -> Option<Result<Grid, Message>> {
    let may_be_stated = members(object).any(|(key, _)| matches!(key, "grid" | "kind" | "version"));
    let file = may_be_stated.then(|| tree::build(object))?;
    if ipuz::is_meant(&file) {
        Some(ipuz::read(&file))
    } else {
        fpuzzles::is_meant(&file).then(|| fpuzzles::read(&file))
    }
}
