use pocketcade_kernel::Chance;
use pocketcade_sudoku_solver::{Candidates, Grid, Step, rate};

use crate::puzzles::{classic, layouts, minimal, shuffled};

/// Follows hints from `position` as far as they go, checking each against `solution`.
pub(crate) fn follow(position: &Grid, solution: &Grid) -> (Vec<Step>, bool) {
    let (mut board, mut steps) = (Candidates::new(position), Vec::new());
    while let Some(step) = board.next_step() {
        assert!(step.place.iter().all(|c| solution.get(c.cell) == c.shape), "{position}: {step:?}");
        assert!(
            step.remove.iter().all(|c| solution.get(c.cell) != c.shape),
            "{position}: {step:?}"
        );
        let before = board.clone();
        board.apply(&step);
        assert_ne!(board, before, "{position}: {step:?}");
        steps.push(step);
    }
    (steps, board.is_solved())
}

#[test]
fn no_step_is_wrong_on_any_kind_of_grid() {
    let mut chance = Chance::new(1);
    for layout in layouts() {
        for _ in 0..20 {
            let (puzzle, solution) = minimal(&layout, &mut chance);
            let (steps, is_solved) = follow(&puzzle, &solution);
            let hardest = steps.iter().map(|step| step.rating.tenths).max().unwrap_or(0);
            assert_eq!(rate(&puzzle).tenths, if is_solved { hardest } else { 100 }, "{puzzle}");
        }
    }
}

#[test]
fn hints_finish_from_wherever_a_player_has_got_to() {
    let mut chance = Chance::new(2);
    for _ in 0..300 {
        let (mut position, solution) = minimal(&classic(), &mut chance);
        for cell in shuffled(0..81, &mut chance).into_iter().take(6) {
            assert!(follow(&position, &solution).1, "{position}");
            position.set(cell, solution.get(cell));
        }
    }
}

#[test]
fn where_nothing_can_be_deduced_there_is_no_hint() {
    for layout in layouts() {
        assert_eq!(Candidates::new(&layout).next_step(), None);
        assert_eq!(rate(&layout).to_string(), "expert 10.0 beyond-hints");
    }
}

#[test]
fn a_board_that_breaks_the_rules_gets_no_hint_and_is_not_solved() {
    let (mut puzzle, mut solution) = minimal(&classic(), &mut Chance::new(3));
    assert_eq!(rate(&solution).to_string(), "easy 0.0 already-solved");
    solution.set(0, solution.get(1));
    assert!(!Candidates::new(&solution).is_solved());
    puzzle.set(0, 1);
    puzzle.set(1, 1);
    assert_eq!(Candidates::new(&puzzle).next_step(), None);
}

#[test]
fn hints_end_on_any_board() {
    let mut chance = Chance::new(4);
    for layout in (0..20).flat_map(|_| layouts()) {
        let (mut board, size) = (Candidates::new(&layout), layout.size());
        for _ in 0..layout.area() * usize::from(size + chance.below(size)) / 2 {
            board.remove(chance.below(size * size), chance.below(size) + 1);
        }
        let mut next = || board.next_step().inspect(|step| board.apply(step));
        assert!((0..=729).any(|_| next().is_none()));
    }
}

#[test]
fn candidates_ignore_what_does_not_fit_the_grid() {
    let mut board = Candidates::new(&Grid::new(4).unwrap());
    board.remove(5, 2);
    assert_eq!([4, 5, 16, 255].map(|cell| board.of(cell)), [0b1111, 0b1101, 0, 0]);
    let before = board.clone();
    for (cell, shape) in [(0, 0), (0, 5), (0, 255), (16, 1), (255, 1)] {
        board.remove(cell, shape);
    }
    assert_eq!(board, before);
}
