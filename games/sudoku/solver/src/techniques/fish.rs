//! X-wing, swordfish and jellyfish: `N` lines whose places for a shape lie in `N` crossing lines.

use pocketcade_words::message;

use crate::phrases::{kind_key, lines};
use crate::sets::{Cells, DIGITS, Digits};
use crate::subsets::find_subset;
use crate::{Candidates, House, HouseKind, Rating, Step, mark};

pub(super) fn find<const N: u8>(board: &Candidates, rating: Rating) -> Option<Step> {
    let size = board.rules().size;
    let [rows, columns] = [HouseKind::Row, HouseKind::Column].map(|it| board.rules().houses_of(it));
    board.shapes().find_map(|shape| {
        let [mut by_row, mut by_column] = [[Digits::NONE; DIGITS]; 2];
        for cell in board.places(shape).iter() {
            by_row[usize::from(cell / size)] |= Digits::of(cell % size);
            by_column[usize::from(cell % size)] |= Digits::of(cell / size);
        }
        let fish = |crossings, bases: &[House], covers: &[House]| {
            find_subset(crossings, N, N, |chosen, crossed| {
                let base = cells(bases, chosen);
                let others = board.among(cells(covers, crossed) - base, Digits::of(shape));
                board.removing(rating, others, base & board.places(shape), || {
                    message!(
                        "step-fish",
                        shape = mark(shape),
                        bases = lines(bases[0].kind, chosen),
                        covers = lines(covers[0].kind, crossed),
                        kind = kind_key(bases[0].kind),
                        count = N
                    )
                })
            })
        };
        fish(&by_row, rows, columns).or_else(|| fish(&by_column, columns, rows))
    })
}

fn cells(lines: &[House], chosen: Digits) -> Cells {
    chosen.iter().map(|index| lines[usize::from(index)].cells).collect()
}
