//! The status of the round: the piles, the clock and what has just happened.

use egui::accesskit::Role;
use egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use pocketcade_console::clock;
use pocketcade_kernel::Game;
use pocketcade_ui::theme::{GAP, INK, PAPER, RADIUS, TARGET, palette};
use pocketcade_ui::widgets::{Cut, Sketch, Text, describe, leds};
use pocketcade_ui::words::{say, text};

use super::card::{self, Side};
use super::script::masked;
use super::symbols::{PLAYER_COLOURS, computer, person};
use crate::deck::Face;
use crate::game::LargePairs;
use crate::words::{deck_name, level_name, side_name};

const WIDTH: f32 = 700.0;
const HEADING: f32 = 28.0;
const PILE: f32 = 52.0;
const SIDE_PANEL: f32 = 150.0;
/// In a room this much wider than tall, the status goes beside the cards.
const SIDEWAYS: f32 = 1.75;

/// Cuts a place from `room` for the LEDs, the counts and what has just happened.
pub(super) fn show(ui: &mut Ui, room: &mut Rect, game: &LargePairs) {
    let has_clock = !game.rules.relaxed;
    let count = game.piles().len().max(1 + usize::from(has_clock));
    let (heading, news, boxes): (_, _, Vec<_>) = if room.aspect_ratio() > SIDEWAYS {
        let height = 3.0 * (HEADING + GAP) + count as f32 * (PILE + GAP);
        let mut side = room.cut_right(SIDE_PANEL).at_most(vec2(SIDE_PANEL, height));
        let (heading, news) = (side.cut_top(HEADING), side.cut_bottom(2.0 * HEADING + GAP));
        (heading, news, (0..count).map(|row| side.piece(1, count, row)).collect())
    } else {
        let height = if game.piles().len() > 1 { PILE } else { TARGET };
        let mut top = room.cut_top(HEADING + GAP + height).at_most(vec2(WIDTH, f32::INFINITY));
        let mut news = top.cut_top(HEADING);
        let heading = news.cut_left(news.width() * 0.4);
        (heading, news, (0..count).map(|column| top.piece(count, 1, column)).collect())
    };
    show_heading(ui, heading, game);
    show_news(ui, news, game);
    if let [found] = game.piles() {
        let found = say!("pairs-view-found", found = *found, all = game.size().pairs());
        tally(ui, boxes[0], &say!("pairs-view-pairs"), &found);
        if has_clock {
            tally(ui, boxes[1], &say!("pairs-view-time"), &clock(game.round.seconds().into()));
        }
    } else {
        (0..).zip(boxes).for_each(|(side, rect)| pile(ui, rect, game, side));
    }
}

fn show_heading(ui: &mut Ui, mut room: Rect, game: &LargePairs) {
    if game.level().is_some() {
        leds(ui, room.cut_left(66.0).at_most(vec2(66.0, 22.0)), game.leds());
    }
    let name = game.level().map(level_name).or(game.rules.deck.as_ref().map(deck_name));
    let name = masked(ui.ctx(), &name.as_ref().map(text).unwrap_or_default());
    Text::new(name, 18.0).bold().line(ui, room, Align2::LEFT_CENTER);
}

/// Long words may be tiny on a small card, so they are written out here in place of the verdict.
fn show_news(ui: &mut Ui, room: Rect, game: &LargePairs) {
    const LONG: usize = 12;
    let faces = game.places_up().filter_map(|place| game.face(place));
    let words =
        Vec::from_iter(faces.filter(|it| matches!(it, Face::Words(_))).map(|it| it.label()));
    if words.iter().any(|label| label.chars().count() > LONG) {
        let colour =
            if game.round.verdict() == Some(true) { palette().teal } else { palette().text };
        for (row, label) in words.iter().enumerate() {
            let size = if room.height() > HEADING || words.len() == 1 { 16.0 } else { 13.0 };
            Text::new(masked(ui.ctx(), label), size)
                .colour(colour)
                .centred(ui, room.piece(1, words.len(), row));
        }
        return;
    }
    match game.round.verdict() {
        Some(true) => Text::new(say!("pairs-view-match"), 20.0).colour(palette().teal).bold(),
        Some(false) => Text::new(say!("pairs-view-miss"), 18.0),
        None if game.rules.relaxed || !game.rules.is_match() => return,
        None => Text::new(clock(game.round.seconds().into()), 18.0).dim(),
    }
    .centred(ui, room);
}

fn tally(ui: &mut Ui, rect: Rect, name: &str, value: &str) {
    describe(ui, rect, Role::Status, name, value);
    let (painter, inside) = (ui.painter(), rect.shrink2(Vec2::X * 1.5 * GAP));
    painter.rect_filled(rect, RADIUS, palette().panel);
    let end = inside.with_min_x(inside.min.x + 0.35 * inside.width());
    let value = Text::new(value, 20.0).bold().inscribe(painter, end, Align2::RIGHT_CENTER);
    let start = inside.with_max_x(value.min.x - GAP / 2.0);
    Text::new(name, 16.0).inscribe(painter, start, Align2::LEFT_CENTER);
}

/// A side's figure, its name and its pile, lit while it has the turn.
fn pile(ui: &mut Ui, rect: Rect, game: &LargePairs, side: u8) {
    let (name, count) = (text(&side_name(&game.rules, side)), game.piles()[usize::from(side)]);
    let has_turn = game.turn == side;
    let value = say!("pairs-view-count", count = count, turn = has_turn);
    describe(ui, rect, Role::Status, &name, &value);
    let (painter, (fill, ink)) =
        (ui.painter(), if has_turn { (PAPER, INK) } else { (palette().panel, palette().text) });
    let edge = if has_turn { Stroke::new(3.0, palette().accent) } else { Stroke::NONE };
    painter.rect(rect, RADIUS, fill, edge, StrokeKind::Inside);

    let mut inside = rect.shrink(5.0);
    let stack = inside.cut_right((inside.width() * 0.4).min(44.0));
    let top = game.top_of_pile(side).map_or(Side::Back, Side::Front);
    let (layers, width) = (count.min(5), stack.width().min(stack.height()) - 5.0);
    for layer in 0..layers {
        let centre =
            stack.center() + vec2(1.5, -2.0) * (f32::from(layer) - f32::from(layers - 1) / 2.0);
        let shown = if layer + 1 == layers { &top } else { &Side::Back };
        card::paint(painter, Rect::from_center_size(centre, Vec2::splat(width)), shown, 1.0);
    }
    let label = inside.cut_top(13.0).with_max_x(if count == 0 { stack.max.x } else { stack.min.x });
    Text::new(masked(ui.ctx(), &name), 13.0).colour(ink).inscribe(
        painter,
        label,
        Align2::LEFT_CENTER,
    );
    let figure = Sketch::new(painter, inside.cut_left(inside.height().min(inside.width() / 2.4)));
    let colour = PLAYER_COLOURS[usize::from(side)];
    if side == 1 && game.rules.computer.is_some() {
        computer(figure, colour);
    } else {
        person(figure, colour);
    }
    let count = Text::new(count.to_string(), 22.0).colour(ink).bold();
    count.inscribe(painter, inside, Align2::LEFT_CENTER);
}
