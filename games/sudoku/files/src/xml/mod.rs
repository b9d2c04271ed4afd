//! The XML of Open Sudoku and KSudoku.

mod ksudoku;
mod open_sudoku;

use std::io::{Cursor, Read};

use pocketcade_words::{Message, message};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::Puzzle;
use crate::error::{AtLine, bad_xml, unreadable};

const MAX_XML: u64 = 64 << 20;
/// The parser remembers each open element, so depth is memory.
const MAX_DEPTH: u32 = 64;

/// Whether a file with this `start` is XML.
pub(crate) fn starts(start: &[u8]) -> bool {
    let openings: [&[u8]; 5] = [b"<?xml", b"<!--", b"<!DOCTYPE", b"<opensudoku", b"<ksudoku"];
    openings.iter().any(|opening| start.trim_ascii_start().starts_with(opening))
}

pub(crate) struct Xml {
    reader: Reader<Cursor<Vec<u8>>>,
    event: Vec<u8>,
    line: u64,
    depth: u32,
    is_ksudoku: bool,
    /// KSudoku's last `<graph>`.
    graph: Option<ksudoku::Graph>,
    in_values: bool,
}

impl Xml {
    /// Takes in the whole file, so that one over the limit is refused before any work is done.
    pub(crate) fn new(input: impl Read) -> Result<Self, Message> {
        let mut file = Vec::new();
        if input.take(MAX_XML + 1).read_to_end(&mut file).map_err(unreadable)? as u64 > MAX_XML {
            return Err(message!("puzzles-long-xml"));
        }
        Ok(Self {
            reader: Reader::from_reader(Cursor::new(file)),
            event: Vec::new(),
            line: 1,
            depth: 0,
            is_ksudoku: false,
            graph: None,
            in_values: false,
        })
    }

    pub(crate) fn next_puzzle(&mut self) -> Result<Option<Puzzle>, Message> {
        loop {
            self.event.clear();
            let (line, start) = (self.line, self.reader.get_ref().position() as usize);
            let event = self.reader.read_event_into(&mut self.event);
            let file = self.reader.get_ref();
            let parsed = &file.get_ref()[start..file.position() as usize];
            self.line += memchr::memchr_iter(b'\n', parsed).count() as u64;
            let bad = |why: &str| bad_xml(why).at(line);
            let element = match event.map_err(|error| bad(&error.to_string()))? {
                Event::Start(_) if self.depth == MAX_DEPTH => return Err(bad("nested too deeply")),
                Event::Start(element) => {
                    self.depth += 1;
                    element
                }
                Event::Empty(element) => element,
                Event::Text(text) if std::mem::take(&mut self.in_values) => {
                    let graph =
                        self.graph.as_ref().ok_or_else(|| bad("these values have no graph"))?;
                    let grid = graph.givens(&String::from_utf8_lossy(&text));
                    return Ok(Some(Puzzle::new(grid.map_err(|cause| cause.at(line))?, line)));
                }
                Event::Text(text) if let Some(graph) = &mut self.graph => {
                    graph.add_text(&String::from_utf8_lossy(&text)).map_err(|it| it.at(line))?;
                    continue;
                }
                Event::End(_) => {
                    self.depth = self.depth.saturating_sub(1);
                    continue;
                }
                Event::Eof if self.depth > 0 => return Err(bad("the file is cut short")),
                Event::Eof => return Ok(None),
                _ => continue,
            };
            let at_line = |cause: Message| cause.at(line);
            match (element.local_name().as_ref(), self.is_ksudoku) {
                (b"ksudoku", _) => self.is_ksudoku = true,
                (b"graph", true) => {
                    self.graph = Some(ksudoku::Graph::new(&element).map_err(at_line)?)
                }
                (b"values", true) => self.in_values = true,
                (_, true) if let Some(graph) = &mut self.graph => {
                    graph.add(&element).map_err(at_line)?
                }
                (b"game", false) => {
                    let grid = open_sudoku::game(&element).map_err(at_line)?;
                    return Ok(Some(Puzzle::new(grid, line)));
                }
                _ => {}
            }
        }
    }
}

fn attribute(element: &BytesStart, key: &str) -> Result<Option<String>, Message> {
    let Some(found) = element.try_get_attribute(key).map_err(bad_xml)? else { return Ok(None) };
    Ok(Some(found.normalized_value(XmlVersion::Implicit1_0).map_err(bad_xml)?.into()))
}
