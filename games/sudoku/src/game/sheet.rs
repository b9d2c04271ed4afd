//! What the player writes beside the shapes, and the moves that change the board.

use pocketcade_kernel::Cursor;
use pocketcade_sudoku_solver::{Candidate, Candidates, Grid};

use super::undo::{Change, Contents, UndoHistory};
use super::{Board, Hint, Marks};

/// The notes and the moves of one round. Sets of shapes have shape 1 in the lowest bit.
#[derive(Clone)]
pub(super) struct Sheet {
    /// Their shapes are not kept up, since the board has those.
    pub(super) cells: Vec<Contents>,
    pub(super) history: UndoHistory,
}

impl Default for Sheet {
    fn default() -> Self {
        Self { cells: vec![Contents::default(); Grid::MOST_CELLS], history: UndoHistory::default() }
    }
}

impl Sheet {
    /// A sheet that starts with complete notes.
    pub(super) fn with_notes(board: &Board, notes: &Candidates) -> Self {
        let mut sheet = Self::default();
        for cell in board.cells().indices().filter(|&cell| board.cells().get(cell) == 0) {
            let contents = &mut sheet.cells[usize::from(cell)];
            contents.notes = notes.of(cell);
            contents.ruled_out = all_shapes(board.cells()) & !contents.notes;
        }
        sheet.history.mark_notes_complete();
        sheet
    }

    fn contents(&self, board: &Board, cell: u8) -> Contents {
        Contents { shape: board.cells().get(cell), ..self.cells[usize::from(cell)] }
    }

    pub(super) fn notes(&self, cell: u8) -> u16 {
        self.cells[usize::from(cell)].notes
    }

    pub(super) fn marks(&self, cell: u8) -> Marks {
        self.cells[usize::from(cell)].marks
    }

