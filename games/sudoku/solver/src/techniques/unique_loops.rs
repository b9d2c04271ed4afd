//! Unique rectangles and longer loops: empty cells of which every house and cage has two or none.
//!
//! If they held just two shapes, the two could be swapped for a second solution. So some cell of
//! the loop takes a third. The argument uses only empty cells, so it holds whatever the player has
//! filled in, and with or without boxes.

use pocketcade_words::{Message, message};

use crate::Technique::UniqueLoop;
use crate::phrases::{all, any};
use crate::sets::{Cells, Digits};
use crate::subsets::find_subset;
use crate::{Candidates, House, Rating, Step, mark};

/// In cells.
const LONGEST: usize = 12;
/// In tenths.
const HARDEST: u8 = 50;

pub(super) fn find(board: &Candidates, rating: Rating) -> Option<Step> {
    let mut easiest = None;
    for cell in board.empty().iter() {
        let pair = board.options(cell);
        if let Some([a, b]) = pair.pair() {
            let pool = board.places(a) & board.places(b);
            let start = Loop { board, rating, pair, cells: Cells::of(cell), roof: Cells::NONE };
            start.grow(pool, Cells::of(cell), &mut easiest);
        }
    }
    easiest
}

#[derive(Clone, Copy)]
struct Loop<'a> {
    board: &'a Candidates,
    rating: Rating,
    pair: Digits,
    cells: Cells,
    /// The cells that can take a third shape.
    roof: Cells,
}

impl Loop<'_> {
    /// Gives a partner from `pool` to a cell that lacks one in a house or a cage. The cells in
    /// `odd` would take one shape of the pair, and the rest the other.
    fn grow(self, pool: Cells, odd: Cells, easiest: &mut Option<Step>) {
        let rules = self.board.rules();
        let Some(group) = rules.groups().find(|&group| (group & self.cells).only().is_some())
        else {
            let steps = easiest.take().into_iter().chain(self.step());
            *easiest = steps.min_by_key(|step| step.rating.tenths);
            return;
        };
        let joins_odd = !group.meets(odd);
        let alike = if joins_odd { odd } else { self.cells - odd };
        for cell in ((pool & group) - self.cells).iter() {
            let only_if = |holds| if holds { Cells::of(cell) } else { Cells::NONE };
            let roof = self.roof | only_if(self.board.options(cell) != self.pair);
            let longer = Self { cells: self.cells | Cells::of(cell), roof, ..self };
            let is_useful = roof.len() <= 2 || longer.thirds().len() == 1;
            if is_useful && longer.cells.len() <= LONGEST && !rules.peers(cell).meets(alike) {
                longer.grow(pool, odd | only_if(joins_odd), easiest);
            }
        }
    }

    fn thirds(&self) -> Digits {
        self.roof.iter().map(|cell| self.board.options(cell) - self.pair).collect()
    }

    fn step(&self) -> Option<Step> {
        let rules = self.board.rules();
        if self.roof.len() == 1 {
            return self.clear(0, self.roof, self.pair, Cells::NONE, || message!("step-loop-cell"));
        }
        if let Some(third) = self.thirds().only() {
            let targets = rules.common_peers(self.roof);
            let why = || {
                message!("step-loop-shared", shape = mark(third), sight = rules.in_sight_of_all())
            };
            if let Some(step) = self.clear(0, targets, self.thirds(), Cells::NONE, why) {
                return Some(step);
            }
        }
        let has_roof =
            |house: &&House| self.roof.len() == 2 && (self.roof - house.cells).is_empty();
        let shared = || rules.houses().iter().filter(has_roof);
        let locked = shared().find_map(|house| self.locked(house));
        locked.or_else(|| shared().find_map(|house| self.subset(house)))
    }

    /// One shape of the pair must be in the roof, so the other cannot.
    fn locked(&self, house: &House) -> Option<Step> {
        let shape =
            self.pair.iter().find(|&shape| self.board.places(shape) & house.cells == self.roof)?;
        self.clear(0, self.roof, self.pair.without(shape), Cells::NONE, || {
            message!("step-loop-locked", shape = mark(shape), unit = house)
        })
    }

    /// The roof's third shape makes a naked subset with other cells of `house`.
    fn subset(&self, house: &House) -> Option<Step> {
        let (rules, thirds) = (self.board.rules(), self.thirds());
        let others = (house.cells & self.board.empty()) - self.roof;
        let mut options = self.board.options_in(house);
        for (position, cell) in house.members() {
            let options = &mut options[usize::from(position)];
            *options = if others.has(cell) { *options | thirds } else { Digits::NONE };
        }
        (1..others.len() as u8).find_map(|count| {
            find_subset(&options, count, count + 1, |positions, shapes| {
                let helpers = house.cells_at(positions);
                // A large naked subset is a small hidden one.
                let extra = count.min(others.len() as u8 - count);
                self.clear(extra, others - helpers, shapes, helpers, || {
                    message!(
                        "step-loop-subset",
                        thirds = any(thirds),
                        cells = rules.name_cells(helpers),
                        count = count,
                        shapes = all(shapes),
                        unit = house
                    )
                })
            })
        })
    }

    /// The step that rules out `shapes` in `targets`, rated `extra` tenths above the bare loop.
    fn clear(
        &self,
        extra: u8,
        targets: Cells,
        shapes: Digits,
        helpers: Cells,
        why: impl FnOnce() -> Message,
    ) -> Option<Step> {
        let (board, rectangle) = (self.board, self.rating.plus(extra));
        let longer =
            |more| Rating { tenths: HARDEST.min(rectangle.tenths + more), technique: UniqueLoop };
        let rating = match self.cells.len() {
            4 => rectangle,
            6 => longer(1),
            8 => longer(2),
            _ => longer(5),
        };
        board.removing(rating, board.among(targets, shapes), self.cells | helpers, || {
            message!(
                "step-loop",
                cells = board.rules().name_cells(self.cells),
                shapes = all(self.pair),
                roof = board.rules().name_cells(self.roof),
                count = self.roof.len(),
                then = why()
            )
        })
    }
}
