//! The pairs found and the time or, in a match, each side's pile.

use egui::accesskit::Role;
use egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use pocketcade_console::clock;
use pocketcade_ui::theme::{GAP, INK, PAPER, RADIUS, palette};
use pocketcade_ui::widgets::{Cut, Sketch, Text, describe};
use pocketcade_ui::words::{say, text};

use crate::game::LargePairs;
use crate::window::caption::caption;
use crate::window::card::{self, Side};
use crate::window::symbols::{PLAYER_COLOURS, computer, person};
use crate::words::side_name;

pub(super) const LEAST_WIDTH: f32 = 72.0;
/// The height of one, with room to spare and without.
pub(super) const TALL: f32 = 52.0;
pub(super) const LOW: f32 = 38.0;
/// In less width, a name takes a line of its own.
const FOR_ONE_LINE: f32 = 160.0;

pub(super) fn count(game: &LargePairs) -> usize {
    game.piles().len().max(1 + usize::from(!game.rules.relaxed))
}

pub(super) fn show(ui: &mut Ui, room: Rect, columns: usize, game: &LargePairs) {
    let place = |index| room.piece(columns, count(game).div_ceil(columns), index);
    if let [found] = game.piles() {
        let found = say!("pairs-view-found", found = *found, all = game.size().pairs());
        tally(ui, place(0), &say!("pairs-view-pairs"), &found);
        if !game.rules.relaxed {
            tally(ui, place(1), &say!("pairs-view-time"), &clock(game.round.seconds().into()));
        }
    } else {
        (0..game.rules.sides()).for_each(|side| pile(ui, place(side.into()), game, side));
    }
}

fn tally(ui: &mut Ui, rect: Rect, name: &str, value: &str) {
    describe(ui, rect, Role::Status, name, value);
    let painter = ui.painter();
    painter.rect_filled(rect, RADIUS, palette().panel);
    if rect.width() < FOR_ONE_LINE {
        let inside = rect.shrink2(vec2(GAP / 2.0, 1.0)).at_most(vec2(rect.width(), 42.0));
        Text::new(name, 14.0).inscribe(painter, inside, Align2::CENTER_TOP);
        let size = if rect.height() > LOW + 1.0 { 20.0 } else { 17.0 };
        Text::new(value, size).bold().inscribe(painter, inside, Align2::CENTER_BOTTOM);
        return;
    }
    let inside = rect.shrink2(Vec2::X * 1.5 * GAP);
    let value = Text::new(value, 20.0).bold().inscribe(painter, inside, Align2::RIGHT_CENTER);
    let start = inside.with_max_x(value.min.x - GAP / 2.0);
    Text::new(name, 16.0).inscribe(painter, start, Align2::LEFT_CENTER);
}

/// A side's name, its figure and its pile, lit while it has the turn.
fn pile(ui: &mut Ui, rect: Rect, game: &LargePairs, side: u8) {
    let (name, count) = (text(&side_name(&game.rules, side)), game.piles()[usize::from(side)]);
    let has_turn = game.turn == side;
    let value = say!("pairs-view-count", count = count, turn = has_turn);
    describe(ui, rect, Role::Status, &name, &value);
    let (painter, (fill, ink)) =
        (ui.painter(), if has_turn { (PAPER, INK) } else { (palette().panel, palette().text) });
    let edge = if has_turn { Stroke::new(3.0, palette().accent) } else { Stroke::NONE };
    painter.rect(rect, RADIUS, fill, edge, StrokeKind::Inside);

    let is_low = rect.height() < TALL - 1.0;
    let mut inside = rect.shrink2(vec2(6.0, if is_low { 3.0 } else { 5.0 }));
    let beside_name =
        (rect.width() > 0.8 * FOR_ONE_LINE).then(|| inside.cut_right(inside.height()));
    let (label, mut rest) = inside.split_top_bottom_at_y(inside.min.y + 15.0);
    let name = caption(painter, &name, 13.0, label.width(), 1).colour(ink);
    name.inscribe(painter, label, Align2::LEFT_CENTER);

    let stack =
        beside_name.unwrap_or_else(|| rest.split_left_right_at_x(rest.max.x - rest.height()).1);
    let figure = rest.cut_left(0.7 * rest.height());
    let figure = Sketch::new(painter, figure.scale_from_center(1.15));
    let is_computer = side == 1 && game.rules.computer.is_some();
    (if is_computer { computer } else { person })(figure, PLAYER_COLOURS[usize::from(side)]);
    let number = Text::new(count.to_string(), if is_low { 18.0 } else { 20.0 }).colour(ink).bold();
    number.inscribe(painter, rest, Align2::LEFT_CENTER);

    let Some(top) = game.top_of_pile(side) else { return };
    let (under, step) = (count.clamp(1, 5) - 1, vec2(0.035, -0.045) * stack.height());
    let bottom = stack.scale_from_center(0.85).translate(-step * f32::from(under) / 2.0);
    for layer in 0..under {
        card::paint(painter, bottom.translate(step * f32::from(layer)), &Side::Back, 1.0);
    }
    card::show_square(ui, bottom.translate(step * f32::from(under)), &top);
}
