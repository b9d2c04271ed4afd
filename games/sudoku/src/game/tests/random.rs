use pocketcade_kernel::Game;
use pocketcade_sudoku_levels::{Screen, ShapeSudoku};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Player, button};
use crate::game::PuzzleSource;

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn givens_stay_and_done_means_solved(seed: u32, keys in "([v^<>SM0-6murw]|hhhhhh){150}") {
        let mut player = Player::new(seed, PuzzleSource::Levels);
        for key in keys.chars() {
            if key == 'w' { player.wait(31) } else { player.keys(&key.to_string()) };
            let board = player.board();
            let (cells, givens) = (board.cells().cells(), board.givens().cells());
            prop_assert!(givens.iter().zip(cells).all(|(given, cell)| *given == 0 || given == cell));
            prop_assert!(usize::from(board.current()) < board.cells().area());
            if matches!(player.screen(), Screen::Playing | Screen::Done) {
                prop_assert_eq!(player.screen() == Screen::Done, *board.cells() == player.solution());
            }
        }
    }

    #[test]
    fn the_handheld_and_the_large_game_show_the_same(seed: u32, keys in "[v^<>SSw]{200}") {
        let (mut player, mut small) = (Player::new(seed, PuzzleSource::Levels), <ShapeSudoku>::new(seed));
        for key in keys.chars() {
            match button(key) {
                Some(button) => small.press(button),
                None => (0..45).for_each(|_| small.tick()),
            }
            if small.screen() == Screen::Dealing {
                small.deal();
            }
            if key == 'w' { player.wait(45) } else { player.keys(&key.to_string()) };
            prop_assert_eq!(small.board().cells().cells(), player.board().cells().cells());
        }
        let mut lcd = pocketcade_kernel::Lcd::new();
        small.draw(&mut lcd);
        prop_assert_eq!(lcd, player.lcd());
    }
}
