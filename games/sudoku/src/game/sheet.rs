//! What the player writes beside the shapes, and the moves that change the board.

use pocketcade_kernel::{Cursor, Tape};
use pocketcade_sudoku_levels::{Board, Grid, LARGE};
use pocketcade_sudoku_solver::{Candidate, Candidates};

use super::Hint;
use super::undo::{Change, Contents, UndoHistory, transfer_shapes};

/// The notes and the moves of one round. Sets of shapes have shape 1 in the lowest bit.
#[derive(Clone)]
pub(super) struct Sheet {
    /// Their shapes are not kept up, since the board has those.
    cells: [Contents; LARGE],
    pub(super) history: UndoHistory,
}

impl Default for Sheet {
    fn default() -> Self {
        Self { cells: [Contents::default(); LARGE], history: UndoHistory::default() }
    }
}

impl Sheet {
    /// A sheet that starts with complete notes.
    pub(super) fn with_notes(board: &Board<LARGE>, notes: &Candidates) -> Self {
        let mut sheet = Self::default();
        for cell in empty(board.cells(), u128::MAX) {
            let contents = &mut sheet.cells[usize::from(cell)];
            contents.notes = notes.of(cell);
            contents.ruled_out = all_shapes(board.cells()) & !contents.notes;
        }
        sheet.history.mark_notes_complete();
        sheet
    }

    fn contents(&self, board: &Board<LARGE>, cell: u8) -> Contents {
        Contents { shape: board.cells().get(cell), ..self.cells[usize::from(cell)] }
    }

    pub(super) fn notes(&self, cell: u8) -> u16 {
        self.cells[usize::from(cell)].notes
    }

    /// What can go where by the rules, and by the notes if they are complete. Other notes may be
    /// unfinished, so then only the hints that were applied count.
    pub(super) fn candidates(&self, board: &Board<LARGE>) -> Candidates {
        let (mut candidates, is_complete) =
            (Candidates::new(board.cells()), self.history.has_complete_notes());
        for cell in 0..board.cells().area() {
            let Contents { notes, ruled_out, .. } = self.contents(board, cell);
            let gone = if is_complete { !notes } else { ruled_out };
            for shape in (1..=board.cells().size()).filter(|&shape| gone & bit(shape) != 0) {
                candidates.remove(cell, shape);
            }
        }
        candidates
    }

    /// Puts `shape` in `cell`, in place of its notes. 0 clears both.
    ///
    /// Tidying only hides a note, so it is back when the shape that hid it has gone.
    pub(super) fn put(&mut self, board: &mut Board<LARGE>, cell: u8, shape: u8, is_tidy: bool) {
        if board.givens().get(cell) != 0 {
            return;
        }
        let is_complete = self.history.has_complete_notes();
        let mut after = board.cells().clone();
        after.set(cell, shape);
        let possible = Candidates::new(&after);
        let mut own = self.contents(board, cell);
        own.hidden = match (is_complete, shape) {
            (false, _) => 0,
            (true, 0) => own.hidden,
            (true, _) => own.hidden | own.notes,
        };
        let own = Contents { shape, notes: 0, ..own }.showing(possible.of(cell));
        let tidied = if is_tidy || is_complete { bit(shape) } else { 0 };
        let peers = (0..after.area()).filter(|&peer| after.are_peers(cell, peer)).map(|peer| {
            (peer, self.contents(board, peer).hiding(tidied).showing(possible.of(peer)))
        });
        let changes = [(cell, own)].into_iter().chain(peers).collect();
        self.make_move(board, changes);
    }

    /// Changes the note `shape` in the empty ones of `cells`, so that they all agree. Where they
    /// differ, complete notes lose it and others gain it.
    pub(super) fn toggle_note(&mut self, board: &mut Board<LARGE>, cells: u128, shape: u8) {
        let have_it = || empty(board.cells(), cells).map(|cell| self.notes(cell) & bit(shape) != 0);
        let removes = have_it().all(|has| has)
            || self.history.has_complete_notes() && have_it().any(|has| has);
        self.rewrite_notes(board, cells, bit(shape), if removes { 0 } else { bit(shape) });
    }

    pub(super) fn clear_notes(&mut self, board: &mut Board<LARGE>, cells: u128) {
        self.rewrite_notes(board, cells, u16::MAX, 0);
    }

    /// Gives every empty cell its candidates, as one move, after which the notes are complete.
    pub(super) fn fill_notes(&mut self, board: &mut Board<LARGE>) {
        let (possible, cursor) = (Candidates::new(board.cells()), board.cursor);
        let filled = |cell| {
            let contents = self.contents(board, cell);
            let is_open = board.givens().get(cell) == 0;
            let hidden = if is_open { all_shapes(board.cells()) & !contents.ruled_out } else { 0 };
            (cell, Contents { notes: 0, hidden, ..contents }.showing(possible.of(cell)))
        };
        let others = (0..board.cells().area()).filter(|&cell| cell != board.current());
        let changes = [board.current()].into_iter().chain(others).map(filled).collect();
        if self.history.has_complete_notes() {
            self.make_move(board, changes);
        } else {
            // It is a move even if no note differs, since undoing it ends the completeness.
            self.record(board, changes);
            self.history.mark_notes_complete();
        }
        board.cursor = cursor;
    }

