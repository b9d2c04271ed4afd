//! What can be done to a notebook, and the token for it in a script.

use std::fmt;

use serde_json::json;

use super::{Range, Stored};
use crate::action::write_json;
use crate::study::Study;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    /// `sweep:NAME=FROM:TO:STEP` fills rows over the next ticks.
    Sweep(Range),
    /// `table:stop` ends a sweep, and keeps its rows.
    Stop,
    /// `table:remove=N` removes a row. It counts from 1 there, and from 0 here.
    Remove(usize),
    /// `table:clear` removes them all.
    Clear,
    /// `table:undo` brings back what was removed last.
    Undo,
    /// `table:stopwatch=SECONDS` and `table:ruler=METRES` enter a reading.
    Read(Instrument, f64),
    /// `scatter:on` or `scatter:off`.
    Scatter(bool),
    /// `study:JSON` chooses what is computed, drawn and fitted.
    Study(Study),
    /// `table:JSON` puts a whole notebook in its place.
    Restore(Box<Stored>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Instrument {
    Stopwatch,
    Ruler,
}

impl Instrument {
    /// The name and the unit of its column.
    pub(super) fn heading(self) -> (&'static str, &'static str) {
        match self {
            Instrument::Stopwatch => ("stopwatch", "s"),
            Instrument::Ruler => ("ruler", "m"),
        }
    }
}

impl Change {
    /// What the token `word:value` means, and what that word takes. `None` if it is no notebook's.
    pub(crate) fn parse(word: &str, value: &str) -> Option<(Option<Change>, &'static str)> {
        Some(match word {
            "sweep" => (value.parse().ok().map(Change::Sweep), "SLIDER=FROM:TO:STEP"),
            "table" => (
                Change::of_table(value),
                "remove=ROW, clear, undo, stop, stopwatch=SECONDS, ruler=METRES or a table's JSON",
            ),
            "scatter" => (
                ["on", "off"].contains(&value).then(|| Change::Scatter(value == "on")),
                "on or off",
            ),
            "study" => (
                serde_json::from_str(value).ok().map(Change::Study),
                "a JSON object with no spaces, such as {\"x\":\"L\",\"y\":\"T\",\"model\":\"power\"}",
            ),
            _ => return None,
        })
    }

    fn of_table(value: &str) -> Option<Change> {
        Some(match value.split_once('=').unwrap_or((value, "")) {
            _ if value == "stop" => Change::Stop,
            _ if value == "clear" => Change::Clear,
            _ if value == "undo" => Change::Undo,
            ("remove", row) => Change::Remove(row.parse::<usize>().ok()?.checked_sub(1)?),
            ("stopwatch", seconds) => Change::Read(Instrument::Stopwatch, seconds.parse().ok()?),
            ("ruler", metres) => Change::Read(Instrument::Ruler, metres.parse().ok()?),
            _ => Change::Restore(Box::new(Stored::read(value).ok()?)),
        })
    }

    /// Whether its token could be read back.
    pub(crate) fn is_in_range(&self) -> bool {
        match self {
            Change::Sweep(it) => [it.from, it.to, it.step].iter().all(|it| it.is_finite()),
            Change::Read(_, value) => value.is_finite(),
            _ => true,
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Change::Sweep(range) => write!(out, "sweep:{range}"),
            Change::Stop => out.write_str("table:stop"),
            Change::Remove(row) => write!(out, "table:remove={}", row + 1),
            Change::Clear => out.write_str("table:clear"),
            Change::Undo => out.write_str("table:undo"),
            Change::Read(it, value) => write!(out, "table:{}={value}", it.heading().0),
            Change::Scatter(is_on) => write!(out, "scatter:{}", if *is_on { "on" } else { "off" }),
            Change::Study(study) => write_json(out, "study", &json!(study)),
            Change::Restore(stored) => write_json(out, "table", &json!(stored)),
        }
    }
}
