//! What is being played, and what has just happened.

use egui::{Align2, Rect, Ui, vec2};
use pocketcade_kernel::Game;
use pocketcade_ui::theme::palette;
use pocketcade_ui::widgets::{Cut, Text, leds};
use pocketcade_ui::words::{say, text};

use crate::deck::Face;
use crate::game::LargePairs;
use crate::window::caption::caption;
use crate::window::script::masked;
use crate::words::{deck_name, level_name};

pub(super) fn heading(ui: &mut Ui, mut room: Rect, game: &LargePairs) {
    if game.level().is_some() {
        leds(ui, room.cut_left(66.0).at_most(vec2(66.0, 22.0)), game.leds());
    }
    let name = game.level().map(level_name).or(game.rules.deck.as_ref().map(deck_name));
    let name = name.as_ref().map(text).unwrap_or_default();
    caption(ui.painter(), &name, 18.0, room.width(), 1).bold().line(ui, room, Align2::LEFT_CENTER);
}

pub(super) fn verdict(game: &LargePairs) -> Option<Text> {
    game.round.verdict().map(|is_pair| match is_pair {
        true => Text::new(say!("pairs-view-match"), 20.0).colour(palette().teal).bold(),
        false => Text::new(say!("pairs-view-miss"), 18.0),
    })
}

/// That of a match, which has none among its counts.
pub(super) fn clock(game: &LargePairs) -> Option<Text> {
    let time = || Text::new(pocketcade_console::clock(game.round.seconds().into()), 18.0).dim();
    (game.rules.is_match() && !game.rules.relaxed).then(time)
}

/// Long words may be tiny on a card, so those of the cards that are up are also written out.
pub(super) struct WrittenOut {
    /// The most characters that read well on a card.
    short: usize,
    /// As many as any two cards of the table need, so that the cards never move.
    lines: usize,
}

impl WrittenOut {
    const SIZE: f32 = 16.0;
    const MOST_LINES: usize = 4;
    const BETWEEN: &str = "   ·   ";

    pub(super) fn for_large_cards(game: &LargePairs, width: f32) -> Self {
        Self::new(game, width, 12)
    }

    pub(super) fn for_small_cards(game: &LargePairs, width: f32) -> Self {
        Self::new(game, width, 3)
    }

    fn new(game: &LargePairs, width: f32, short: usize) -> Self {
        let longest = game.fronts().filter_map(words).map(|it| it.chars().count()).max();
        // A letter is about half as wide as it is tall.
        let in_a_line = ((2.0 * width / Self::SIZE) as usize).max(1);
        let lines = match longest.filter(|&longest| longest > short) {
            None => 0,
            Some(longest) if 2 * longest + Self::BETWEEN.len() <= in_a_line => 1,
            Some(longest) => (2 * longest.div_ceil(in_a_line)).min(Self::MOST_LINES),
        };
        Self { short, lines }
    }

    pub(super) fn height(&self) -> f32 {
        self.lines as f32 * 1.2 * Self::SIZE
    }

    /// Tells whether there was anything to write.
    pub(super) fn show(&self, ui: &mut Ui, room: Rect, game: &LargePairs) -> bool {
        let up = Vec::from_iter(game.places_up().filter_map(|place| words(game.face(place)?)));
        let is_long = up.iter().any(|it| it.chars().count() > self.short);
        if is_long {
            let is_pair = game.round.verdict() == Some(true);
            let up = up.join(if self.lines == 1 { Self::BETWEEN } else { "\n" });
            Text::new(masked(ui.ctx(), &up), Self::SIZE)
                .colour(if is_pair { palette().teal } else { palette().text })
                .fitting(ui.painter(), room)
                .wrapped(ui, room, Align2::CENTER_CENTER);
        }
        is_long
    }
}

fn words(face: Face) -> Option<String> {
    if let Face::Words(words) = face { Some(words) } else { None }
}