    pub(super) fn apply(&mut self, board: &mut Board<LARGE>, hint: &Hint, is_tidy: bool) {
        match hint {
            Hint::Mistake(at) => self.put(board, at.index(board.cells().size()), 0, is_tidy),
            &Hint::LostNote(at, shape) => {
                let cell = at.index(board.cells().size());
                let mut contents = self.contents(board, cell);
                contents.notes |= bit(shape);
                self.make_move(board, vec![(cell, contents)]);
            }
            Hint::Step(step) => match step.place {
                Some(Candidate { cell, shape }) => self.put(board, cell, shape, is_tidy),
                None => self.rule_out(board, &step.remove),
            },
            Hint::Beyond => {}
        }
    }

    pub(super) fn undo(&mut self, board: &mut Board<LARGE>) {
        swap(&mut self.cells, board, self.history.undo());
    }

    pub(super) fn redo(&mut self, board: &mut Board<LARGE>) {
        swap(&mut self.cells, board, self.history.redo());
    }

    /// Undoes the last move for good.
    pub(super) fn take_back(&mut self, board: &mut Board<LARGE>) {
        self.undo(board);
        self.history.set_redo(&[]);
    }

    /// Forgets all about the cells that are givens `now`. What followed from a given that has been
    /// changed or taken away no longer holds either.
    pub(super) fn follow_givens(&mut self, before: &Grid, now: &Grid) {
        for cell in (0..now.area()).filter(|&cell| now.get(cell) != 0) {
            self.cells[usize::from(cell)] = Contents::default();
        }
        self.history.forget_cells(|cell| now.get(cell) != 0);
        if !now.extends(before) {
            self.cells.iter_mut().for_each(|contents| contents.ruled_out = 0);
            self.history.forget_deductions();
        }
    }

    fn rule_out(&mut self, board: &mut Board<LARGE>, gone: &[Candidate]) {
        let candidates = self.candidates(board);
        let changes = (0..board.cells().area()).filter_map(|cell| {
            let here = gone.iter().filter(|candidate| candidate.cell == cell);
            let removed = here.fold(0, |shapes, candidate| shapes | bit(candidate.shape));
            let mut contents = self.contents(board, cell);
            // Later hints build on this, so the notes must show all that is left.
            contents.ruled_out |= removed;
            contents.notes = candidates.of(cell) & !removed;
            (removed != 0).then_some((cell, contents))
        });
        let changes = changes.collect();
        self.make_move(board, changes);
    }

    /// Takes the notes `old` out of the empty ones of `cells` and writes `new`. The cursor stays.
    fn rewrite_notes(&mut self, board: &mut Board<LARGE>, cells: u128, old: u16, new: u16) {
        let rewritten = |cell| {
            let contents = self.contents(board, cell);
            let (notes, hidden) = (contents.notes & !old | new, contents.hidden & !new);
            (cell, Contents { notes, hidden, ..contents })
        };
        let (changes, cursor) =
            (empty(board.cells(), cells).map(rewritten).collect(), board.cursor);
        self.make_move(board, changes);
        board.cursor = cursor;
    }

    fn make_move(&mut self, board: &mut Board<LARGE>, changes: Vec<(u8, Contents)>) {
        if changes.iter().any(|&(cell, new)| new != self.contents(board, cell)) {
            self.record(board, changes);
        }
    }

    /// The first change is kept even if it changes nothing, since the cursor goes there.
    fn record(&mut self, board: &mut Board<LARGE>, mut changes: Vec<(u8, Contents)>) {
        let first = changes.first().map(|&(cell, _)| cell);
        changes.retain(|&(cell, new)| Some(cell) == first || new != self.contents(board, cell));
        self.history.set_redo(&changes);
        self.redo(board);
    }

    pub(super) fn transfer_first_part(&mut self, tape: &mut impl Tape, size: u8) {
        for contents in &mut self.cells[..usize::from(size * size)] {
            transfer_shapes(tape, &mut contents.notes, size);
            transfer_shapes(tape, &mut contents.ruled_out, size);
        }
        self.history.transfer_first_part(tape, size);
    }

    pub(super) fn transfer_second_part(&mut self, tape: &mut impl Tape, size: u8) {
        for contents in &mut self.cells[..usize::from(size * size)] {
            transfer_shapes(tape, &mut contents.hidden, size);
        }
        self.history.transfer_second_part(tape, size);
    }
}

/// The cursor goes to the first cell changed, so that the player sees what happened.
fn swap(cells: &mut [Contents], board: &mut Board<LARGE>, changes: &mut [Change]) {
    for Change { cell, other, .. } in changes.iter_mut().rev() {
        let contents = &mut cells[usize::from(*cell)];
        contents.shape = board.cells().get(*cell);
        std::mem::swap(contents, other);
        board.put(*cell, contents.shape);
        board.cursor = Cursor::of(*cell, board.cells().size());
    }
}

/// The empty ones of `cells`, which has a bit for each cell.
fn empty(grid: &Grid, cells: u128) -> impl Iterator<Item = u8> {
    (0..grid.area()).filter(move |&cell| cells >> cell & 1 != 0 && grid.get(cell) == 0)
}

fn all_shapes(grid: &Grid) -> u16 {
    (1 << grid.size()) - 1
}

/// The set of `shape` alone, which is empty for 0.
fn bit(shape: u8) -> u16 {
    1 << shape >> 1
}
