use pocketcade_kernel::{Chance, Tape};
use pocketcade_sudoku_levels as levels;
use pocketcade_sudoku_solver::{
    Candidates, Dealer, Diagonal, Grade, Grid, Rule, Rules, RulesError, Solutions, Variant, solve,
};

use crate::puzzles::{odd_rules, variants};
use crate::words::{said, words};

/// It saves unless it has bytes to load.
#[derive(Default)]
pub(crate) struct Bytes {
    saved: Vec<u8>,
    to_load: Option<std::vec::IntoIter<u8>>,
    is_rejected: bool,
}

impl Tape for Bytes {
    fn byte(&mut self, value: &mut u8) {
        match &mut self.to_load {
            Some(bytes) => *value = bytes.next().unwrap_or(0),
            None => self.saved.push(*value),
        }
    }

    fn reject(&mut self) {
        self.is_rejected = true;
    }
}

pub(crate) fn saved(transfer: impl FnOnce(&mut Bytes)) -> Vec<u8> {
    let mut tape = Bytes::default();
    transfer(&mut tape);
    assert!(!tape.is_rejected);
    tape.saved
}

fn loaded<T>(mut value: T, transfer: fn(&mut T, &mut Bytes), bytes: Vec<u8>) -> Option<T> {
    let mut tape = Bytes { to_load: Some(bytes.into_iter()), ..Bytes::default() };
    transfer(&mut value, &mut tape);
    (!tape.is_rejected).then_some(value)
}

fn six() -> Rules {
    Rules::new(6).unwrap()
}

#[test]
fn grids_and_variants_load_as_they_were_saved() {
    for mut variant in variants() {
        let bytes = saved(|tape| variant.transfer(tape));
        assert_eq!(loaded(Variant::CLASSIC, Variant::transfer, bytes), Some(variant));
        let mut grid = Dealer::like(variant, Grade::Easy, 1).finish();
        let bytes = saved(|tape| grid.transfer(tape));
        assert_eq!(loaded(Grid::classic(), Grid::transfer, bytes), Some(grid));
    }
}

#[test]
fn a_plain_grid_has_the_bytes_of_the_levels() {
    let mut grid = Dealer::new(Grade::Easy, 1).finish();
    let mut plain: levels::Grid = levels::Grid::new(9).unwrap();
    grid.indices().for_each(|cell| plain.set(cell, grid.get(cell)));
    let mut plain = plain.with_boxes(3, 3).unwrap();
    assert_eq!(saved(|tape| grid.transfer(tape)), saved(|tape| plain.transfer(tape)));
    assert_eq!(Grid::from(&plain), grid);
}

#[test]
fn a_damaged_grid_is_rejected_or_can_be_worked_on() {
    let mut chance = Chance::new(1);
    for _ in 0..20 {
        let mut grid = odd_rules(&mut chance).0;
        let bytes = saved(|tape| grid.transfer(tape));
        assert_eq!(loaded(Grid::default(), Grid::transfer, bytes.clone()), Some(grid));
        for at in 0..bytes.len() {
            let mut damaged = bytes.clone();
            damaged[at] ^= 1 << chance.below(8);
            let Some(grid) = loaded(Grid::default(), Grid::transfer, damaged) else { continue };
            let step = Candidates::new(&grid).next_step();
            if let (Solutions::One(solution), Some(step)) = (solve(&grid), step) {
                assert!(step.place.iter().all(|it| solution.get(it.cell) == it.shape));
            }
        }
    }
}

#[test]
fn rules_that_make_no_puzzle_are_refused_with_their_cause() {
    let refusals = [
        (Rules::new(25), "the grid is 25×25, and only 4×4 to 16×16 can be played"),
        (six().with_boxes(3, 3), "boxes of 3×3 do not fit a 6×6 grid"),
        (six().with_regions(&[0; 35]), "the map of regions has 35 cells, and the grid has 36"),
        (six().with_extra(&[7, 8]), "the region at row 2 column 2 needs 6 cells, and has 2"),
        (six().with_windows(), "the windows of a windoku need a 9×9 grid"),
        (six().with_cage(&[], None), "a cage or a region has no cells"),
        (six().with_cage(&[36], None), "a cage or a region has a cell outside the grid"),
        (six().with_cage(&[1, 1], None), "a cage or a region lists row 1 column 2 twice"),
        (
            six().with_cage(&[0, 1], Some(12)),
            "the 2-cell cage at row 1 column 1 cannot add up to 12",
        ),
        (
            six().with_cage(&[0, 1], None).unwrap().with_cage(&[1], None),
            "two cages overlap at row 1 column 2",
        ),
    ];
    for (rules, cause) in refusals {
        assert_eq!(words("en").text(&rules.unwrap_err().message()), cause);
    }
    let rule = Some(Rule::Killer);
    assert_eq!(
        Variant::new(16, &[Rule::X, Rule::Killer]),
        Err(RulesError::NotDealt { size: 16, rule })
    );
}

#[test]
fn equal_rules_are_equal_however_they_were_given() {
    let labels: Vec<_> = (0..36).map(|cell| 9 - cell / 12 * 2 - cell % 6 / 3).collect();
    assert_eq!(six().with_regions(&labels), six().with_boxes(2, 3));
    let one = six().with_diagonal(Diagonal::Rising).with_cage(&[9, 3], Some(3)).unwrap();
    let other = six().with_cage(&[0], None).unwrap().with_cage(&[3, 9], Some(3)).unwrap();
    assert_eq!(one.with_cage(&[0], None).unwrap(), other.with_diagonal(Diagonal::Rising));
}

#[test]
fn a_cage_has_the_combinations_of_its_entries_and_clashes_on_a_wrong_sum() {
    let mut grid = Grid::from(six().with_cage(&[0, 1, 7], Some(9)).unwrap());
    let cage = grid.rules().cages()[0];
    assert_eq!(grid.combinations(&cage), [0b100011, 0b010101, 0b001110]);
    grid.set(0, 3);
    assert_eq!(grid.combinations(&cage), [0b010101, 0b001110]);
    grid.set(1, 6);
    assert_eq!((grid.clash(0), solve(&grid)), (Some(0), Solutions::None));
}

#[test]
fn sums_are_explained_with_all_their_numbers() {
    let hint = |cages: &[(&[u8], u16)]| {
        let add =
            |rules: Rules, &(cells, sum): &(&[u8], u16)| rules.with_cage(cells, Some(sum)).unwrap();
        let grid = Grid::from(cages.iter().fold(six(), add));
        said(&Candidates::new(&grid).next_step().unwrap(), &words("en"))
    };
    assert_eq!(
        hint(&[(&[0, 1], 7), (&[2, 3, 4], 10)]),
        "The digits in row 1 add up to 21. The 2 marked cages hold 17. That leaves 21 − 17 = 4 \
         for the cell at row 1 column 6. So put 4 at row 1 column 6."
    );
    assert_eq!(
        hint(&[(&[0, 1, 2], 10), (&[3, 4, 5, 11], 13)]),
        "The digits in row 1 add up to 21. The 2 marked cages hold 23. That is 23 − 21 = 2 too \
         much, which must be in the empty cell that sticks out, at row 2 column 6. So put 2 at row \
         2 column 6."
    );
    assert_eq!(
        hint(&[(&[0, 1], 5)]),
        "The cage at row 1 column 1 must add up to 5 with no digit twice. The ways that still fit \
         there are 1+4 and 2+3. That leaves no use for 5 and 6. So rule out 5 and 6 at row 1 \
         columns 1 and 2."
    );
}
