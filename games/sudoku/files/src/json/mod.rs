//! JSON, Python and numpy, however they are spread over lines. They stream as other text does.

mod array;
mod declared;
mod python;
mod records;
pub(crate) mod tree;
mod values;

use json_event_parser::LowLevelJsonParser;
use pocketcade_words::Message;

use self::python::Python;
use self::records::Records;
pub(crate) use self::values::Found;
use crate::blocks::Line;
use crate::cells::is_cell;
use crate::error::{AtLine, bad_json};

/// So many lines are kept in case they turn out to be plain text in brackets.
const MOST_UNDECIDED: usize = 40;

/// A value whose first line has been seen.
pub(crate) struct Value {
    python: Python,
    parser: LowLevelJsonParser,
    records: Records,
    first_line: u64,
    /// Its lines, as long as they may be plain text.
    undecided: Option<Vec<Line>>,
}

/// What a line has done to a value.
pub(crate) enum Progress<'a> {
    Open,
    /// It has ended, before this rest of the line.
    Closed(&'a str),
    /// These lines were no value with a puzzle in it.
    Text(Vec<Line>),
}

impl Value {
    /// The value that opens in `line`, as after `board =`, and where its first bracket is.
    pub(crate) fn opening(number: u64, line: &str) -> Option<(Self, usize)> {
        let opens = |&at: &usize| {
            let before = line[..at].trim_end();
            let is_tuple = line[at..].starts_with('(');
            before.ends_with(['=', '>'])
                || !is_tuple && before.ends_with(['(', ':', ','])
                || before.is_empty()
        };
        let mut brackets = memchr::memchr3_iter(b'[', b'{', b'(', line.as_bytes()).take(4);
        let start = brackets.find(opens)?;
        let name = &line[..start];
        if name.bytes().filter(|&byte| is_cell(byte)).count() > 8 || name.contains(['#', '/']) {
            return None;
        }
        let (python, parser) = (Python::default(), LowLevelJsonParser::new());
        let (records, undecided) = (Records::new(name, number), Some(Vec::new()));
        Some((Self { python, parser, records, first_line: number, undecided }, start))
    }

    /// Reads `line` from byte `start` on, and adds the grids that end there to `found`.
    pub(crate) fn read<'a>(
        &mut self,
        number: u64,
        line: &'a str,
        start: usize,
        found: &mut Vec<Found>,
    ) -> Result<Progress<'a>, Message> {
        let mut json = String::new();
        let rest = self.python.respell(&line[start..], &mut json);
        json.push('\n');
        let mut unread = json.as_bytes();
        loop {
            let next = self.parser.parse_next(unread, false);
            unread = &unread[next.consumed_bytes..];
            match next.event {
                Some(Ok(event)) => self.records.event((tree::owned(event), number), found)?,
                Some(Err(error)) => {
                    let lines = self.undecided.take().filter(|_| !self.records.has_rule());
                    let mut lines = lines.ok_or_else(|| bad_json(error.message()).at(number))?;
                    lines.push(Line { number, text: line.into() });
                    found.clear();
                    return Ok(Progress::Text(lines));
                }
                None => break,
            }
        }
        let is_decided =
            self.records.values.is_surely_data && (rest.is_none() || !found.is_empty());
        self.undecided.take_if(|lines| is_decided || lines.len() >= MOST_UNDECIDED);
        if let Some(lines) = &mut self.undecided {
            lines.push(Line { number, text: line.into() });
        }
        Ok(match rest {
            None => Progress::Open,
            Some(rest) => self.undecided.take().map_or(Progress::Closed(rest), Progress::Text),
        })
    }

    /// The input has ended. Returns the lines to read as plain text.
    pub(crate) fn cut_short(self) -> Result<Vec<Line>, Message> {
        self.undecided.ok_or_else(|| bad_json("what opens here never closes").at(self.first_line))
    }
}
