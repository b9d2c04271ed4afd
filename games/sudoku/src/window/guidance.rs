//! What the game has to say beside the grid: a hint, a lesson, a remark or the rules.

use egui::{Align2, Rect, Ui, Vec2};
use pocketcade_kernel::Key;
use pocketcade_ui::theme::{PAPER, least_target};
use pocketcade_ui::widgets::{Button, Icon};
use pocketcade_ui::words::{say, text};

use super::buttons::is_chosen;
use super::card::Card;
use super::pens::Pen;
use super::scene::Scene;
use crate::action::Action;
use crate::advice::remark;
use crate::view::{lesson, other_rules};

impl Scene<'_> {
    /// The hint or the lesson to show.
    pub(super) fn card(&self) -> Option<Card> {
        let (game, state) = (self.game, &*self.state);
        let (heading, body) = match (game.hint(), game.practised()) {
            _ if state.drawer.is_some() => return None,
            (Some(hint), _) => (hint.heading(), hint.message()),
            (None, Some(technique))
                if state.dismissed_lesson != Some(technique) && game.nudge() == 0 =>
            {
                (technique.heading(), lesson(technique))
            }
            _ => return None,
        };
        Some(Card { heading: text(&heading), body: text(&body), shapes: self.shapes })
    }

    pub(super) fn remark(&self) -> Option<Card> {
        let body = text(&remark(self.game, self.history)?);
        Some(Card { heading: String::new(), body, shapes: self.shapes })
    }

    /// The rules and how to play, or only as much as a line or two can hold.
    pub(super) fn rules(&self, is_brief: bool) -> String {
        let (grid, digits) = (self.game.board().cells(), self.shapes.has_digits);
        let rule = say!("sudoku-view-rule", boxes = grid.boxes().is_some(), digits = digits);
        let others = Vec::from_iter(other_rules(grid.rules()).map(|rule| text(&rule)));
        let how = match self.pen() {
            _ if self.is_shape_first() => say!("sudoku-view-how-shape-first"),
            Some(Pen::Colour) => say!("sudoku-view-how-colours"),
            Some(_) => say!("sudoku-view-how-notes"),
            None => say!("sudoku-view-how"),
        };
        match (is_brief, others.is_empty()) {
            (true, true) => [rule, how].join("\n"),
            (true, false) => others.join(" "),
            _ => [vec![rule], others, vec![how, say!("sudoku-view-dot")]].concat().join("\n"),
        }
    }
}

/// The button in the corner of a `card` that covers the pad.
pub(super) fn fold_button(ui: &mut Ui, card: Rect, scene: &mut Scene<'_>) {
    let fold = Button::new("fold", say!("sudoku-view-fold")).only_icon(Icon::Close);
    let size = Vec2::splat(least_target(ui.ctx()));
    if fold.fill(PAPER).pressed(ui, Align2::RIGHT_TOP.align_size_within_rect(size, card)) {
        if scene.game.hint().is_some() {
            scene.intents.act(Action::HideHint);
        }
        scene.state.dismissed_lesson = scene.game.practised().or(scene.state.dismissed_lesson);
    }
}

/// The way back from a puzzle that began before all its givens were typed.
pub(super) fn more_givens_button(ui: &mut Ui, strip: Option<Rect>, scene: &mut Scene<'_>) {
    let button = Button::new("type on", say!("sudoku-view-more-givens")).text_size(14.0);
    if is_chosen(ui, strip, button) {
        scene.intents.input(Key::Char('g'));
    }
}
