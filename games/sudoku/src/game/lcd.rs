//! The large game on the LCD.

use pocketcade_kernel::{Game, LINE, Lcd, Rom, columns, rom, text};
use pocketcade_sudoku_levels::draw::{self, GRID_WIDTH, PANEL};
use pocketcade_sudoku_levels::{Board, Grid, LARGE, Screen, ShapeSudoku};

use super::LargeSudoku;

/// Past 6×6 a cell is too small for a triangle.
#[rustfmt::skip]
const DIGIT_ART: [u8; 27] = columns(&[
    ".#. ##. ### #.. ### #.. ### ### ###",
    "##. ..# .## #.# ##. ### ..# ### #.#",
    ".#. .#. ..# ### ..# #.# .#. #.# ###",
    ".#. ### ### ..# ##. ### .#. ### ..#",
]);
const DIGITS: Rom = rom!(DIGIT_ART);
const STEP_X: u8 = 6;
const STEP_Y: u8 = 5;

pub(super) fn draw(game: &LargeSudoku, lcd: &mut Lcd) {
    if game.screen() != Screen::Playing {
        return game.base.draw(lcd);
    }
    let shown = on_chip(game);
    if game.level().is_none() {
        lcd.say(PANEL + 1, 0).text(text!("Free")).wrap(PANEL + 2, LINE - 1).text(text!("play"));
    }
    match shown {
        Some(shown) if game.level().is_some() => shown.draw(lcd),
        Some(shown) => free_play(&shown, lcd),
        None => {}
    }
}

/// The handheld's game with this board's cells and boxes, if they fit it.
fn on_chip(game: &LargeSudoku) -> Option<ShapeSudoku<LARGE>> {
    let (board, mut dealt) = (game.board(), game.base.clone());
    let (givens, lines) = (board.givens(), Grid::new(board.givens().size())?);
    let boxed = givens.boxes().and_then(|(rows, columns)| lines.clone().with_boxes(rows, columns));
    dealt.board.givens = boxed.unwrap_or(lines);
    givens.indices().for_each(|cell| dealt.board.givens.set(cell, givens.get(cell)));
    dealt.restart();
    givens.indices().for_each(|cell| dealt.board.put(cell, board.cells().get(cell)));
    dealt.board.cursor = board.cursor();
    // The restart has set back the blinking of the cursor.
    let mut shown = game.base.clone();
    shown.board = dealt.board;
    Some(shown)
}

fn free_play(game: &ShapeSudoku<LARGE>, lcd: &mut Lcd) {
    if game.board().cells().size() <= 6 {
        draw::board(game.board(), game.shows_cursor(), lcd);
    } else {
        digits(game.board(), lcd);
    }
}

fn digits(board: &Board<LARGE>, lcd: &mut Lcd) {
    let cells = board.cells();
    let size = cells.size();
    let (box_rows, box_columns) = cells.boxes().unwrap_or((size, size));
    let clash = draw::verdict(board, lcd);
    lcd.invert(GRID_WIDTH, 0, 1, Lcd::HEIGHT);
    for cell in 0..cells.area() {
        let (row, column) = (cell / size, cell % size);
        let (x, y) =
            (1 + column * STEP_X + column / box_columns * 2, row * STEP_Y + row / box_rows);
        match cells.get(cell) {
            0 => lcd.invert(x + 1, y + 2, 1, 1),
            shape => lcd.sprite(x, y, DIGITS, 3, shape - 1),
        }
        if cell == board.current() || clash.is_some_and(|pair| pair.contains(&cell)) {
            lcd.invert(x - 1, y, STEP_X - 1, STEP_Y - 1);
        }
    }
}
