//! Reads Sudoku puzzles from the files that players have, whatever they are called.
//!
//! ```
//! use pocketcade_sudoku_files::{Boxes, read};
//!
//! let file = "Monday\n1.|34\n2.|1.\n--+--\n.1|4.\n43|.1\n";
//! let puzzle = read(file.as_bytes(), Boxes::default()).next().unwrap().unwrap();
//! assert_eq!((puzzle.line, puzzle.grid.to_string().as_str()), (2, "1.342.1..14.43.1"));
//! ```

#![expect(
    clippy::large_enum_variant,
    reason = "a grid is passed on at once, so a box saves nothing"
)]

mod blocks;
mod boxes;
mod cells;
mod comment;
mod error;
mod fault;
mod field;
mod fpuzzles;
mod gnome;
mod hodoku;
mod ipuz;
mod json;
mod large;
mod layout;
mod link;
mod marks;
mod one_line;
mod parser;
mod peek;
mod region_map;
mod row;
mod rule_names;
mod shapes;
mod sheet;
mod shelf;
mod solo;
mod stack;
mod text;
mod whole_line;
mod write;
mod xml;

use std::io::Read;

use pocketcade_sudoku_solver::Grid;
use pocketcade_text::decode;
use pocketcade_words::{Message, message};

pub use self::boxes::Boxes;
use self::error::{AtLine, unreadable};
use self::peek::peek;
pub use self::write::{Form, line_of};

/// A puzzle as it was written. It may have any number of solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The givens and the rules.
    pub grid: Grid,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// What its file leaves open.
    pub guess: Option<Guess>,
}

/// How a puzzle was read where its file could mean two things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// It has boxes, as only they give it one solution.
    Boxes,
    /// It counts from 1. Its givens have neither a 0 nor its last letter, so it may count from 0.
    Alphabet,
}

impl Puzzle {
    fn new(grid: Grid, line: u64) -> Self {
        Self { grid, line, guess: None }
    }
}

/// The puzzles in `input`, in order. Text streams in constant memory; XML is held whole.
///
/// The first error is the last item, and names the line where one is at fault. Input that holds no
/// puzzle is an error too, so there is always at least one item.
pub fn read(input: impl Read, boxes: Boxes) -> impl Iterator<Item = Result<Puzzle, Message>> {
    let mut format = Some(open(input));
    let mut found_any = false;
    std::iter::from_fn(move || {
        let mut item = match format.as_mut()? {
            Ok(Format::Text(text)) => text.next_puzzle().transpose(),
            Ok(Format::Xml(xml)) => xml.next_puzzle().transpose(),
            Err(error) => Some(Err(error.clone())),
        };
        match &mut item {
            Some(Ok(puzzle)) => {
                if let Err(cause) = boxes.apply(puzzle) {
                    item = Some(Err(cause.at(puzzle.line)));
                }
            }
            None if !found_any => item = Some(Err(message!("puzzles-no-puzzle"))),
            _ => {}
        }
        found_any = true;
        if !matches!(item, Some(Ok(_))) {
            format = None;
        }
        item
    })
}

enum Format<R> {
    Text(Box<text::Text<R>>),
    Xml(Box<xml::Xml>),
}

fn open(input: impl Read) -> Result<Format<impl Read>, Message> {
    let (start, input) = peek(decode(input)).map_err(unreadable)?;
    if start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(message!("puzzles-workbook"));
    }
    Ok(if xml::starts(&start) {
        Format::Xml(Box::new(xml::Xml::new(input)?))
    } else {
        Format::Text(Box::new(text::Text::new(input)))
    })
}
