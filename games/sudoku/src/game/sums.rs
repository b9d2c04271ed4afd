//! The arithmetic of a killer, which is done for the player and is no help.

use pocketcade_sudoku_solver::Cage;

use super::{LargeSudoku, bit};

impl LargeSudoku {
    /// The sets of shapes that make the sum of `cage`, and that its cells could still take.
    pub(crate) fn combinations(&self, cage: &Cage) -> Vec<u16> {
        let (grid, left) = (self.board().cells(), self.candidates());
        let entered = cage.cells().iter().fold(0, |set, &cell| set | bit(grid.get(cell)));
        let open = cage.cells().iter().filter(|&&cell| grid.get(cell) == 0);
        let open = Vec::from_iter(open.map(|&cell| left.of(cell)));
        let is_possible = |&set: &u16| {
            open.iter().all(|shapes| shapes & set != 0)
                && open.iter().fold(entered, |all, shapes| all | shapes) & set == set
        };
        grid.combinations(cage).into_iter().filter(is_possible).collect()
    }

    /// What the selected cells are known to add up to, and how many of them that leaves out.
    pub(crate) fn selected_sum(&self) -> (u32, usize) {
        let (grid, mut cells) = (self.board().cells(), self.selected());
        let value = |&cell: &u8| u32::from(grid.get(cell));
        let mut sum = 0;
        for cage in grid.rules().cages() {
            let outside = || cage.cells().iter().filter(|&&cell| !self.is_selected(cell));
            let is_known =
                outside().count() < cage.cells().len() && outside().all(|it| value(it) > 0);
            if let Some(whole) = cage.sum.filter(|_| is_known) {
                sum += u32::from(whole).saturating_sub(outside().map(value).sum());
                cells.retain(|&cell| !cage.has(cell));
            }
        }
        (
            sum + cells.iter().map(value).sum::<u32>(),
            cells.iter().filter(|it| value(it) == 0).count(),
        )
    }
}
