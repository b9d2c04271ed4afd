use pocketcade_kernel::Cursor;
use pocketcade_sudoku_levels::Screen;
use pocketcade_sudoku_solver::Variant;
use pocketcade_sudoku_solver::{Grade, rate};

use super::{Player, grid};
use crate::game::{Hint, PuzzleSource};

#[test]
fn next_brings_a_new_puzzle_of_the_same_grade_without_end() {
    let mut player = Player::new(1, PuzzleSource::Graded(Variant::CLASSIC, Grade::Medium));
    let mut seen = std::collections::HashSet::new();
    for _ in 0..7 {
        assert_eq!((player.level(), rate(player.board().givens()).grade()), (None, Grade::Medium));
        assert!(seen.insert(player.cells()));
        assert_eq!(player.solve().wait(30).keys(">").screen(), Screen::Playing);
    }
}

#[test]
fn a_list_is_played_in_order_and_then_followed_by_its_last_grade() {
    let hard = Player::new(4, PuzzleSource::Graded(Variant::CLASSIC, Grade::Hard))
        .board()
        .givens()
        .clone();
    let puzzles = vec![grid("..34.4.221.34.2."), hard.clone()];
    let mut player = Player::new(0, PuzzleSource::List { puzzles, begun: 0 });
    assert_eq!(player.solve().wait(30).keys(">").board().givens(), &hard);
    assert_ne!(player.solve().wait(30).keys(">").board().givens(), &hard);
    assert_eq!(player.source, PuzzleSource::Graded(Variant::CLASSIC, Grade::Hard));
}

#[test]
fn the_clock_stops_in_a_pause_and_with_the_round_and_starts_afresh() {
    let mut player = Player::small();
    assert_eq!(player.wait(119).seconds(), 1);
    assert_eq!(player.keys("M").wait(600).keys("M").wait(1).seconds(), 2);
    assert_eq!(player.solve().wait(600).seconds(), 2);
    assert!(!player.was_helped);
    assert_eq!(player.keys("<").seconds(), 0);
    assert!(player.was_helped, "a puzzle whose solution is known sets no record");
}

#[test]
fn a_pointer_moves_the_cursor_only_onto_the_grid() {
    let mut player = Player::small();
    for (row, column) in [(3, 1), (4, 0), (0, 4)] {
        player.0.game.point(Cursor { row, column });
        assert_eq!(player.board().cursor(), Cursor { row: 3, column: 1 });
    }
    player.0.game.point(Cursor::HOME);
    player.keys("MvvS").0.game.point(Cursor { row: 1, column: 1 });
    assert_eq!(player.screen(), Screen::Title);
}

#[test]
fn hints_finish_every_grade_and_what_they_rule_out_shows_in_the_notes() {
    let mut removals = 0;
    for (grade, seed) in Grade::ALL.into_iter().zip(0..) {
        let mut player = Player::new(seed, PuzzleSource::Graded(Variant::CLASSIC, grade));
        let solution = player.solution();
        for _ in 0..500 {
            let Some(Hint::Step(step)) = player.keys("h").hint().cloned() else { break };
            assert_eq!(player.hint().map(Hint::heading), Some(step.rating.technique.heading()));
            assert_eq!(player.hint().map(Hint::message), Some(step.message.clone()));
            assert!(player.keys("h").hint().is_none());
            for placed in step.place.iter() {
                assert_eq!((player.board().current(), player.notes(placed.cell)), (placed.cell, 0));
            }
            for gone in step.remove.iter().filter(|gone| player.board().cells().get(gone.cell) == 0)
            {
                assert_eq!(player.notes(gone.cell) >> (gone.shape - 1) & 1, 0);
                assert_eq!(player.notes(gone.cell) >> (solution.get(gone.cell) - 1) & 1, 1);
                assert_eq!(player.candidates().of(gone.cell) & !player.notes(gone.cell), 0);
                assert!(player.notes(gone.cell) < 1 << 9);
                removals += 1;
            }
        }
        assert_eq!((player.screen(), player.board().cells()), (Screen::Done, &solution));
        assert!(player.was_helped);
        assert!(!player.wait(30).keys(">").was_helped);
    }
    assert!(removals > 0);
}

#[test]
fn a_hint_points_to_a_mistake_and_is_never_built_on_one() {
    let mut player = Player::small();
    assert_eq!(player.keys("1>4vh").hint(), Some(&Hint::Mistake(Cursor { row: 0, column: 1 })));
    assert_eq!(
        crate::english::text(&player.hint().unwrap().message()),
        "Your entry in row 1, column 2 is wrong. Clear it first."
    );
    assert_eq!(player.keys(">h").cells(), "1.34.4.221.34.2.");
    assert!(matches!(player.keys("h").hint(), Some(Hint::Step(_))));
    assert_eq!(player.keys("3").hint(), None, "a move outdates the hint");
}

#[test]
fn wrong_notes_do_not_mislead_a_hint() {
    let fresh = Player::small().keys("h").hint().cloned();
    assert_eq!(Player::small().keys("m4>3v<1h").hint().cloned(), fresh);
}
