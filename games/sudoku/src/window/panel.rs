//! What stands beside or below the grid: the pad, the tools, and what the game has to say.

use egui::{Align2, Rect, Ui, Vec2};
use pocketcade_kernel::Key;
use pocketcade_ui::theme::{GAP, PAPER, TARGET};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text};
use pocketcade_ui::words::{say, text};

use super::card::Card;
use super::layout::{PAD_ROW, REMARK_HEIGHT, is_narrow, tools_height};
use super::pens::{self, Pen};
use super::scene::{Drawer, Scene};
use super::{booklet, controls, more};
use crate::action::Action;
use crate::advice::remark;
use crate::view::lesson;
use crate::wording::other_rules;

/// With less room than this, only the first line of the rules is shown.
const RULES_HEIGHT: f32 = 110.0;
const STEPPER_WIDTH: f32 = 66.0;

/// The hint or the lesson to show.
pub(super) fn card(scene: &Scene<'_>) -> Option<Card> {
    let (game, state) = (scene.game, &*scene.state);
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
    Some(Card { heading: text(&heading), body: text(&body), shapes: scene.shapes })
}

pub(super) fn show(ui: &mut Ui, mut room: Rect, scene: &mut Scene<'_>, card: Option<Card>) {
    let pad_rows = controls::pad_rows(scene.shapes, room.width());
    let is_plain_pad = scene.state.drawer.is_none() && scene.pen() != Some(Pen::Colour);
    let rows = if is_plain_pad { pad_rows } else { pad_rows.max(2) };
    let tools_height = tools_height(room.width());
    let is_tall = room.height()
        >= pad_rows.max(2) as f32 * (PAD_ROW.max + GAP) + tools_height + 2.0 * RULES_HEIGHT;
    let pad_height = rows as f32 * (if is_tall { PAD_ROW.max } else { PAD_ROW.min } + GAP) - GAP;
    let left_over = room.height() - tools_height - pad_height - 2.0 * GAP;
    // The tools stay where they are, whatever else comes and goes.
    let tools = if is_tall { room.cut_top(tools_height) } else { room.cut_bottom(tools_height) };
    controls::tools(ui, tools, scene);
    if let Some(card) = card.as_ref().filter(|card| card.least_height(ui, room.width()) > left_over)
    {
        card.show(ui, room, TARGET);
        return fold_button(ui, room, scene);
    }
    // A narrow panel scrolls, so its pad keeps close to the grid.
    let pad = if is_tall || is_narrow(room.width()) {
        room.cut_top(pad_height)
    } else {
        room.cut_bottom(pad_height)
    };
    match scene.state.drawer.take_if(|it| matches!(it, Drawer::Print(_))) {
        Some(Drawer::Print(making)) => booklet::show(ui, pad, scene, making),
        _ if matches!(scene.state.drawer, Some(Drawer::More)) => more::show(ui, pad, scene),
        _ if scene.state.drawer.is_none() && !is_plain_pad => pens::colours(ui, pad, scene),
        _ => controls::pad(ui, pad, rows, scene),
    }
    if let Some(card) = card {
        // A lesson keeps the remark above it, which says what to do.
        if scene.game.hint().is_none()
            && left_over - REMARK_HEIGHT - GAP >= card.least_height(ui, room.width())
        {
            remark_or_rules(ui, room.cut_top(REMARK_HEIGHT), scene);
        }
        card.show(ui, room, 0.0);
    } else {
        remark_or_rules(ui, room, scene);
    }
}

fn fold_button(ui: &mut Ui, card: Rect, scene: &mut Scene<'_>) {
    let fold = Button::new("fold", say!("sudoku-view-fold")).only_icon(Icon::Close);
    let corner = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(TARGET), card);
    if fold.fill(PAPER).pressed(ui, corner) {
        if scene.game.hint().is_some() {
            scene.intents.act(Action::HideHint);
        }
        scene.state.dismissed_lesson = scene.game.practised().or(scene.state.dismissed_lesson);
    }
}

fn remark_or_rules(ui: &mut Ui, mut room: Rect, scene: &mut Scene<'_>) {
    let game = scene.game;
    if game.offers_typing_on() {
        let strip = room.cut_right(96.0);
        let button = Button::new("type on", say!("sudoku-view-more-givens")).text_size(14.0);
        if button.pressed(ui, strip.with_max_y(strip.min.y + TARGET)) {
            scene.intents.input(Key::Char('g'));
        }
    }
    let remark = remark(game, scene.history);
    if game.is_noting() && !game.is_typing() {
        if room.height() < 2.0 * TARGET && remark.is_some() {
            pens::stepper(ui, room.cut_right(STEPPER_WIDTH).with_max_y(room.min.y + TARGET), scene);
        } else {
            pens::all(ui, room.cut_top(TARGET), scene);
        }
    }
    if let Some(remark) = remark {
        let card = Card { heading: String::new(), body: text(&remark), shapes: scene.shapes };
        room.min.y = card.show(ui, room, 0.0) + GAP;
        if room.height() < RULES_HEIGHT || game.board().cells().rules().is_plain() {
            return;
        }
    }
    if room.height() >= TARGET / 2.0 {
        rules(ui, room, scene);
    }
}

fn rules(ui: &mut Ui, room: Rect, scene: &Scene<'_>) {
    let (grid, digits) = (scene.game.board().cells(), scene.shapes.has_digits);
    let rule = say!("sudoku-view-rule", boxes = grid.boxes().is_some(), digits = digits);
    let others = Vec::from_iter(other_rules(grid.rules()).map(|rule| text(&rule)));
    let how = match scene.pen() {
        _ if scene.is_shape_first() => say!("sudoku-view-how-shape-first"),
        Some(Pen::Colour) => say!("sudoku-view-how-colours"),
        Some(_) => say!("sudoku-view-how-notes"),
        None => say!("sudoku-view-how"),
    };
    let (lines, size, room) = if room.height() < RULES_HEIGHT {
        let lines = match &others[..] {
            [] => vec![rule, how],
            _ => vec![others.join(" ")],
        };
        (lines, 13.0, room.shrink2(Vec2::X * GAP))
    } else {
        ([vec![rule], others, vec![how, say!("sudoku-view-dot")]].concat(), 15.0, room.shrink(GAP))
    };
    let rules = Text::new(lines.join("\n"), size).dim().fitting(ui.painter(), room);
    rules.wrapped(ui, room, Align2::LEFT_TOP);
}
