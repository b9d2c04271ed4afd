//! How explanations name shapes, cells and houses.

use pocketcade_words::{Argument, Message, message};

use crate::areas::Area;
use crate::sets::{Cells, Digits};
use crate::{Candidate, House, HouseKind, Rules, mark};

/// "2, 5 and 7".
pub(crate) fn all(shapes: Digits) -> Message {
    Message::all_of(shapes.iter().map(mark))
}

/// "2, 5 or 7".
pub(crate) fn any(shapes: Digits) -> Message {
    Message::one_of(shapes.iter().map(mark))
}

/// The key by which a message names a kind of house, or chooses its gender.
pub(crate) fn kind_key(kind: HouseKind) -> &'static str {
    match kind {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
        HouseKind::Region | HouseKind::Extra => "region",
        HouseKind::Diagonal => "diagonal",
    }
}

/// "row 3", or "columns 1 and 8".
pub(crate) fn lines(kind: HouseKind, indices: Digits) -> Message {
    let numbers = || Message::all_of(indices.iter().map(|index| index + 1));
    match (kind, indices.only()) {
        (HouseKind::Row, Some(index)) => message!("place-row", number = index + 1),
        (_, Some(index)) => message!("place-column", number = index + 1),
        (HouseKind::Row, None) => {
            message!("place-rows", numbers = numbers(), count = indices.len())
        }
        (_, None) => message!("place-columns", numbers = numbers(), count = indices.len()),
    }
}

impl Rules {
    /// "row 3 column 4".
    pub(crate) fn name_cell(&self, cell: u8) -> Message {
        message!("place-cell", row = cell / self.size + 1, column = cell % self.size + 1)
    }

    /// "row 3 columns 4 and 7" where the cells are in one line, or else each in full.
    pub(crate) fn name_cells(&self, cells: Cells) -> Message {
        let rows: Digits = cells.iter().map(|cell| cell / self.size).collect();
        let columns: Digits = cells.iter().map(|cell| cell % self.size).collect();
        let along = |line, crossings| message!("place-along", line = line, crossings = crossings);
        match (rows.len(), columns.len()) {
            (1, 2..) => along(lines(HouseKind::Row, rows), lines(HouseKind::Column, columns)),
            (2.., 1) => along(lines(HouseKind::Column, columns), lines(HouseKind::Row, rows)),
            _ => Message::all_of(cells.iter().map(|cell| self.name_cell(cell))),
        }
    }

    /// "rows 1, 2 and 3", "regions 2 and 5", or each box in full.
    pub(crate) fn name_area(&self, area: Area) -> Message {
        match area.kind {
            HouseKind::Row | HouseKind::Column => lines(area.kind, area.indices),
            HouseKind::Region if area.count() > 1 => {
                let numbers = Message::all_of(area.indices.iter().map(|index| index + 1));
                message!("place-regions", numbers = numbers)
            }
            _ => Message::all_of(area.houses(self)),
        }
    }

    /// "row, column or box".
    pub(crate) fn name_kinds(&self) -> Message {
        let cage = self.cages().first().map(|_| "cage");
        Message::one_of(self.kinds().chain(cage).map(|kind| message!("place-same", kind = kind)))
    }

    /// The same without cages, and as the houses themselves.
    pub(crate) fn name_house_kinds(&self) -> Message {
        let kinds = || self.kinds().map(|kind| message!("place-kind", kind = kind));
        message!("place-each", any = Message::one_of(kinds()), all = Message::all_of(kinds()))
    }

    fn kinds(&self) -> impl Iterator<Item = &'static str> {
        let mut keys = Vec::new();
        for house in self.lines().iter().chain(self.blocks()) {
            keys.extend(Some(kind_key(house.kind)).filter(|key| !keys.contains(key)));
        }
        keys.into_iter()
    }

    /// The sentence that follows "One of these cells takes the shape."
    pub(crate) fn in_sight_of_all(&self) -> Message {
        message!("step-in-sight", units = self.name_kinds())
    }
}

impl From<&House> for Argument {
    fn from(house: &House) -> Self {
        house.name().into()
    }
}

impl House {
    /// "row 3", "region 4" or "the top left box".
    pub fn name(&self) -> Message {
        match self.kind {
            HouseKind::Row | HouseKind::Column => lines(self.kind, Digits::of(self.index)),
            HouseKind::Box => self.name_box(),
            HouseKind::Region => message!("place-region", number = self.index + 1),
            HouseKind::Extra => message!("place-extra", number = self.index + 1),
            HouseKind::Diagonal if self.index == 0 => message!("place-falling"),
            HouseKind::Diagonal => message!("place-rising"),
        }
    }

    fn name_box(&self) -> Message {
        let (cells, size) = (self.cells(), self.cells().len() as u8);
        // As many boxes stand side by side as one of them has rows.
        let across = cells[cells.len() - 1] / size - cells[0] / size + 1;
        let down = size / across;
        if across.max(down) > 5 {
            return message!("place-numbered-box", number = self.index + 1);
        }
        let fifth = |index: u8, count: u8| (index * 4 + count / 2 - 1) / (count - 1);
        let place = [fifth(self.index / across, down), fifth(self.index % across, across)];
        if place == [2, 2] {
            return message!("place-centre-box");
        }
        let height = match place[0] {
            0 => message!("place-top"),
            1 => message!("place-upper-middle"),
            2 => message!("place-middle"),
            3 => message!("place-lower-middle"),
            _ => message!("place-bottom"),
        };
        let side = match place[1] {
            0 => message!("place-left"),
            1 => message!("place-centre-left"),
            2 => message!("place-centre"),
            3 => message!("place-centre-right"),
            _ => message!("place-right"),
        };
        message!("place-box", height = height, side = side)
    }
}

/// A step that places a shape for the reason `why`.
pub(crate) fn placement(rules: &Rules, why: Message, put: Candidate) -> Message {
    message!("step-place", why = why, shape = mark(put.shape), cell = rules.name_cell(put.cell))
}

/// A step that rules shapes out for the reason `why`, with one clause for each set of cells.
pub(crate) fn removal(rules: &Rules, why: Message, candidates: &[Candidate]) -> Message {
    let mut clauses: Vec<(Digits, Cells)> = Vec::new();
    for shape in rules.shapes().iter() {
        let cells: Cells = candidates.iter().filter(|c| c.shape == shape).map(|c| c.cell).collect();
        match clauses.iter_mut().find(|clause| clause.1 == cells) {
            Some((shapes, _)) => *shapes |= Digits::of(shape),
            None if cells.is_empty() => {}
            None => clauses.push((Digits::of(shape), cells)),
        }
    }
    let clauses = clauses.into_iter().map(|(shapes, cells)| {
        let cells = rules.name_cells(cells);
        message!("step-clause", shapes = all(shapes), cells = cells, count = shapes.len())
    });
    match clauses.reduce(|first, next| message!("step-clauses", first = first, next = next)) {
        Some(all) => message!("step-remove", why = why, clauses = all, count = candidates.len()),
        None => why,
    }
}
