//! EEPROMs in version 1 of the format, as each release left one. Every later release must read them.

use pocketcade_handheld::built_in::{MatchingPairs, ShapeSudoku};
use pocketcade_kernel::Button::{Down, Select};
use pocketcade_kernel::Cursor;
use pocketcade_pairs_rules::{Card, Level};

use crate::device::{Bytes, Device};

pub(crate) fn version_1() -> Bytes {
    read(include_str!("version-1.txt"))
}

pub(crate) fn read(sample: &str) -> Bytes {
    let bytes = sample.split_whitespace();
    let bytes: Vec<u8> = bytes.map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect();
    bytes.try_into().unwrap()
}

#[test]
fn version_1_keeps_its_settings_and_its_sudoku() {
    let mut device = Device::power_on(version_1());
    assert_eq!(device.handheld.contrast(), 12);
    device.press(Select);
    assert!(device.says("Sound off"));

    let game: &ShapeSudoku = device.handheld.game().unwrap();
    assert_eq!(game.level(), 1);
    assert_eq!(game.board().givens().to_string(), "4.1..2411.2.213.");
    assert_eq!(game.board().cells().to_string(), "421..2411.2.213.");
    assert_eq!(game.board().cursor(), Cursor { row: 2, column: 1 });
}

#[test]
fn version_1_keeps_its_cards_and_its_best_score() {
    let mut device = Device::power_on(version_1());
    device.play(&[Down, Select]);

    let game: &MatchingPairs = device.handheld.game().unwrap();
    assert_eq!(Level::ALL.map(|level| game.best(level)), [Some(769), None, None]);
    assert_eq!((game.level().number(), game.seconds(), game.attempts()), (2, 4, 1));
    assert_eq!((game.cursor(), game.card(8)), (Cursor { row: 1, column: 2 }, Card::Up(0)));
}

#[test]
fn the_second_releases_keeps_both_rounds() {
    let [mut first, mut second] =
        [include_str!("second-release.txt"); 2].map(read).map(Device::power_on);
    assert_eq!(first.handheld.contrast(), 13);
    first.press(Select);
    let board = first.handheld.game::<ShapeSudoku>().unwrap().board();
    assert_eq!(board.givens().to_string(), ".4.1431212.32...");
    assert_eq!(board.cells().to_string(), "3421431212.32...");
    assert_eq!(board.cursor(), Cursor { row: 1, column: 2 });

    second.play(&[Down, Select]);
    let game: &MatchingPairs = second.handheld.game().unwrap();
    assert_eq!((game.level().number(), game.seconds(), game.attempts()), (3, 3, 1));
    assert_eq!((game.cursor(), game.card(14)), (Cursor { row: 2, column: 2 }, Card::Up(7)));
}
