//! The end of a round.

use egui::{Align2, Painter, Rect, ScrollArea, Ui, UiBuilder, vec2};
use pocketcade_console::program::{Program, Prompt};
use pocketcade_kernel::{Chance, Game, Key};
use pocketcade_ui::Intents;
use pocketcade_ui::theme::{GAP, INK, NARROW};
use pocketcade_ui::widgets::{
    Button, Cut, Icon, Sketch, Text, cup, follow_page_keys, leds, note, picture, row,
};
use pocketcade_ui::words::{say, text};

use super::card::{self, Side};
use super::form;
use super::script::masked;
use super::symbols::{PLAYER_COLOURS, computer};
use crate::game::LargePairs;
use crate::program::Pairs;
use crate::words;

const CONFETTI_SECONDS: f32 = 3.0;

/// Shows the result, `seconds` after the round ended. With `None` nothing moves.
pub(super) fn show(ui: &mut Ui, pairs: &Pairs, seconds: Option<f32>, intents: &mut Intents) {
    let (game, Some(result)) = (pairs.game(), pairs.prompt()) else { return };
    let mut room = ui.max_rect();
    seconds.filter(|_| !has_lost(game)).inspect(|&seconds| confetti(ui.painter(), room, seconds));
    if !game.missed().is_empty() || room.width() < NARROW || room.height() < 240.0 {
        let ui =
            &mut ui.new_child(UiBuilder::new().max_rect(room.at_most(vec2(440.0, f32::INFINITY))));
        ScrollArea::vertical().show(ui, |ui| {
            follow_page_keys(ui);
            in_words(ui, game, &result, intents);
        });
        return;
    }
    if game.level().is_some() {
        leds(ui, room.cut_top(22.0).at_most(vec2(66.0, 22.0)), game.leds());
    }
    let is_low = room.height() < 400.0 && room.aspect_ratio() > 1.5;
    let mut room = room.at_most(if is_low { vec2(700.0, 270.0) } else { vec2(420.0, 500.0) });
    let art =
        if is_low { room.cut_left(room.width() * 0.4) } else { room.cut_top(room.height() * 0.46) };
    emblem(ui, art, game);
    let heading = masked(ui.ctx(), &text(&result.heading));
    Text::new(heading, 36.0).bold().centred(ui, room.cut_top(48.0));
    let details = Text::new(details(ui, game, &result), 18.0).dim();
    let height = details.height(ui.painter(), room.width()).max(48.0);
    details.wrapped(ui, room.cut_top(height), Align2::CENTER_TOP);

    let mut rect = room.at_most(vec2(280.0, 130.0));
    if Button::new("again", say!("pairs-view-again")).lit(true).blank().pressed(ui, rect) {
        play_again(game, intents);
    }
    rect = rect.shrink(2.0 * GAP);
    let label = Text::new(say!("pairs-view-again"), 20.0).colour(INK).bold();
    label.inscribe_centred(ui.painter(), rect.cut_bottom(26.0));
    Icon::Play.paint(ui.painter(), rect, INK);
}

fn has_lost(game: &LargePairs) -> bool {
    game.rules.computer.is_some() && game.leader() == Some(1)
}

/// The cup, or the computer if that has won.
fn emblem(ui: &mut Ui, room: Rect, game: &LargePairs) {
    if has_lost(game) {
        computer(Sketch::new(ui.painter(), room.scale_from_center(0.7)), PLAYER_COLOURS[1]);
        picture(ui, room, &say!("pairs-view-computer"));
    } else {
        cup(Sketch::new(ui.painter(), room));
        picture(ui, room, &say!("window-cup"));
    }
}

/// Such as the time and the best score. The pairs that were confused are shown as cards instead.
fn details(ui: &Ui, game: &LargePairs, result: &Prompt) -> String {
    let missed = words::missed(game);
    let details = result.details.iter().filter(|it| Some(*it) != missed.as_ref()).map(text);
    let joined = match ui.available_width() < NARROW {
        true => Vec::from_iter(details).join("\n"),
        false => Vec::from_iter(details.map(|it| it.replace(' ', "\u{A0}"))).join("   ·   "),
    };
    masked(ui.ctx(), &joined)
}

/// The result, and the pairs that were confused, down a page.
fn in_words(ui: &mut Ui, game: &LargePairs, result: &Prompt, intents: &mut Intents) {
    let missed = game.missed();
    if missed.is_empty() && ui.clip_rect().height() > 300.0 {
        let place = row(ui, 72.0);
        emblem(ui, place, game);
    }
    let heading = Text::new(masked(ui.ctx(), &text(&result.heading)), 30.0).bold();
    let heading = heading.fitting(ui.painter(), ui.max_rect().with_max_y(f32::INFINITY));
    heading.paragraph(ui, Align2::CENTER_CENTER);
    let details = details(ui, game, result);
    ui.vertical_centered(|ui| note(ui, details));
    let review =
        Button::new("review", say!("pairs-view-review")).icon(Icon::Bulb).text_size(17.0).lit(true);
    let again = Button::new("again", say!("pairs-view-again")).icon(Icon::Play).text_size(17.0);
    let again = again.lit(missed.is_empty());
    let buttons =
        (!missed.is_empty()).then_some((review, true)).into_iter().chain([(again, false)]);
    match form::buttons(ui, 160.0, buttons.collect()) {
        Some(true) => intents.input(Key::Char('r')),
        Some(false) => play_again(game, intents),
        None => {}
    }
    let Some(deck) = game.studied_deck().filter(|_| !missed.is_empty()) else { return };
    note(ui, say!("pairs-view-missed"));
    for pair in missed.into_iter().map(|index| &deck.pairs[usize::from(index)]) {
        let (place, [first, second]) = (row(ui, 64.0), pair.each_ref().map(words::label));
        picture(ui, place, &say!("pairs-pair", first = first, second = second));
        for (side, face) in pair.iter().enumerate() {
            card::paint(ui.painter(), place.piece(2, 1, side), &Side::Front(face.clone()), 1.0);
        }
    }
}

fn play_again(game: &LargePairs, intents: &mut Intents) {
    intents.input(Key::Enter);
    // A small child goes straight on, past the choice of levels.
    if game.rules.relaxed && game.level().is_some() {
        intents.input(Key::Enter);
    }
}

fn confetti(painter: &Painter, room: Rect, seconds: f32) {
    if seconds >= CONFETTI_SECONDS {
        return;
    }
    painter.ctx().request_repaint();
    let (painter, mut chance) = (painter.with_clip_rect(room), Chance::new(0));
    for colour in PLAYER_COLOURS.into_iter().cycle().take(48) {
        let [across, delay, size] = [(); 3].map(|()| f32::from(chance.below(100)) / 100.0);
        let fallen = 2.0 * seconds / CONFETTI_SECONDS - delay * 0.85 - 0.05;
        let centre =
            room.lerp_inside(vec2(across + 0.02 * (9.0 * fallen + 6.0 * size).sin(), fallen));
        let star = Rect::from_center_size(centre, egui::Vec2::splat(14.0 + 16.0 * size));
        Sketch::new(&painter, star).star([0.0; 2], 1.0, colour);
    }
}
