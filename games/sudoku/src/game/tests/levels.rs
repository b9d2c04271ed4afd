use pocketcade_kernel::{Button, Cursor, Game, Phase};
use pocketcade_sudoku_levels::{Screen, ShapeSudoku};

use super::Player;
use crate::game::PuzzleSource;

#[test]
fn from_the_title_through_five_levels_to_the_thanks() {
    let mut player = Player::new(3, PuzzleSource::Levels);
    assert_eq!(player.wait(59).text(), "SHAPE SUDOKU");
    assert_eq!(player.wait(1).text(), "SHAPE SUDOKU|Press any button to start the game");
    for (level, size) in (1..).zip([4, 4, 5, 6, 6]) {
        player.keys(">");
        assert_eq!((player.level(), player.board().cells().size()), (Some(level), size));
        assert_eq!(
            (player.text(), player.board().cursor()),
            (format!("Level {level}"), Cursor::HOME)
        );
        assert_eq!(player.solve().text(), "DONE!|replay|next");
        assert_eq!(player.wait(30).keys("S^v").screen(), Screen::Done);
    }
    assert_eq!(player.keys(">S^v").text(), "Play again?|YES|NO");
    assert_eq!(player.keys(">").wait(119).keys("<>S").text(), "WELL DONE!");
    assert_eq!(player.wait(1).text(), "Thank you!");
    assert_eq!(player.wait(1000).keys("v").screen(), Screen::Title);
}

#[test]
fn each_of_the_five_buttons_starts_at_any_time() {
    for key in ["^", "v", "<", ">", "S"] {
        assert_eq!(Player::new(0, PuzzleSource::Levels).keys(key).screen(), Screen::Playing);
    }
    assert_eq!(Player::new(0, PuzzleSource::Levels).keys("1hM").screen(), Screen::Title);
}

#[test]
fn playing_again_brings_new_puzzles_from_level_1() {
    let mut player = Player::new(3, PuzzleSource::Level(5));
    player.solve().wait(30).keys("><");
    assert_eq!((player.screen(), player.level()), (Screen::Playing, Some(1)));
    let first = player.cells();
    assert_ne!(player.keys("MvvSS").cells(), first);
}

#[test]
fn the_puzzle_depends_on_the_seed_and_not_on_the_timing() {
    let dealt = |seed, ticks| Player::new(seed, PuzzleSource::Levels).wait(ticks).keys("S").cells();
    assert_eq!(dealt(9, 0), dealt(9, 777));
    assert_eq!(
        (0..50).map(|seed| dealt(seed, 0)).collect::<std::collections::HashSet<_>>().len(),
        50
    );

    let mut small: ShapeSudoku = ShapeSudoku::new(0);
    small.reseed(9);
    small.press(Button::Up);
    assert_eq!(small.phase(), Phase::Dealing);
    small.deal();
    assert_eq!(small.board().cells().to_string(), dealt(9, 0));
}

#[test]
fn done_ignores_buttons_for_30_ticks_and_then_replays_the_same_puzzle() {
    let mut player = Player::new(5, PuzzleSource::Level(2));
    let puzzle = player.cells();
    assert_eq!(player.solve().wait(29).keys("<>M").screen(), Screen::Done);
    assert_eq!(player.wait(1).keys("<").cells(), puzzle);
    assert_eq!(
        (player.level(), player.board().cursor(), player.phase()),
        (Some(2), Cursor::HOME, Phase::Untouched)
    );
}

#[test]
fn select_cycles_a_cell_and_leaves_a_given_alone() {
    let mut player = Player::small();
    let shapes: String = (0..6).map(|_| player.keys("S").cells().remove(0)).collect();
    assert_eq!(shapes, "1234.1");
    assert_eq!(player.keys("<SS").cells(), "1.34.4.221.34.2.");
    assert_eq!(Player::small().keys("<S").phase(), Phase::Untouched);
    assert_eq!(player.phase(), Phase::Underway);
}

#[test]
fn the_cursor_wraps_at_each_edge() {
    for (keys, row, column) in [("^", 3, 0), ("<", 0, 3), ("vvvv", 0, 0), (">>>>>v", 1, 1)] {
        assert_eq!(Player::small().keys(keys).board().cursor(), Cursor { row, column });
    }
}

#[test]
fn a_full_and_wrong_grid_points_out_a_clash_and_stays_open() {
    let mut player = Player::small();
    player.keys("2>2v<3>>1v4v<3>>");
    assert_eq!((player.board().is_full_but_wrong(), player.text().as_str()), (false, "Free play"));
    player.keys("1");
    assert_eq!(
        (player.board().is_full_but_wrong(), player.text().as_str()),
        (true, "Free play|Clash")
    );
    assert_eq!(player.keys(">v1").screen(), Screen::Done);
}

#[test]
fn a_solved_grid_sounds_for_20_ticks() {
    let mut player = Player::small();
    assert_ne!(player.solve().wait(19).buzzer_hz(), 0);
    assert_eq!(player.wait(1).buzzer_hz(), 0);
}

#[test]
fn the_handheld_sleeps_until_the_very_tick_that_changes_something() {
    let quiet_spells = |game: &mut ShapeSudoku| {
        let spell = || {
            let quiet = Some(game.quiet_ticks()).filter(|&quiet| quiet < u8::MAX)?;
            (0..=quiet).for_each(|_| game.tick());
            Some(quiet)
        };
        std::iter::from_fn(spell).take(20).collect::<Vec<_>>()
    };
    let mut game = ShapeSudoku::new(0);
    assert_eq!(quiet_spells(&mut game), [59]);
    game.press(Button::Select);
    game.deal();
    assert_eq!(quiet_spells(&mut game), [39, 23, 39, 23, 39, 23, 39, 22]);

    let mut player = Player::new(0, PuzzleSource::Level(5));
    assert_eq!(player.wait(301).quiet_ticks(), 58);
    assert_eq!(player.quiet_ticks_in_view(false), 254);
    assert_eq!(player.solve().quiet_ticks(), 0);
    assert_eq!(player.wait(30).quiet_ticks(), u8::MAX);
    assert_eq!(player.keys(">>").quiet_ticks(), 119);
}

#[test]
fn the_handheld_replays_a_solved_puzzle() {
    let (solution, mut small) =
        (Player::new(0, PuzzleSource::Level(1)).solution(), <ShapeSudoku>::new(0));
    small.press(Button::Select);
    small.deal();
    for (cell, &shape) in solution.cells().iter().enumerate() {
        (0..shape).for_each(|_| small.press(Button::Select));
        if small.screen() == Screen::Done {
            break;
        }
        small.press(Button::Right);
        if cell % 4 == 3 {
            small.press(Button::Down);
        }
    }
    assert_eq!(small.screen(), Screen::Done);
    small.press(Button::Left);
    assert_eq!((small.screen(), small.board().cells()), (Screen::Playing, small.board().givens()));
}
