//! Print: this puzzle alone, or followed by new ones like it.

use egui::{Align2, Rect, Ui};
use pocketcade_sudoku_solver::{Dealer, Grade, Grid, grade, solve};
use pocketcade_ui::Intent;
use pocketcade_ui::widgets::{Button, Text};
use pocketcade_ui::words::say;

use super::buttons::{choose, is_chosen};
use super::scene::{Drawer, Scene};
use crate::print::{PrintStyle, PrintedPuzzle, booklet};
use crate::wording::grade_name;

/// How many puzzles can be printed at once.
const COUNTS: [usize; 4] = [1, 4, 12, 24];
/// Each takes a few milliseconds.
const SLICES_A_FRAME: usize = 3;

/// A booklet that is being made, a little in each frame.
pub(super) struct Booklet {
    puzzles: Vec<Grid>,
    count: usize,
    dealer: Dealer,
}

impl Booklet {
    fn work(&mut self) {
        for _ in 0..SLICES_A_FRAME {
            if self.puzzles.len() < self.count {
                let new = self.dealer.work().filter(|new| !self.puzzles.contains(new));
                self.puzzles.extend(new);
            }
        }
    }

    /// The puzzles, and after them their solutions.
    fn pdf(&self, scene: &Scene<'_>) -> Option<Vec<u8>> {
        let printed = |givens: &Grid| {
            let note = scene.game.level().is_none().then(|| grade_name(grade(givens)));
            Some(PrintedPuzzle { givens: givens.clone(), solution: solve(givens).unique()?, note })
        };
        let puzzles: Vec<_> = self.puzzles.iter().map(printed).collect::<Option<_>>()?;
        let per_page = if self.count == 1 || scene.shapes.count > 9 { 1 } else { 4 };
        let (digits, language) = (scene.shapes.has_digits, scene.console.settings().language());
        booklet(&puzzles, &PrintStyle { digits, per_page, language, ..PrintStyle::default() }).ok()
    }
}

/// The first strip says what is going on, and the second has the buttons.
pub(super) fn show(
    ui: &mut Ui,
    [words, buttons]: [Option<Rect>; 2],
    scene: &mut Scene<'_>,
    making: Option<Box<Booklet>>,
) {
    let line = match &making {
        Some(it) => say!("sudoku-view-print-making", done = it.puzzles.len(), count = it.count),
        None => say!("sudoku-view-print-how-many"),
    };
    match words {
        Some(room) => {
            Text::new(line, 14.0).fitting(ui.painter(), room).wrapped(
                ui,
                room,
                Align2::LEFT_CENTER,
            );
        }
        None => _ = ui.label(line),
    }
    let Some(mut making) = making else {
        scene.state.drawer = Some(Drawer::Print(begin(ui, buttons, scene)));
        return;
    };
    making.work();
    ui.ctx().request_repaint();
    if making.puzzles.len() == making.count {
        making
            .pdf(scene)
            .into_iter()
            .for_each(|pdf| scene.intents.push(Intent::SaveFile("sudoku.pdf".into(), pdf)));
    } else if !is_chosen(ui, buttons, Button::new("cancel", say!("sudoku-view-cancel"))) {
        scene.state.drawer = Some(Drawer::Print(Some(making)));
    }
}

fn begin(ui: &mut Ui, strip: Option<Rect>, scene: &Scene<'_>) -> Option<Box<Booklet>> {
    let button = |count: usize| {
        let label = say!("sudoku-view-print-count", count = count);
        (Button::new(("print", count), label).text_size(14.0), count)
    };
    let count = choose(ui, strip, COUNTS.map(button))?;
    let givens = scene.game.board().givens();
    // Each booklet has other puzzles, and none that the game is about to deal.
    let seed = ui.input(|input| (input.time * 1e3) as u32) ^ crc32fast::hash(givens.cells());
    let dealer = Dealer::like(givens, scene.game.grade().min(Grade::hardest_for(givens)), seed);
    Some(Box::new(Booklet { puzzles: vec![givens.clone()], count, dealer }))
}
