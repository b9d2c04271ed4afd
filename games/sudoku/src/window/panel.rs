//! What stands beside or below the grid: the pad, the tools, and what the game has to say.

use egui::{Align2, Rect, Ui, Vec2};
use pocketcade_ui::theme::{GAP, TARGET, least_target};
use pocketcade_ui::widgets::{Cut, Text};

use super::card::Card;
use super::layout::{PAD_ROW, REMARK_HEIGHT, TOOLS_HEIGHT};
use super::scene::Scene;
use super::{controls, guidance, pens};

/// With less room than this, only the first line of the rules is shown.
const RULES_HEIGHT: f32 = 110.0;
const STEPPER_WIDTH: f32 = 66.0;

pub(super) fn show(ui: &mut Ui, mut room: Rect, scene: &mut Scene<'_>, card: Option<Card>) {
    let pad_rows = controls::pad_rows(scene.shapes, room.width());
    let rows = if scene.has_plain_pad() { pad_rows } else { pad_rows.max(2) };
    let is_tall = room.height()
        >= pad_rows.max(2) as f32 * (PAD_ROW.max + GAP) + TOOLS_HEIGHT + 2.0 * RULES_HEIGHT;
    let pad_height = rows as f32 * (if is_tall { PAD_ROW.max } else { PAD_ROW.min } + GAP) - GAP;
    let left_over = room.height() - TOOLS_HEIGHT - pad_height - 2.0 * GAP;
    // The tools stay where they are, whatever else comes and goes.
    let tools = if is_tall { room.cut_top(TOOLS_HEIGHT) } else { room.cut_bottom(TOOLS_HEIGHT) };
    controls::tools(ui, tools, 1, scene);
    if let Some(card) = card.as_ref().filter(|card| card.least_height(ui, room.width()) > left_over)
    {
        card.show(ui, room, least_target(ui.ctx()));
        return guidance::fold_button(ui, room, scene);
    }
    let pad = if is_tall { room.cut_top(pad_height) } else { room.cut_bottom(pad_height) };
    controls::pad_or_drawer(ui, Some((pad, rows)), scene);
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

fn remark_or_rules(ui: &mut Ui, mut room: Rect, scene: &mut Scene<'_>) {
    let game = scene.game;
    if game.offers_typing_on() {
        let strip = room.cut_right(96.0);
        guidance::more_givens_button(ui, Some(strip.with_max_y(strip.min.y + TARGET)), scene);
    }
    let remark = scene.remark();
    if game.is_noting() && !game.is_typing() {
        if room.height() < 2.0 * TARGET && remark.is_some() {
            pens::stepper(ui, room.cut_right(STEPPER_WIDTH).with_max_y(room.min.y + TARGET), scene);
        } else {
            pens::all(ui, Some(room.cut_top(TARGET)), scene);
        }
    }
    if let Some(remark) = remark {
        room.min.y = remark.show(ui, room, 0.0) + GAP;
        if room.height() < RULES_HEIGHT || game.board().cells().rules().is_plain() {
            return;
        }
    }
    if room.height() >= TARGET / 2.0 {
        rules(ui, room, scene);
    }
}

fn rules(ui: &mut Ui, room: Rect, scene: &Scene<'_>) {
    let is_brief = room.height() < RULES_HEIGHT;
    let (size, room) =
        if is_brief { (13.0, room.shrink2(Vec2::X * GAP)) } else { (15.0, room.shrink(GAP)) };
    let rules = Text::new(scene.rules(is_brief), size).dim().fitting(ui.painter(), room);
    rules.wrapped(ui, room, Align2::LEFT_TOP);
}
