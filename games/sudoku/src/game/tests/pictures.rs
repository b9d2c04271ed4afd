use expect_test::expect_file;
use pocketcade_sudoku_solver::Grade;
use pocketcade_sudoku_solver::Variant;

use super::Player;
use crate::game::PuzzleSource;

fn check(name: &str, player: &Player) {
    expect_file![format!("screens/{name}.txt")].assert_eq(&player.lcd().to_string());
}

#[test]
fn the_screens_around_the_levels() {
    check("title", Player::new(0, PuzzleSource::Levels).wait(60));
    let mut player = Player::new(0, PuzzleSource::Level(5));
    check("done", player.solve());
    check("again", player.wait(30).keys(">"));
    check("well-done", player.keys(">"));
    check("thanks", player.wait(120));
}

#[test]
fn the_grids_with_both_dots() {
    for level in [1, 3, 5] {
        check(
            &format!("level-{level}"),
            Player::new(0, PuzzleSource::Level(level)).keys("hhhhhhhh^"),
        );
    }
    check("clash", Player::small().keys("2>2v<3>>1v4v<3>>1"));
    check(
        "nine-by-nine",
        Player::new(0, PuzzleSource::Graded(Variant::CLASSIC, Grade::Easy)).keys("v>"),
    );
}

#[test]
fn the_pause_menu_and_its_question() {
    check("paused", Player::small().keys("1Mv"));
    check("asking", Player::small().keys("1MvS"));
}

#[test]
fn the_cursor_blinks_after_a_press_and_then_stays() {
    let mut player = Player::small();
    let shown: Vec<_> =
        (0..400).filter(|_| (player.lcd().is_dark(0, 0), player.wait(1)).0).collect();
    assert!(
        shown.into_iter().eq((0..40)
            .chain(64..104)
            .chain(128..168)
            .chain(192..232)
            .chain(255..400))
    );
}

/// The cells of a 6×6 grid that are mostly dark.
fn dark_cells(player: &Player) -> Vec<u8> {
    let lcd = player.lcd();
    let is_dark = |cell: u8, at: u8| lcd.is_dark(cell % 6 * 10 + at % 9, cell / 6 * 8 + at / 9);
    (0..36).filter(|&cell| (0..63).filter(|&at| is_dark(cell, at)).count() > 31).collect()
}

#[test]
fn on_six_by_six_the_current_cell_alone_is_dark_even_while_its_dot_blinks() {
    let mut player = Player::new(0, PuzzleSource::Level(5));
    for cell in 0..36 {
        assert_eq!(player.board().current(), cell);
        let (x, y) = (cell % 6 * 10, cell / 6 * 8);
        assert_eq!((dark_cells(&player), player.lcd().is_dark(x, y)), (vec![cell], false));
        player.wait(45);
        assert_eq!((dark_cells(&player), player.lcd().is_dark(x, y)), (vec![cell], true));
        player.keys(if cell % 6 == 5 { ">v" } else { ">" });
    }
}

#[test]
fn on_six_by_six_a_clash_keeps_its_dark_cells_and_the_cursor_is_a_frame() {
    let mut player = Player::new(0, PuzzleSource::Level(5));
    for cell in 0..36 {
        if player.board().givens().get(cell) == 0 {
            player.keys("S");
        }
        player.keys(if cell % 6 == 5 { ">v" } else { ">" });
    }
    let cells = player.keys("vvv>>>").board().cells();
    let clash = cells.indices().find_map(|cell| Some([cell, cells.clash(cell)?])).unwrap();
    assert_eq!(dark_cells(&player), clash);
    check("clash-six-by-six", &player);
}
