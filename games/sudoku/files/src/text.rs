//! Every format but XML, a line at a time.
//!
//! A line is offered to the reader of JSON and to that of large grids, then waits in a window of
//! lines in case it is part of a block, and is at last read by itself.

use std::io::Read;

use pocketcade_text::Lines;
use pocketcade_words::{Message, message};

use crate::blocks::{Line, Taken, Window, autocorrect};
use crate::cells::{self, is_cell};
use crate::error::{AtLine, unreadable};
use crate::json::{Found, Progress, Value};
use crate::large::{Gathered, Rows};
use crate::parser::Parser;
use crate::{Puzzle, gnome, one_line, region_map};

/// In bytes. It bounds the memory of the window.
const LONGEST_ROW: usize = 1000;
const LONGEST_LINE: usize = 1 << 20;

pub(crate) struct Text<R> {
    lines: Lines<R>,
    stages: Stages,
    /// Of the line read last, from 1.
    number: u64,
    written_lines: u64,
    ended: bool,
    has_maps: bool,
    /// Waits until the puzzles above it have been handed out.
    error: Option<Message>,
}

impl<R: Read> Text<R> {
    pub(crate) fn new(input: R) -> Self {
        let (lines, stages) = (Lines::new(input), Stages::default());
        Self {
            lines,
            stages,
            number: 0,
            written_lines: 0,
            ended: false,
            has_maps: false,
            error: None,
        }
    }

    pub(crate) fn next_puzzle(&mut self) -> Result<Option<Puzzle>, Message> {
        while !self.ended && self.must_read_on() {
            if let Err(error) = self.advance() {
                // The faulty line may be what left the last grid unfinished, so its error stands.
                let _unfinished = self.stages.parser.take_grids(false);
                (self.error, self.ended) = (Some(error), true);
            }
        }
        let ready = &mut self.stages.parser.shelf.ready;
        // The fault may be why a map has no givens.
        if region_map::lacks_givens(ready)
            && let Some(error) = self.error.take()
        {
            return Err(error);
        }
        let count = ready.len();
        let puzzle = region_map::take(ready);
        self.has_maps |= ready.len() + 1 < count;
        puzzle
    }

    /// A puzzle waits for a region map that may follow it, but never for input that has not come.
    fn must_read_on(&self) -> bool {
        let stages = &self.stages;
        let has_more = || {
            let is_waiting = !(stages.large.is_empty() && stages.parser.stack.is_empty());
            self.has_maps || self.lines.has_more() || is_waiting || stages.window.has_rows()
        };
        let ready = &stages.parser.shelf.ready;
        ready.len() < 3 && has_more() || region_map::lacks_givens(ready)
    }

    fn advance(&mut self) -> Result<(), Message> {
        self.number += 1;
        let (number, stages) = (self.number, &mut self.stages);
        let read =
            self.lines.read(LONGEST_LINE).map_err(unreadable).and_then(|read| match read.0 {
                line if memchr::memchr(0, line).is_some() => {
                    Err(message!("puzzles-binary").at(number))
                }
                line if line.len() > LONGEST_LINE => Err(message!("puzzles-long-line").at(number)),
                _ => Ok(read),
            });
        let (line, has_end) = read.or_else(|error| stages.flush().and(Err(error)))?;
        self.written_lines += u64::from(!line.is_empty());
        match one_line::bare(line).or_else(|| gnome::code(line)).filter(|_| stages.json.is_none()) {
            Some(grid) => stages.flush().and_then(|()| stages.puzzle(Puzzle::new(grid, number)))?,
            None if has_end || !line.is_empty() => stages.line(number, &cells::plain(line))?,
            None => {}
        }
        self.ended = !has_end;
        if has_end { Ok(()) } else { stages.end(self.written_lines == 1) }
    }
}

#[derive(Default)]
struct Stages {
    json: Option<Value>,
    large: Rows,
    window: Window,
    parser: Parser,
}

