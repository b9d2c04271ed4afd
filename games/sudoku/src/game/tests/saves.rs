//! Saves of version 1, whose bytes are also the first part of version 2.

use pocketcade_kernel::{Pausable, Snapshot};
use pocketcade_sudoku_solver::Grade;
use pocketcade_sudoku_solver::Variant;

use super::Player;
use crate::game::{LargeSudoku, PuzzleSource};

fn save(player: &Player) -> Vec<u8> {
    Snapshot::save(|tape| player.0.game.clone().transfer_version(1, tape))
}

fn load(bytes: &[u8]) -> Option<Player> {
    let mut game = LargeSudoku::new(999, PuzzleSource::Levels);
    Snapshot::load(bytes, |tape| game.transfer_version(1, tape))
        .then(|| Player(Pausable::new(game)))
}

#[test]
fn every_screen_and_source_loads_as_it_was() {
    let check = |player: &Player| {
        let loaded = load(&save(player)).unwrap();
        assert_eq!(
            (loaded.screen(), &loaded.source, loaded.lcd()),
            (player.screen(), &player.source, player.lcd())
        );
    };
    check(&Player::new(0, PuzzleSource::Levels));
    check(&Player(Pausable::new(LargeSudoku::new(0, PuzzleSource::Level(2)))));
    check(&Player::new(0, PuzzleSource::Graded(Variant::CLASSIC, Grade::Expert)));
    check(&Player::small());
    let mut player = Player::new(0, PuzzleSource::Level(5));
    check(player.solve());
    check(player.wait(30).keys(">"));
    check(player.keys(">"));
    check(player.wait(120));
}

#[test]
fn notes_history_clock_and_hint_outlast_a_restart() {
    let mut player = Player::small();
    player.keys("1v3>>m14v4u").wait(125).keys("h");
    let mut loaded = load(&save(&player)).unwrap();
    assert_eq!((loaded.notes(6), loaded.seconds(), loaded.is_noting()), (0b1001, 2, true));
    assert_eq!(loaded.hint(), player.hint());
    assert_eq!(load(&save(Player::small().keys("1"))).unwrap().hint(), None);
    assert_eq!(loaded.keys("r").notes(10), 0b1000);
    assert_eq!(loaded.keys("uuuuu").cells(), "..34.4.221.34.2.");
}

#[test]
fn a_save_that_no_game_could_reach_is_rejected() {
    let bytes = save(Player::small().keys("1"));
    let end = bytes.len();
    let (level, size, shape_on_given, row) = (2, 26, 30, 44);
    let (note, changed_cell, changes_done) = (end - 86, end - 18, end - 11);
    let faults = [
        (level, 0),
        (size, 5),
        (shape_on_given, 1),
        (row, 4),
        (note, 16),
        (changed_cell, 16),
        (changes_done, 2),
    ];
    for (offset, value) in faults {
        let mut changed = bytes.clone();
        changed[offset] = value;
        assert!(load(&changed).is_none(), "{value} at {offset}");
        changed[offset] = if offset == level { 1 } else { value - 1 };
        assert_eq!(load(&changed).is_some(), offset != shape_on_given, "just in range at {offset}");
    }
}

#[test]
fn whatever_loads_can_be_played() {
    let bytes = save(Player::small().keys("1vm23h"));
    assert!((0..bytes.len()).all(|length| load(&bytes[..length]).is_none()));
    let mut loaded = 0;
    for (offset, value) in
        (0..bytes.len()).flat_map(|offset| [0, 1, 3, 9, 255].map(|value| (offset, value)))
    {
        let mut changed = bytes.clone();
        changed[offset] = value;
        if let Some(mut player) = load(&changed) {
            player.deal();
            player.keys("uurrhhhhS>v").wait(3).lcd();
            loaded += 1;
        }
    }
    assert!(loaded > bytes.len());
}

#[test]
fn the_givens_and_the_cells_must_have_the_same_boxes() {
    let mut bytes = save(&Player::small());
    let (of_givens, of_cells) = (9, 27);
    bytes[of_givens] = 2;
    assert!(load(&bytes).is_none());
    bytes[of_cells] = 2;
    assert!(load(&bytes).is_some());
}