    /// What can go where by the rules, and by the notes if they are complete. Other notes may be
    /// unfinished, so then only the hints that were applied count.
    pub(super) fn candidates(&self, board: &Board) -> Candidates {
        let (mut candidates, is_complete) =
            (Candidates::new(board.cells()), self.history.has_complete_notes());
        for cell in board.cells().indices() {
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
    pub(super) fn put(&mut self, board: &mut Board, cell: u8, shape: u8, is_tidy: bool) {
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
        // Like complete notes, corner marks wait under a shape.
        let marks = match (own.shape, shape) {
            (0, 0) => own.marks.without_corners(),
            _ => own.hiding(u16::MAX).marks,
        };
        let own = Contents { shape, notes: 0, marks, ..own }.showing(possible.of(cell));
        let tidied = if is_tidy || is_complete { bit(shape) } else { 0 };
        let peers = after.indices().filter(|&peer| after.are_peers(cell, peer)).map(|peer| {
            (peer, self.contents(board, peer).hiding(tidied).showing(possible.of(peer)))
        });
        let changes = [(cell, own)].into_iter().chain(peers).collect();
        self.make_move(board, changes);
    }

    /// Changes the note `shape` in the empty ones of `cells`, so that they all agree. Where they
    /// differ, complete notes lose it and others gain it.
    pub(super) fn toggle_note(&mut self, board: &mut Board, cells: &[u8], shape: u8) {
        let have_it = || empty(board.cells(), cells).map(|cell| self.notes(cell) & bit(shape) != 0);
        let removes = have_it().all(|has| has)
            || self.history.has_complete_notes() && have_it().any(|has| has);
        let new = if removes { 0 } else { bit(shape) };
        self.rewrite(board, &Vec::from_iter(empty(board.cells(), cells)), |it| {
            (it.notes, it.hidden) = (it.notes & !bit(shape) | new, it.hidden & !new);
        });
    }

    pub(super) fn clear_notes(&mut self, board: &mut Board, cells: &[u8]) {
        self.rewrite(board, &Vec::from_iter(empty(board.cells(), cells)), |it| {
            (it.notes, it.marks) = (0, it.marks.without_corners());
        });
    }

    /// Gives every empty cell its candidates, as one move, after which the notes are complete.
    pub(super) fn fill_notes(&mut self, board: &mut Board) {
        let (possible, cursor) = (Candidates::new(board.cells()), board.cursor);
        let filled = |cell| {
            let contents = self.contents(board, cell);
            let is_open = board.givens().get(cell) == 0;
            let hidden = if is_open { all_shapes(board.cells()) & !contents.ruled_out } else { 0 };
            (cell, Contents { notes: 0, hidden, ..contents }.showing(possible.of(cell)))
        };
        let others = board.cells().indices().filter(|&cell| cell != board.current());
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

    pub(super) fn apply(&mut self, board: &mut Board, hint: &Hint, is_tidy: bool) {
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

    pub(super) fn undo(&mut self, board: &mut Board) {
        swap(&mut self.cells, board, self.history.undo());
    }

    pub(super) fn redo(&mut self, board: &mut Board) {
        swap(&mut self.cells, board, self.history.redo());
    }

    /// Undoes the last move for good.
    pub(super) fn take_back(&mut self, board: &mut Board) {
        self.undo(board);
        self.history.set_redo(&[]);
    }

    /// Forgets all about the cells that are givens `now`. What followed from a given that has been
    /// changed or taken away no longer holds either.
    pub(super) fn follow_givens(&mut self, before: &Grid, now: &Grid) {
        for cell in now.indices().filter(|&cell| now.get(cell) != 0) {
            self.cells[usize::from(cell)] = Contents::default();
        }
        self.history.forget_cells(|cell| now.get(cell) != 0);
        if !now.extends(before) {
            self.cells.iter_mut().for_each(|contents| contents.ruled_out = 0);
            self.history.forget_deductions();
        }
    }

    fn rule_out(&mut self, board: &mut Board, gone: &[Candidate]) {
        let candidates = self.candidates(board);
        let changes = board.cells().indices().filter_map(|cell| {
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

    /// Changes each of `cells`, as one move. The cursor stays.
    pub(super) fn rewrite(
        &mut self,
        board: &mut Board,
        cells: &[u8],
        change: impl Fn(&mut Contents),
    ) {
        let rewritten = |&cell: &u8| {
            let mut contents = self.contents(board, cell);
            change(&mut contents);
            (cell, contents)
        };
        let (changes, cursor) = (cells.iter().map(rewritten).collect(), board.cursor);
        self.make_move(board, changes);
        board.cursor = cursor;
    }

    fn make_move(&mut self, board: &mut Board, changes: Vec<(u8, Contents)>) {
        if changes.iter().any(|&(cell, new)| new != self.contents(board, cell)) {
            self.record(board, changes);
        }
    }

    /// The first change is kept even if it changes nothing, since the cursor goes there.
    fn record(&mut self, board: &mut Board, mut changes: Vec<(u8, Contents)>) {
        let first = changes.first().map(|&(cell, _)| cell);
        changes.retain(|&(cell, new)| Some(cell) == first || new != self.contents(board, cell));
        self.history.set_redo(&changes);
        self.redo(board);
    }
}

/// The cursor goes to the first cell changed, so that the player sees what happened.
fn swap(cells: &mut [Contents], board: &mut Board, changes: &mut [Change]) {
    for Change { cell, other, .. } in changes.iter_mut().rev() {
        let contents = &mut cells[usize::from(*cell)];
        contents.shape = board.cells().get(*cell);
        std::mem::swap(contents, other);
        board.put(*cell, contents.shape);
        board.cursor = Cursor::of(*cell, board.cells().size());
    }
}

pub(super) fn empty(grid: &Grid, cells: &[u8]) -> impl Iterator<Item = u8> {
    cells.iter().copied().filter(|&cell| grid.get(cell) == 0)
}

fn all_shapes(grid: &Grid) -> u16 {
    u16::MAX >> (16 - grid.size())
}

/// The set of `shape` alone, which is empty for 0.
pub(crate) fn bit(shape: u8) -> u16 {
    (1u32 << shape >> 1) as u16
}
