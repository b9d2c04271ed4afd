//! Wings of `N` cells: a tip with two shapes, and a body of `N - 1` cells in one house with `N`.
//!
//! If the tip takes its one shape, the body loses that and must use all the rest. So the tip's
//! other shape is in the tip or in the body.

use pocketcade_words::message;

use crate::phrases::all;
use crate::sets::{Cells, Digits};
use crate::subsets::find_subset;
use crate::{Candidates, Rating, Step, mark};

/// The wing of three cells that have two shapes each.
pub(super) fn xy(board: &Candidates, rating: Rating) -> Option<Step> {
    search(board, rating, 3, 2)
}

pub(super) fn find<const N: u8>(board: &Candidates, rating: Rating) -> Option<Step> {
    search(board, rating, N, N)
}

fn search(board: &Candidates, rating: Rating, size: u8, most_options: u8) -> Option<Step> {
    let tips: Vec<_> =
        board.empty().iter().filter_map(|cell| Some((cell, board.options(cell).pair()?))).collect();
    board.rules().houses().iter().find_map(|house| {
        let small =
            |options: Digits| if options.len() <= most_options { options } else { Digits::NONE };
        find_subset(&board.options_in(house).map(small), size - 1, size, |positions, shapes| {
            let body = house.cells_at(positions);
            let fits = |&&(tip, [a, b]): &&(u8, [u8; 2])| {
                shapes.has(a) && shapes.has(b) && !house.cells.has(tip)
            };
            tips.iter().filter(fits).find_map(|&(tip, [a, b])| {
                let wing = Wing { tip, body, shapes };
                wing.step(board, rating, a, b).or_else(|| wing.step(board, rating, b, a))
            })
        })
    })
}

struct Wing {
    tip: u8,
    body: Cells,
    shapes: Digits,
}

impl Wing {
    fn step(&self, board: &Candidates, rating: Rating, link: u8, shape: u8) -> Option<Step> {
        let rules = board.rules();
        if board.places(link).meets(self.body - rules.peers(self.tip)) {
            return None;
        }
        let cells = self.body | Cells::of(self.tip);
        let ends = cells & board.places(shape);
        let targets = board.among(rules.common_peers(ends), Digits::of(shape));
        board.removing(rating, targets, cells, || {
            message!(
                "step-wing",
                tip = rules.name_cell(self.tip),
                shape = mark(shape),
                link = mark(link),
                cells = rules.name_cells(self.body),
                count = self.body.len(),
                shapes = all(self.shapes.without(link)),
                ends = rules.name_cells(ends),
                sight = rules.in_sight_of_all()
            )
        })
    }
}