impl Stages {
    fn line(&mut self, number: u64, line: &str) -> Result<(), Message> {
        let mut rest = Some(line);
        while let Some(text) = rest.take() {
            let open = self.json.take().map(|value| (value, 0));
            match open.or_else(|| Value::opening(number, text)) {
                Some((value, start)) => rest = self.json(value, number, text, start)?,
                None if text.len() == line.len() || count_cells(text) >= 16 => {
                    self.text(number, text)?
                }
                None => {}
            }
        }
        if self.json.is_none() {
            self.parser.shelf.end_record();
        }
        Ok(())
    }

    fn puzzle(&mut self, puzzle: Puzzle) -> Result<(), Message> {
        self.drain(false)?;
        self.parser.values([Found::Puzzle(puzzle)])?;
        self.parser.shelf.end_record();
        Ok(())
    }

    /// Lets `value` read on in `line`, and returns what follows its end.
    fn json<'a>(
        &mut self,
        mut value: Value,
        number: u64,
        line: &'a str,
        start: usize,
    ) -> Result<Option<&'a str>, Message> {
        let mut found = Vec::new();
        let progress = value.read(number, line, start, &mut found);
        if !found.is_empty() || progress.is_err() {
            self.flush()?;
            self.parser.values(found)?;
        }
        match progress? {
            Progress::Open => self.json = Some(value),
            Progress::Closed(rest) => return Ok(Some(rest)),
            Progress::Text(lines) => self.texts(lines)?,
        }
        Ok(None)
    }

    fn texts(&mut self, lines: Vec<Line>) -> Result<(), Message> {
        lines.iter().try_for_each(|line| self.text(line.number, &line.text))
    }

    fn text(&mut self, number: u64, line: &str) -> Result<(), Message> {
        let gathered = self.large.push(Line { number, text: line.into() })?;
        gathered.into_iter().flatten().try_for_each(|it| self.gathered(it))
    }

    fn gathered(&mut self, gathered: Gathered) -> Result<(), Message> {
        match gathered {
            Gathered::Puzzle(puzzle) => self.puzzle(puzzle),
            Gathered::Lines(lines) => lines.into_iter().try_for_each(|line| self.small(line)),
        }
    }

    fn small(&mut self, line: Line) -> Result<(), Message> {
        if stands_alone(&line.text) {
            self.drain(false)?;
            self.parser.line(line.number, &autocorrect::undo(&line.text))?;
            self.parser.shelf.end_record();
            return Ok(());
        }
        self.window.push(line);
        self.drain(true)
    }

    /// Reads every line that waits.
    fn flush(&mut self) -> Result<(), Message> {
        if let Some(gathered) = self.large.finish()? {
            self.gathered(gathered)?;
        }
        self.drain(false)
    }

    fn drain(&mut self, is_open: bool) -> Result<(), Message> {
        while let Some(taken) = self.window.take(is_open, self.parser.is_below_row)? {
            match taken {
                Taken::Line(line) => self.parser.line(line.number, &line.text)?,
                Taken::Block(line, block) => self.parser.block(line, block)?,
            }
            self.parser.shelf.end_record();
        }
        Ok(())
    }

    fn end(&mut self, was_one_line: bool) -> Result<(), Message> {
        if let Some(value) = self.json.take() {
            self.texts(value.cut_short()?)?;
        }
        self.flush()?;
        self.parser.end(was_one_line)
    }
}

fn count_cells(text: &str) -> usize {
    text.bytes().filter(|&byte| is_cell(byte)).count()
}

/// Whether `line` is in no block, so that its puzzle need not wait for the lines below.
fn stands_alone(line: &str) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && !is_cell(*byte);
    let has_digit = |text: &str| text.bytes().any(|byte| byte.is_ascii_digit());
    let has_empty_cell = line.contains(['.', '0']);
    let mut runs = line.as_bytes().split(|&byte| !is_cell(byte));
    let is_whole_puzzle =
        runs.any(|run| run.len() >= 15) || has_empty_cell && count_cells(line) >= 81;
    let is_prose = || line.as_bytes().windows(2).any(|pair| pair.iter().all(is_letter));
    is_whole_puzzle && has_digit(line) || line.len() > LONGEST_ROW || is_prose()
}
