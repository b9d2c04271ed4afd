//! KSudoku's saved games. Its cells count down the columns.

use pocketcade_sudoku_solver::{Grid, Rules};
use pocketcade_words::Message;
use quick_xml::events::BytesStart;

use super::attribute;
use crate::error::{bad_xml, lacked};
use crate::shapes::{self, fault};

const KINDS: [&str; 7] = ["", "Plain", "6x6", "XSudoku", "Jigsaw", "Aztec", "KillerSudoku"];
/// A cage's `operator` for a sum, and for one cell.
const SUMS: [&str; 2] = ["4", "0"];
const MOST_CLIQUES: usize = 128;

/// The rules of a game. Those of a `custom` one, such as the ordinary 6×6, are listed inside it.
pub(super) struct Graph {
    name: String,
    rules: Rules,
    has_lines: bool,
    /// The other groups of cells that must differ.
    cliques: Vec<Vec<u8>>,
    /// What the next text lists the cells of.
    open: Option<Group>,
}

enum Group {
    Clique,
    Cage(u16),
}

impl Graph {
    pub(super) fn new(graph: &BytesStart) -> Result<Self, Message> {
        let text = |key| attribute(graph, key).map(Option::unwrap_or_default);
        let (kind, variant, order) = (text("type")?, text("specific-type")?, text("order")?);
        let name = attribute(graph, "name")?.unwrap_or(kind.clone());
        let is_one_square =
            [text("sizeX")?, text("sizeY")?, text("sizeZ")?] == [&*order, &order, "1"];
        if !KINDS.iter().any(|known| known.eq_ignore_ascii_case(&variant)) {
            return Err(lacked(&[variant]));
        } else if !(kind == "sudoku" || kind == "custom" && is_one_square) {
            return Err(lacked(&[name]));
        }
        let rules = shapes::lines(order.parse().map_err(bad_xml)?)?;
        let mut graph = Self { name, rules, has_lines: false, cliques: Vec::new(), open: None };
        if kind == "sudoku" {
            graph.add_lines(true)?;
        }
        Ok(graph)
    }

    /// Takes an element that may be one of its rules.
    pub(super) fn add(&mut self, element: &BytesStart) -> Result<(), Message> {
        let text = |key| attribute(element, key).map(Option::unwrap_or_default);
        self.open = None;
        match element.local_name().as_ref() {
            b"sudokugroups" => self.add_lines(matches!(&*text("withblocks")?, "" | "1"))?,
            b"roxdokugroups" => return Err(lacked(&["Roxdoku"])),
            b"clique" if self.cliques.len() == MOST_CLIQUES => return Err(lacked(&[&self.name])),
            b"clique" => self.open = Some(Group::Clique),
            b"cage" if !SUMS.contains(&&*text("operator")?) => return Err(lacked(&["Mathdoku"])),
            b"cage" => self.open = Some(Group::Cage(text("value")?.parse().map_err(bad_xml)?)),
            _ => {}
        }
        Ok(())
    }

    fn add_lines(&mut self, has_boxes: bool) -> Result<(), Message> {
        self.has_lines = true;
        if has_boxes {
            self.rules = shapes::with_usual_boxes(self.rules.clone())?;
        }
        Ok(())
    }

    /// Takes the text of the last element.
    pub(super) fn add_text(&mut self, text: &str) -> Result<(), Message> {
        let Some(group) = self.open.take() else { return Ok(()) };
        let size = u64::from(self.rules.size());
        let cell = |number: &str| {
            let at: u64 = number.parse().ok()?;
            shapes::cell_at(at % size + 1, at / size + 1, self.rules.size())
        };
        let cells: Option<Vec<u8>> = text.split_whitespace().take(257).map(cell).collect();
        let cells = cells.ok_or_else(|| bad_xml("this is no list of the grid's cells"))?;
        match group {
            Group::Clique => self.cliques.push(cells),
            Group::Cage(sum) => {
                self.rules = self.rules.clone().with_cage(&cells, Some(sum)).map_err(fault)?;
            }
        }
        Ok(())
    }

    /// `values` have `_` for empty and `b` for 1.
    pub(super) fn givens(&self, values: &str) -> Result<Grid, Message> {
        let cell = |letter: char| match letter {
            '_' => Ok(0),
            'b'..='z' => Ok(u16::from(letter as u8 - b'a')),
            _ => Err(bad_xml(format!("{letter:?} is no value of KSudoku"))),
        };
        let by_column: Vec<u16> =
            values.split_whitespace().flat_map(str::chars).map(cell).collect::<Result<_, _>>()?;
        let (side, found) = (usize::from(self.rules.size()), by_column.len());
        if found != side * side {
            return Err(bad_xml(format!("{found} values, but the graph has {}", side * side)));
        }
        let is_listed = |line: &[u8]| {
            self.cliques.iter().any(|cells| line.iter().all(|cell| cells.contains(cell)))
        };
        if !self.has_lines && !shapes::lines(side)?.houses().iter().all(|it| is_listed(it.cells()))
        {
            return Err(lacked(&[&self.name]));
        }
        let by_row = Vec::from_iter((0..found).map(|at| by_column[at % side * side + at / side]));
        shapes::filled(shapes::with_groups(self.rules.clone(), self.cliques.clone())?, &by_row)
    }
}
