//! Shape Sudoku on a large screen. `UPDATE_EXPECT=1` redraws the pictures.

mod complete_notes;
mod free_play;
mod levels;
mod notes;
mod pictures;
mod random;
mod saves;
mod sources;

use pocketcade_kernel::{Button, Cursor, Game, Lcd, Pausable, Phase, Snapshot};
use pocketcade_sudoku_solver::Grid;
use pocketcade_sudoku_solver::{Solutions, solve};

use crate::game::{LargeSudoku, PuzzleSource};

struct Player(Pausable<LargeSudoku>);

impl std::ops::Deref for Player {
    type Target = LargeSudoku;

    fn deref(&self) -> &LargeSudoku {
        &self.0.game
    }
}

impl Player {
    fn new(seed: u32, source: PuzzleSource) -> Self {
        let mut player = Self(Pausable::new(LargeSudoku::new(seed, source)));
        player.deal();
        player
    }

    /// Points to `cell`.
    fn at(&mut self, cell: u8) -> &mut Self {
        let at = Cursor::of(cell, self.board().cells().size());
        self.0.game.point(at);
        self
    }

    fn all_notes(&self) -> Vec<u16> {
        self.board().cells().indices().map(|cell| self.notes(cell)).collect()
    }

    /// The same game after it has been saved and loaded.
    fn reloaded(&self) -> Self {
        let bytes = Snapshot::save(|tape| self.0.game.clone().transfer(tape));
        let mut game = LargeSudoku::new(999, PuzzleSource::Levels);
        assert!(Snapshot::load(&bytes, |tape| game.transfer(tape)));
        Self(Pausable::new(game))
    }

    /// On a 4×4 whose solution is 1234 3412 2143 4321.
    fn small() -> Self {
        Self::new(0, PuzzleSource::List { puzzles: vec![grid("..34.4.221.34.2.")], begun: 0 })
    }

    fn deal(&mut self) {
        for _ in 0..2000 {
            if self.phase() != Phase::Dealing {
                return;
            }
            self.0.game.deal();
        }
        panic!("the dealing does not end");
    }

    /// `^ v < >` are the arrows, `S` is Select, `M` is Menu, and other letters are keys.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            match button(key) {
                Some(button) => _ = self.0.press(button),
                None => self.0.game.key(key),
            }
            self.deal();
        }
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.0.tick());
        self
    }

    fn solution(&self) -> Grid {
        let Solutions::One(solution) = solve(self.board().givens()) else {
            panic!("not one solution")
        };
        solution
    }

    /// Fills the grid with the five buttons alone.
    fn solve(&mut self) -> &mut Self {
        let (solution, size) = (self.solution(), self.board().cells().size());
        for cell in solution.indices() {
            for presses in 0.. {
                if self.board().cells().get(cell) == solution.get(cell) {
                    break;
                }
                assert!(presses < 3 * size, "cell {cell} cannot be filled");
                let (at, goal) = (self.board().cursor(), Cursor::of(cell, size));
                self.keys(if at.row != goal.row {
                    "v"
                } else if at.column != goal.column {
                    ">"
                } else {
                    "S"
                });
            }
        }
        self
    }

    fn cells(&self) -> String {
        self.board().cells().to_string()
    }

    fn lcd(&self) -> Lcd {
        let mut lcd = Lcd::new();
        self.0.draw(&mut lcd);
        lcd
    }

    fn text(&self) -> String {
        self.lcd().messages().collect::<Vec<_>>().join("|")
    }
}

fn button(key: char) -> Option<Button> {
    let buttons =
        [Button::Up, Button::Down, Button::Left, Button::Right, Button::Select, Button::Menu];
    "^v<>SM".find(key).map(|index| buttons[index])
}

fn grid(cells: &str) -> Grid {
    let mut grid = Grid::new(cells.len().isqrt() as u8).unwrap();
    cells
        .chars()
        .zip(0..)
        .for_each(|(shape, cell)| grid.set(cell, shape.to_digit(10).unwrap_or(0) as u8));
    grid
}
