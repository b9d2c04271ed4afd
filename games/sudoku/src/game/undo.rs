//! Undo and redo, without limit.

use pocketcade_kernel::Tape;

use super::Marks;

/// All that a move can change about one cell. Sets of shapes have shape 1 in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Contents {
    pub(super) shape: u8,
    pub(super) notes: u16,
    /// The shapes that hints have ruled out here.
    pub(super) ruled_out: u16,
    /// The notes that a shape in this cell or in a peer has tidied away.
    pub(super) hidden: u16,
    pub(super) marks: Marks,
}

impl Contents {
    /// The same with those of `shapes` hidden that are notes or corner marks.
    pub(super) fn hiding(mut self, shapes: u16) -> Self {
        shift(shapes, &mut self.notes, &mut self.hidden);
        shift(shapes, &mut self.marks.corners, &mut self.marks.hidden_corners);
        self
    }

    /// The same with those of `shapes` shown again that are hidden.
    pub(super) fn showing(mut self, shapes: u16) -> Self {
        shift(shapes, &mut self.hidden, &mut self.notes);
        shift(shapes, &mut self.marks.hidden_corners, &mut self.marks.corners);
        self
    }
}

fn shift(shapes: u16, from: &mut u16, to: &mut u16) {
    *to |= *from & shapes;
    *from &= !shapes;
}

/// One cell of a move. It holds what the cell does not hold now, so undo and redo both swap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Change {
    pub(super) cell: u8,
    pub(super) other: Contents,
    starts_move: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct UndoHistory {
    changes: Vec<Change>,
    /// How many of `changes` are in force.
    done: usize,
    /// With at least so many in force, the notes are complete.
    complete_from: Option<usize>,
}

impl UndoHistory {
    /// Makes `changes` the only move that can be redone.
    pub(super) fn set_redo(&mut self, changes: &[(u8, Contents)]) {
        self.changes.truncate(self.done);
        self.complete_from.take_if(|from| *from > self.done);
        for (index, &(cell, other)) in changes.iter().enumerate() {
            self.changes.push(Change { cell, other, starts_move: index == 0 });
        }
    }

    /// The notes are complete from now on, until the last move is undone.
    pub(super) fn mark_notes_complete(&mut self) {
        self.complete_from = Some(self.done);
    }

    pub(super) fn has_complete_notes(&self) -> bool {
        self.complete_from.is_some_and(|from| from <= self.done)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.done < self.changes.len()
    }

    /// Steps back, and returns the changes to swap in.
    pub(super) fn undo(&mut self) -> &mut [Change] {
        let end = self.done;
        self.done = self.changes[..end].iter().rposition(|change| change.starts_move).unwrap_or(0);
        &mut self.changes[self.done..end]
    }

    /// Steps forward, and returns the changes to swap in.
    pub(super) fn redo(&mut self) -> &mut [Change] {
        let start = self.done;
        let rest = self.changes[start..].iter().skip(1).take_while(|change| !change.starts_move);
        self.done = self.changes.len().min(start + 1 + rest.count());
        &mut self.changes[start..self.done]
    }

    /// Takes the cells that are `gone` out of every move, and the moves that had no others.
    pub(super) fn forget_cells(&mut self, gone: impl Fn(u8) -> bool) {
        let left_of = |end: usize| self.changes[..end].iter().filter(|it| !gone(it.cell)).count();
        (self.done, self.complete_from) = (left_of(self.done), self.complete_from.map(left_of));
        let mut starts_move = false;
        self.changes.retain_mut(|change| {
            change.starts_move |= starts_move;
            starts_move = change.starts_move && gone(change.cell);
            !gone(change.cell)
        });
    }

    /// No shape is ruled out any more, and the notes are not known to be complete.
    pub(super) fn forget_deductions(&mut self) {
        self.changes.iter_mut().for_each(|change| change.other.ruled_out = 0);
        self.complete_from = None;
    }

    pub(super) fn transfer_first_part(&mut self, tape: &mut impl Tape, size: u8) {
        transfer_list(tape, &mut self.changes, Change::default(), |tape, change| {
            tape.byte(&mut change.cell);
            tape.require(change.cell / size.max(1) < size);
            tape.up_to(&mut change.other.shape, size);
            transfer_shapes(tape, &mut change.other.notes, size);
            transfer_shapes(tape, &mut change.other.ruled_out, size);
            tape.flag(&mut change.starts_move);
        });
        let mut done = self.done as u32;
        tape.long(&mut done);
        tape.require(done as usize <= self.changes.len());
        self.done = self.changes.len().min(done as usize);
    }

    pub(super) fn transfer_second_part(&mut self, tape: &mut impl Tape, size: u8) {
        for change in &mut self.changes {
            transfer_shapes(tape, &mut change.other.hidden, size);
        }
        // 0 is never.
        let mut from = self.complete_from.map_or(0, |from| from as u32 + 1);
        tape.long(&mut from);
        self.complete_from = from.checked_sub(1).map(|from| from as usize);
        tape.require(self.complete_from.is_none_or(|from| from <= self.changes.len()));
    }

    pub(super) fn transfer_marks(&mut self, tape: &mut impl Tape, size: u8) {
        self.changes.iter_mut().for_each(|change| change.other.marks.transfer(tape, size));
    }
}

/// Saves or loads a set of shapes.
pub(super) fn transfer_shapes(tape: &mut impl Tape, shapes: &mut u16, size: u8) {
    tape.word(shapes);
    tape.require(u32::from(*shapes) >> size == 0);
}

/// Saves or loads the length of `list`, and then each item. A loaded list grows only as its items
/// arrive, so a false length takes no memory.
pub(super) fn transfer_list<T: Tape, Item: Clone>(
    tape: &mut T,
    list: &mut Vec<Item>,
    blank: Item,
    each: impl Fn(&mut T, &mut Item),
) {
    let mut len = list.len() as u32;
    tape.long(&mut len);
    list.truncate(len as usize);
    for index in 0..len as usize {
        if !tape.is_intact() {
            return;
        }
        if index == list.len() {
            list.push(blank.clone());
        }
        each(tape, &mut list[index]);
    }
}
