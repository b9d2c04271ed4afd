//! Notes that keep themselves, and the hints that start from them.

use pocketcade_kernel::{Chance, Cursor};
use pocketcade_sudoku_levels::Screen;
use pocketcade_sudoku_solver::Variant;
use pocketcade_sudoku_solver::{Candidates, Grade};

use super::Player;
use crate::game::{Focus, Hint, PuzzleSource};

fn hard() -> Player {
    Player::new(1, PuzzleSource::Graded(Variant::CLASSIC, Grade::Hard))
}

fn possible(player: &Player) -> Vec<u16> {
    let candidates = Candidates::new(player.board().cells());
    (0..81).map(|cell| candidates.of(cell)).collect()
}

fn first_empty(player: &Player) -> u8 {
    player.cells().find('.').unwrap() as u8
}

#[test]
fn one_move_fills_all_notes_and_undoing_it_ends_their_completeness() {
    let mut player = hard();
    player.keys("v>a");
    assert_eq!(player.all_notes(), possible(&player));
    assert_eq!(player.board().current(), 10);
    assert!(player.has_complete_notes() && player.reloaded().has_complete_notes());
    assert_eq!(player.keys("au").all_notes(), [0; 81]);
    assert!(!player.has_complete_notes() && player.reloaded().keys("r").has_complete_notes());
    let cell = first_empty(&player);
    assert!(!player.at(cell).keys("m1234567").has_complete_notes());
}

#[test]
fn complete_notes_follow_every_entry_that_comes_and_goes() {
    let mut player = hard();
    let cell = first_empty(&player);
    player.at(cell).keys("1a");
    for key in "SSSSSSSSSS350".chars() {
        player.keys(&key.to_string());
        assert_eq!(player.all_notes(), possible(&player), "after {key}");
    }
}

#[test]
fn tidying_is_part_of_the_move_and_is_off_until_told() {
    assert_eq!(Player::small().keys("m12>m1").notes(0), 0b11);
    let mut player = Player::small();
    player.0.game.is_tidy = true;
    assert_eq!(player.keys("m12>m1").notes(0), 0b10);
    assert_eq!(player.keys("u").notes(0), 0b11);
    assert_eq!(player.keys("SS").notes(0), 0b01, "cycling past a shape must not cost its notes");
}

#[test]
fn several_cells_take_a_note_in_one_move() {
    let mut player = Player::small();
    player.keys("m1m");
    for (row, column) in [(0, 1), (0, 2), (1, 0)] {
        player.0.game.select_also(Cursor { row, column });
    }
    assert_eq!(player.reloaded().keys("1").all_notes()[..5], [1, 1, 0, 0, 1]);
    assert_eq!(player.keys("121").all_notes()[..5], [2, 2, 0, 0, 2]);
    assert_eq!(player.keys("0").all_notes(), [0; 16]);
    assert_eq!(player.keys("u").all_notes()[..5], [2, 2, 0, 0, 2]);
    assert!(!player.has_selection());
}

#[test]
fn a_hint_comes_by_stages() {
    let mut player = Player::small();
    let whole = Player::small().keys("h").hint().cloned();
    let row = player.board().cells().rules().houses()[2];
    assert_eq!((row.kind, row.index), (pocketcade_sudoku_solver::HouseKind::Row, 2));
    for stage in [1, 2] {
        assert_eq!((player.keys("?").nudge(), player.hint()), (stage, None));
        assert_eq!(player.reloaded().nudged(), Some((whole.as_ref().unwrap(), Focus::House(row))));
    }
    assert_eq!((player.keys("??").nudge(), player.hint()), (3, whole.as_ref()));
    assert_eq!((player.hints_taken, player.was_helped), (1, true));
    assert_eq!(player.keys("h").nudge(), 0);
    assert_eq!(player.keys("?h").nudge(), 3, "`h` shows a hint before it applies it");
}

/// Makes random moves, of which about one in eight is a mistake, between hints.
#[test]
fn no_hint_is_wrong_or_repeats_a_move_and_undo_restores_everything() {
    let (mut removals, mut lost_notes) = (0, 0);
    for seed in 0..60 {
        let mut chance = Chance::new(seed);
        let mut player = Player::new(
            seed,
            PuzzleSource::Graded(Variant::CLASSIC, Grade::ALL[2 + seed as usize % 2]),
        );
        let solution = player.solution();
        let snapshot = |player: &Player| (player.cells(), player.all_notes());
        let mut states = vec![snapshot(&player), snapshot(player.keys("a"))];
        while player.cells().matches('.').count() > 2 {
            let (cell, shape) = (chance.below(81), 1 + chance.below(9));
            let is_right = solution.get(cell) == shape;
            match chance.below(16) {
                0..6 if !is_right => player.at(cell).0.game.note(shape),
                6 => player.at(cell).0.game.note(solution.get(cell)),
                7 => _ = player.at(cell).keys(&shape.to_string()),
                _ => {
                    let is_lost = |cell: u8| match player.board().cells().get(cell) {
                        0 => player.notes(cell) >> (solution.get(cell) - 1) & 1 == 0,
                        shape => shape != solution.get(cell),
                    };
                    let mistakes: Vec<u8> = (0..81).filter(|&cell| is_lost(cell)).collect();
                    match player.keys("h").hint().cloned().unwrap() {
                        Hint::Mistake(at) => {
                            assert!(mistakes.contains(&at.index(9)));
                            assert_ne!(player.board().cells().get(at.index(9)), 0);
                        }
                        Hint::LostNote(at, shape) => {
                            assert!(mistakes.contains(&at.index(9)));
                            assert_eq!(shape, solution.get(at.index(9)));
                            lost_notes += 1;
                        }
                        Hint::Step(step) => {
                            assert!(mistakes.is_empty(), "{mistakes:?}");
                            assert!(step.place.iter().all(|it| solution.get(it.cell) == it.shape));
                            for gone in &step.remove {
                                assert_ne!(solution.get(gone.cell), gone.shape);
                                assert_eq!(player.notes(gone.cell) >> (gone.shape - 1) & 1, 1);
                                removals += 1;
                            }
                        }
                        Hint::Beyond => panic!("stuck in {}", player.cells()),
                    }
                    assert_ne!(states.last(), Some(&snapshot(player.keys("h"))));
                }
            }
            if states.last() != Some(&snapshot(&player)) {
                states.push(snapshot(&player));
            }
        }
        let mut player = player.reloaded();
        assert_eq!(player.screen(), Screen::Playing);
        for state in states.iter().rev().skip(1) {
            assert_eq!(&snapshot(player.keys("u")), state);
        }
        for state in &states[1..] {
            assert_eq!(&snapshot(player.keys("r")), state);
        }
    }
    assert!(removals > 50 && lost_notes > 50, "{removals} {lost_notes}");
}
