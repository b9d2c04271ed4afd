//! KSudoku's saved games. Its cells count down the columns.

use std::collections::BTreeSet;

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};
use quick_xml::events::BytesStart;

use super::attribute;
use crate::cells;
use crate::error::bad_xml;

/// The rules of a game. Those of a `custom` one, such as the ordinary 6×6, are listed inside it.
pub(super) struct Graph {
    name: String,
    size: u8,
    has_lines: bool,
    has_square_boxes: bool,
    /// The other groups of cells that must differ.
    cliques: BTreeSet<BTreeSet<u8>>,
}

impl Graph {
    pub(super) fn new(graph: &BytesStart) -> Result<Self, Message> {
        let text = |key| attribute(graph, key).map(Option::unwrap_or_default);
        let (kind, variant, order) = (text("type")?, text("specific-type")?, text("order")?);
        let is_plain = ["", "Plain", "6x6"].contains(&&*variant);
        let is_one_square =
            [text("sizeX")?, text("sizeY")?, text("sizeZ")?] == [&*order, &order, "1"];
        if !(is_plain && (kind == "sudoku" || kind == "custom" && is_one_square)) {
            return Err(refusal(if is_plain { &kind } else { &variant }));
        }
        let size = order.parse().ok().filter(|order| (4..=9).contains(order));
        let (size, is_usual) = (size.ok_or(message!("puzzles-size"))?, kind == "sudoku");
        let name = attribute(graph, "name")?.unwrap_or(kind);
        Ok(Self { name, size, has_lines: is_usual, has_square_boxes: is_usual, cliques: [].into() })
    }

    /// Takes an element that may be one of its rules.
    pub(super) fn add(&mut self, element: &BytesStart) -> Result<(), Message> {
        match element.local_name().as_ref() {
            b"sudokugroups" => {
                self.has_lines = true;
                self.has_square_boxes =
                    attribute(element, "withblocks")?.is_none_or(|it| it == "1");
            }
            b"cage" | b"roxdokugroups" => return Err(refusal(&self.name)),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn add_clique(&mut self, cells: &str) -> Result<(), Message> {
        let cells = cells.split_whitespace().map(str::parse).collect::<Result<_, _>>();
        self.cliques.insert(cells.map_err(bad_xml)?);
        // Rows, columns and boxes are no more.
        if self.cliques.len() > 3 * usize::from(self.size) {
            Err(refusal(&self.name))
        } else {
            Ok(())
        }
    }

    /// `values` have `_` for empty and `b` for 1.
    pub(super) fn givens(&self, values: &str) -> Result<Grid, Message> {
        let cell = |letter: char| match letter {
            '_' => Ok(b'.'),
            'b'..='j' => Ok(letter as u8 - b'b' + b'1'),
            _ => Err(bad_xml(format!("{letter:?} is no value of KSudoku"))),
        };
        let by_column: Vec<u8> =
            values.split_whitespace().flat_map(str::chars).map(cell).collect::<Result<_, _>>()?;
        let (side, found) = (usize::from(self.size), by_column.len());
        if found != side * side {
            return Err(bad_xml(format!("{found} values, but the graph has {}", side * side)));
        }
        let by_row: Vec<u8> =
            (0..found).map(|at| by_column[at % side * side + at / side]).collect();
        let rows = self.box_rows().ok_or_else(|| refusal(&self.name))?;
        cells::grid(&by_row)?.with_boxes(rows, self.size / rows).ok_or(message!("puzzles-size"))
    }

    /// The rows in a box, if its groups are the rows, the columns and such boxes, and no others.
    fn box_rows(&self) -> Option<u8> {
        let size = self.size;
        let tiles = |rows: u8| {
            let tile = move |cell: u8| (cell % size / rows, cell / size / (size / rows));
            let like = move |own| (0..size * size).filter(|&it| tile(it) == tile(own)).collect();
            (0..size * size).map(like)
        };
        let lines = || tiles(1).chain(tiles(size));
        let mut groups = self.cliques.clone();
        groups.extend(lines().filter(|_| self.has_lines));
        groups.extend(tiles(size.isqrt()).filter(|_| self.has_square_boxes));
        let mut heights = (2..size).filter(|&rows| size.is_multiple_of(rows));
        heights.find(|&rows| groups == lines().chain(tiles(rows)).collect())
    }
}

fn refusal(kind: &str) -> Message {
    message!("puzzles-ksudoku-variant", kind = format!("{:?}", cells::excerpt(kind)))
}
