//! How one cell looks.

use egui::{Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use pocketcade_sudoku_levels::Screen;
use pocketcade_sudoku_solver::{Candidate, Candidates, HouseKind, letter};
use pocketcade_ui::theme::{INK, PAPER};
use pocketcade_ui::widgets::{Sketch, Text};
use pocketcade_ui::words::text;
use pocketcade_words::{Message, message};

use super::lines::Lines;
use super::notes::Spots;
use super::scene::Scene;
use super::shapes::{PEN, Shapes};
use super::swatch;
use crate::game::{Focus, Hint, LargeSudoku, bit};
use crate::state::shapes_in;
use crate::{view, wording};

const GIVEN: Color32 = Color32::from_rgb(232, 226, 210);
/// The cells of diagonals and of other extra regions.
const EXTRA: Color32 = Color32::from_rgb(206, 186, 246);
const IN_LINE: Color32 = Color32::from_rgb(170, 205, 255);
const SELECTED: Color32 = Color32::from_rgb(150, 190, 255);
const SAME_SHAPE: Color32 = Color32::from_rgb(255, 226, 130);
const LIT_EDGE: Color32 = Color32::from_rgb(200, 140, 0);
const PROOF: Color32 = Color32::from_rgb(168, 232, 200);
pub(super) const PROOF_EDGE: Color32 = Color32::from_rgb(0, 128, 92);
const WRONG: Color32 = Color32::from_rgb(255, 196, 190);
const ALARM: Color32 = Color32::from_rgb(200, 24, 40);

/// The part that a cell has in the hint on show.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    None,
    Proof,
    /// Is to be given this shape.
    Gains(u8),
    /// Is to lose these candidates.
    Loses(u16),
    Mistake,
}

/// Paints the cells of one frame.
pub(super) struct Cells<'a> {
    game: &'a LargeSudoku,
    shapes: Shapes,
    /// What the shapes on the board leave possible.
    possible: Candidates,
    /// What the hint on show reasons from.
    reasoned: Option<Candidates>,
    /// Where a nudge says to look.
    focus: Option<Focus>,
    /// The shape that is lit wherever it stands, or 0.
    lit: u8,
    marks_clashes: bool,
    spots: Spots,
}

impl<'a> Cells<'a> {
    pub(super) fn new(scene: &Scene<'a>) -> Self {
        let game = scene.game;
        let lit = scene.held_shape().unwrap_or(game.board().cells().get(game.board().current()));
        Self {
            game,
            shapes: scene.shapes,
            possible: Candidates::new(game.board().cells()),
            reasoned: (game.nudge() > 0).then(|| game.candidates()),
            focus: game.nudged().map(|(_, focus)| focus),
            lit: if game.screen() == Screen::Playing && game.nudge() == 0 { lit } else { 0 },
            marks_clashes: view::marks_clashes(game, scene.console),
            spots: Spots::new(game.board().cells()),
        }
    }

    fn clashes(&self, cell: u8) -> bool {
        self.marks_clashes && self.game.board().cells().clash(cell).is_some()
    }

    fn is_in_focus(&self, cell: u8) -> bool {
        self.focus.as_ref().zip(self.reasoned.as_ref()).is_some_and(|(it, left)| it.has(left, cell))
    }

    fn is_one_of_several(&self, cell: u8) -> bool {
        self.game.has_selection() && self.game.is_selected(cell)
    }

    pub(super) fn ground(&self, cell: u8) -> Color32 {
        let (board, grid) = (self.game.board(), self.game.board().cells());
        let plain = if board.givens().get(cell) == 0 { PAPER } else { GIVEN };
        let mut houses = grid.rules().houses().iter();
        let is_extra = houses
            .any(|it| matches!(it.kind, HouseKind::Diagonal | HouseKind::Extra) && it.has(cell));
        let plain = if is_extra { plain.lerp_to_gamma(EXTRA, 0.42) } else { plain };
        let follows_cursor = self.game.screen() == Screen::Playing
            && self.game.nudge() == 0
            && !self.game.has_selection();
        match self.part(cell) {
            Part::Proof => plain.lerp_to_gamma(PROOF, 0.85),
            Part::Gains(_) | Part::Loses(_) => SAME_SHAPE,
            Part::Mistake => WRONG,
            Part::None if self.clashes(cell) => WRONG,
            Part::None if self.is_one_of_several(cell) => SELECTED,
            Part::None if self.is_in_focus(cell) => plain.lerp_to_gamma(PROOF, 0.85),
            Part::None if !follows_cursor => plain,
            Part::None if self.lit != 0 && grid.get(cell) == self.lit => SAME_SHAPE,
            Part::None if grid.are_peers(cell, board.current()) => {
                plain.lerp_to_gamma(IN_LINE, 0.35)
            }
            Part::None => plain,
        }
    }

    pub(super) fn frame(&self, lines: Lines<'_>, cell: u8) {
        let rules = self.game.board().cells().rules();
        match self.part(cell) {
            Part::Proof => lines.lining(cell, PROOF_EDGE),
            Part::Gains(_) | Part::Loses(_) => lines.frame(rules, cell, 3.0, PROOF_EDGE),
            Part::Mistake => lines.frame(rules, cell, 3.0, ALARM),
            Part::None if self.is_one_of_several(cell) => lines.lining(cell, PEN),
            Part::None if self.is_in_focus(cell) => lines.lining(cell, PROOF_EDGE),
            Part::None => {}
        }
    }

    pub(super) fn paint(&self, painter: &Painter, rect: Rect, cell: u8) {
        let (board, part) = (self.game.board(), self.part(cell));
        let middle = self.spots.whole(rect);
        match (board.cells().get(cell), part, &self.reasoned) {
            (0, Part::Gains(shape), _) => self.shapes.paint_ghost(painter, middle, shape),
            (0, Part::Proof | Part::Loses(_), Some(reasoned)) => {
                for shape in shapes_in(reasoned.of(cell)) {
                    let spot = self.spots.fixed(rect, shape);
                    if matches!(part, Part::Loses(lost) if lost & bit(shape) != 0) {
                        let radius = 0.58 * spot.size().min_elem();
                        painter.circle(
                            spot.center(),
                            radius,
                            WRONG,
                            ((radius / 7.0).max(1.0), ALARM),
                        );
                    }
                    self.shapes.paint_packed(painter, spot, shape);
                }
            }
            (0, ..) => self.marks(painter, rect, cell),
            (shape, ..) if board.is_entry(cell) => {
                self.shapes.paint_with(painter, middle, shape, PEN);
                Sketch::new(painter, rect).disc([0.76, 0.76], 0.11, PEN);
            }
            (shape, ..) => self.shapes.paint(painter, middle, shape),
        }
        if part == Part::Mistake || self.clashes(cell) {
            alarm(painter, rect);
        }
    }

    /// Paints the player's notes and corner marks.
    fn marks(&self, painter: &Painter, rect: Rect, cell: u8) {
        let (notes, marks) = (self.game.notes(cell), self.game.marks(cell));
        let paint = |(shape, spot): (u8, Rect), ink| {
            if shape == self.lit {
                let edge = Stroke::new(1.0, LIT_EDGE);
                painter.rect(spot, 2.0, SAME_SHAPE, edge, StrokeKind::Inside);
            }
            swatch::paint(painter, spot, marks.colour(shape));
            // A digit is narrower than it is tall, so its square may reach past a narrow spot.
            let square = Rect::from_center_size(spot.center(), Vec2::splat(spot.height()));
            let face = self.shapes.packed(if marks.corners == 0 { spot } else { square }, shape);
            match self.possible.has(cell, shape) {
                true => self.shapes.paint_with(painter, face, shape, ink),
                false => self.shapes.paint_ghost(painter, face, shape),
            }
        };
        if marks.corners != 0 {
            self.spots.centred(rect, notes).for_each(|note| paint(note, INK));
            self.spots.cornered(rect, marks.corners, notes).for_each(|mark| paint(mark, PEN));
        } else {
            shapes_in(notes).for_each(|shape| paint((shape, self.spots.fixed(rect, shape)), INK));
        }
    }

    /// All that is shown of `cell`, in words.
    pub(super) fn spoken(&self, cell: u8) -> String {
        let name = |shape| letter(shape).to_string();
        let shapes = |set| Message::all_of(shapes_in(set).map(name));
        let marks = self.game.marks(cell);
        let mut said = vec![message!("sudoku-view-cell", holds = wording::cell(self.game, cell))];
        said.extend(
            (marks.corners != 0)
                .then(|| message!("sudoku-view-cell-corners", shapes = shapes(marks.corners))),
        );
        let shown = [0].into_iter().chain(shapes_in(self.game.notes(cell) | marks.corners));
        said.extend(shown.filter(|&shape| marks.colour(shape) != 0).map(|shape| {
            let colour = swatch::name(marks.colour(shape));
            message!(
                "sudoku-view-cell-colour",
                is_cell = shape == 0,
                note = name(shape),
                colour = colour
            )
        }));
        said.extend(wording::surroundings(self.game, cell));
        said.extend(self.is_one_of_several(cell).then_some(message!("sudoku-view-cell-selected")));
        said.extend(self.clashes(cell).then_some(message!("sudoku-view-cell-clash")));
        said.extend(match self.part(cell) {
            Part::None => None,
            Part::Proof => Some(message!("sudoku-view-cell-proof")),
            Part::Gains(shape) => Some(message!("sudoku-view-cell-gains", shape = name(shape))),
            Part::Loses(lost) => Some(message!("sudoku-view-cell-loses", shapes = shapes(lost))),
            Part::Mistake if self.game.is_typing() => Some(message!("sudoku-view-cell-typo")),
            Part::Mistake => Some(message!("sudoku-view-cell-mistake")),
        });
        text(&Message::sentences(said))
    }

    fn part(&self, cell: u8) -> Part {
        let step = match self.game.hint() {
            Some(Hint::Step(step)) => step,
            Some(Hint::Mistake(at) | Hint::LostNote(at, _))
                if at.index(self.shapes.count) == cell =>
            {
                return Part::Mistake;
            }
            _ if self.game.typos().contains(&cell) => return Part::Mistake,
            _ => return Part::None,
        };
        let is_here = |candidate: &&Candidate| candidate.cell == cell;
        let lost = step.remove.iter().filter(is_here).fold(0, |set, lost| set | bit(lost.shape));
        match step.place.iter().find(is_here) {
            Some(placed) => Part::Gains(placed.shape),
            None if lost != 0 => Part::Loses(lost),
            None if step.cells().any(|proof| proof == cell) => Part::Proof,
            None => Part::None,
        }
    }
}

/// A badge, so that a clash does not depend on telling red from the other tints.
fn alarm(painter: &Painter, cell: Rect) {
    // In a small cell it shrinks too, or it would hide the shape.
    let side = (0.3 * cell.width()).max(14.0).min(0.36 * cell.width());
    let badge = Rect::from_min_size(cell.right_top() + side * vec2(-1.08, 0.08), Vec2::splat(side));
    painter.circle_filled(badge.center(), side / 2.0, ALARM);
    Text::new("!", side * 0.85).colour(Color32::WHITE).bold().inscribe_centred(painter, badge);
}
